import { entityNames, rowDeletedName, shorten } from "../language/names.ts";
import { join, type Sql, sql } from "../sql/fragment.ts";
import { identifier, literal } from "../sql/quote.ts";
import { comment, script } from "../sql/script.ts";
import { focalTable } from "./focal.ts";
import { hasFormat3Objects, live } from "./layout.ts";
import { commentOf, lookup, type ModelColumn, type ModelEntity, type ModelRelationship } from "./model.ts";
import { type DerivedObject, defineView, passedOn, type ViewColumn, wrapped } from "./object.ts";
import { NO_TARGET, onlyTargetColumn } from "./only-targets.ts";
import { entityTables, isWhole, type Schemas } from "./relations.ts";
import { DESC_VALUE_COLUMNS, shownTypeOf, shownValue } from "./slots.ts";

export function currentView(entity: ModelEntity, schemas: Schemas): DerivedObject {
  return defineView(
    described(entity, schemas, "view"),
    [keyColumn(entity), ...entity.shown.map((column) => attributeColumn(column))],
    sql`FROM ${entityTables(schemas, entity.id).current} WHERE present AND ${isWhole(schemas, entity.id)}`,
  );
}

export function historyView(entity: ModelEntity, schemas: Schemas): DerivedObject {
  const slots = entity.shown.map(({ slot }) => identifier(slot));
  const { current, past } = entityTables(schemas, entity.id);
  const hidesColumns = entity.purged || entity.shown.length < entity.columns.length;
  const carried = wrapped(hidesColumns || hasFormat3Objects(entity) ? [sql`present`, ...slots] : slots);
  // A WHERE inside the UNION ALL would keep joins from using the key indexes.
  const timeline = sql`
    FROM (
      SELECT key, eff, NULL::timestamp AS eff_to, NULL::timestamp AS replaced, ${carried}
      FROM ${current}
      UNION ALL
      SELECT key, eff, eff_to, replaced, ${carried}
      FROM ${past}
    ) AS timeline
    WHERE replaced IS NULL AND ${isWhole(schemas, entity.id)}`;
  // Loads keep carrying removed columns, so some rows differ from the one before in nothing that is shown.
  const changes = sql`
    FROM (
      SELECT key, eff, ${carried},
        lag(ROW(${carried})) OVER (PARTITION BY key ORDER BY eff)
          IS DISTINCT FROM ROW(${carried}) AS changed
      ${timeline}
    ) AS compared
    WHERE changed`;
  const until = hidesColumns ? sql`lead(eff) OVER (PARTITION BY key ORDER BY eff)` : sql`eff_to`;
  const columns = entity.shown.map((column) => ({
    ...attributeColumn(column),
    name: shorten(column.id.toLowerCase()),
  }));
  const rowDeleted = {
    identity: "deleted",
    name: rowDeletedName(entity.shown),
    value: sql`NOT present`,
    comment: "True for a period in which the instance is gone",
  };
  return defineView(
    described(entity, schemas, "historyView"),
    [
      keyColumn(entity),
      { identity: "eff", name: "eff_tmstp", value: sql`eff` },
      { identity: "eff_to", name: "eff_to_tmstp", value: until },
      ...(entity.rowDeletedAt === undefined ? columns : columns.toSpliced(entity.rowDeletedAt, 0, rowDeleted)),
    ],
    hidesColumns ? changes : timeline,
  );
}

function linkedKey({ typeKey }: ModelRelationship): Sql {
  return sql`link_${typeKey}.target`;
}

/** Read from `own`, and for each relationship's `type_key` n from `link_n` and `target_n`. */
export function withRelColumns(entity: ModelEntity, targetKey = linkedKey): ViewColumn[] {
  const relationship = lookup(entity.outgoing, ({ typeKey }) => typeKey);
  const column = lookup([...entity.shown, ...entity.outgoing.flatMap(({ to }) => to.shown)], ({ key }) => key);
  const columns = entity.withRel.map(({ name, relationship: via, column: key }): ViewColumn => {
    const identity = `${via} ${key}`;
    if (key !== undefined) {
      const table = via === undefined ? sql`own` : sql`target_${via}`;
      return { ...attributeColumn(column(key), table), identity, name };
    }
    const link = relationship(Number(via));
    return { identity, name, value: targetKey(link), comment: commentOf(link.defined) };
  });
  return [{ ...keyColumn(entity), value: sql`own.key` }, ...columns];
}

