import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  commentOf,
  lookup,
  modelOf
} from "./chunk-TEPGVHW2.js";
import {
  DESC_VALUE_COLUMNS,
  END_SLOT,
  NO_TARGET,
  descValueDefinitions,
  endSlotsOf,
  hasFormat3Objects,
  kindOf,
  live,
  martObjects,
  onlyTargetColumn,
  shownTypeOf,
  shownValue,
  slotDefinition,
  storageOf
} from "./chunk-VFSKRRV7.js";
import {
  DEFAULT_SCHEMAS,
  comment,
  defineView,
  entityTables,
  groupBy,
  isWhole,
  linkRecordTable,
  metadataObject,
  passedOn,
  qualifiedName,
  script,
  wrapped
} from "./chunk-6I7CVRPZ.js";
import {
  entityNames,
  linkHistoryNames,
  linkRecordNames,
  relationshipNames,
  rowDeletedName,
  shorten
} from "./chunk-M4AH3HLL.js";
import {
  fillTemplate,
  identifier,
  join,
  literal,
  nothing,
  sql
} from "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/warehouse/warehouse.ts
init_define_navigator();

// src/warehouse/as-of.ts
init_define_navigator();
var TO_UTC = "dmdl_utc";
function utcFunctions({ target: schema }) {
  const toUtc = identifier(schema, TO_UTC);
  const overload = (type, definition) => ({
    kind: "FUNCTION",
    identity: `utc ${type}`,
    schema,
    name: TO_UTC,
    signature: type,
    columns: [],
    body: sql`
      (instant ${type}) RETURNS timestamp LANGUAGE sql IMMUTABLE PARALLEL SAFE
      ${definition}`
  });
  return [
    overload(sql`timestamp`, sql`AS $$ SELECT CASE WHEN instant >= '9999-12-31' THEN 'infinity' ELSE instant END $$`),
    overload(sql`date`, sql`AS $$ SELECT ${toUtc}(instant::timestamp) $$`),
    overload(sql`timestamptz`, sql`AS $$ SELECT ${toUtc}(instant AT TIME ZONE interval '0') $$`),
    overload(
      sql`text`,
      sql`SET TimeZone = 'UTC' SET DateStyle = 'ISO, MDY' AS $$ SELECT ${toUtc}(instant::timestamptz) $$`
    )
  ];
}
function asOfObjects(entity, view, schemas) {
  const timeline = timelineView(entity, schemas);
  const values = wrapped(entity.shown.map(({ slot, type }) => shownValue(type, identifier(slot))));
  const functions = asOfFunctions(
    { role: "asOf", key: entity.key, name: entityNames(entity.id).asOfFunction },
    view,
    ({ at, known }) => sql`
      SELECT key, ${values}
      FROM ${qualifiedName(timeline)}, (SELECT ${at} AS at, ${known} AS known) AS asked
      WHERE present AND ${holdsAt({ at: sql`at`, known: sql`known` })}`,
    (asked) => sql`SELECT key, ${values} FROM ${qualifiedName(timeline)} WHERE present AND ${holdsAt(asked)}`
  );
  return [timeline, ...functions];
}
function holdsAt({ at, known }, table2) {
  const of = table2 ? sql`${table2}.` : nothing;
  return sql`
    ${of}eff <= ${at} AND (${known} = 'infinity' OR ${of}ver <= ${known})
      AND (NOT ${of}is_past OR (${of}replaced IS NULL OR ${of}replaced > ${known}) AND (${of}eff_to > ${at} OR ${of}ended > ${known}))`;
}
function asOfFunctions({ role, key, name }, view, query, queryOnCluster) {
  const toUtc = identifier(view.schema, TO_UTC);
  const shared = { kind: "FUNCTION", schema: view.schema, name, columns: view.columns };
  const returns = sql`RETURNS SETOF ${qualifiedName(view)} LANGUAGE sql STABLE PARALLEL SAFE`;
  const inBlock = (parameters, rows) => sql`
    ${parameters} RETURNS SETOF ${qualifiedName(view)} LANGUAGE plpgsql STABLE SET DateStyle = ISO AS $$
    DECLARE dmdl_at timestamp := ${toUtc}($1); dmdl_known timestamp := ${toUtc}($2);
    BEGIN RETURN QUERY
      ${rows};
    END $$`;
  const anyTimes = sql`
    (
      p_eff_tmstp anycompatible DEFAULT timestamp '9999-12-31', p_ver_tmstp anyelement DEFAULT timestamp '9999-12-31'
    )`;
  const general = {
    ...shared,
    identity: `${role} ${key}`,
    signature: sql`anycompatible, anyelement`,
    body: sql`
      ${anyTimes} ${returns} AS $$
        ${query({ at: sql`${toUtc}($1)`, known: sql`${toUtc}($2)` })}
      $$`,
    bodyOnCluster: () => inBlock(anyTimes, queryOnCluster({ at: sql`dmdl_at`, known: sql`dmdl_known` }))
  };
  const forLiterals = {
    ...shared,
    identity: `${role}Literal ${key}`,
    signature: sql`anycompatible, text`,
    body: sql`
      (p_eff_tmstp anycompatible, p_ver_tmstp text)
      ${returns}
      AS $$ SELECT * FROM ${qualifiedName(general)}($1, ${toUtc}($2)) $$`
  };
  return [general, forLiterals];
}
function timelineView(entity, schemas) {
  const { current, past } = entityTables(schemas, entity.id);
  const slots = entity.shown.map(({ key, slot }) => ({
    identity: String(key),
    name: slot,
    type: kindOf(slot),
    value: identifier(slot)
  }));
  const values = wrapped(slots.map(({ value }) => value));
  return defineView(
    { identity: `timeline ${entity.key}`, schema: schemas.target, name: entityNames(entity.id).timelineView },
    [
      ...passedOn(sql`key`, sql`present`, sql`eff`, sql`ver`, sql`is_past`, sql`eff_to`, sql`ended`, sql`replaced`),
      ...slots
    ],
    sql`
      FROM (
        SELECT key, present, eff, ver, false AS is_past,
          NULL::timestamp AS eff_to, NULL::timestamp AS ended, NULL::timestamp AS replaced, ${values}
        FROM ${current}
        UNION ALL
        SELECT key, present, eff, ver, true, eff_to, ended, replaced, ${values}
        FROM ${past}
      ) AS timeline
      WHERE ${isWhole(schemas, entity.id)}`
  );
}

