import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  structuredPatch
} from "./chunk-OXD5VBL4.js";
import {
  draftMigrations,
  filesOf,
  idleRepairs,
  renderChanges
} from "./chunk-PDNVPUU7.js";
import {
  changesOf,
  diffMends,
  martDiffs
} from "./chunk-J7VJIHVE.js";
import {
  changedSettings,
  either,
  generateCommand,
  matchBy,
  matchTables,
  sides,
  touchedEntities
} from "./chunk-ZSLPUUXW.js";
import {
  nextBlueprint
} from "./chunk-Y5GCYTNN.js";
import {
  modelOf
} from "./chunk-TEPGVHW2.js";
import {
  originsOfColumn,
  originsOfLink,
  tableName
} from "./chunk-VFSKRRV7.js";
import {
  blueprintAfter,
  describeHazard,
  some
} from "./chunk-6I7CVRPZ.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/report/plan.ts
init_define_navigator();

// src/report/marts.ts
init_define_navigator();
var MAX_CHANGED_LINES = 2e3;
function sqlDiff({ before, after }) {
  const whole = (sign, text) => text?.split("\n").map((line) => sign + line) ?? [];
  const patch = before && after && structuredPatch("", "", `${before}
`, `${after}
`, "", "", { maxEditLength: MAX_CHANGED_LINES });
  if (!patch) return [...whole("-", before), ...whole("+", after)];
  return patch.hunks.flatMap(({ lines }, index) => index === 0 ? lines : [" \u2026", ...lines]);
}
function describeMartDiff({ status, through }, quote = (name) => name) {
  const reads = through.length > 0 && `reads ${some(through.map(quote), 5)}, which ${through.length > 1 ? "change" : "changes"}`;
  return [status !== "touched" && status, reads].filter(Boolean).join(", and ");
}

// src/report/plan.ts
function otherDatabases({ definition, layout }) {
  return definition.entities.flatMap(({ tables }) => tables).filter(({ files, connection }) => !files && !layout.targetProfiles.includes(connection)).map((table) => ({ table: tableName(table), profile: table.connection }));
}
function renderPlan(plan) {
  const { changes, warnings, mappings, marts, otherDatabases: otherDatabases2, migrations, accept, replaced } = plan;
  const section = (title, lines) => lines.length > 0 ? [`${title}
${lines.join("\n")}`] : [];
  return [
    changes.length + migrations.length === 0 ? "No changes" : [],
    section("Changes", changes.length > 0 ? [renderChanges(changes)] : []),
    warnings.map((warning) => `warning: ${warning}`),
    section("Mapping", [...mappings.tables.flatMap(tableLines), ...mappings.mapped.flatMap(mappedLines)]),
    section(
      "Marts",
      marts.flatMap((mart) => [
        `  ${mart.id}: ${describeMartDiff(mart)}`,
        ...sqlDiff(mart).map((line) => `    ${line}`)
      ])
    ),
    section(
      "Read from other databases",
      otherDatabases2.map(({ table, profile }) => `  ${table}, on profile ${profile}`)
    ),
    section(
      "No longer in the chain, and to be rolled back wherever they were applied",
      replaced.map((name) => `  ${name}`)
    ),
    section("Hazards", migrations.flatMap(hazardLines)),
    migrations.map(
      ({ path, written, substance, hazards }) => `${path}${written ? "" : " (not written yet)"}

${substance.trimEnd() || withoutSubstance(hazards)}`
    ),
    migrations.some(({ written }) => !written) ? `To write it, run ${generateCommand(accept)}` : []
  ].flat().join("\n\n");
}
function withoutSubstance(hazards) {
  return hazards.some(({ kind }) => kind === "repairs" || kind === "withdraws") ? "Its SQL only records the change, which the deploy or the next load carries out." : "It changes only what dmdl keeps for itself.";
}
function hazardLines({ path, hazards }) {
  return hazards.map((hazard) => `  ${path}${hazard.line ? `:${hazard.line}` : ""}: ${describeHazard(hazard)}`);
}
function tableLines({ entity, table, status, settings }) {
  const sides2 = settings.flatMap(({ setting, before, after }) => [
    ...before === void 0 || status === "removed" ? [] : [`    - ${setting}: ${before}`],
    ...after === void 0 ? [] : [`    + ${setting}: ${after}`]
  ]);
  return [`  ${entity}: table ${table} (${status})`, ...sides2];
}
function mappedLines(pair) {
  const side = (sign, mapped) => mapped ? [`    ${sign} ${mapped.id} ${mapped.type} <- ${mapped.origins.map(originText).join("; ") || "(unmapped)"}`] : [];
  const { entity, id } = either(pair);
  return [`  ${entity}.${id}`, ...side("-", pair.before), ...side("+", pair.after)];
}
function originText({ table, expression, settings }) {
  return [`${table}: ${expression}`, ...settings].join(", ");
}

