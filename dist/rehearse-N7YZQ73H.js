import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  buildWarehouse,
  readScenarios,
  runScenarios,
  withScratchSchemas
} from "./chunk-F6FEUG5O.js";
import "./chunk-ZUSL2NUF.js";
import "./chunk-IQG5E53H.js";
import {
  runLoad
} from "./chunk-UYN5PTEG.js";
import "./chunk-PN5RZHCH.js";
import {
  isGated
} from "./chunk-VWCFAG7S.js";
import "./chunk-GW5NXZBL.js";
import "./chunk-G2FFLRSE.js";
import {
  touchedEntities
} from "./chunk-7YIHUBW6.js";
import {
  either,
  matchBy,
  sides
} from "./chunk-Q6V6BR4N.js";
import "./chunk-ZN4VJFJU.js";
import "./chunk-VNF2UMT5.js";
import "./chunk-VQWJQBKJ.js";
import {
  asRefusal
} from "./chunk-2ONPOCO4.js";
import "./chunk-KQ7IU67P.js";
import {
  startOfLine
} from "./chunk-LVT4ESVH.js";
import {
  NO_PROFILES,
  withTarget
} from "./chunk-TVAXE4ST.js";
import "./chunk-4VCGGD5Z.js";
import "./chunk-EKO4WBYL.js";
import {
  checkSources
} from "./chunk-6P3YKSHY.js";
import "./chunk-22CQYFTD.js";
import "./chunk-QQNX322P.js";
import "./chunk-5L3WUOTR.js";
import {
  transaction
} from "./chunk-H27PE553.js";
import {
  modelOf,
  nextBlueprint
} from "./chunk-IBAXHUH6.js";
import "./chunk-3LYPFI5W.js";
import {
  counted
} from "./chunk-QZ26JPQQ.js";
import "./chunk-VDVQGK65.js";
import "./chunk-2EREBL7W.js";
import {
  entityNames,
  pairNames,
  relationshipNames,
  shorten
} from "./chunk-UEHZUV52.js";
import "./chunk-NQ7KBZWV.js";
import {
  identifier
} from "./chunk-KZ5VIBYK.js";
import {
  CANCELLED,
  ServerError
} from "./chunk-6AMGTDF6.js";
import {
  Refusal
} from "./chunk-AUAKGQKR.js";
import {
  join,
  sql
} from "./chunk-DAJUOQQU.js";
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/commands/review/rehearse.ts
init_define_navigator();

// src/commands/review/rehearse-loads.ts
init_define_navigator();

// src/postgres/data-impact.ts
init_define_navigator();
var NO_ROWS = sql`SELECT NULL::text AS key, NULL::text AS detail WHERE false`;
function measureImpact(database, schemas, entity) {
  async function compare(things, rows, values = []) {
    const from = (side) => {
      const thing = things[side];
      return thing ? rows(thing, (name) => identifier(schemas[side].target, name)) : NO_ROWS;
    };
    const counts = [countsOf(sql`b.key`, sql`a.key`, sql`false`), ...values];
    const result = await database.query(sql`
      SELECT to_json(ARRAY[${join(counts, ",\n")}]) AS counts
      FROM (${from("before")}) b FULL JOIN (${from("after")}) a USING (key, detail)`);
    return result.rows[0].counts;
  }
  return transaction(database, { readOnly: true }, async () => {
    const columns = sides(matchBy(entity.before?.shown ?? [], entity.after?.shown ?? [], ({ key }) => key));
    const [instances, ...values] = await compare(entity, currentRows, columns.map(valueCounts));
    const [history] = await compare(entity, historyRows);
    const relationships = [];
    const links = sides(matchBy(entity.before?.outgoing ?? [], entity.after?.outgoing ?? [], (one) => one.typeKey));
    for (const link of links) {
      const [counts] = await compare(link, linkRows);
      relationships.push({ id: either(link).id, ...counts });
    }
    const attributes = columns.map((column, index) => ({ id: either(column).id, ...values[index] }));
    return { entity: either(entity).id, instances, history, attributes, relationships };
  });
}
var currentRows = ({ id, shown }, view) => {
  const names = entityNames(id);
  const values = shown.map((column) => sql`${identifier(shorten(column.id))} AS value_${column.key}`);
  return sql`SELECT ${identifier(names.keyColumn)}::text AS key, ''::text AS detail, ${join(values)} FROM ${view(names.view)}`;
};
var historyRows = ({ id }, view) => {
  const names = entityNames(id);
  return sql`SELECT ${identifier(names.keyColumn)}::text AS key, eff_tmstp::text AS detail FROM ${view(names.historyView)}`;
};
var linkRows = ({ id, source, target }, view) => {
  const { sourceColumn, targetColumn } = pairNames(source, target);
  return sql`
    SELECT ${identifier(sourceColumn)}::text AS key, ${identifier(targetColumn)}::text AS detail
    FROM ${view(relationshipNames(id).view)}`;
};
function valueCounts({ before, after }) {
  const earlier = before ? sql`b.value_${before.key}` : sql`NULL`;
  const later = after ? sql`a.value_${after.key}` : sql`NULL`;
  const differs = before?.type === after?.type ? sql`${earlier} <> ${later}` : sql`${earlier}::text <> ${later}::text`;
  return countsOf(earlier, later, differs);
}
function countsOf(before, after, differs) {
  return sql`
    json_build_object(
      'before', count(*) FILTER (WHERE ${before} IS NOT NULL),
      'after', count(*) FILTER (WHERE ${after} IS NOT NULL),
      'added', count(*) FILTER (WHERE ${before} IS NULL AND ${after} IS NOT NULL),
      'changed', count(*) FILTER (WHERE ${differs}),
      'cleared', count(*) FILTER (WHERE ${before} IS NOT NULL AND ${after} IS NULL))`;
}