// src/warehouse/entity-views.ts
init_define_navigator();

// src/warehouse/focal.ts
init_define_navigator();
function focalFunctions(schemas) {
  return [sql`timestamp`, sql`timestamptz`].map((type) => ({
    kind: "FUNCTION",
    identity: `focal ${type}`,
    schema: schemas.metadata,
    name: "f_focal_read",
    signature: type,
    columns: [],
    body: sql`
      (p_eff_tmstp ${type}) RETURNS TABLE (
        focal_name text, focal_physical_schema text, descriptor_concept_name text, atomic_context_name text,
        atom_contx_key bigint, attribute_name text, atr_key bigint, table_pattern_column_name text
      ) LANGUAGE sql STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
        SELECT focal, upper(target_schema), concept, context, type_key, attribute, atr_key, pattern_column
        FROM ${focalTable(schemas)}, ${identifier(schemas.metadata, "installation")}
      $$`
  }));
}
function focalTable(schemas) {
  return metadataObject(schemas, "focal_attributes");
}
function focalRows(model) {
  return new Map([
    ...model.entities.flatMap(attributeRows),
    ...model.relationships.map((link) => [link.typeKey, relationshipRows(link)])
  ]);
}
function attributeRows(entity) {
  const table2 = entityNames(entity.id).desc;
  return [...groupBy(entity.shown, ({ typeKey }) => typeKey)].map(([typeKey, columns]) => {
    const { attribute } = columns[0];
    const context = { table: table2, name: `${entity.id}_${attribute.id}`, typeKey };
    const rows = columns.map(({ id, key, type }) => row(entity.id, context, id, key, storageOf(type).descColumn));
    if (attribute.effectiveTimestamp)
      rows.push(row(entity.id, context, `${context.name}_EFF_TMSTP`, typeKey, "eff_tmstp"));
    return [typeKey, join(rows, ",\n")];
  });
}
function relationshipRows({ id, typeKey, from, to }) {
  const context = { table: linkRecordNames(from.id, to.id).table, name: id, typeKey };
  const rows = [.../* @__PURE__ */ new Set([from.id, to.id])].flatMap((entity) => [
    row(entity, context, `${from.id.toUpperCase()}_KEY`, from.key, "focal01_key"),
    row(entity, context, `${to.id.toUpperCase()}_KEY`, to.key, "focal02_key")
  ]);
  return join(rows, ",\n");
}
function row(entity, context, attribute, key, column) {
  const upper = (name2) => literal(name2.toUpperCase());
  const { table: table2, name, typeKey } = context;
  return sql`(${join([upper(`${entity}_focal`), upper(table2), literal(name), typeKey, literal(attribute), key, upper(column)])})`;
}