// src/migrations/plan.ts
init_define_navigator();

// src/migrations/diff/mapping-diff.ts
init_define_navigator();
function diffMappings(before, after) {
  const [from, to] = [modelOf(before), modelOf(after)];
  const text = (item) => JSON.stringify(item && [item.id, item.type, item.origins]);
  const mapped = sides(matchBy(mappedIn(from), mappedIn(to), ([key]) => key)).map(({ before: before2, after: after2 }) => ({ before: before2?.[1], after: after2?.[1] })).filter(({ before: before2, after: after2 }) => text(before2) !== text(after2));
  const tables = sides(matchBy(from.entities, to.entities, ({ key }) => key)).flatMap(
    (entity) => sides(matchTables(entity.before, entity.after)).map(
      (table) => ({
        entity: either(entity).id,
        table: tableName(either(table)),
        status: table.before && table.after ? "changed" : table.after ? "added" : "removed",
        settings: changedSettings(table)
      })
    )
  );
  return { mapped, tables: tables.filter(({ settings }) => settings.length > 0) };
}
function mappedIn({ entities }) {
  return entities.flatMap((entity) => [
    ...entity.shown.map((column) => [
      column.key,
      { entity: entity.id, id: column.id, type: column.type, origins: originsOfColumn(entity, column) }
    ]),
    ...entity.outgoing.map((link) => [
      link.typeKey,
      { entity: entity.id, id: link.id, type: "relationship", origins: originsOfLink(link) }
    ])
  ]);
}

// src/migrations/plan.ts
function planMigrations(base, head, definition) {
  const draft = draftMigrations(head, definition);
  const migration = draft.added.at(-1);
  const shared = base.filter(({ hash }, index) => head[index]?.hash === hash).length;
  const migrations = head.slice(shared);
  const before = blueprintAfter(base);
  const after = shared === base.length ? draft.blueprint : nextBlueprint(before, definition);
  const rebuild = [...new Set(migrations.flatMap(({ intent }) => intent.rebuild ?? []))];
  const upgrade = migrations.find(({ intent }) => intent.upgrade)?.intent.upgrade;
  const format = [...migrations, ...draft.added].findLast(({ intent }) => intent.format)?.intent.format;
  const fork = blueprintAfter(head.slice(0, shared));
  const mendsOffBase = shared === base.length ? [] : diffMends(fork, draft.blueprint);
  const changes = [...changesOf({ before, after, intent: { rebuild, format, upgrade } }), ...mendsOffBase];
  const reshaped = touchedEntities(changes.filter((change) => change.class !== "cosmetic"));
  return {
    chain: draft.chain,
    before,
    after,
    changes,
    marts: martDiffs(before?.definition, after.definition, reshaped),
    warnings: idleRepairs(fork, draft.blueprint, definition),
    mappings: diffMappings(before, after),
    migrations,
    missing: migration && {
      migration,
      migrations: draft.added,
      breaking: migration.intent.accepted ?? [],
      files: filesOf(draft, draft.added)
    },
    replaced: base.slice(shared)
  };
}

export {
  sqlDiff,
  describeMartDiff,
  otherDatabases,
  renderPlan,
  withoutSubstance,
  planMigrations
};
