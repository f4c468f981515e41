import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  isSameName,
  modelOf
} from "./chunk-TEPGVHW2.js";
import {
  columnOrigins,
  isPriority,
  linkOrigins,
  tableName
} from "./chunk-VFSKRRV7.js";
import {
  indexBy,
  some
} from "./chunk-6I7CVRPZ.js";
import {
  Refusal,
  canonicalJson
} from "./chunk-M4AH3HLL.js";
import {
  identifier
} from "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/migrations/diff/change.ts
init_define_navigator();
var CLASSES = {
  add: "additive",
  restore: "additive",
  describe: "cosmetic",
  upgrade: "cosmetic",
  remap: "reload",
  remove: "breaking",
  rename: "breaking",
  retype: "breaking",
  regroup: "breaking",
  rekey: "breaking",
  repair: "breaking",
  restate: "breaking",
  rebuild: "breaking",
  purge: "breaking"
};
function change(kind, subject, summary, details = {}) {
  const { alsoCalled = [], ...rest } = details;
  const plain = { class: CLASSES[kind], kind, subject, summary, ...rest };
  if (plain.class !== "breaking" || kind === "rebuild" || kind === "purge") return plain;
  const aliases = [...new Set(alsoCalled)].filter((other) => other !== subject).map((other) => `${kind}:${other}`);
  return { ...plain, id: `${kind}:${subject}`, aliases };
}
function touchedEntities(changes) {
  return new Set(changes.flatMap(({ subject, isMart }) => !isMart && subject.split(".")[0] || []));
}
function unaccepted(changes, accepted) {
  const given = new Set(accepted);
  return changes.filter(
    // A restatement is there only because --restate asked for it.
    ({ kind, id, aliases = [] }) => id && kind !== "restate" && ![id, ...aliases].some((one) => given.has(one))
  );
}
function renameHint({ likelyRename }) {
  if (!likelyRename) return [];
  const { from, to } = likelyRename;
  return [
    `This looks like a rename of ${from} to ${to}. To keep its history, give ${to} the line renamed_from: ${from}`
  ];
}
function adviceOn({ hint, stays }) {
  return [hint, stays].filter((advice) => advice !== void 0);
}
function unusedAccepts(changes, accepted) {
  const known = new Set(changes.flatMap(({ id, aliases = [] }) => [id, ...aliases]));
  return accepted.filter((id) => !known.has(id));
}
function requireConsent(changes, accepted, hasOptions) {
  const waiting = unaccepted(changes, accepted);
  if (waiting.length === 0) return;
  const lines = waiting.map(({ id, summary }) => `  ${id}  ${summary}`);
  const ids = [...new Set(waiting.flatMap(({ id }) => id ?? []))];
  const command = hasOptions ? `the command again, adding ${acceptOptions(ids).join(" ")}` : generateCommand(ids);
  throw new Refusal(`Breaking changes are written only when they are accepted:
${lines.join("\n")}`, {
    help: [
      ...unusedAccepts(changes, accepted).map((id) => `--accept ${id} matches no change.`),
      ...waiting.flatMap(renameHint),
      `To accept them, run ${command}`
    ].join("\n")
  });
}
function acceptOptions(ids) {
  return ids.map((id) => `--accept ${id}`);
}
function generateCommand(accept = []) {
  return ["dmdl generate migration", ...acceptOptions(accept)].join(" ");
}

// src/migrations/diff/match.ts
init_define_navigator();
function matchBy(before, after, keyOf) {
  const [old, current] = [indexBy(before, keyOf), indexBy(after, keyOf)];
  return {
    gone: before.filter((thing) => !current.has(keyOf(thing))),
    kept: after.flatMap((thing) => {
      const earlier = old.get(keyOf(thing));
      return earlier === void 0 ? [] : [{ before: earlier, after: thing }];
    }),
    added: after.filter((thing) => !old.has(keyOf(thing)))
  };
}
function sides({ gone, kept, added }) {
  return [...kept, ...added.map((after) => ({ after })), ...gone.map((before) => ({ before }))];
}
function either({ before, after }) {
  return after ?? before;
}
function byIdentity({ identity }) {
  return identity;
}