// src/warehouse/entity-views.ts
function currentView(entity, schemas) {
  return defineView(
    described(entity, schemas, "view"),
    [keyColumn(entity), ...entity.shown.map((column) => attributeColumn(column))],
    sql`FROM ${entityTables(schemas, entity.id).current} WHERE present AND ${isWhole(schemas, entity.id)}`
  );
}
function historyView(entity, schemas) {
  const slots = entity.shown.map(({ slot }) => identifier(slot));
  const { current, past } = entityTables(schemas, entity.id);
  const hidesColumns = entity.purged || entity.shown.length < entity.columns.length;
  const carried = wrapped(hidesColumns || hasFormat3Objects(entity) ? [sql`present`, ...slots] : slots);
  const timeline = sql`
    FROM (
      SELECT key, eff, NULL::timestamp AS eff_to, NULL::timestamp AS replaced, ${carried}
      FROM ${current}
      UNION ALL
      SELECT key, eff, eff_to, replaced, ${carried}
      FROM ${past}
    ) AS timeline
    WHERE replaced IS NULL AND ${isWhole(schemas, entity.id)}`;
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
    name: shorten(column.id.toLowerCase())
  }));
  const rowDeleted = {
    identity: "deleted",
    name: rowDeletedName(entity.shown),
    value: sql`NOT present`,
    comment: "True for a period in which the instance is gone"
  };
  return defineView(
    described(entity, schemas, "historyView"),
    [
      keyColumn(entity),
      { identity: "eff", name: "eff_tmstp", value: sql`eff` },
      { identity: "eff_to", name: "eff_to_tmstp", value: until },
      ...entity.rowDeletedAt === void 0 ? columns : columns.toSpliced(entity.rowDeletedAt, 0, rowDeleted)
    ],
    hidesColumns ? changes : timeline
  );
}
function linkedKey({ typeKey }) {
  return sql`link_${typeKey}.target`;
}
function withRelColumns(entity, targetKey = linkedKey) {
  const relationship = lookup(entity.outgoing, ({ typeKey }) => typeKey);
  const column = lookup([...entity.shown, ...entity.outgoing.flatMap(({ to }) => to.shown)], ({ key }) => key);
  const columns = entity.withRel.map(({ name, relationship: via, column: key }) => {
    const identity = `${via} ${key}`;
    if (key !== void 0) {
      const table2 = via === void 0 ? sql`own` : sql`target_${via}`;
      return { ...attributeColumn(column(key), table2), identity, name };
    }
    const link = relationship(Number(via));
    return { identity, name, value: targetKey(link), comment: commentOf(link.defined) };
  });
  return [{ ...keyColumn(entity), value: sql`own.key` }, ...columns];
}
function withRelView(entity, schemas) {
  const { current, links } = entityTables(schemas, entity.id);
  const targetKey = (link) => link.keepsOnlyTarget ? sql`coalesce(${linkedKey(link)}, nullif(own.${onlyTargetColumn(link)}, ${NO_TARGET}))` : linkedKey(link);
  const uncopiedLinks = (link) => sql`(SELECT l.* FROM ${links} AS l JOIN ${current} AS c ON c.key = l.key WHERE c.${onlyTargetColumn(link)} IS NULL)`;
  const joins = entity.outgoing.map((link) => {
    const n = link.typeKey;
    return sql`
      LEFT JOIN ${link.keepsOnlyTarget ? uncopiedLinks(link) : links} AS link_${n} ON link_${n}.key = own.key AND link_${n}.type_key = ${n}
      LEFT JOIN ${entityTables(schemas, link.target).current} AS target_${n} ON target_${n}.key = ${targetKey(link)} AND target_${n}.present`;
  });
  const read = /* @__PURE__ */ new Set([entity.id, ...entity.outgoing.map(({ target }) => target)]);
  return defineView(
    described(entity, schemas, "withRelView"),
    withRelColumns(entity, targetKey),
    sql`
      FROM ${current} AS own
      ${join(joins, "\n")}
      WHERE own.present
        AND ${join(
      [...read].map((id) => isWhole(schemas, id)),
      "\nAND "
    )}`
  );
}
function descView(entity, schemas) {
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
      ...hasFormat3Objects(entity) ? [sourceTableColumn(entity)] : []
    ],
    sql`
      FROM ${tables.desc} AS stored
      ${comment(`By type_key: ${contexts.join(", ")}`)}
      JOIN (
        SELECT DISTINCT type_key, context AS name FROM ${focalTable(schemas)}
        WHERE concept = ${literal(entityNames(entity.id).desc.toUpperCase())}
      ) AS context USING (type_key)`
  );
}
function sourceTableColumn({ defined, dataKeys, formerTables }) {
  const mapped = defined.tables.map(({ name }, index) => ({ name, dataKey: Number(dataKeys[index]) }));
  const cases = [...mapped, ...formerTables].sort((one, other) => one.dataKey - other.dataKey).map(({ dataKey, name }) => sql`WHEN ${dataKey} THEN ${literal(name.join("."))}`);
  const value = cases.length > 0 ? sql`CASE data_key ${join(cases, "\n")} END` : sql`NULL::text`;
  return { identity: "source", name: "source_table", value };
}
function auditColumns() {
  return passedOn(sql`data_key`, sql`inst_key`, sql`inst_row_key`, sql`popln_tmstp`);
}
function keyColumn(entity) {
  return { identity: "key", name: entityNames(entity.id).keyColumn, value: sql`key` };
}
function attributeColumn(column, table2) {
  const { attribute, defined, slot, type } = column;
  return {
    identity: String(column.key),
    name: shorten(column.id),
    type: String(shownTypeOf(type)),
    value: shownValue(type, table2 ? sql`${table2}.${identifier(slot)}` : identifier(slot)),
    comment: attribute.isGroup ? `${commentOf(defined)}

Part of ${attribute.id}: ${commentOf(attribute)}` : commentOf(defined)
  };
}
function described(entity, schemas, role) {
  return {
    identity: `${role} ${entity.key}`,
    schema: schemas.target,
    name: entityNames(entity.id)[role],
    comment: commentOf(entity.defined)
  };
}

