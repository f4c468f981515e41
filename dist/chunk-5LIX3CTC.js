import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  draftMigrations,
  filesOf,
  renderChanges
} from "./chunk-CNNWN23A.js";
import {
  changedSettings,
  changesOf,
  either,
  feedsOfColumn,
  feedsOfLink,
  generateCommand,
  matchBy,
  matchTables,
  sides,
  tableName
} from "./chunk-Q6V6BR4N.js";
import {
  blueprintAfter
} from "./chunk-ZN4VJFJU.js";
import {
  modelOf,
  nextBlueprint
} from "./chunk-IBAXHUH6.js";
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/report/plan.ts
init_define_navigator();
function otherDatabases({ definition, layout }) {
  return definition.entities.flatMap(({ tables }) => tables).filter(({ connection }) => !layout.targetProfiles.includes(connection)).map((table) => ({ table: tableName(table), profile: table.connection }));
}
function renderPlan({ changes, mappings, otherDatabases: otherDatabases2, migrations, accept, replaced }) {
  const section = (title, lines) => lines.length > 0 ? [`${title}
${lines.join("\n")}`] : [];
  return [
    changes.length + migrations.length === 0 ? "No changes" : [],
    section("Changes", changes.length > 0 ? [renderChanges(changes)] : []),
    section("Mapping", [...mappings.tables.flatMap(tableLines), ...mappings.mapped.flatMap(mappedLines)]),
    section(
      "Read from other databases",
      otherDatabases2.map(({ table, profile }) => `  ${table}, on profile ${profile}`)
    ),
    section(
      "No longer in the chain, and to be rolled back wherever they were applied",
      replaced.map((name) => `  ${name}`)
    ),
    migrations.map(({ path, written, sql }) => `${path}${written ? "" : " (not written yet)"}

${sql.trimEnd()}`),
    migrations.some(({ written }) => !written) ? `To write it, run ${generateCommand(accept)}` : []
  ].flat().join("\n\n");
}
function tableLines({ entity, table, status, settings }) {
  const sides2 = settings.flatMap(({ setting, before, after }) => [
    ...before === void 0 || status === "removed" ? [] : [`    - ${setting}: ${before}`],
    ...after === void 0 ? [] : [`    + ${setting}: ${after}`]
  ]);
  return [`  ${entity}: table ${table} (${status})`, ...sides2];
}
function mappedLines(pair) {
  const side = (sign, mapped) => mapped ? [`    ${sign} ${mapped.id} ${mapped.type} <- ${mapped.feeds.map(feedText).join("; ") || "(unmapped)"}`] : [];
  const { entity, id } = either(pair);
  return [`  ${entity}.${id}`, ...side("-", pair.before), ...side("+", pair.after)];
}
function feedText({ table, expression, settings }) {
  return [`${table}: ${expression}`, ...settings].join(", ");
}

// src/migrations/plan.ts
init_define_navigator();

// src/migrations/mapping-diff.ts
init_define_navigator();
function diffMappings(before, after) {
  const [from, to] = [modelOf(before), modelOf(after)];
  const text = (item) => JSON.stringify(item && [item.id, item.type, item.feeds]);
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
      { entity: entity.id, id: column.id, type: column.type, feeds: feedsOfColumn(entity, column) }
    ]),
    ...entity.outgoing.map((link) => [
      link.typeKey,
      { entity: entity.id, id: link.id, type: "relationship", feeds: feedsOfLink(link) }
    ])
  ]);
}

// src/migrations/plan.ts
function planMigrations(base, head, definition) {
  const draft = draftMigrations(head, definition);
  const [migration] = draft.added;
  const shared = base.filter(({ hash }, index) => head[index]?.hash === hash).length;
  const migrations = head.slice(shared);
  const before = blueprintAfter(base);
  const after = shared === base.length ? draft.blueprint : nextBlueprint(before, definition);
  const rebuild = [...new Set(migrations.flatMap(({ intent }) => intent.rebuild ?? []))];
  const upgrade = migrations.find(({ intent }) => intent.upgrade)?.intent.upgrade;
  return {
    before,
    after,
    changes: changesOf({ before, after, intent: { rebuild, upgrade } }),
    mappings: diffMappings(before, after),
    migrations,
    missing: migration && { migration, breaking: migration.intent.accepted ?? [], files: filesOf(draft, draft.added) },
    replaced: base.slice(shared)
  };
}

export {
  otherDatabases,
  renderPlan,
  planMigrations
};