// src/migrations/diff/diff-tables.ts
init_define_navigator();

// src/migrations/diff/diff-meaning.ts
init_define_navigator();
function changesOfMeaning(from, to, table) {
  return [...ends(to.id, table), ...history(to, table), ...priorities(from, to, table)];
}
function ends(entity, { before, after }) {
  const table = tableName(after);
  const fields = [
    ["validTo", "valid_to", `End ${entity}'s rows from ${table} at their valid_to`],
    ["deletedWhen", "deleted_when", `Close ${entity}'s keys where a row of ${table} meets deleted_when`]
  ];
  return fields.flatMap(([field, name, added]) => {
    if (before[field] === after[field]) return [];
    const changed = `${after[field] ? "Change" : "Remove"} the ${name} of ${table} for ${entity}`;
    return {
      field,
      summary: before[field] ? `${changed}. Rows that are still in the source get their ends anew` : added
    };
  });
}
function history(entity, { before, after }) {
  const [old, current] = [before, after].map(({ historyOf }) => historyOf && tableName({ name: historyOf }));
  if (old === current) return [];
  const meaning = current ? `as the earlier history of ${current}` : `in its own right, and no longer as the history of ${old}`;
  return [{ field: "historyOf", summary: `Read ${tableName(after)} for ${entity.id} ${meaning}` }];
}
function priorities(from, to, { before, after }) {
  const ofColumn = ({ attributes }, id) => attributes.find(({ values }) => values.some(({ column }) => column === id));
  const ofLink = ({ links }, id) => links.find(({ relationship }) => relationship === id);
  const [old, current] = [before.priority ?? 0, after.priority ?? 0];
  const ownChanges = (pairs, find) => pairs.flatMap((pair) => {
    const [one, other] = [find(before, pair.before.id), find(after, pair.after.id)];
    if (!one || !other || one.priority === other.priority) return [];
    const [was, is] = [one.priority ?? old, other.priority ?? current];
    return was === is ? [] : `from ${was} to ${is} for ${pair.after.id}`;
  });
  const changes = [
    ...old === current ? [] : [`from ${old} to ${current}`],
    ...ownChanges(matchBy(from.shown, to.shown, ({ key }) => key).kept, ofColumn),
    ...ownChanges(matchBy(from.outgoing, to.outgoing, ({ typeKey }) => typeKey).kept, ofLink)
  ];
  if (changes.length === 0) return [];
  const summary = `Change the priority of ${tableName(after)} ${some(changes, 4, "and")}, which derives the stored history of ${to.id} again`;
  return [{ field: "priority", summary }];
}