export function withRelView(entity: ModelEntity, schemas: Schemas): DerivedObject {
  const { current, links } = entityTables(schemas, entity.id);
  const targetKey = (link: ModelRelationship) =>
    link.keepsOnlyTarget
      ? sql`coalesce(${linkedKey(link)}, nullif(own.${onlyTargetColumn(link)}, ${NO_TARGET}))`
      : linkedKey(link);
  const uncopiedLinks = (link: ModelRelationship) =>
    sql`(SELECT l.* FROM ${links} AS l JOIN ${current} AS c ON c.key = l.key WHERE c.${onlyTargetColumn(link)} IS NULL)`;
  const joins = entity.outgoing.map((link) => {
    const n = link.typeKey;
    return sql`
      LEFT JOIN ${link.keepsOnlyTarget ? uncopiedLinks(link) : links} AS link_${n} ON link_${n}.key = own.key AND link_${n}.type_key = ${n}
      LEFT JOIN ${entityTables(schemas, link.target).current} AS target_${n} ON target_${n}.key = ${targetKey(link)} AND target_${n}.present`;
  });
  const read = new Set([entity.id, ...entity.outgoing.map(({ target }) => target)]);
  return defineView(
    described(entity, schemas, "withRelView"),
    withRelColumns(entity, targetKey),
    sql`
      FROM ${current} AS own
      ${join(joins, "\n")}
      WHERE own.present
        AND ${join(
          [...read].map((id) => isWhole(schemas, id)),
          "\nAND ",
        )}`,
  );
}

/**
 * The names come from a table, so that a snapshot from before a regroup finds those that go with its rows. The comment
 * makes the view change with its contexts, since a warehouse may still have one of format 1, which lists them.
 */
export function descView(entity: ModelEntity, schemas: Schemas): DerivedObject {
  const tables = entityTables(schemas, entity.id);
  const contexts = live(entity.contexts).map(({ id, typeKey }) => `${typeKey} ${id}`);
  return defineView(
    { identity: `descView ${entity.key}`, schema: schemas.target, name: entityNames(entity.id).descView },
    [
      { ...keyColumn(entity), value: tables.keyColumn },
      ...passedOn(sql`type_key`, sql`seq_nbr`, sql`eff_tmstp`, sql`ver_tmstp`, sql`row_st`),
      ...passedOn(...DESC_VALUE_COLUMNS.map(script)),
      ...auditColumns(),
      ...passedOn(sql`name`),
      ...(hasFormat3Objects(entity) ? [sourceTableColumn(entity)] : []),
    ],
    sql`
      FROM ${tables.desc} AS stored
      ${comment(`By type_key: ${contexts.join(", ")}`)}
      JOIN (
        SELECT DISTINCT type_key, context AS name FROM ${focalTable(schemas)}
        WHERE concept = ${literal(entityNames(entity.id).desc.toUpperCase())}
      ) AS context USING (type_key)`,
  );
}

function sourceTableColumn({ defined, dataKeys, formerTables }: ModelEntity): ViewColumn {
  const mapped = defined.tables.map(({ name }, index) => ({ name, dataKey: Number(dataKeys[index]) }));
  const cases = [...mapped, ...formerTables]
    .sort((one, other) => one.dataKey - other.dataKey)
    .map(({ dataKey, name }) => sql`WHEN ${dataKey} THEN ${literal(name.join("."))}`);
  const value = cases.length > 0 ? sql`CASE data_key ${join(cases, "\n")} END` : sql`NULL::text`;
  return { identity: "source", name: "source_table", value };
}

export function auditColumns(): ViewColumn[] {
  return passedOn(sql`data_key`, sql`inst_key`, sql`inst_row_key`, sql`popln_tmstp`);
}

export function keyColumn(entity: ModelEntity): ViewColumn {
  return { identity: "key", name: entityNames(entity.id).keyColumn, value: sql`key` };
}

function attributeColumn(column: ModelColumn, table?: Sql): ViewColumn {
  const { attribute, defined, slot, type } = column;
  return {
    identity: String(column.key),
    name: shorten(column.id),
    type: String(shownTypeOf(type)),
    value: shownValue(type, table ? sql`${table}.${identifier(slot)}` : identifier(slot)),
    comment: attribute.isGroup
      ? `${commentOf(defined)}\n\nPart of ${attribute.id}: ${commentOf(attribute)}`
      : commentOf(defined),
  };
}

function described(entity: ModelEntity, schemas: Schemas, role: "view" | "historyView" | "withRelView") {
  return {
    identity: `${role} ${entity.key}`,
    schema: schemas.target,
    name: entityNames(entity.id)[role],
    comment: commentOf(entity.defined),
  };
}