// src/warehouse/link-history.ts
init_define_navigator();

// src/warehouse/link-views.ts
init_define_navigator();
function linkViews(entity, schemas) {
  const pairs = groupBy(entity.outgoing, ({ target }) => target).values();
  return [
    ...entity.outgoing.flatMap((link) => [relationshipView(link, schemas), rawView(link, schemas)]),
    ...[...pairs].map((relationships) => pairView(relationships, schemas))
  ];
}
function relationshipView(relationship, schemas) {
  const { id, typeKey, source, defined } = relationship;
  const { view } = relationshipNames(id);
  return defineView(
    { identity: `linkView ${typeKey}`, schema: schemas.target, name: view, comment: commentOf(defined) },
    [...bothKeys(relationship), since()],
    sql`FROM ${entityTables(schemas, source).links} WHERE type_key = ${typeKey}`
  );
}
function rawView(relationship, schemas) {
  const { id, typeKey, source, target } = relationship;
  return defineView(
    { identity: `rawView ${typeKey}`, schema: schemas.target, name: relationshipNames(id).rawView },
    [
      ...bothKeys(relationship).map((column) => ({ ...column, value: identifier(column.name) })),
      ...passedOn(sql`type_key`, sql`eff_tmstp`, sql`ver_tmstp`, sql`row_st`),
      ...auditColumns(),
      { identity: "name", name: "rel_name", value: sql`${literal(id)}::text` }
    ],
    sql`FROM ${linkRecordTable(schemas, source, target).table} WHERE type_key = ${typeKey}`
  );
}
function pairView(relationships, schemas) {
  const [first] = relationships;
  const { from, to } = first;
  const names = relationships.map(({ id, typeKey }) => sql`(${typeKey}, ${literal(id)})`);
  return defineView(
    { identity: `pairView ${from.key} ${to.key}`, schema: schemas.target, name: linkRecordNames(from.id, to.id).view },
    [...bothKeys(first), ...passedOn(sql`rel_name`), since()],
    sql`
      FROM ${entityTables(schemas, from.id).links} AS link
      JOIN (VALUES ${join(names)}) AS relationship (type_key, rel_name) USING (type_key)`
  );
}
function bothKeys({ source, target }) {
  const { sourceColumn, targetColumn } = linkRecordNames(source, target);
  return [
    { identity: "key", name: sourceColumn, value: sql`key` },
    { identity: "target", name: targetColumn, value: sql`target` }
  ];
}
function since() {
  return { identity: "eff", name: "eff_tmstp", value: sql`eff` };
}

