import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  END_SLOT,
  kindOf,
  liveById,
  sqlTypeOf
} from "./chunk-S6JFMSR3.js";
import {
  groupBy
} from "./chunk-7YXSBGJU.js";
import {
  identifier
} from "./chunk-QDFMJF5P.js";
import {
  join,
  sql,
  when
} from "./chunk-HHELJW5K.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/load/plan/mapping.ts
init_define_navigator();
import { isDeepStrictEqual } from "node:util";

// src/load/plan/policy.ts
init_define_navigator();
function policyOf(table, attribute) {
  const { clock = table.clock, strategy = table.strategy } = attribute ?? {};
  const isDated = clock !== "load";
  const isSnapshot = strategy === "FULL";
  const isRanked = table.tieBreaker !== void 0;
  return {
    clock: isDated ? clock.expression : void 0,
    isSnapshot,
    withdrawsRowsAhead: isSnapshot && isDated,
    repeatsOldRows: !isSnapshot && isDated,
    isWatermarked: strategy === "INCREMENTAL" || strategy === "TRANSACTIONAL",
    isRanked,
    keepsRank: isRanked && !isSnapshot,
    closesVanished: table.onMissing === "close",
    ends: hasEnds(table) ? table.isLinkTable || table.links.some(({ many }) => many) ? "links" : "key" : void 0
  };
}
function hasEnds({ validTo, deletedWhen }) {
  return validTo !== void 0 || deletedWhen !== void 0;
}
function linkPolicyOf(table, link, present) {
  const { isSnapshot, clock, ends } = policyOf(table);
  const periods = isSnapshot ? "snapshot" : "add";
  const mode = link.many || isSnapshot && table.isLinkTable ? periods : "set";
  const presentLink = present?.links.find(({ relationship }) => relationship === link.relationship);
  const isSet = mode === "set" && !(present && presentLink && linkPolicyOf(present, presentLink).mode !== "set");
  if (ends !== "links" && (isSet || !present)) return { mode };
  if (isSet && !table.isLinkTable) return { mode };
  return { mode: "rows", replaces: isSet && clock !== void 0 };
}

// src/load/plan/mapping.ts
function mapTables({ layout: all }, entity, selectedProfile) {
  const layout = liveById(all.entities, entity.id);
  return entity.tables.map((defined, index) => {
    const presentIndex = entity.tables.findIndex(
      ({ group, name, historyOf }) => group === defined.group && !historyOf && isDeepStrictEqual(name, defined.historyOf)
    );
    const links = defined.links.map((link) => ({
      ...link,
      layout: liveById(all.relationships, link.relationship),
      ...linkPolicyOf(defined, link, entity.tables[presentIndex])
    }));
    const isTarget = defined.connection === selectedProfile || all.targetProfiles.includes(defined.connection);
    return {
      entity: entity.id,
      index,
      defined,
      dataKey: layout.dataKeys[index],
      label: defined.name.join("."),
      profile: isTarget || defined.files ? void 0 : defined.connection,
      pastOf: layout.dataKeys[presentIndex],
      priorities: prioritiesOf(defined, layout, links),
      feeds: feedsOf(defined, layout, links),
      links
    };
  });
}
function placeOf({ entity, index }, field) {
  return { kind: "table", entity, table: index, field };
}
function hasAliases(entity) {
  return entity?.tables.some(({ key }) => key.kind === "identifiers") ?? false;
}
function prioritiesOf(table, { columns }, links) {
  const ofColumns = table.attributes.flatMap(({ values, priority }) => {
    const { typeKey } = liveById(columns, values[0]?.column ?? "");
    return columns.filter((column) => column.typeKey === typeKey).map(({ key }) => [key, priority]);
  });
  const ofLinks = links.map(({ layout, priority }) => [layout.typeKey, priority]);
  return new Map([...ofColumns, ...ofLinks].map(([key, priority]) => [key, priority ?? table.priority ?? 0]));
}
function feedsOf(table, layout, links) {
  const overrides = ({ clock, where, strategy }) => JSON.stringify([clock, where, strategy]);
  const groups = groupBy(table.attributes, overrides);
  const own = groups.get(overrides({})) ?? [];
  const feedOf = (attributes, position) => {
    const values = attributes.flatMap((attribute) => attribute.values).map(({ column, expression }) => ({ column: liveById(layout.columns, column), expression }));
    const contexts = new Set(values.map(({ column }) => column.typeKey));
    const columns = layout.columns.filter((column) => !column.removed && contexts.has(column.typeKey));
    const sets = links.filter((link) => position === 0 && link.mode === "set").map((link) => link.layout);
    const endSlots = position === 0 && layout.keepsEnds && !table.isLinkTable ? [END_SLOT] : [];
    return {
      position,
      policy: policyOf(table, attributes[0]),
      where: attributes[0]?.where,
      values,
      valueSlots: columns.map(({ slot }) => slot),
      setSlots: sets.map(({ slot }) => slot),
      endSlots,
      slots: [...[...columns, ...sets].map(({ slot }) => slot), ...endSlots],
      covers: [...columns.map(({ key }) => key), ...sets.map(({ typeKey }) => typeKey)].sort((a, b) => a - b)
    };
  };
  const others = [...groups.values()].filter((attributes) => attributes !== own);
  return [feedOf(own, 0), ...others.map((attributes, index) => feedOf(attributes, index + 1))];
}

