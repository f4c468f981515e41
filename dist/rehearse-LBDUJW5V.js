import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  buildWarehouse,
  countMartRows,
  readScenarios,
  runScenarios,
  scratchBlueprint,
  skipWriteAheadLog,
  withScratchSchemas
} from "./chunk-7EOQ7OAC.js";
import "./chunk-NNRKNPXY.js";
import "./chunk-RQBLBQEY.js";
import {
  holdsGatedWarehouse
} from "./chunk-WTWZRZDY.js";
import "./chunk-J7VJIHVE.js";
import {
  either,
  matchBy,
  sides,
  touchedEntities
} from "./chunk-ZSLPUUXW.js";
import "./chunk-5SECWIAB.js";
import "./chunk-NCOL6ZNP.js";
import {
  checkSources
} from "./chunk-MZ2OPVM6.js";
import "./chunk-HE7CJ6P7.js";
import "./chunk-Y5GCYTNN.js";
import {
  modelOf
} from "./chunk-TEPGVHW2.js";
import "./chunk-FX2BEPQS.js";
import "./chunk-ROQUCVGS.js";
import {
  asRefusal
} from "./chunk-5VH7QEIQ.js";
import {
  FOR_WHOLE_TABLES,
  NO_PROFILES,
  TUNING,
  liveById,
  onlyRow,
  runLoad,
  transaction,
  withTarget
} from "./chunk-VFSKRRV7.js";
import "./chunk-TJZMHQJK.js";
import {
  entitiesBehind,
  withInputs
} from "./chunk-CG5OHJHY.js";
import {
  CANCELLED,
  ServerError
} from "./chunk-J7MBPBO7.js";
import {
  counted
} from "./chunk-6I7CVRPZ.js";
import {
  Refusal,
  entityNames,
  linkRecordNames,
  relationshipNames,
  shorten,
  startOfLine
} from "./chunk-M4AH3HLL.js";
import {
  identifier,
  join,
  sql,
  when
} from "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// lazy:src/commands/review/rehearse.ts
init_define_navigator();

// src/commands/review/rehearse.ts
init_define_navigator();

// src/commands/review/rehearse-loads.ts
init_define_navigator();