// src/commands/review/rehearse-loads.ts
async function rehearseLoads(target, project, plan) {
  const touched = touchedEntities(plan.changes.filter((change) => change.class !== "cosmetic"));
  const leftOut = new Set(project.definition.entities.filter(({ tables }) => tables.length === 0).map(({ id }) => id));
  const pairs = sides(matchBy(modelOf(plan.before).entities, modelOf(plan.after).entities, ({ key }) => key)).filter(
    (pair) => touched.has(either(pair).id) && !(leftOut.has(either(pair).id) && pair.after?.defined.tables.length)
  );
  const [first] = pairs;
  if (!first) return { findings: [], notices: [] };
  const loadTime = (/* @__PURE__ */ new Date()).toISOString();
  return withScratchSchemas(target.database, async (prefix) => {
    async function load(side, definition = project.definition) {
      const ids = new Set(pairs.flatMap((pair) => pair[side]?.id ?? []));
      const fresh = nextBlueprint(void 0, partOf(definition, ids));
      const blueprint = { ...fresh, layout: { ...fresh.layout, targetProfiles: plan.after.layout.targetProfiles } };
      const scratch = await buildWarehouse(target, blueprint, `${prefix}${side}_`);
      try {
        await runLoad(scratch, { loadTime, locate: project.locate });
        return scratch;
      } catch (error) {
        if (error instanceof Refusal) return error;
        if (!(error instanceof ServerError) || error.isCircumstantial) throw error;
        return new Refusal(`The load fails with SQLSTATE ${error.code}`, {
          help: "Run `dmdl execute --dry-run` to see why."
        });
      }
    }
    const after = await load("after");
    if (after instanceof Refusal) return { findings: [loadFinding(after, project, either(first).id)], notices: [] };
    const before = await load("before", plan.before?.definition);
    if (before instanceof Refusal) {
      return {
        findings: [],
        notices: [`This change loads, but the base does not, so there is no data impact to show. ${before.message}.`]
      };
    }
    const impact = [];
    for (const pair of pairs) {
      impact.push(await measureImpact(target.database, { before: before.schemas, after: after.schemas }, pair));
    }
    return { impact, findings: [], notices: [] };
  });
}
function partOf(definition, ids) {
  const relationships = definition.relationships.filter(({ source }) => ids.has(source));
  const targets = new Set(relationships.map(({ target }) => target));
  const asTarget = ({ tables, ...entity }) => {
    const hasAliases = tables.some(({ key }) => key.kind === "identifiers");
    return { ...entity, tables: hasAliases ? tables.map((table) => ({ ...table, links: [] })) : [] };
  };
  const entities = definition.entities.filter(({ id }) => ids.has(id) || targets.has(id)).map((entity) => ids.has(entity.id) ? entity : asTarget(entity));
  return { ...definition, entities, relationships };
}
function loadFinding({ message, details }, project, entity) {
  const span = details.span ?? project.locate({ kind: "entity", entity }) ?? startOfLine("workflow.yaml");
  return { rule: "load", severity: "error", span, message, help: details.help, query: details.query };
}

