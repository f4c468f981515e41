// A project is a list of mapped tables, as plain data in which every missing field means the default:
//   { name, entity, source, key, identifiers, strategy, clock, where, tieBreaker, onMissing, watermark, lookback,
//     validTo, deletedWhen, historyOf, priority,
//     attributes: [{ id, clock, where, strategy, priority, upper, mistake }], links: [{ id, many, priority }] }
// A source row is an object in which every missing column is NULL. Times are hours from the start of 2024.

export const DAY = 24;
/** Stands for one, and adds up without rounding. */
export const MICROSECOND = 2 ** -16;

export const ATTRIBUTES = {
  label: { entity: "ITEM", columns: { label: "STRING" } },
  made: { entity: "ITEM", columns: { made: "START_TIMESTAMP" } },
  price: { entity: "ITEM", columns: { amount: "NUMBER", currency: "UNIT" } },
  active: { entity: "ITEM", columns: { active: "BOOLEAN" } },
  born: { entity: "ITEM", columns: { born: "DATE" } },
  nickname: { entity: "OWNER", columns: { nickname: "STRING" } },
};

/** Each starts at ITEM, and takes its target from the source column that has its name. */
export const RELATIONSHIPS = { keeper: "OWNER", fan: "OWNER", parent: "ITEM" };

/** A subject is what a row speaks of: an attribute, a relationship, or this, whose value is the row's end or null. */
export const ROW = "row";
export const AT_ITS_CLOCK = "at its clock";

export const entityOf = (table) => table.entity ?? "ITEM";
export const sourceOf = (table) => table.source ?? table.name;
export const strategyOf = (table) => table.strategy ?? "FULL";
export const clockOf = (table) => table.clock ?? "load";
export const isWatermarked = (strategy) => strategy === "INCREMENTAL" || strategy === "TRANSACTIONAL";
export const subjectsOf = (table) => [...(table.attributes ?? []), ...(table.links ?? [])].map(({ id }) => id);

const isLinkTable = (table) => !table.attributes?.length;

export function closes(table) {
  const byDefault = isLinkTable(table) && !table.historyOf ? "close" : "keep";
  return strategyOf(table) === "FULL" && (table.onMissing ?? byDefault) === "close";
}

export const hasEnds = (table) => Boolean(table.validTo || table.deletedWhen);
export const endsOnlyLinks = (table) => isLinkTable(table) || (table.links ?? []).some(({ many }) => many);

const isOneByOne = (table, link) => link.many || (isLinkTable(table) && strategyOf(table) === "FULL");

/** Says how each of the table's relationships is `kept`: as "sets" of targets, as "periods", or as "rows" with ends. */
export function withLinksKept(table, _, tables) {
  const present = tables.find(({ name }) => name === table.historyOf);
  const kept = (link) => {
    const theirs = present?.links?.find(({ id }) => id === link.id);
    const wouldBeSets =
      !isOneByOne(table, link) && !(theirs && (isOneByOne(present, theirs) || hasRows(present, theirs)));
    if (hasRows(table, link) || (present && !wouldBeSets))
      return { kept: "rows", replaces: wouldBeSets && table.clock };
    return { kept: wouldBeSets ? "sets" : "periods" };
  };
  return { ...table, links: table.links?.map((link) => ({ ...link, ...kept(link) })) };
}

const hasRows = (table, link) => hasEnds(table) && (isLinkTable(table) || link.many);
export const linksKept = (table, kept) => (table.links ?? []).filter((link) => link.kept === kept);

/** A table's other subjects, grouped by the clock, filter and strategy that they share. The first is the table's. */
export function feedsOf(table) {
  const feeds = new Map();
  for (const subject of [{ id: ROW }, ...linksKept(table, "sets"), ...(table.attributes ?? [])]) {
    const { clock = clockOf(table), strategy = strategyOf(table), where } = subject;
    const id = [clock, where, strategy].join();
    const isOwn = feeds.size === 0;
    const seesEnds = isOwn && !endsOnlyLinks(table);
    if (!feeds.has(id)) feeds.set(id, { clock, where, strategy, isOwn, seesEnds, subjects: [] });
    feeds.get(id).subjects.push(subject);
  }
  return [...feeds.values()];
}

/** Equal for two mappings of a table if they differ only in fields that repeat the table's, or that do nothing. */
export function meaningOf({ attributes = [], links = [], ...table }, present) {
  const subjects = [...attributes, ...links].map((one) => {
    const { id, clock = clockOf(table), strategy = strategyOf(table), priority = table.priority } = one;
    const hasText = Object.values(ATTRIBUTES[id]?.columns ?? {}).some((type) => type === "STRING" || type === "UNIT");
    return [id, clock, strategy, priority, one.where, one.many, one.kept, one.mistake === "made", hasText && one.upper];
  });
  return [table, subjects, present && sourceOf(present)];
}

/** Rule 3. What a row says of an attribute: its columns' values, or null when all are NULL. */
export function attributeValue(attribute, row) {
  const right = Object.entries(ATTRIBUTES[attribute.id].columns).map(([column, type]) => {
    if (row[column] === undefined) return null;
    if (type === "NUMBER") return Number(row[column]);
    if (type === "BOOLEAN") return ["1", "yes"].includes(row[column]);
    return attribute.upper && typeof row[column] === "string" && type !== "DATE"
      ? row[column].toUpperCase()
      : row[column];
  });
  if (right.every((value) => value === null)) return null;
  return attribute.mistake === "made"
    ? withFirst(right, (value) => value + (attribute.id === "price" ? 10 : "!"))
    : right;
}

const withFirst = ([first, ...others], change) => [first === null ? null : change(first), ...others];

/** An attribute's `mistake` is "made" or "repaired". It adds to the first column, and the repair takes as much away. */
export const repaired = (values) =>
  values && withFirst(values, (value) => (typeof value === "number" ? value - 10 : value.slice(0, -1)));
