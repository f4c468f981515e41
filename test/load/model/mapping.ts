// A project is a list of mapped tables, as plain data in which every missing field means the default:
//   { name, entity, source, key, identifiers, strategy, clock, where, tieBreaker, onMissing, watermark, lookback,
//     attributes: [{ id, clock, where, strategy, upper }], links: [{ id, many }] }
// A source row is an object in which every missing column is NULL. Times are hours from the start of 2024.

export const DAY = 24;
/** Stands for one, and adds up without rounding. */
export const MICROSECOND = 2 ** -16;

export const ATTRIBUTES = {
  label: { entity: "ITEM", columns: { label: "STRING" } },
  made: { entity: "ITEM", columns: { made: "START_TIMESTAMP" } },
  price: { entity: "ITEM", columns: { amount: "NUMBER", currency: "UNIT" } },
  nickname: { entity: "OWNER", columns: { nickname: "STRING" } },
};

/** Each starts at ITEM, and takes its target from the source column that has its name. */
export const RELATIONSHIPS = { keeper: "OWNER", fan: "OWNER", parent: "ITEM" };

/** A subject is what a row speaks of: an attribute, a relationship, or this, which says that its key exists. */
export const ROW = "row";

export const entityOf = (table) => table.entity ?? "ITEM";
export const sourceOf = (table) => table.source ?? table.name;
export const strategyOf = (table) => table.strategy ?? "FULL";
export const clockOf = (table) => table.clock ?? "load";
export const isWatermarked = (strategy) => strategy === "INCREMENTAL" || strategy === "TRANSACTIONAL";
export const subjectsOf = (table) => [...(table.attributes ?? []), ...(table.links ?? [])].map(({ id }) => id);

const isLinkTable = (table) => !table.attributes?.length;

export function closes(table) {
  return strategyOf(table) === "FULL" && (table.onMissing ?? (isLinkTable(table) ? "close" : "keep")) === "close";
}

/** The relationships whose links each have a period of their own. The others have a set of targets per instant. */
export function periodLinksOf(table) {
  return (table.links ?? []).filter((link) => link.many || (isLinkTable(table) && strategyOf(table) === "FULL"));
}

/** A table's other subjects, grouped by the clock, filter and strategy that they share. The first is the table's. */
export function feedsOf(table) {
  const sets = (table.links ?? []).filter((link) => !periodLinksOf(table).includes(link));
  const feeds = new Map();
  for (const subject of [{ id: ROW }, ...sets, ...(table.attributes ?? [])]) {
    const { clock = clockOf(table), strategy = strategyOf(table), where } = subject;
    const id = [clock, where, strategy].join();
    if (!feeds.has(id)) feeds.set(id, { clock, where, strategy, subjects: [] });
    feeds.get(id).subjects.push(subject);
  }
  return [...feeds.values()];
}

/** Rule 3. What a row says of an attribute: its columns' values, or null when all are NULL. */
export function attributeValue(attribute, row) {
  const values = Object.entries(ATTRIBUTES[attribute.id].columns).map(([column, type]) => {
    if (row[column] === undefined) return null;
    if (type === "NUMBER") return Number(row[column]);
    return attribute.upper && type !== "START_TIMESTAMP" ? row[column].toUpperCase() : row[column];
  });
  return values.every((value) => value === null) ? null : values;
}