// src/commands/review/rehearse.ts
async function rehearse(request) {
  const { url, minutes, host, files, plan } = request;
  const signal = AbortSignal.timeout(Math.ceil(minutes * 6e4));
  const { project, elsewhere } = withoutOtherDatabases(request);
  const findings = [];
  const notices = elsewhere.map(
    (id) => `${id} reads another database, which a review never opens: it was not rehearsed.`
  );
  const stages = [];
  let result = {};
  async function steps(target) {
    if (await holdsGatedWarehouse(target)) {
      notices.push(
        "There is no rehearsal, since its database holds a gated warehouse, or one that it may not inspect. Give it another database that has the source tables."
      );
      return;
    }
    findings.push(...await checkSources(target, project, plan.after));
    stages.push("source");
    if (findings.length > 0) return;
    const { scenarios, findings: unreadable } = await readScenarios(files);
    const results = await runScenarios(target, request.project, scenarios);
    findings.push(...unreadable, ...results.flatMap(({ failures }) => failures.map(scenarioFinding)));
    stages.push("scenario");
    result = { scenarios: { passed: results.filter(({ passed }) => passed).length, all: results.length } };
    const loads = await rehearseLoads(target, project, plan);
    findings.push(...loads.findings);
    notices.push(...loads.notices);
    stages.push("load");
    result = { ...result, impact: loads.impact };
  }
  try {
    await withTarget(NO_PROFILES, { folder: ".", databaseUrl: url, onSecret: host.mask, signal }, steps);
  } catch (error) {
    const cancelled = error instanceof ServerError && error.code === CANCELLED;
    if (cancelled && !signal.aborted || !(error instanceof Refusal || error instanceof ServerError)) throw error;
    if (!signal.aborted) host.log(asRefusal(error).message);
    const reason = signal.aborted ? `It passed its limit of ${counted(minutes, "minute")}` : "The job's log says why";
    notices.push(`The rehearsal did not finish. ${reason}.`);
  }
  return { ...result, findings, notices, stages };
}
function withoutOtherDatabases({ project, plan }) {
  const { targetProfiles } = plan.after.layout;
  const { definition } = project;
  const elsewhere = definition.entities.filter(({ tables }) => tables.some(({ connection }) => !targetProfiles.includes(connection))).map(({ id }) => id);
  const entities = definition.entities.map((one) => elsewhere.includes(one.id) ? { ...one, tables: [] } : one);
  return { elsewhere, project: { ...project, definition: { ...definition, entities } } };
}
async function holdsGatedWarehouse(target) {
  const { rows } = await target.database.query(sql`
    SELECT nspname AS metadata,
      has_schema_privilege(n.oid, 'USAGE') AND has_table_privilege(c.oid, 'SELECT') AS "isReadable"
    FROM pg_class c
    JOIN pg_namespace n ON n.oid = c.relnamespace
    JOIN pg_attribute a ON a.attrelid = c.oid AND a.attname = 'gated'
    WHERE relname = 'approvals' AND NOT starts_with(nspname, 'dmdl_scratch_')`);
  for (const { metadata, isReadable } of rows) {
    if (!isReadable || await isGated({ ...target, schemas: { ...target.schemas, metadata } })) return true;
  }
  return false;
}
function scenarioFinding({ span, message, diff }) {
  const counts = diff && `${counted(diff.missing.length, "row")} missing and ${diff.unexpected.length} unexpected`;
  return {
    rule: "scenario",
    severity: "error",
    span,
    message: counts ? `${message.split(" ")[0]} is not as this scenario expects: ${counts}` : "This scenario fails here",
    help: "Run `dmdl test` to see why."
  };
}
export {
  rehearse
};