// src/warehouse/link-history.ts
var ASKED = { at: sql`asked.at`, known: sql`asked.known` };
function linkHistoryView(relationship, name, schemas) {
  const { typeKey, source, target, defined } = relationship;
  const { table: table2, sourceColumn, targetColumn } = linkRecordTable(schemas, source, target);
  const rows = sql`
    SELECT ${sourceColumn} AS key, ${targetColumn} AS target, eff_tmstp, ver_tmstp, row_st
    FROM ${table2} WHERE type_key = ${typeKey}`;
  return defineView(
    { identity: `linkHistory ${typeKey}`, schema: schemas.target, name, comment: commentOf(defined) },
    [...bothKeys(relationship), since(), { identity: "eff_to", name: "eff_to_tmstp", value: sql`eff_to` }],
    sql`
      FROM (
        ${turns(rows, sql`key, target`)}
      ) AS turns
      WHERE holds`
  );
}
function linkFunctions(relationship, schemas) {
  const { id, typeKey } = relationship;
  return asOfFunctions(
    { role: "linkAsOf", key: typeKey, name: relationshipNames(id).asOfFunction },
    relationshipView(relationship, schemas),
    ({ at, known }) => sql`
      SELECT own.key, link.target, link.eff
      FROM (
        ${linkedKeys(relationship, schemas)}
      ) AS own, (SELECT ${at} AS at, ${known} AS known) AS asked, LATERAL (
        ${turns(sql`SELECT ${rowsOfOwn(relationship, schemas)}`, sql`target`)}
      ) AS link
      WHERE link.holds AND link.eff <= at AND (link.eff_to IS NULL OR link.eff_to > at)`,
    ({ at, known }) => sql`
      SELECT key, target, eff FROM (
        ${turns(sql`SELECT ${rowsOfAll(relationship, schemas, known)}`, sql`key, target`)}
      ) AS link
      WHERE holds AND eff <= ${at} AND (eff_to IS NULL OR eff_to > ${at})`
  );
}
function linkedKeys({ id, source, target }, schemas) {
  const names = linkRecordNames(source, target);
  const [key, to] = [identifier(names.sourceColumn), identifier(names.targetColumn)];
  const rows = identifier(schemas.target, relationshipNames(id).rawView);
  const place = (row2) => sql`
    (hashtext(${row2}.${to}) # timestamp_hash(${row2}.eff_tmstp), ${row2}.${to}, ${row2}.eff_tmstp, ${row2}.ver_tmstp, ${row2}.row_st)`;
  return sql`
    SELECT ${key} AS key FROM ${rows} AS one WHERE NOT EXISTS (
      SELECT FROM ${rows} AS other WHERE other.${key} = one.${key}
        AND ${place(sql`other`)}
          < ${place(sql`one`)})`;
}
function withRelFunctions(entity, schemas) {
  const joins = entity.outgoing.map((relationship) => {
    const [link, target] = [sql`link_${relationship.typeKey}`, sql`target_${relationship.typeKey}`];
    return sql`
      LEFT JOIN LATERAL (
        SELECT DISTINCT ON (target) ${rowsOfOwn(relationship, schemas)} AND eff_tmstp <= asked.at
        ORDER BY target, eff_tmstp DESC, ver_tmstp DESC, row_st
      ) AS ${link} ON ${link}.row_st = 'Y'
      LEFT JOIN LATERAL (
        SELECT * FROM ${timelineOf(relationship.target, schemas)}
        WHERE key = ${link}.target AND present AND ${holdsAt(ASKED)} LIMIT 1
      ) AS ${target} ON true`;
  });
  return asOfFunctions(
    { role: "withRelAsOf", key: entity.key, name: entityNames(entity.id).withRelFunction },
    withRelView(entity, schemas),
    ({ at, known }) => sql`
      SELECT ${wrapped(withRelColumns(entity).map(({ value }) => value))}
      FROM (SELECT ${at} AS at, ${known} AS known) AS asked
      CROSS JOIN ${timelineOf(entity.id, schemas)} AS own
      ${join(joins, "\n")}
      WHERE own.present AND ${holdsAt(ASKED, sql`own`)}`,
    (asked) => sql`
      SELECT ${wrapped(withRelColumns(entity).map(({ value }) => value))}
      FROM ${timelineOf(entity.id, schemas)} AS own
      ${join(
      entity.outgoing.map((relationship) => joinsOnCluster(relationship, schemas, asked)),
      "\n"
    )}
      WHERE own.present AND ${holdsAt(asked, sql`own`)}`
  );
}
function joinsOnCluster(relationship, schemas, asked) {
  const [link, target] = [sql`link_${relationship.typeKey}`, sql`target_${relationship.typeKey}`];
  return sql`
    LEFT JOIN (
      SELECT DISTINCT ON (key, target) ${rowsOfAll(relationship, schemas, asked.known)} AND eff_tmstp <= ${asked.at}
      ORDER BY key, target, eff_tmstp DESC, ver_tmstp DESC, row_st
    ) AS ${link} ON ${link}.key = own.key AND ${link}.row_st = 'Y'
    LEFT JOIN (
      SELECT * FROM ${timelineOf(relationship.target, schemas)} WHERE present AND ${holdsAt(asked)} OFFSET 0
    ) AS ${target} ON ${target}.key = ${link}.target`;
}
function turns(rows, link) {
  return sql`
    SELECT ${link}, holds, eff, lead(eff) OVER (PARTITION BY ${link} ORDER BY eff) AS eff_to FROM (
      SELECT *, lag(holds, 1, false) OVER (PARTITION BY ${link} ORDER BY eff) AS held FROM (
        SELECT DISTINCT ON (${link}, eff_tmstp) ${link}, eff_tmstp AS eff, row_st = 'Y' AS holds FROM (
          ${rows}
        ) AS stored ORDER BY ${link}, eff_tmstp, ver_tmstp DESC, row_st
      ) AS instants
    ) AS compared WHERE holds <> held`;
}
function rowsOfOwn({ id, source, target }, schemas) {
  const { sourceColumn, targetColumn } = linkRecordNames(source, target);
  return sql`
    ${identifier(targetColumn)} AS target, eff_tmstp, ver_tmstp, row_st FROM ${identifier(schemas.target, relationshipNames(id).rawView)}
    WHERE ${identifier(sourceColumn)} = own.key AND ver_tmstp <= asked.known`;
}
function rowsOfAll({ id, source, target }, schemas, known) {
  const { sourceColumn, targetColumn } = linkRecordNames(source, target);
  return sql`
    ${identifier(sourceColumn)} AS key, ${identifier(targetColumn)} AS target, eff_tmstp, ver_tmstp, row_st
    FROM ${identifier(schemas.target, relationshipNames(id).rawView)} WHERE ver_tmstp <= ${known}`;
}
function timelineOf(entity, schemas) {
  return identifier(schemas.target, entityNames(entity).timelineView);
}