// src/postgres/data-impact.ts
init_define_navigator();
var KEY = { before: sql`key`, after: sql`key`, differs: sql`false` };
function measureImpact(database, schemas, entity) {
  async function compare(things, rows, values = []) {
    const columns = [KEY, ...values];
    const [before, after] = ["before", "after"].map((side) => {
      const thing = things[side];
      return thing && sql`(${rows(thing, (name) => identifier(schemas[side].target, name))})`;
    });
    const joined = before && after && sql`${before} b JOIN ${after} a USING (key, detail)`;
    const isSet = (alias, column) => column ? sql`${alias}.${column} IS NOT NULL` : sql`false`;
    const inBefore = columns.map((column) => isSet(sql`b`, column.before));
    const inAfter = columns.map((column) => isSet(sql`a`, column.after));
    const inBoth = columns.map((column) => sql`${isSet(sql`b`, column.before)} AND ${isSet(sql`a`, column.after)}`);
    const had = await count(before && sql`${before} b`, inBefore);
    const has = await count(after && sql`${after} a`, inAfter);
    const shared = await count(joined, [...inBoth, ...columns.map(({ differs }) => differs)]);
    return columns.map((_, index) => {
      const [before2 = 0, after2 = 0, both = 0] = [had[index], has[index], shared[index]];
      const changed = shared[columns.length + index] ?? 0;
      return { before: before2, after: after2, added: after2 - both, changed, cleared: before2 - both };
    });
  }
  async function count(from, conditions) {
    if (!from) return [];
    const counts = conditions.map((condition) => sql`count(*) FILTER (WHERE ${condition})`);
    const answer = await database.query(
      sql`SELECT to_json(ARRAY[${join(counts, ",\n")}]) AS counts FROM ${from}`
    );
    return onlyRow(answer).counts;
  }
  return transaction(database, { readOnly: true }, async () => {
    await database.query(sql`${TUNING} ${FOR_WHOLE_TABLES}`);
    const columns = sides(matchBy(entity.before?.shown ?? [], entity.after?.shown ?? [], ({ key }) => key));
    const [instances, ...values] = await compare(entity, currentRows, columns.map(comparedValue));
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
  return sql`SELECT ${identifier(names.keyColumn)}::text AS key, eff_tmstp AS detail FROM ${view(names.historyView)}`;
};
var linkRows = ({ id, source, target }, view) => {
  const { sourceColumn, targetColumn } = linkRecordNames(source, target);
  return sql`
    SELECT ${identifier(sourceColumn)}::text AS key, ${identifier(targetColumn)}::text AS detail
    FROM ${view(relationshipNames(id).view)}`;
};
function comparedValue(column) {
  const [before, after] = [column.before, column.after].map((side) => side && sql`value_${side.key}`);
  if (!before || !after) return { before, after, differs: sql`false` };
  const cast = when(column.before?.type !== column.after?.type, sql`::text`);
  return { before, after, differs: sql`b.${before}${cast} <> a.${after}${cast}` };
}

// src/commands/review/rehearsed-part.ts
init_define_navigator();
function martsToBuild(definition, { marts, changes }) {
  const ids = [...marts.map(({ id }) => id), ...changes.filter(({ isMart }) => isMart).map(({ subject }) => subject)];
  return withInputs(definition, ({ id }) => ids.includes(id));
}
function partOf(definition, touched, marts = []) {
  const tested = definition.relationships.filter(({ source, tests }) => tests && touched.has(source));
  const ids = /* @__PURE__ */ new Set([
    ...touched,
    ...tested.map(({ target }) => target),
    ...marts.flatMap(({ reads }) => reads.entities)
  ]);
  const isLoaded = (id) => ids.has(id) && definition.entities.some((one) => one.id === id && one.tables.length > 0);
  const relationships = definition.relationships.filter(({ source }) => ids.has(source)).map((link) => isLoaded(link.target) ? link : { ...link, tests: void 0 });
  const targets = new Set(relationships.map(({ target }) => target));
  const asTarget = ({ tables, ...entity }) => {
    const hasAliases = tables.some(({ key }) => key.kind === "identifiers");
    return { ...entity, tables: hasAliases ? tables.map((table) => ({ ...table, links: [] })) : [] };
  };
  const entities = definition.entities.filter(({ id }) => ids.has(id) || targets.has(id)).map((entity) => ids.has(entity.id) ? entity : asTarget(entity)).map((entity) => ({ ...entity, tables: entity.tables.map((table) => ({ ...table, freshness: void 0 })) }));
  const built = marts.map((mart) => entitiesBehind(definition, mart).every(isLoaded) ? mart : { ...mart, tests: [] });
  return { ...definition, entities, relationships, marts: built.length > 0 ? built : void 0 };
}
function withoutRetiredHistories({ definition, layout }, after) {
  const retired = new Set(
    after.layout.entities.flatMap(({ formerTables }) => formerTables.map(({ dataKey }) => dataKey))
  );
  const entities = definition.entities.map((entity) => {
    const { dataKeys } = liveById(layout.entities, entity.id);
    const tables = entity.tables.filter(({ historyOf }, index) => !(historyOf && retired.has(Number(dataKeys[index]))));
    return { ...entity, tables };
  });
  return { ...definition, entities };
}

// src/commands/review/rehearse-loads.ts
async function rehearseLoads(target, project, plan) {
  const touched = touchedEntities(plan.changes.filter((change) => change.class !== "cosmetic"));
  const leftOut = new Set(project.definition.entities.filter(({ tables }) => tables.length === 0).map(({ id }) => id));
  const pairs = sides(matchBy(modelOf(plan.before).entities, modelOf(plan.after).entities, ({ key }) => key)).filter(
    (pair) => touched.has(either(pair).id) && !(leftOut.has(either(pair).id) && pair.after?.defined.tables.length)
  );
  const [first] = pairs;
  const toBuild = martsToBuild(project.definition, plan);
  const marts = [];
  if (!first && toBuild.length === 0) return { findings: [], notices: [] };
  const loadTime = (/* @__PURE__ */ new Date()).toISOString();
  return withScratchSchemas(target.database, async (prefix) => {
    async function load(side, definition = project.definition) {
      const ids = new Set(pairs.flatMap((pair) => pair[side]?.id ?? []));
      const built = side === "after" ? toBuild : [];
      const fresh = scratchBlueprint(partOf(definition, ids, built), plan.after);
      const blueprint = { ...fresh, layout: { ...fresh.layout, targetProfiles: plan.after.layout.targetProfiles } };
      const scratch = await buildWarehouse(target, blueprint, `${prefix}${side}_`, project.locate).catch(
        (error) => error instanceof Refusal ? error : Promise.reject(error)
      );
      if (scratch instanceof Refusal) return scratch;
      await skipWriteAheadLog(scratch);
      try {
        await runLoad(scratch, { loadTime, isThrowaway: built.length === 0, locate: project.locate });
        for (const mart of built) marts.push({ id: mart.id, rows: await countMartRows(scratch, mart, project.locate) });
        return scratch;
      } catch (error) {
        if (error instanceof Refusal) return error;
        if (!(error instanceof ServerError) || error.isCircumstantial) throw error;
        return new Refusal(`The load fails: ${error.publicMessage}`, {
          help: "Run `dmdl execute --dry-run` to see why."
        });
      }
    }
    const after = await load("after");
    const fallback = first && project.locate({ kind: "entity", entity: either(first).id });
    if (after instanceof Refusal) return { findings: loadFindings(after, fallback), notices: [] };
    if (!first) return { marts, findings: [], notices: [] };
    const before = await load("before", plan.before && withoutRetiredHistories(plan.before, plan.after));
    if (before instanceof Refusal) {
      return {
        marts,
        findings: [],
        notices: [`This change loads, but the base does not, so there is no data impact to show. ${before.message}.`]
      };
    }
    const impact = [];
    for (const pair of pairs) {
      impact.push(await measureImpact(target.database, { before: before.schemas, after: after.schemas }, pair));
    }
    return { impact, marts, findings: [], notices: [] };
  });
}
function loadFindings(refusal, fallback) {
  return [refusal, ...refusal.details.others ?? []].map(({ message, details: { span, help, query } }) => ({
    rule: "load",
    severity: "error",
    span: span ?? fallback ?? startOfLine("workflow.yaml"),
    message,
    help,
    query
  }));
}

// src/commands/review/rehearse.ts
async function rehearse(request) {
  const { url, rowSecurity, minutes, host, files, plan } = request;
  const signal = AbortSignal.timeout(Math.ceil(minutes * 6e4));
  const { project, elsewhere } = withoutOtherDatabases(request);
  const findings = [];
  const notices = elsewhere.map(
    (id) => `${id} reads another database or files, which a review never opens: it was not rehearsed.`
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
    const results = await runScenarios(target, request.project, scenarios, plan.after);
    findings.push(...unreadable, ...results.flatMap(({ failures }) => failures.map(scenarioFinding)));
    stages.push("scenario");
    result = { scenarios: { passed: results.filter(({ passed }) => passed).length, all: results.length } };
    const loads = await rehearseLoads(target, project, plan);
    findings.push(...loads.findings);
    notices.push(...loads.notices);
    stages.push("load");
    result = { ...result, impact: loads.impact, marts: loads.marts };
  }
  try {
    await withTarget(NO_PROFILES, { folder: ".", databaseUrl: url, rowSecurity, onSecret: host.mask, signal }, steps);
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
  const elsewhere = definition.entities.filter(({ tables }) => tables.some(({ files, connection }) => files || !targetProfiles.includes(connection))).map(({ id }) => id);
  const entities = definition.entities.map((one) => elsewhere.includes(one.id) ? { ...one, tables: [] } : one);
  return { elsewhere, project: { ...project, definition: { ...definition, entities } } };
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