// src/load/columns.ts
init_define_navigator();
var bare = (slot) => identifier(slot);
function inRow(alias) {
  return (slot) => sql`${alias}.${identifier(slot)}`;
}
function prefixed(prefix) {
  return (slot) => identifier(`${prefix}_${slot}`);
}
var nullOf = (slot) => sql`NULL::${sqlTypeOf(kindOf(slot))}`;
function only(slots, row, otherwise = nullOf) {
  const held = new Set(slots);
  return (slot) => (held.has(slot) ? row : otherwise)(slot);
}
function named(row, name = bare) {
  return (slot) => sql`${row(slot)} AS ${name(slot)}`;
}
function assigned(row) {
  return (slot) => sql`${bare(slot)} = ${row(slot)}`;
}
function withSlots(fixed, slots, row = bare) {
  return join([fixed, ...slots.map(row)]);
}
function sameIn(slots, left, right) {
  if (slots.length === 0) return sql`true`;
  return sql`(${join(slots.map(left))}) IS NOT DISTINCT FROM (${join(slots.map(right))})`;
}
function isIn(value, numbers) {
  return numbers.length === 0 ? sql`false` : sql`${value} IN (${join(numbers)})`;
}
function whereAll(...conditions) {
  const all = join(conditions, "\nAND ");
  return when(String(all), sql`WHERE ${all}`);
}
function cte(name, body, materialized = false) {
  return sql`
    ${name} AS ${materialized ? sql`MATERIALIZED (` : sql`(`}
      ${body}
    )`;
}
function withCtes(ctes, main) {
  const list = join(ctes, ",\n");
  return join([when(String(list), sql`WITH ${list}`), main], "\n");
}
function countOf(...names) {
  const counts = names.filter((name) => !isNothing(name)).map((name) => sql`(SELECT count(*) FROM ${name})`);
  return sql`(${counts.reduce((sum, count) => sql`${sum} + ${count}`)})::integer`;
}
function returning(statement) {
  return join([statement, sql`RETURNING 1`], "\n");
}
function isNothing(fragment) {
  return String(fragment) === "";
}

export {
  mapTables,
  placeOf,
  hasAliases,
  bare,
  inRow,
  prefixed,
  nullOf,
  only,
  named,
  assigned,
  withSlots,
  sameIn,
  isIn,
  whereAll,
  cte,
  withCtes,
  countOf,
  returning,
  isNothing
};