// src/warehouse/tables.ts
init_define_navigator();

// migrations-templates/entity-tables.sql
var entity_tables_default = "CREATE TABLE {{desc}} (\n  {{keyColumn}} varchar NOT NULL, type_key bigint NOT NULL, seq_nbr integer NOT NULL,\n  eff_tmstp timestamp NOT NULL, ver_tmstp timestamp NOT NULL, row_st char(1) NOT NULL,\n  {{descValues}},\n  data_key bigint, inst_key bigint, inst_row_key bigint, popln_tmstp timestamp\n);\n\nCREATE TABLE {{focal}} (\n  {{keyColumn}} varchar NOT NULL,\n  eff_tmstp timestamp NOT NULL, ver_tmstp timestamp NOT NULL, row_st char(1) NOT NULL,\n  data_key bigint, inst_key bigint, inst_row_key bigint, popln_tmstp timestamp\n);\n\nCREATE TABLE {{idfr}} (\n  {{identifierColumn}} varchar NOT NULL, {{keyColumn}} varchar NOT NULL,\n  eff_tmstp timestamp NOT NULL, ver_tmstp timestamp NOT NULL, row_st char(1) NOT NULL,\n  data_key bigint, inst_key bigint, inst_row_key bigint, popln_tmstp timestamp\n);\n\n-- What each source table last said of each key. The arrays hold earlier instants with the same values, and a row that\n-- follows sweeps was repeated by every later one of its shape.\nCREATE TABLE {{newest}} (\n  eff timestamp NOT NULL, ver timestamp NOT NULL, feed integer NOT NULL, shape integer NOT NULL,\n  key varchar NOT NULL, rank numeric, repeat_effs timestamp[], repeat_vers timestamp[], follows_sweeps boolean,\n  {{observedSlots}}\n) WITH (fillfactor = 90);\n\n-- All other observations. `replaced` is when a later load corrected or withdrew one.\nCREATE TABLE {{earlier}} (replaced timestamp, LIKE {{newest}});\n\n-- The last row of each instance's timeline.\nCREATE TABLE {{current}} (\n  eff timestamp NOT NULL, ver timestamp NOT NULL, present boolean NOT NULL, key varchar NOT NULL,\n  {{valueSlots}}\n) WITH (fillfactor = 90);\n\n-- Its other rows. Each was open-ended until the load at `ended`, and was believed until the load at `replaced`.\nCREATE TABLE {{past}} (eff_to timestamp NOT NULL, ended timestamp NOT NULL, replaced timestamp, LIKE {{current}});\n";