// src/migrations/diff/diff-tables.ts
var SETTINGS = {
  name: "table",
  connection: "connection",
  files: "files",
  key: "primary_keys",
  strategy: "ingestion_strategy",
  clock: "entity_effective_timestamp_expression",
  where: "where",
  watermark: "batch_expression",
  batchFilter: "read_logic",
  lookback: "lookback",
  tieBreaker: "tie_breaker",
  onMissing: "on_missing",
  validTo: "valid_to",
  deletedWhen: "deleted_when",
  historyOf: "history_of",
  priority: "priority"
};
var TOLD_APART = [
  SETTINGS.key,
  SETTINGS.validTo,
  SETTINGS.deletedWhen,
  SETTINGS.historyOf,
  SETTINGS.priority
];
function matchTables(from, to) {
  return matchBy(keyedTables(from), keyedTables(to), ({ dataKey }) => dataKey);
}
function knownTables(blueprint) {
  const former = blueprint?.layout.entities.flatMap(({ formerTables }) => formerTables) ?? [];
  return [...modelOf(blueprint).entities.flatMap(keyedTables), ...former];
}
function tablesOf(entity) {
  return [...keyedTables(entity), ...entity.formerTables];
}
function newMends(from, to) {
  return matchBy(from.mends ?? [], to.mends ?? [], ({ id }) => id).added;
}
function continuedTables(before, after) {
  const where = ({ name, connection }) => `${name.join(".")} on ${connection}`;
  const mapped = modelOf(after).entities.flatMap(keyedTables);
  return matchBy(knownTables(before), mapped, ({ dataKey }) => dataKey).kept.filter((table) => where(table.before) !== where(table.after)).map((table) => `${where(table.before)} as ${where(table.after)}`).sort();
}
function diffTables(from, to) {
  const { gone, kept, added } = matchTables(from, to);
  const remap = (summary, table, what) => {
    const place = table && !gone.includes(table) ? { kind: "table", entity: to.id, table: table.index } : void 0;
    const named = table && !added.includes(table) ? tableName(table) : "TABLE";
    const stays = `What was loaded before stays. To mend it too, give the attribute a \`repair_using\`, or generate the migration with \`--restate ${to.id}:${named}\``;
    return { ...change("remap", to.id, summary, { place }), ...!isMended(from, to, table, what) && { stays } };
  };
  const returning = new Set(from.formerTables.map(({ dataKey }) => dataKey));
  const arrival = (table) => {
    const name = tableName(table);
    if (table.historyOf)
      return remap(
        `Read ${name} for ${to.id}, as the earlier history of ${tableName({ name: table.historyOf })}`,
        table
      );
    if (returning.has(table.dataKey)) return remap(`Read ${to.id} from ${name} again, continuing its history`, table);
    const replaced = gone.filter(({ historyOf }) => !historyOf);
    return {
      ...remap(`Read ${to.id} from ${name}, which starts a history of its own`, table),
      hint: hintFor(table, replaced)
    };
  };
  const departure = (table) => {
    const name = tableName(table);
    if (isMended(from, to, table)) return remap(`Stop reading ${to.id} from ${name}`, table);
    if (!table.historyOf) return remap(`Stop reading ${to.id} from ${name}. What it has delivered stays`, table);
    return change(
      "describe",
      to.id,
      `Stop reading ${to.id}'s earlier history from ${name}. What has been loaded stays as it is`
    );
  };
  const changes = [
    ...added.map(arrival),
    ...gone.map(departure),
    ...kept.flatMap(
      (table) => changesOfMeaning(from, to, table).map(({ field, summary }) => ({
        ...remap(summary, table.after),
        place: { kind: "table", entity: to.id, table: table.after.index, field }
      }))
    ),
    ...kept.flatMap((table) => {
      const settings = changedSettings(table).map(({ setting }) => setting);
      const what = [...settings.filter((setting) => !TOLD_APART.includes(setting)), ...remapped(from, to, table)];
      if (settings.includes(SETTINGS.name)) {
        const summary = `Read ${tableName(table.after)} for ${to.id}, continuing the history of ${tableName(table.before)}`;
        const others = what.filter((setting) => setting !== SETTINGS.name);
        return [remap(others.length > 0 ? `${summary}: ${others.join(", ")}` : summary, table.after)];
      }
      if (what.length > 0)
        return [remap(`Read ${tableName(table.after)} anew for ${to.id}: ${what.join(", ")}`, table.after, what)];
      if (table.before.group === table.after.group) return [];
      return [change("describe", to.id, `Move ${to.id}'s table ${tableName(table.after)} to another mapping group`)];
    }),
    ...kept.filter(({ before, after }) => canonicalJson(before.freshness) !== canonicalJson(after.freshness)).map(
      ({ after }) => change("describe", to.id, `Change how fresh ${tableName(after)} must be for ${to.id}`, {
        place: { kind: "table", entity: to.id, table: after.index, field: "freshness" }
      })
    )
  ];
  if (kept.some(({ before }, index) => before.index < (kept[index - 1]?.before.index ?? 0))) {
    changes.push(remap(`Change the order of ${to.id}'s tables, which settles ties`));
  }
  return [...changes, ...diffKeys(tablesOf(from), to)];
}
function isMended(from, to, table, what) {
  const mends = newMends(from, to).filter(({ dataKey }) => dataKey === table?.dataKey);
  const repaired = to.shown.filter(({ key }) => mends.some((mend) => mend.kind === "repair" && mend.column === key));
  const isRepaired = (id) => repaired.some((column) => column.id === id);
  return mends.some(({ kind }) => kind === "restate") || Boolean(what?.every(isRepaired));
}
function hintFor(table, gone) {
  const likeliest = gone.find(({ name }) => name.at(-1) === table.name.at(-1)) ?? gone[0];
  if (!likeliest) return void 0;
  const moved = isSameName(likeliest.name, table.name) ? "in another database" : "under another name";
  const asInSql = likeliest.name.map((part) => /^[a-z_][a-z0-9_]*$/.test(part) ? part : identifier(part)).join(".");
  const line = `renamed_from: ${asInSql.startsWith('"') ? `'${asInSql.replaceAll("'", "''")}'` : asInSql}`;
  return `If it is the same table ${moved}, whose rows may correct or close what was loaded, give it the line \`${line}\``;
}
function diffKeys(known, entity) {
  const earlier = indexBy(known, ({ dataKey }) => dataKey);
  const rekeyed = keyedTables(entity).filter(({ dataKey, key }) => {
    const old = earlier.get(dataKey);
    return old && canonicalJson(old.key) !== canonicalJson(key);
  });
  if (!rekeyed[0]) return [];
  const place = { kind: "table", entity: entity.id, table: rekeyed[0].index, field: "key" };
  return [
    change("rekey", entity.id, `Change the key of ${entity.id} in ${rekeyed.map(tableName).join(", ")}`, { place })
  ];
}
function changedSettings({ before, after }) {
  return Object.entries(SETTINGS).map(([field, setting]) => ({ setting, before: shown(before, field), after: shown(after, field) })).filter((change2) => change2.before !== change2.after);
}
function shown(table, field) {
  if (!table) return void 0;
  if (field === "name") return tableName(table);
  if (field === "key")
    return `[${table.key.parts.join(", ")}]${table.key.kind === "identifiers" ? " as alternatives" : ""}`;
  if (field === "files") return table.files && shownFiles(table.files);
  if (field === "clock") return table.clock === "load" ? "the load time" : table.clock.expression;
  if (field === "historyOf") return table.historyOf && tableName({ name: table.historyOf });
  return table[field]?.toString();
}
function shownFiles({ glob, pick, columns, dateOrder, decimal }) {
  const types = columns.map(({ column, type }) => `${column}: ${type}`).join(", ");
  const fields = Object.entries({ pick, columns: types && `{${types}}`, date_order: dateOrder, decimal });
  return [glob, ...fields.flatMap(([name, value]) => value ? `${name}: ${value}` : [])].join(", ");
}
function remapped(from, to, table) {
  const text = (origins) => JSON.stringify(
    origins.map(({ expression, settings }) => [expression, settings.filter((setting) => !isPriority(setting))])
  );
  const differing = (pairs, origins) => pairs.filter(
    ({ before, after }) => text(origins(table.before, before.id)) !== text(origins(table.after, after.id))
  );
  return [
    ...differing(matchBy(from.shown, to.shown, ({ key }) => key).kept, columnOrigins),
    ...differing(matchBy(from.outgoing, to.outgoing, ({ typeKey }) => typeKey).kept, linkOrigins)
  ].map(({ after }) => after.id);
}
function keyedTables(entity) {
  return entity?.defined.tables.map((table, index) => ({ ...table, index, dataKey: Number(entity.dataKeys[index]) })) ?? [];
}

export {
  change,
  touchedEntities,
  renameHint,
  adviceOn,
  unusedAccepts,
  requireConsent,
  acceptOptions,
  generateCommand,
  matchBy,
  sides,
  either,
  byIdentity,
  matchTables,
  knownTables,
  tablesOf,
  newMends,
  continuedTables,
  diffTables,
  diffKeys,
  changedSettings
};
