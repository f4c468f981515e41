// A project is a list of mapped tables, as plain data in which every missing field means the default:
//   { name, entity, source, key, identifiers, strategy, clock, where, tieBreaker, onMissing, watermark, lookback,
//     attributes: [{ id, clock, where, strategy, upper }], links: [{ id, many }] }
// A source row is an object in which every missing column is NULL. Times are hours from the start of 2024.

export const ATTRIBUTES = {
  label: { entity: "ITEM", columns: { label: "STRING" } },
  made: { entity: "ITEM", columns: { made: "START_TIMESTAMP" } },
  price: { entity: "ITEM", columns: { amount: "NUMBER", currency: "UNIT" } },
  nickname: { entity: "OWNER", columns: { nickname: "STRING" } },
};

/** Each starts at ITEM, and takes its target from the source column that has its name. */
export const RELATIONSHIPS = { keeper: "OWNER", fan: "OWNER", parent: "ITEM" };

/** The context that every row observes: that its key exists. */
export const ROW = "row";

export const entityOf = (table) => table.entity ?? "ITEM";
export const sourceOf = (table) => table.source ?? table.name;
export const strategyOf = (table) => table.strategy ?? "FULL";
export const isWatermarked = (strategy) => strategy === "INCREMENTAL" || strategy === "TRANSACTIONAL";
export const contextsOf = (table) => [...(table.attributes ?? []), ...(table.links ?? [])].map(({ id }) => id);

const isLinkTable = (table) => !table.attributes?.length;

export function closes(table) {
  return strategyOf(table) === "FULL" && (table.onMissing ?? (isLinkTable(table) ? "close" : "keep")) === "close";
}

/** Rule 10 has three kinds of link: a set per instant, all targets of a snapshot, and links that only add up. */
export function kindOfLink(table, link) {
  if (strategyOf(table) === "FULL") return link.many || isLinkTable(table) ? "snapshot" : "set";
  return link.many ? "growing" : "set";
}

/** What a table feeds. A relationship that changes between a set and another kind of link counts as a new thing. */
export function fedBy(table) {
  const links = (table.links ?? []).map((link) => (kindOfLink(table, link) === "set" ? link.id : `${link.id} periods`));
  return [ROW, ...(table.attributes ?? []).map(({ id }) => id), ...links];
}

/** A table's contexts, grouped by the clock, filter and strategy that they share. The first holds the table's own. */
export function feedsOf(table) {
  const sets = (table.links ?? []).filter((link) => kindOfLink(table, link) === "set");
  const feeds = new Map();
  for (const context of [{ id: ROW }, ...sets, ...(table.attributes ?? [])]) {
    const clock = context.clock ?? table.clock ?? "load";
    const strategy = context.strategy ?? strategyOf(table);
    const id = [clock, context.where, strategy].join();
    if (!feeds.has(id)) feeds.set(id, { clock, where: context.where, strategy, contexts: [] });
    feeds.get(id).contexts.push(context);
  }
  return [...feeds.values()];
}

/** What a row says of an attribute: its columns' values, or null when all are NULL. */
export function attributeValue(attribute, row) {
  const values = Object.entries(ATTRIBUTES[attribute.id].columns).map(([column, type]) => {
    if (row[column] === undefined) return null;
    if (type === "NUMBER") return Number(row[column]);
    return attribute.upper && type !== "START_TIMESTAMP" ? row[column].toUpperCase() : row[column];
  });
  return values.every((value) => value === null) ? null : values;
}