// migrations-templates/link-record-table.sql
var link_record_table_default = "CREATE TABLE {{table}} (\n  {{sourceColumn}} varchar NOT NULL, {{targetColumn}} varchar NOT NULL, type_key bigint NOT NULL,\n  eff_tmstp timestamp NOT NULL, ver_tmstp timestamp NOT NULL, row_st char(1) NOT NULL,\n  data_key bigint, inst_key bigint, inst_row_key bigint, popln_tmstp timestamp\n);\n";

// migrations-templates/link-tables.sql
var link_tables_default = "-- The links that hold now, and since when.\nCREATE TABLE {{links}} (\n  eff timestamp NOT NULL, type_key integer NOT NULL, key varchar NOT NULL, target varchar NOT NULL\n);\n\n-- The periods for which link tables and `cardinality: many` delivered each target, or a NULL one.\nCREATE TABLE {{linkPeriods}} (\n  eff timestamp NOT NULL, ver timestamp NOT NULL, eff_to timestamp, ended timestamp, replaced timestamp,\n  type_key integer NOT NULL, data_key integer NOT NULL, key varchar NOT NULL, {{periodColumns}}\n);\n";

// src/warehouse/tables.ts
function tableSets(layout, schemas) {
  const outgoing = groupBy(layout.relationships, ({ source }) => source);
  const entity = lookup(layout.entities, ({ id }) => id);
  return layout.entities.flatMap((owner) => {
    const relationships = outgoing.get(owner.id) ?? [];
    const targets = new Set(relationships.map(({ target }) => entity(target)));
    return [
      entitySet(owner, relationships, schemas),
      ...targets.size > 0 ? [linkSet(owner, schemas)] : [],
      ...[...targets].map((target) => linkRecordSet(owner, target, schemas))
    ];
  });
}
function entitySet(owner, relationships, schemas) {
  const names = entityNames(owner.id);
  const slots = (items, more = []) => wrapped([...items.map(({ slot }) => slot), ...more].map(slotDefinition));
  return {
    identity: `entity ${owner.key}`,
    owner,
    tables: [
      table(`desc ${owner.key}`, schemas.target, names.desc, { key: names.keyColumn }),
      table(`focal ${owner.key}`, schemas.target, names.focal, { key: names.keyColumn }),
      table(`idfr ${owner.key}`, schemas.target, names.idfr, { key: names.keyColumn, identifier: names.idfr }),
      ...stageTables(owner, schemas, ["newest", "earlier", "current", "past"])
    ],
    create: fillTemplate(entity_tables_default, {
      ...entityTables(schemas, owner.id),
      descValues: descValueDefinitions(),
      valueSlots: slots(owner.columns),
      observedSlots: slots([...owner.columns, ...relationships], endSlotsOf(owner))
    })
  };
}
function linkSet(owner, schemas) {
  return {
    identity: `links ${owner.key}`,
    owner,
    tables: stageTables(owner, schemas, ["links", "linkPeriods"]),
    create: fillTemplate(link_tables_default, {
      ...entityTables(schemas, owner.id),
      periodColumns: join([
        sql`target varchar`,
        ...owner.keepsEnds ? endColumns("linkPeriods").map(({ definition }) => definition) : []
      ])
    })
  };
}
function linkRecordSet(owner, target, schemas) {
  const identity = `pair ${owner.key} ${target.key}`;
  const names = linkRecordNames(owner.id, target.id);
  return {
    identity,
    owner,
    tables: [table(identity, schemas.target, names.table, { key: names.sourceColumn, target: names.targetColumn })],
    create: fillTemplate(link_record_table_default, linkRecordTable(schemas, owner.id, target.id))
  };
}
function stageTables(owner, schemas, roles) {
  const names = entityNames(owner.id);
  return roles.map((role) => table(`${role} ${owner.key}`, schemas.stage, names[role], { key: "key" }));
}
function table(identity, schema, name, named) {
  const columns = Object.entries(named).map(([identity2, name2]) => ({ identity: identity2, name: name2 }));
  return { kind: "TABLE", identity, schema, name, columns };
}
function endColumns(role) {
  const end = { name: identifier(END_SLOT), definition: slotDefinition(END_SLOT) };
  return role === "linkPeriods" ? [end, { name: sql`rank`, definition: sql`rank numeric` }] : [end];
}

// src/warehouse/warehouse.ts
var EMPTY_LAYOUT = { entities: [], relationships: [], targetProfiles: [], lastKey: 0 };
function warehouseOf(blueprint, schemas) {
  const layout = blueprint?.layout ?? EMPTY_LAYOUT;
  const model = modelOf(blueprint);
  const ofEntities = model.entities.flatMap((entity) => {
    const view = currentView(entity, schemas);
    return [
      view,
      historyView(entity, schemas),
      withRelView(entity, schemas),
      descView(entity, schemas),
      ...asOfObjects(entity, view, schemas),
      ...linkViews(entity, schemas)
    ];
  });
  const historyNames = blueprint && linkHistoryNames(blueprint.definition);
  const ofLinks = model.entities.filter(hasFormat3Objects).flatMap((entity) => [
    ...entity.outgoing.flatMap((link) => [
      linkHistoryView(link, historyNames?.get(link.id), schemas),
      ...linkFunctions(link, schemas)
    ]),
    ...withRelFunctions(entity, schemas)
  ]);
  return {
    layout,
    tableSets: tableSets(layout, schemas),
    derived: blueprint ? [...utcFunctions(schemas), ...focalFunctions(schemas), ...ofEntities, ...ofLinks] : [],
    marts: martObjects(blueprint?.definition ?? {}, schemas),
    focalRows: focalRows(model)
  };
}
function columnsByObject(blueprint) {
  const objects = warehouseOf(blueprint, DEFAULT_SCHEMAS).derived.filter(({ columns }) => columns.length > 0);
  return new Map(objects.map(({ name, columns }) => [name, columns.map((one) => one.name)]));
}

export {
  focalTable,
  endColumns,
  EMPTY_LAYOUT,
  warehouseOf,
  columnsByObject
};
