import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  byIdentity,
  change,
  diffKeys,
  diffTables,
  knownTables,
  matchBy,
  newMends
} from "./chunk-ZSLPUUXW.js";
import {
  EMPTY_LAYOUT,
  endColumns,
  focalTable,
  warehouseOf
} from "./chunk-NCOL6ZNP.js";
import {
  commentOf,
  lookup,
  modelOf
} from "./chunk-TEPGVHW2.js";
import {
  DESC_VALUE_COLUMNS,
  END_SLOT,
  METADATA_FORMAT,
  NO_TARGET,
  atMidnight,
  formatSteps,
  hasFormat3Objects,
  installSql,
  isNarrowed,
  isoTime,
  keepingOnlyTarget,
  kindOf,
  live,
  onlyTargetColumn,
  onlyTargetColumns,
  onlyTargetsOfLinks,
  originsOfColumn,
  originsOfLink,
  sameOrigins,
  shownTypeOf,
  shownValue,
  slotDefinition,
  sqlTypeOf,
  storageOf,
  tableName
} from "./chunk-VFSKRRV7.js";
import {
  COLUMN_TYPES
} from "./chunk-TJZMHQJK.js";
import {
  builtInName,
  entitiesBehind,
  locationOf,
  martsInOrder,
  nodesOf,
  parseChecked,
  query,
  withInputs,
  withReaders,
  withoutCast
} from "./chunk-CG5OHJHY.js";
import {
  DEFAULT_SCHEMAS,
  DOWN_MARKER,
  GENERATED_NOTE,
  INTENT_PREFIX,
  NO_HASH,
  UP_MARKER,
  archiveName,
  blueprintAfter,
  bookkeeping,
  callOnObjects,
  comment,
  describeHazard,
  doBlock,
  dollarQuoted,
  entityTables,
  formatAfter,
  groupBy,
  halves,
  hazard,
  hazardsOf,
  inMetadata,
  indexBy,
  inertJson,
  jsonLiteral,
  keyword,
  linkRecordTable,
  metadataObject,
  namesOf,
  objectList,
  openingCalls,
  qualifiedName,
  reference,
  refuseToDiscard,
  registerArchives,
  releaseObjects,
  seal,
  some,
  step,
  withoutOpeningCalls
} from "./chunk-6I7CVRPZ.js";
import {
  canonicalJson,
  changedParts,
  entityNames,
  keyIndexName,
  linkRecordNames,
  partLines,
  partsOf
} from "./chunk-M4AH3HLL.js";
import {
  expression,
  fillTemplate,
  identifier,
  join,
  literal,
  nothing,
  sql,
  when
} from "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/migrations/chain/write.ts
init_define_navigator();

// src/migrations/diff/diff.ts
init_define_navigator();

// src/migrations/diff/diff-columns.ts
init_define_navigator();
function diffColumns(from, to) {
  const { gone, kept, added } = matchBy(from.shown, to.shown, ({ key }) => key);
  const known = new Set(from.columns.map(({ key }) => key));
  const fresh = added.filter(({ key }) => !known.has(key));
  const removal = (column) => {
    const origins = originsOfColumn(from, column);
    const twin = fresh.find((other) => sameOrigins(origins, originsOfColumn(to, other)));
    const wholeGroup = !to.shown.some(({ typeKey }) => typeKey === column.typeKey);
    return change("remove", `${to.id}.${column.id}`, `Remove ${to.id}.${column.id} from the views`, {
      alsoCalled: wholeGroup ? [`${to.id}.${column.attribute.id}`] : [],
      likelyRename: twin && { from: column.id, to: twin.id }
    });
  };
  return [
    ...added.map(
      ({ id, key, type }) => known.has(key) ? at(to, "restore", id, `Bring back ${to.id}.${id} with its history`) : at(to, "add", id, `Add ${to.id}.${id} (${type})`)
    ),
    ...distinct(kept.flatMap((column) => [...diffMember(to, column), ...diffAttribute(to, column)])),
    ...gone.map(removal)
  ];
}
function diffMember(entity, { before, after }) {
  const subject = `${entity.id}.${after.id}`;
  const changes = [];
  if (before.id !== after.id) changes.push(renamed(entity, before.id, after.id));
  else if (!sameTexts(before.defined, after.defined))
    changes.push(at(entity, "describe", after.id, `Describe ${subject} anew`));
  if (canonicalJson(before.defined.tests) !== canonicalJson(after.defined.tests)) {
    changes.push(at(entity, "describe", after.id, `Change the tests of ${subject}`));
  }
  return changes;
}
function diffAttribute(entity, column) {
  if (column.before.typeKey !== column.after.typeKey) return [];
  const [before, after] = [column.before.attribute, column.after.attribute];
  const subject = `${entity.id}.${after.id}`;
  if (before.id !== after.id) return [renamed(entity, before.id, after.id)];
  const same = sameTexts(before, after) && before.effectiveTimestamp === after.effectiveTimestamp && before.isGroup === after.isGroup;
  return same ? [] : [at(entity, "describe", after.id, `Describe ${subject} anew`)];
}
function diffStoredColumns({ before: from, after: to, columns, retyped, regrouped }) {
  const contextOf = (entity, column) => entity.contexts.find(({ typeKey }) => typeKey === column.typeKey)?.id;
  const regroup = ({ before, after }) => {
    const [old, current] = [contextOf(from, before), contextOf(to, after)];
    const summary = after.removed ? `Move the removed ${to.id}.${after.id} out of ${old}, which needs its place` : `Move ${to.id}.${after.id} ${current === after.id ? `out of ${old}` : `into ${current}`}`;
    return at(to, "regroup", after.id, summary, [`${to.id}.${old}`, `${to.id}.${current}`]);
  };
  return [
    ...retyped.map(
      ({ before, after }) => at(to, "retype", after.id, `Convert ${to.id}.${after.id} from ${before.type} to ${after.type}`)
    ),
    ...regrouped.map(regroup),
    ...columns.gone.map(({ id }) => change("purge", `${to.id}.${id}`, `Delete the rows of ${to.id}.${id}`))
  ];
}
function sameTexts(one, other) {
  return one.name === other.name && one.definition === other.definition && one.description === other.description;
}
function renamed(entity, from, to) {
  const formerly = `${entity.id}.${from}`;
  return { ...at(entity, "rename", to, `Rename ${formerly} to ${to}`), formerly };
}
function at(entity, kind, id, summary, alsoCalled) {
  return change(kind, `${entity.id}.${id}`, summary, {
    place: { kind: "attribute", entity: entity.id, id },
    alsoCalled
  });
}
function distinct(changes) {
  return [...new Map(changes.map((one) => [one.summary, one])).values()];
}

// src/migrations/diff/diff-marts.ts
init_define_navigator();
function matchMarts(before, after) {
  return matchBy(martsInOrder(before ?? {}), martsInOrder(after), ({ id }) => id);
}
function diffMarts(before, after) {
  const { gone, kept, added } = matchMarts(before, after);
  return [
    ...added.map(
      (mart) => martChange("add", mart, `Add mart ${mart.id} as ${kindOf2(mart)}${mart.export ? ", and export it" : ""}`)
    ),
    ...kept.flatMap(diffMart),
    // Its readers break, but no history is lost, so taking it out of the workflow is consent enough.
    ...gone.map(({ id }) => {
      const summary = `Drop mart ${id}`;
      return { class: "breaking", kind: "remove", subject: id, isMart: true, summary, aliases: [`remove:${id}`] };
    })
  ];
}
function diffMart({ before, after }) {
  const { id } = after;
  const differs = (...fields) => fields.some((one) => canonicalJson(before[one]) !== canonicalJson(after[one]));
  const told = [
    [differs("sql"), "remap", `Change the SQL of mart ${id}`],
    [differs("materialized"), "remap", `Keep mart ${id} as ${kindOf2(after)}`],
    [
      differs("export"),
      "remap",
      `${after.export ? before.export ? "Move the export of" : "Export" : "Stop exporting"} mart ${id}`
    ],
    [differs("tests"), "describe", `Change the tests of mart ${id}`],
    [differs("definition", "description"), "describe", `Describe mart ${id} anew`]
  ];
  return told.flatMap(([applies, kind, summary]) => applies ? martChange(kind, after, summary) : []);
}
function kindOf2({ materialized }) {
  return materialized ? "a table" : "a view";
}
function martChange(kind, { id }, summary) {
  return { ...change(kind, id, summary, { place: { kind: "mart", id } }), isMart: true };
}
function martDiffs(before, after, entities) {
  const { gone, kept, added } = matchMarts(before, after);
  const changed = kept.filter((pair) => pair.before.sql !== pair.after.sql).map((pair) => pair.after);
  return [
    ...added.map(({ id, sql: sql2 }) => ({ id, status: "added", after: sql2, through: [] })),
    ...kept.flatMap(({ before: old, after: mart }) => {
      const { id } = mart;
      const inputs = withInputs(after, (one) => one.id === id).filter((one) => one !== mart && changed.includes(one));
      const through = [
        ...entitiesBehind(after, mart).filter((one) => entities.has(one)),
        ...inputs.map((one) => one.id)
      ];
      if (changed.includes(mart)) return [{ id, status: "changed", before: old.sql, after: mart.sql, through }];
      return through.length > 0 ? [{ id, status: "touched", through }] : [];
    }),
    ...gone.map(({ id, sql: sql2 }) => ({ id, status: "removed", before: sql2, through: [] }))
  ];
}

// src/migrations/diff/diff-mends.ts
init_define_navigator();
function addedMends(before, after) {
  const { kept } = matchBy(before?.layout.entities ?? [], after?.layout.entities ?? [], ({ key }) => key);
  return kept.flatMap(
    ({ before: old, after: entity }) => newMends(old, entity).map((mend) => {
      const table = knownTables(after).find(({ dataKey }) => dataKey === mend.dataKey);
      const { id: column, typeKey } = entity.columns.find(({ key }) => mend.kind === "repair" && key === mend.column) ?? {};
      return {
        mend,
        entity: entity.id,
        column,
        /** The attribute that has the column: its group, or itself. */
        attribute: `${entity.id}.${entity.contexts.find((context) => context.typeKey === typeKey)?.id ?? column}`,
        subject: column ? `${entity.id}.${column}` : entity.id,
        table: table ? tableName(table) : "a table",
        /** Negative for a table that is no longer mapped. */
        index: entity.dataKeys.indexOf(mend.dataKey)
      };
    })
  );
}
function diffMends(before, after) {
  return addedMends(before, after).map(({ mend, entity, subject, attribute, table, index }) => {
    const place = index < 0 ? void 0 : { kind: "table", entity, table: index };
    if (mend.kind === "restate") {
      const summary2 = `Withdraw all that ${table} has delivered for ${entity}${place ? ", and read it anew" : ""}`;
      return change("restate", entity, summary2, { place });
    }
    const summary = `Rewrite each value of ${subject} that ${table} loaded under ${some(mend.migrations, 3)}`;
    return { ...change("repair", subject, summary, { place, alsoCalled: [attribute] }), using: mend.using };
  });
}
function mendHazards(before, after) {
  return addedMends(before, after).map(
    ({ mend, subject, table }) => mend.kind === "repair" ? hazard("repairs", [subject]) : hazard("withdraws", [table])
  );
}

// src/migrations/diff/entity-change.ts
init_define_navigator();
function entityChanges(from, to) {
  const linksBefore = groupBy(from.relationships, ({ source }) => source);
  const linksAfter = groupBy(to.relationships, ({ source }) => source);
  return matchBy(from.entities, to.entities, ({ key }) => key).kept.map(({ before, after }) => {
    const columns = matchBy(before.columns, after.columns, ({ key }) => key);
    return {
      before,
      after,
      columns,
      links: matchBy(linksBefore.get(before.id) ?? [], linksAfter.get(after.id) ?? [], ({ typeKey }) => typeKey),
      retyped: columns.kept.filter((column) => column.before.type !== column.after.type),
      regrouped: columns.kept.filter((column) => column.before.typeKey !== column.after.typeKey)
    };
  });
}

// src/migrations/diff/diff.ts
function diffBlueprints(before, after) {
  const [from, to] = [modelOf(before), modelOf(after)];
  const stored = entityChanges(before?.layout ?? EMPTY_LAYOUT, after.layout);
  const known = new Map(stored.map(({ before: before2 }) => [before2.key, before2]));
  const entities = matchBy(from.entities, to.entities, ({ key }) => key);
  const links = matchBy(from.relationships, to.relationships, ({ typeKey }) => typeKey);
  const knownLinks = new Set(before?.layout.relationships.map(({ typeKey }) => typeKey));
  const removedEntities = new Set(entities.gone.map(({ id }) => id));
  return [
    ...before ? diffProject(before, after) : [],
    ...entities.added.flatMap((entity) => {
      const old = known.get(entity.key);
      const place = { kind: "entity", entity: entity.id };
      if (!old) return [change("add", entity.id, `Add entity ${entity.id}`, { place })];
      const restore = change("restore", entity.id, `Bring back entity ${entity.id} with its history`, { place });
      return [restore, ...diffKeys(old.formerTables, entity)];
    }),
    ...entities.kept.flatMap(diffEntity),
    ...entities.gone.map((entity) => removedEntity(entity, entities.added)),
    ...stored.flatMap(diffStoredColumns),
    ...diffMends(before, after),
    ...links.added.map(
      (link) => knownLinks.has(link.typeKey) ? linkChange("restore", link, `Bring back relationship ${link.id} with its history`) : linkChange("add", link, `Add relationship ${link.id}`)
    ),
    ...links.kept.flatMap(diffLink),
    ...links.gone.map((link) => removedLink(link, links.added, removedEntities)),
    ...stored.flatMap(
      ({ before: before2, links: links2 }) => links2.gone.map(({ id }) => change("purge", `${before2.id}.${id}`, `Delete the rows of relationship ${id}`))
    ),
    ...diffMarts(before?.definition, after.definition)
  ];
}
function diffProject({ definition: before }, { definition: after }) {
  const changes = [];
  if (canonicalJson(before.model) !== canonicalJson(after.model))
    changes.push(change("describe", "", "Describe the model anew"));
  if (before.connection !== after.connection) {
    changes.push(
      change("describe", "", `Change the workflow's profile from ${before.connection} to ${after.connection}`)
    );
  }
  return changes;
}
function diffEntity({ before, after }) {
  const place = { kind: "entity", entity: after.id };
  const changes = [];
  if (before.id !== after.id)
    changes.push({
      ...change("rename", after.id, `Rename entity ${before.id} to ${after.id}`, { place }),
      formerly: before.id
    });
  else if (!sameTexts(before.defined, after.defined))
    changes.push(change("describe", after.id, `Describe ${after.id} anew`, { place }));
  return [...changes, ...diffColumns(before, after), ...diffTables(before, after)];
}
function removedEntity(entity, added) {
  const sources2 = ({ defined }) => canonicalJson(defined.tables.map(({ name, key }) => [name, key]));
  const twin = entity.defined.tables.length > 0 ? added.find((other) => sources2(other) === sources2(entity)) : void 0;
  return change("remove", entity.id, `Remove entity ${entity.id} from the views`, {
    likelyRename: twin && { from: entity.id, to: twin.id }
  });
}
function diffLink({ before, after }) {
  if (before.defined.name !== after.defined.name)
    return [{ ...linkChange("rename", after, `Rename relationship ${before.id} to ${after.id}`), formerly: before.id }];
  const hasSameTests = canonicalJson(before.defined.tests) === canonicalJson(after.defined.tests);
  return [
    ...sameTexts(before.defined, after.defined) ? [] : [linkChange("describe", after, `Describe ${after.id} anew`)],
    ...hasSameTests ? [] : [linkChange("describe", after, `Change the tests of ${after.id}`)]
  ];
}
function removedLink(link, added, removedEntities) {
  const twin = added.find(
    (other) => other.from.key === link.from.key && other.to.key === link.to.key && sameOrigins(originsOfLink(link), originsOfLink(other))
  );
  return change("remove", `${link.source}.${link.id}`, `Remove relationship ${link.id} from the views`, {
    alsoCalled: [...otherNames(link), ...[link.source, link.target].filter((id) => removedEntities.has(id))],
    likelyRename: twin && { from: link.defined.name, to: twin.defined.name }
  });
}
function linkChange(kind, link, summary) {
  const place = { kind: "relationship", id: link.id };
  return change(kind, `${link.source}.${link.id}`, summary, { place, alsoCalled: otherNames(link) });
}
function otherNames({ id, source, defined }) {
  return [id, `${source}.${defined.name}`];
}

// src/migrations/steps/transition.ts
init_define_navigator();

// src/migrations/steps/derived-changes.ts
init_define_navigator();
function derivedChanges(before, after) {
  const { gone, kept } = matchBy(before, after, byIdentity);
  const recreated = kept.filter((pair) => !onlyAppends(pair));
  const touched = kept.filter(
    (pair) => !onlyAppends(pair) || String(definition(pair.before)) !== String(definition(pair.after))
  );
  const surviving = indexBy(
    kept.filter(onlyAppends).map(({ before: before2 }) => before2),
    byIdentity
  );
  const changed = new Set(touched.map(({ after: after2 }) => after2));
  const written = after.filter((object) => changed.has(object) || !surviving.has(object.identity));
  const writing = new Set(written);
  const steps = after.flatMap((object) => {
    const earlier = surviving.get(object.identity);
    const write = earlier ? replaceStatement : createStatement;
    return [writing.has(object) ? write(object) : nothing, comments(earlier, object)].map(
      (statement) => step(statement)
    );
  });
  return {
    gone,
    touched,
    /** Dropped only after the renames, so that their saved grants have the new names. */
    recreated: recreated.map(({ after: after2 }) => after2),
    written,
    steps
  };
}
function onlyAppends({ before, after }) {
  return before.columns.every(({ identity, type }, index) => {
    const column = after.columns[index];
    return column?.identity === identity && column.type === type;
  });
}
function createStatement(object) {
  return sql`CREATE ${definition(object)}`;
}
function replaceStatement(object) {
  return sql`CREATE OR REPLACE ${definition(object)}`;
}
function definition(object) {
  return sql`${keyword(object)} ${qualifiedName(object)} ${object.body};`;
}
function dropObjects(objects) {
  const drops = ["FUNCTION", "VIEW"].map((kind) => {
    const [first, ...others] = objects.filter((object) => object.kind === kind);
    if (!first) return nothing;
    return sql`
      DROP ${keyword(first)} IF EXISTS
        ${join([first, ...others].map(reference), ",\n")};`;
  });
  return step(join(drops, "\n"), hazard("drops", namesOf(objects)));
}
function comments(before, view) {
  if (view.kind !== "VIEW") return nothing;
  const earlier = indexBy(before?.columns ?? [], byIdentity);
  const comment3 = (on, old, text) => old === text ? nothing : sql`COMMENT ON ${on} IS ${literal(text ?? null)};`;
  const ofColumns = view.columns.map(
    (column) => comment3(
      sql`COLUMN ${identifier(view.schema, view.name, column.name)}`,
      earlier.get(column.identity)?.comment,
      column.comment
    )
  );
  return join([comment3(sql`VIEW ${qualifiedName(view)}`, before?.comment, view.comment), ...ofColumns], "\n");
}

// src/migrations/steps/ends.ts
init_define_navigator();
function tablesChangingEnds({ before, after }) {
  return before.owner.keepsEnds === after.owner.keepsEnds ? [] : tablesWithEnds(after);
}
function dropEnds({ before, after }, schemas) {
  const tables = tablesWithEnds(before);
  if (!before.owner.keepsEnds || after.owner.keepsEnds || tables.length === 0) return [];
  const { id } = before.owner;
  const withEnd = (table) => sql`${qualifiedName(table)} WHERE ${identifier(END_SLOT)} IS NOT NULL`;
  const links = tables.filter(({ identity }) => identity.startsWith("linkPeriods "));
  const statements = sql`
    ${refuseToDiscard(schemas, `${id} that say when a key or a link ended`, tables.map(withEnd))}
    ${join(links.map((table) => sql`DELETE FROM ${withEnd(table)};`))}
    ${alter(tables, ({ name }) => sql`DROP COLUMN ${name}`)}`;
  return [step(statements, hazard("deletes", [`the ends of ${id}`]))];
}
function addEnds(set) {
  return set.after.owner.keepsEnds ? [step(alter(tablesChangingEnds(set), ({ definition: definition2 }) => sql`ADD COLUMN ${definition2}`))] : [];
}
function tablesWithEnds({ tables }) {
  return tables.filter(({ identity }) => /^(newest|earlier|linkPeriods) /.test(identity));
}
function alter(tables, action) {
  const actions = ({ identity }) => join(endColumns(identity.split(" ")[0] ?? "").map(action));
  return join(
    tables.map((table) => sql`ALTER TABLE ${qualifiedName(table)} ${actions(table)};`),
    "\n"
  );
}

// src/migrations/steps/marts.ts
init_define_navigator();

// migrations-templates/marts.sql
var marts_default = "-- `changed_at` is when a mart's rows may last have changed. `fresh_under` is the hash of the migration under which a load\n-- last refreshed and tested it, and NULL while it is behind what it reads. `exported` is a digest of `changed_at` and of the\n-- file, as they were when its export was last written.\nCREATE TABLE {{metadata}}.marts (mart text PRIMARY KEY, changed_at timestamp NOT NULL, fresh_under text, exported text);\n\nCREATE FUNCTION {{metadata}}.columns_of(relation regclass) RETURNS text[] LANGUAGE sql STABLE AS $body$\n  SELECT array_agg(concat_ws(' ', attname, atttypid, atttypmod, attcollation) ORDER BY attnum)\n  FROM pg_catalog.pg_attribute WHERE attrelid = relation AND attnum > 0 AND NOT attisdropped\n$body$;\n\n-- Grants come back with the next mart of that name. Policies would not, which would show readers more than before.\nCREATE PROCEDURE {{metadata}}.drop_mart_table(mart text) LANGUAGE plpgsql AS $body$\nBEGIN\n  IF (SELECT relrowsecurity FROM pg_catalog.pg_class WHERE oid = to_regclass(mart)) THEN\n    RAISE EXCEPTION USING ERRCODE = 'DM001', MESSAGE = 'This would drop the row-level security of ' || mart,\n      HINT = 'Revoke its grants and disable its row-level security, deploy, and then set both up again.';\n  END IF;\n  CALL {{metadata}}.save_grants(mart);\n  IF to_regclass(mart) IS NOT NULL THEN EXECUTE 'DROP TABLE ' || mart; END IF;\nEND $body$;\n\n-- While its columns stay the same, so does the table, and its readers do not wait.\nCREATE PROCEDURE {{metadata}}.refill_mart(mart text, query text) LANGUAGE plpgsql AS $body$\nDECLARE\n  indexes text[] := ARRAY(SELECT pg_get_indexdef(indexrelid) FROM pg_catalog.pg_index WHERE indrelid = to_regclass(mart));\n  statement text;\nBEGIN\n  IF {{metadata}}.columns_of(to_regclass(mart)) = {{metadata}}.columns_of(query::regclass) THEN\n    EXECUTE format('DELETE FROM %s; INSERT INTO %1$s TABLE %s', mart, query);\n    RETURN;\n  END IF;\n  CALL {{metadata}}.drop_mart_table(mart);\n  EXECUTE format('CREATE TABLE %s AS TABLE %s; ALTER TABLE %1$s REPLICA IDENTITY FULL', mart, query);\n  FOREACH statement IN ARRAY indexes LOOP\n    BEGIN\n      EXECUTE statement;\n    EXCEPTION WHEN undefined_column OR undefined_object OR undefined_function OR datatype_mismatch THEN\n      -- Its column has gone, or has another type.\n    END;\n  END LOOP;\nEND $body$;\n";

// src/sql/statement-time.ts
init_define_navigator();
var BY_KEYWORD = {
  SVFOP_CURRENT_TIMESTAMP: "statement_timestamp()",
  SVFOP_LOCALTIMESTAMP: "statement_timestamp()::timestamp",
  SVFOP_CURRENT_DATE: "statement_timestamp()::date"
};
function atStatementTime(text) {
  const parsed = parseChecked(text);
  const nodes = nodesOf({ SelectStmt: parsed.tree });
  const naming = nodes.flatMap(
    (node) => "ResTarget" in node && !node.ResTarget.name && node.ResTarget.val ? withoutCast(node.ResTarget.val) : []
  );
  const calls = nodes.filter((node) => replacementFor(node) && !naming.includes(node));
  let result = text;
  for (const node of calls.sort((a, b) => (locationOf(b) ?? 0) - (locationOf(a) ?? 0))) {
    const first = parsed.tokenAt(locationOf(node));
    const closing = parsed.tokens.find((token) => token.start > first.start && token.text === ")");
    const { end } = "FuncCall" in node && closing || first;
    result = `${result.slice(0, first.start)}${replacementFor(node)}${result.slice(end)}`;
  }
  return result;
}
function replacementFor(node) {
  if ("SQLValueFunction" in node) return BY_KEYWORD[node.SQLValueFunction.op ?? ""];
  const isNow = "FuncCall" in node && ["now", "transaction_timestamp"].includes(builtInName(node.FuncCall) ?? "");
  return isNow ? BY_KEYWORD.SVFOP_CURRENT_TIMESTAMP : void 0;
}

// src/migrations/steps/marts.ts
function martSteps(from, to, disturbed, schemas) {
  if (from.length + to.length === 0) return { before: [], after: [] };
  const { gone, kept } = matchBy(from, to, ({ relation }) => relation.name);
  const outdated = outdatedMarts(from, kept, disturbed);
  const staying = kept.filter(({ before }) => !outdated.includes(before));
  const refilled = kept.filter(({ before, after }) => outdated.includes(before) && before.table && after.table);
  const built = to.filter((one) => !staying.some(({ after }) => after === one));
  const records = metadataObject(schemas, "marts");
  const forgotten = [...gone, ...kept.filter(isRespelled).map(({ before }) => before)].map(
    ({ mart }) => literal(mart.id)
  );
  const noted = sql`
    INSERT INTO ${records} (mart, changed_at)
    SELECT unnest(ARRAY[${join(built.map(({ mart }) => literal(mart.id)))}]), clock_timestamp() AT TIME ZONE 'UTC'
    ON CONFLICT (mart) DO UPDATE SET changed_at = excluded.changed_at, fresh_under = NULL;`;
  return {
    before: [
      bookkeeping(when(from.length === 0, fillTemplate(marts_default, { metadata: identifier(schemas.metadata) }))),
      ...takeDown(outdated.toReversed(), (one) => refilled.some(({ before }) => before === one), schemas),
      bookkeeping(when(forgotten.length > 0, sql`DELETE FROM ${records} WHERE mart IN (${join(forgotten)});`))
    ],
    after: [
      ...built.map(
        (one) => putUp(
          one,
          refilled.some(({ after }) => after === one),
          schemas
        )
      ),
      ...staying.filter(({ before, after }) => commentOf(before.mart) !== commentOf(after.mart)).map(({ after }) => step(comment2(after))),
      callOnObjects(schemas, sql`record_objects`, built.flatMap(objectsOf)),
      bookkeeping(when(built.length > 0, noted)),
      bookkeeping(when(to.length === 0, uninstall(schemas)))
    ]
  };
}
function outdatedMarts(from, kept, disturbed) {
  const names = namesOf(disturbed.objects);
  const same = kept.filter((pair) => !isRespelled(pair)).filter(
    ({ before: { mart }, after }) => mart.sql === after.mart.sql && mart.materialized === after.mart.materialized
  ).map(({ before }) => before.mart);
  const outdated = withReaders(
    { marts: from.map(({ mart }) => mart) },
    (mart) => !same.includes(mart) || mart.reads.objects.some((name) => names.includes(name)) || mart.reads.entities.some((id) => disturbed.entities.includes(id))
  );
  return from.filter(({ mart }) => outdated.includes(mart));
}
function isRespelled({ before, after }) {
  return before.mart.id !== after.mart.id;
}
function takeDown(marts, keepsTable, schemas) {
  const views = marts.map(({ view }) => view);
  const dropped = marts.filter((one) => !keepsTable(one));
  const dropTables2 = dropped.flatMap(
    ({ table }) => table ? sql`CALL ${inMetadata(schemas, sql`drop_mart_table`)}(${dollarQuoted(qualifiedName(table))});` : []
  );
  const drops = [when(views.length > 0, sql`DROP VIEW IF EXISTS ${join(views.map(qualifiedName))};`), ...dropTables2];
  return [
    { ...releaseObjects(schemas, marts.flatMap(objectsOf)), hazards: [] },
    callOnObjects(schemas, sql`save_grants`, views),
    step(join(drops, "\n"), hazard("drops", namesOf(dropped.map(({ relation }) => relation))))
  ];
}
function putUp(objects, hasTable, schemas) {
  const { mart, view, table } = objects;
  const statements = sql`
    SET LOCAL search_path = ${identifier(schemas.target)}, public;
    CREATE VIEW ${qualifiedName(view)} AS
    ${query(table && mart.isVolatile ? atStatementTime(mart.sql) : mart.sql)};
    SET LOCAL search_path = DEFAULT;
    ${table ? fill(qualifiedName(table), qualifiedName(view), hasTable, schemas) : sql``}
    ${comment2(objects)}`;
  return { ...step(statements, hazard("fills", table ? [table.name] : [])), mart };
}
function fill(table, view, exists, schemas) {
  const refill = sql`CALL ${inMetadata(schemas, sql`refill_mart`)}(${dollarQuoted(table)}, ${dollarQuoted(view)});`;
  const create = sql`
    CREATE TABLE ${table} AS TABLE ${view};
    ALTER TABLE ${table} REPLICA IDENTITY FULL;`;
  return join([exists ? refill : create, sql`ANALYZE ${table};`], "\n");
}
function comment2({ mart, relation }) {
  return sql`COMMENT ON ${keyword(relation)} ${qualifiedName(relation)} IS ${literal(commentOf(mart))};`;
}
function objectsOf({ view, table }) {
  return table ? [table, view] : [view];
}
function uninstall(schemas) {
  const metadata = identifier(schemas.metadata);
  return sql`
    DROP PROCEDURE ${metadata}.refill_mart, ${metadata}.drop_mart_table;
    DROP FUNCTION ${metadata}.columns_of;
    DROP TABLE ${metadata}.marts;`;
}

// src/migrations/steps/only-targets.ts
init_define_navigator();
function changesOf({ links }) {
  const turned = links.kept.filter(({ before, after }) => before.keepsOnlyTarget !== after.keepsOnlyTarget);
  return {
    gained: keepingOnlyTarget(turned.map(({ after }) => after)),
    lost: keepingOnlyTarget([...links.gone, ...turned.map(({ before }) => before)])
  };
}
function changesOnlyTargets(change2) {
  const { gained, lost } = changesOf(change2);
  return gained.length + lost.length + keepingOnlyTarget(change2.links.added).length > 0;
}
function addOnlyTargets(from, to, schemas) {
  const before = indexBy(from.relationships, ({ typeKey }) => typeKey);
  const added = keepingOnlyTarget(to.relationships).filter(({ typeKey }) => !before.get(typeKey)?.keepsOnlyTarget);
  return [...groupBy(added, ({ source }) => source)].map(([source, links]) => {
    const isNew = ({ typeKey }) => !before.has(typeKey);
    const add = (link) => sql`ADD COLUMN ${onlyTargetColumn(link)} ${isNew(link) ? sql`varchar DEFAULT ${NO_TARGET}` : sql`varchar`}`;
    const { current } = entityTables(schemas, source);
    return step(sql`
      ${alter2(current, links, add)}
      ${alter2(current, links.filter(isNew), (link) => sql`ALTER COLUMN ${onlyTargetColumn(link)} DROP DEFAULT`)}`);
  });
}
function dropOnlyTargets(change2, schemas) {
  const { current } = entityTables(schemas, change2.after.id);
  return step(alter2(current, changesOf(change2).lost, (link) => sql`DROP COLUMN ${onlyTargetColumn(link)}`));
}
function fillOnlyTargets(change2, isRestored, schemas) {
  const { after, links: matched } = change2;
  const all = keepingOnlyTarget([...matched.added, ...matched.kept.map((link) => link.after)]);
  const filled = isRestored ? all : changesOf(change2).gained;
  if (filled.length === 0) return [];
  const { current, links } = entityTables(schemas, after.id);
  const statements = sql`
    UPDATE ${current} own SET (${onlyTargetColumns(filled)}) = ROW(${onlyTargetColumns(filled, sql`linked`)})
    FROM (
      SELECT key, ${onlyTargetsOfLinks(filled)}
      FROM ${current} LEFT JOIN ${links} USING (key) GROUP BY key
    ) linked WHERE linked.key = own.key;`;
  return [step(statements, hazard("updates", [entityNames(after.id).current]))];
}
function alter2(table, links, action) {
  return when(links.length > 0, sql`ALTER TABLE ${table} ${join(links.map(action))};`);
}

// src/migrations/steps/purge-archives.ts
init_define_navigator();

// migrations-templates/purge-archives.sql
var purge_archives_default = "-- The name that an over-long one is stored under.\nCREATE FUNCTION pg_temp.shortened(name text) RETURNS text RETURN CASE WHEN length(name) <= 63 THEN lower(name)\n  ELSE left(lower(name), 54) || '_' || left(encode(sha256(convert_to(lower(name), 'UTF8')), 'hex'), 8) END;\n\n-- Whether a rollback gave an archive its name for one of these attributes or relationships.\nCREATE FUNCTION pg_temp.is_named_for(archive text, ids text[]) RETURNS boolean RETURN EXISTS (\n  SELECT FROM unnest(ids) AS id, {{metadata}}.row_changes, pg_temp.shortened(id || '$' || split_part(migration, '_', 1)) AS name\n  WHERE archive = name OR starts_with(archive, left(name, 58) || '$')\n);\n\n-- Takes a column or a relationship out of an entity's archives, each of which has the layout of its own time.\nCREATE PROCEDURE pg_temp.purge_archives(entity integer, purged integer) LANGUAGE plpgsql AS $body$\nDECLARE\n  place record;\n  stored regclass;\n  value_columns text := 'sta_tmstp, end_tmstp, val_str, val_num, uom';\nBEGIN\n  -- What it was before each migration. A relationship has a `target`, and a column a `desc_column`.\n  CREATE TEMP TABLE purged_layouts AS\n  WITH parts AS MATERIALIZED (SELECT * FROM {{metadata}}.definitions WHERE part ~ '^layout/(entities|relationships)/')\n  SELECT split_part(name, '_', 1) AS number, entity_id, item ->> 'id' AS id, item ->> 'slot' AS slot,\n    item ->> 'target' AS target, (item -> 'typeKey')::integer AS type_key, {{descColumns}}::jsonb ->> (item ->> 'type') AS desc_column,\n    ARRAY(\n      SELECT entity_id || '$' || (other ->> 'id') FROM unnest(items) AS other WHERE other -> 'typeKey' = item -> 'typeKey' AND other <> item\n    ) AS other_members\n  FROM {{metadata}}.migrations,\n  LATERAL (\n    SELECT body ->> 'id' FROM parts WHERE migration < number AND part ~ '^layout/entities/[^/]+$' AND body -> 'key' = to_jsonb(entity)\n    ORDER BY migration DESC LIMIT 1\n  ) AS named (entity_id),\n  LATERAL (\n    SELECT array_agg(body) FROM (\n      SELECT DISTINCT ON (part) body FROM parts WHERE migration < number\n        AND (starts_with(part, 'layout/entities/' || entity_id || '/columns/') OR starts_with(part, 'layout/relationships/'))\n      ORDER BY part, migration DESC\n    ) AS newest\n  ) AS layout (items),\n  unnest(items) AS item WHERE coalesce(item -> 'key', item -> 'typeKey') = to_jsonb(purged);\n\n  -- The archives of rebuilds.\n  FOR place IN\n    SELECT * FROM pg_temp.purged_layouts, unnest('{newest, earlier, current, past, desc, links, pairs, x, shapes, load_states}'::text[]) AS role\n    WHERE role <> ALL (CASE WHEN target IS NULL THEN '{links, pairs, x}' ELSE '{current, past, desc, load_states}' END::text[])\n  LOOP\n    stored := to_regclass($${{stage}}.$$ || quote_ident(pg_temp.shortened(CASE\n      WHEN place.role IN ('shapes', 'load_states') THEN place.entity_id || '_' || place.role\n      ELSE pg_temp.shortened(concat_ws('_', place.entity_id, CASE place.role WHEN 'x' THEN place.target END, place.role))\n    END || '$' || place.number)));\n    CONTINUE WHEN stored IS NULL;\n    -- A publication refuses changes to a table without one.\n    EXECUTE format('ALTER TABLE %s REPLICA IDENTITY FULL', stored);\n    EXECUTE CASE\n      WHEN place.role = 'shapes' THEN format('UPDATE %s SET covers = array_remove(covers, %s)', stored, purged)\n      WHEN place.role = 'load_states' THEN\n        format('UPDATE %s SET state = jsonb_set(state, %L, %L)', stored, '{derivation,presence}', '\"outdated\"')\n      WHEN place.role IN ('newest', 'earlier', 'current', 'past') THEN\n        format('UPDATE %s SET %2$I = NULL WHERE %2$I IS NOT NULL', stored, place.slot)\n      WHEN place.other_members = '{}' THEN format('DELETE FROM %s WHERE type_key = %s', stored, place.type_key)\n      ELSE format(\n        'UPDATE %s SET %2$I = NULL, row_st = CASE WHEN num_nonnulls(%3$s) > 1 THEN %5$L ELSE %6$L END WHERE type_key = %4$s AND %2$I IS NOT NULL',\n        stored, place.desc_column, value_columns, place.type_key, 'Y', 'N')\n    END;\n  END LOOP;\n\n  -- The archives of rollbacks. Their numbers were given out again, so they go by name. That of a group's member holds\n  -- the other members' values too.\n  FOR place IN\n    SELECT DISTINCT archive, coalesce(CASE WHEN target IS NULL THEN entity_id || '$' END, '') || id AS id, type_key, desc_column, other_members\n    FROM pg_temp.purged_layouts, (SELECT archive FROM {{metadata}}.archives WHERE entity_key = entity AND column_key IS NULL) AS listed\n  LOOP\n    stored := to_regclass($${{stage}}.$$ || quote_ident(place.archive));\n    CONTINUE WHEN stored IS NULL;\n    IF pg_temp.is_named_for(place.archive, ARRAY[place.id]) THEN\n      EXECUTE format('TRUNCATE %s', stored);\n    ELSIF place.archive ~ '[$]' AND place.archive !~ '^[^$]*[$][0-9]+$'\n      AND EXISTS (SELECT FROM pg_attribute WHERE attrelid = stored AND attname = place.desc_column) THEN\n      EXECUTE format('ALTER TABLE %s REPLICA IDENTITY FULL', stored);\n      EXECUTE format('UPDATE %s SET %2$I = NULL WHERE %2$I IS NOT NULL AND ($1 OR type_key = %4$s AND num_nonnulls(%3$s) > 1)',\n        stored, place.desc_column, value_columns, place.type_key) USING pg_temp.is_named_for(place.archive, place.other_members);\n    END IF;\n  END LOOP;\n  DROP TABLE pg_temp.purged_layouts;\nEND $body$;\n\n{{calls}}\nDROP ROUTINE pg_temp.purge_archives, pg_temp.is_named_for, pg_temp.shortened;\n";

// src/migrations/steps/purge-archives.ts
function purgeArchives(entities, schemas) {
  const calls = entities.flatMap(
    ({ before, columns, links }) => [...columns.gone.map(({ key }) => key), ...links.gone.map(({ typeKey }) => typeKey)].map(
      (purged) => sql`CALL pg_temp.purge_archives(${before.key}, ${purged});`
    )
  );
  if (calls.length === 0) return nothing;
  return fillTemplate(purge_archives_default, {
    stage: identifier(schemas.stage),
    metadata: identifier(schemas.metadata),
    descColumns: literal(
      JSON.stringify(Object.fromEntries(COLUMN_TYPES.map((type) => [type, storageOf(type).descColumn])))
    ),
    calls: join(calls, "\n")
  });
}

// src/migrations/steps/rebuild.ts
init_define_navigator();
var LOAD_RECORDS = ["shapes", "sweeps", "load_states"];
function archiveRows(warehouse, entity, schemas, half) {
  const copies = sources(warehouse, entity, schemas, half).map(
    ({ archive, rows, columns }) => sql`CREATE TABLE ${archive} AS SELECT ${columns} FROM ${rows};`
  );
  const statements = sql`
    ${join(copies, "\n")}
    ${registerArchives(schemas, archivedKeys(warehouse, entity, half))}
    ${emptyTables(warehouse, entity, schemas)}`;
  return step(statements, hazard("archives", [entity.id]));
}
function discardNewRows(warehouse, entity, schemas) {
  const statements = sql`
    ${refuseToDiscard(schemas, `${entity.id} that were loaded since its rebuild`, tablesOf(warehouse, entity).map(qualifiedName))}
    ${emptyTables(warehouse, entity, schemas)}`;
  return step(statements, hazard("deletes", [entity.id]));
}
function restoreRows(warehouse, entity, schemas, half) {
  const calls = sources(warehouse, entity, schemas, half).map(
    ({ archive, table }) => sql`CALL ${inMetadata(schemas, sql`restore_archive`)}(${dollarQuoted(archive)}, ${dollarQuoted(table)});`
  );
  return step(join(calls, "\n"));
}
function emptyTables(warehouse, entity, schemas) {
  return sql`
    ${join(
    tablesOf(warehouse, entity).map((table) => sql`DELETE FROM ${qualifiedName(table)};`),
    "\n"
  )}
    ${forgetEntity(entity, LOAD_RECORDS, schemas)}`;
}
function forgetEntity({ key }, tables, schemas) {
  const deletes = tables.map(
    (table) => sql`DELETE FROM ${identifier(schemas.metadata, table)} WHERE entity_key = ${key};`
  );
  return join(deletes, "\n");
}
function sources(warehouse, entity, schemas, half) {
  const archive = (name) => identifier(schemas.stage, archiveName(name, half));
  const ofTimeline = join([sql`eff, ver, present, key`, ...entity.columns.map(({ slot }) => identifier(slot))]);
  return [
    ...tablesOf(warehouse, entity).map((object) => {
      const table = qualifiedName(object);
      const columns = object.identity === `current ${entity.key}` ? ofTimeline : sql`*`;
      return { archive: archive(object.name), table, rows: table, columns };
    }),
    ...LOAD_RECORDS.map((name) => {
      const table = identifier(schemas.metadata, name);
      const rows = sql`${table} WHERE entity_key = ${entity.key}`;
      return { archive: archive(`${entity.id}_${name}`), table, rows, columns: sql`*` };
    })
  ];
}
function archivedKeys(warehouse, entity, half) {
  const names = entityNames(entity.id);
  const entityById = lookup(warehouse.layout.entities, ({ id }) => id);
  const own = tablesOf(warehouse, entity).flatMap(
    ({ name, columns }) => columns.filter(({ identity }) => identity === "key").map((column) => ({ archive: name, entity: entity.key, column: column.name }))
  );
  const targets = warehouse.layout.relationships.filter(({ source }) => source === entity.id).flatMap(({ target, typeKey, slot }) => {
    const { table, targetColumn } = linkRecordNames(entity.id, target);
    const places = [
      { archive: table, column: targetColumn, typeKey },
      ...[names.links, names.linkPeriods].map((archive) => ({ archive, column: "target", typeKey })),
      ...[names.newest, names.earlier].map((archive) => ({ archive, column: slot, isArray: true }))
    ];
    return places.map((place) => ({ ...place, entity: entityById(target).key }));
  });
  return [...own, ...targets].map((place) => ({ ...place, archive: archiveName(place.archive, half) }));
}
function tablesOf({ tableSets }, entity) {
  return tableSets.filter(({ owner }) => owner.key === entity.key).flatMap(({ tables }) => tables);
}

// src/migrations/steps/renames.ts
init_define_navigator();
function renameObjects(objects) {
  const renamed2 = objects.filter(({ before, after }) => before.name !== after.name).map(({ before }) => before.name);
  const relabelled = objects.filter(({ before, after }) => before.name === after.name && !before.identity.startsWith("timeline ")).filter((pair) => renameColumns(pair).length > 0);
  return step(
    join([...inSafeOrder(objects).map(renameObject), ...objects.flatMap(renameColumns)], "\n"),
    hazard("renames", renamed2),
    hazard(
      "relabels",
      relabelled.map(({ before }) => before.name)
    )
  );
}
function renameObject({ before, after }) {
  const rename = sql`ALTER ${keyword(before)} ${reference(before)} RENAME TO ${identifier(after.name)};`;
  if (before.kind !== "TABLE") return rename;
  return sql`
    ${rename}
    ALTER INDEX IF EXISTS ${identifier(before.schema, keyIndexName(before.name))} RENAME TO ${identifier(keyIndexName(after.name))};`;
}
function renameColumns({ before, after }) {
  if (before.kind === "FUNCTION") return [];
  const { gone, kept } = matchBy(before.columns, after.columns, byIdentity);
  const held = new Set(gone.map(({ name }) => name));
  const renames = inSafeOrder(kept);
  if (renames.some((column) => held.has(column.after.name))) return [];
  return renames.map(
    (column) => sql`ALTER ${keyword(before)} ${qualifiedName(after)} RENAME COLUMN ${identifier(column.before.name)} TO ${identifier(column.after.name)};`
  );
}
function inSafeOrder(pairs) {
  const renamed2 = pairs.filter(({ before, after }) => before.name !== after.name);
  const held = new Set(renamed2.map(({ before }) => before.name));
  if (!renamed2.some(({ after }) => held.has(after.name))) return renamed2;
  const passing = (thing, index) => ({ ...thing, name: `renaming$${index}` });
  return [
    ...renamed2.map(({ before }, index) => ({ before, after: passing(before, index) })),
    ...renamed2.map(({ before, after }, index) => ({ before: passing(before, index), after }))
  ];
}

// src/migrations/steps/retype.ts
init_define_navigator();

// src/migrations/steps/desc-rows.ts
init_define_navigator();

// migrations-templates/regroup.sql
var regroup_default = "-- Writes a context's rows from the rows that held its members before, so that the newest row by business time and\n-- then by system time is right at every pair of times.\nWITH stored AS (\n  SELECT {{keyColumn}} AS key, type_key, eff_tmstp AS eff, ver_tmstp AS ver, data_key, inst_key, inst_row_key,\n    {{values}}\n  FROM pg_temp.regrouped WHERE type_key IN ({{sources}})\n), loads AS (\n  SELECT key, ver, min(inst_key) AS run,\n    min(eff) <= max(max(eff)) OVER (PARTITION BY key ORDER BY ver ROWS UNBOUNDED PRECEDING EXCLUDE CURRENT ROW) AS is_late\n  FROM stored GROUP BY key, ver\n), eras AS (\n  -- Between two late loads a key's history only grows at its end, so one pass serves all the loads in between.\n  SELECT key, ver AS since, lead(ver) OVER (PARTITION BY key ORDER BY ver) AS until, run FROM loads WHERE is_late IS NOT FALSE\n), known AS (\n  SELECT stored.*, since, run, row_number() OVER so_far AS place,\n    {{versions}}\n  FROM eras JOIN stored USING (key) WHERE until IS NULL OR ver < until\n  WINDOW so_far AS (PARTITION BY key, since ORDER BY eff, ver, type_key ROWS UNBOUNDED PRECEDING)\n), instants AS (\n  SELECT DISTINCT ON (key, since, eff) key, since, eff, greatest(ver, since) AS ver, data_key, inst_row_key,\n    CASE WHEN ver < since THEN run ELSE inst_key END AS inst_key,\n    {{carried}}\n  FROM known ORDER BY key, since, eff, place DESC\n), compared AS (\n  SELECT *,\n    lag(ROW({{members}})) OVER by_time IS DISTINCT FROM ROW({{members}})\n      AND (lag(eff) OVER by_time IS NOT NULL OR num_nonnulls({{members}}) > 0) AS starts_version,\n    lag(ROW({{members}})) OVER by_era IS DISTINCT FROM ROW({{members}}) AS is_news\n  FROM instants\n  WINDOW by_time AS (PARTITION BY key, since ORDER BY eff), by_era AS (PARTITION BY key, eff ORDER BY since)\n)\nINSERT INTO {{desc}} (\n  {{keyColumn}}, type_key, seq_nbr, eff_tmstp, ver_tmstp, row_st, {{members}}, data_key, inst_key, inst_row_key, popln_tmstp\n)\nSELECT key, {{typeKey}}, 1, eff, ver, CASE num_nonnulls({{members}}) WHEN 0 THEN 'N' ELSE 'Y' END, {{members}},\n  data_key, inst_key, inst_row_key, ver\nFROM (SELECT *, bool_or(starts_version) OVER (PARTITION BY key, eff) AS matters FROM compared) AS judged\nWHERE matters AND is_news;\n";

// src/migrations/steps/desc-rows.ts
function rewriteDesc(change2, schemas, convert) {
  const tables = entityTables(schemas, change2.after.id);
  const converted = (column) => convert(column, identifier(placeOf(column.before)), sql`${tables.keyColumn}, eff_tmstp, ver_tmstp`);
  const reshaped = new Set(change2.regrouped.flatMap(({ before, after }) => [before.typeKey, after.typeKey]));
  const inPlace = change2.retyped.filter(({ before }) => !reshaped.has(before.typeKey));
  const updates = [...groupBy(inPlace, ({ after }) => after.typeKey)].map(([typeKey, columns]) => {
    const vacated = columns.map(({ before }) => [placeOf(before), void 0]);
    const filled = columns.map((column) => [placeOf(column.after), converted(column)]);
    return updateDesc(tables, typeKey, new Map([...vacated, ...filled]));
  });
  if (reshaped.size === 0) return updates;
  const moving = change2.columns.kept.filter(({ before }) => reshaped.has(before.typeKey));
  return [
    ...updates,
    sql`
      CREATE TEMP TABLE regrouped AS
      WITH taken AS (DELETE FROM ${tables.desc} WHERE type_key IN (${join([...reshaped])}) RETURNING *)
      SELECT * FROM taken;
      ANALYZE pg_temp.regrouped;`,
    ...[...groupBy(moving, ({ after }) => after.typeKey)].map(
      ([typeKey, members]) => mergeRows(tables, typeKey, members, converted)
    ),
    sql`DROP TABLE pg_temp.regrouped;`
  ];
}
function updateDesc(tables, typeKey, values) {
  const assignments = [...values].map(([column, value]) => sql`${identifier(column)} = ${value ?? sql`NULL`}`);
  const results = DESC_VALUE_COLUMNS.flatMap(
    (column) => values.has(column) ? values.get(column) ?? [] : identifier(column)
  );
  return sql`
    UPDATE ${tables.desc} SET
      ${join(assignments, ",\n")},
      row_st = CASE num_nonnulls(${join(results)}) WHEN 0 THEN 'N' ELSE 'Y' END
    WHERE type_key = ${typeKey};`;
}
function mergeRows(tables, typeKey, members, converted) {
  const sources2 = [...new Set(members.map(({ before }) => before.typeKey))];
  const each = (write) => members.map((member) => write(identifier(placeOf(member.after)), member));
  return fillTemplate(regroup_default, {
    desc: tables.desc,
    keyColumn: tables.keyColumn,
    typeKey,
    sources: join(sources2),
    members: join(each((place) => place)),
    values: join(
      each(
        (place, member) => sql`CASE WHEN type_key = ${member.before.typeKey} THEN ${converted(member)} END AS ${place}`
      ),
      ",\n"
    ),
    versions: join(
      sources2.map((source) => sql`count(*) FILTER (WHERE type_key = ${source}) OVER so_far AS version_${source}`),
      ",\n"
    ),
    carried: join(
      each(
        (place, { before }) => sql`first_value(${place}) OVER (PARTITION BY key, since, version_${before.typeKey} ORDER BY place) AS ${place}`
      ),
      ",\n"
    )
  });
}
function placeOf({ type }) {
  return storageOf(type).descColumn;
}

// src/migrations/steps/retype.ts
function convertRows(change2, schemas, half) {
  const newer = half.direction === "up" ? "after" : "before";
  const converted = change2.retyped.flatMap((column) => {
    const label = `${change2[newer].id}.${column[newer].id}`;
    const using = half.intent.convert?.[label];
    const narrows = isNarrowed(column.before.type) || isNarrowed(column.after.type);
    if (!using && !narrows && column.before.slot === column.after.slot) return [];
    const archive = archiveName(label.replace(".", "$"), half);
    return [{ ...column, label, using, archive, function: sql`pg_temp.convert_${column.after.key}` }];
  });
  const convert = ({ before, after }, value, row) => {
    const column = converted.find((column2) => column2.after.key === after.key);
    return column ? sql`${column.function}(${half.direction === "up" ? shownValue(before.type, value) : join([value, row])})` : value;
  };
  const write = half.direction === "up" ? forwards : backwards;
  const plans = converted.map((column) => ({ column, ...write(column, change2, schemas) }));
  return [
    ...plans.map(({ column, ...plan }) => convertSlot(column, change2, schemas, convert, plan)),
    ...rewriteDesc(change2, schemas, convert).map(
      (statement) => step(statement, hazard("updates", [entityNames(change2.after.id).desc]))
    ),
    ...plans.map(({ tidy }) => bookkeeping(tidy))
  ];
}
function forwards(column, { after: entity }, schemas) {
  const { before, after, using } = column;
  const tables = entityTables(schemas, entity.id);
  const stored = [
    ...stageTables(entity.id, schemas).map(
      (table) => sql`SELECT key, eff, ver, ${identifier(before.slot)} FROM ${table}`
    ),
    sql`
      SELECT ${tables.keyColumn}, eff_tmstp, ver_tmstp, ${identifier(storageOf(before.type).descColumn)}
      FROM ${tables.desc} WHERE type_key = ${before.typeKey}`
  ];
  return {
    prepare: sql`
      CREATE FUNCTION ${column.function}(value ${shownTypeOf(before.type)}) RETURNS ${typeOf(after)}
      RETURN CASE WHEN value IS NOT NULL THEN ${using ? cast(expression(using), after) : recast(sql`value`, column)} END;
      ${registerArchives(schemas, [{ archive: column.archive, entity: entity.key, column: "key", columnKey: after.key }])}`,
    first: sql`
      CREATE TABLE ${identifier(schemas.stage, column.archive)} AS
      SELECT *, ${column.function}(${shownValue(before.type, sql`original`)}) AS converted FROM (
        SELECT DISTINCT * FROM (
          ${join(stored, "\nUNION ALL\n")}
        ) AS stored (key, eff, ver, original) WHERE original IS NOT NULL
      ) AS originals;`,
    tidy: sql`DROP FUNCTION ${column.function};`,
    hint: "Give the attribute a convert_using that handles every stored value, and replace this migration with dmdl generate migration --supersede."
  };
}
function backwards(column, _, schemas) {
  const archive = identifier(schemas.stage, column.archive);
  const original = (condition) => sql`
    (SELECT original FROM ${archive}
      WHERE key = $2 AND hash_array(ARRAY[converted]) = hash_array(ARRAY[value])
        AND ${condition} ORDER BY eff, ver LIMIT 1)`;
  return {
    prepare: sql`
      CREATE INDEX ON ${archive} (key, hash_array(ARRAY[converted]), eff, ver);
      CREATE FUNCTION ${column.function}(value ${typeOf(column.before)}, varchar, timestamp, timestamp)
      RETURNS ${typeOf(column.after)} STABLE SET enable_seqscan = off SET enable_bitmapscan = off
      SET plan_cache_mode = force_generic_plan RETURN coalesce(
        ${original(sql`converted IS NOT DISTINCT FROM value AND eff = $3 AND ver = $4`)},
        ${original(sql`value IS NOT NULL AND converted = value AND eff = $3`)},
        ${original(sql`value IS NOT NULL AND converted = value`)},
        ${recast(shownValue(column.before.type, sql`value`), column)}
      );`,
    first: sql``,
    tidy: sql`
      DROP FUNCTION ${column.function};
      DROP TABLE ${archive};
      DELETE FROM ${inMetadata(schemas, sql`archives`)} WHERE archive = ${literal(column.archive)};`,
    hint: "A value loaded since the migration does not fit the earlier type. Go forward instead, with a new migration and a convert_using."
  };
}
function convertSlot(column, { after: entity }, schemas, convert, { prepare, first, hint }) {
  const [slot, renamed2] = [identifier(column.before.slot), identifier(column.after.slot)];
  const value = convert(column, slot, sql`key, eff, ver`);
  const statements = stageTables(entity.id, schemas).map(
    (table) => column.before.slot === column.after.slot ? sql`UPDATE ${table} SET ${slot} = ${value};` : sql`
          ALTER TABLE ${table} ALTER COLUMN ${slot} TYPE ${typeOf(column.after)} USING ${value};
          ALTER TABLE ${table} RENAME COLUMN ${slot} TO ${renamed2};`
  );
  const block = sql`
    BEGIN
      ${join([first, ...statements], "\n")}
    EXCEPTION WHEN data_exception THEN
      RAISE EXCEPTION USING ERRCODE = 'DM001', DETAIL = SQLERRM,
        MESSAGE = ${literal(`A stored value of ${column.label} cannot be converted to ${column.after.type}`)},
        HINT = ${literal(hint)};
    END`;
  const { newest, earlier, current, past } = entityNames(entity.id);
  return step(
    join([prepare, doBlock("convert", block)], "\n"),
    hazard(column.before.slot === column.after.slot ? "updates" : "rewrites", [newest, earlier, current, past])
  );
}
function recast(value, { before, after }) {
  if (before.type === "BOOLEAN" && after.type === "NUMBER") return cast(sql`${value}::integer`, after);
  return cast(before.type === "NUMBER" && after.type === "BOOLEAN" ? sql`trim_scale(${value})` : value, after);
}
function cast(value, column) {
  if (column.type === "BOOLEAN") return sql`${value}::text::boolean::text`;
  if (column.type === "DATE") return atMidnight(isoTime(sql`${value}::text`));
  if (kindOf(column.slot) === "time") return isoTime(sql`${value}::text`);
  return kindOf(column.slot) === "text" ? sql`${value}::text` : sql`${value}::text::numeric`;
}
function typeOf({ slot }) {
  return sqlTypeOf(kindOf(slot));
}
function stageTables(entity, schemas) {
  const { newest, earlier, current, past } = entityTables(schemas, entity);
  return [newest, earlier, current, past];
}

// src/migrations/steps/slot-changes.ts
init_define_navigator();
function addSlots({ after, columns, links }, schemas) {
  return alterSlots(after.id, columns.added, links.added, schemas, (slot) => sql`ADD COLUMN ${slotDefinition(slot)}`);
}
function setValuesAside({ before, columns, links }, layout, schemas, half) {
  const { desc } = entityTables(schemas, before.id);
  const setAside = (name, rows, keys) => step(sql`
    CALL ${inMetadata(schemas, sql`set_aside`)}(${literal(archiveName(name, half))}, ${dollarQuoted(rows)},
      ARRAY[${join(keys.map(([entity]) => entity))}], ARRAY[${join(keys.map(([, column]) => literal(column)))}]);`);
  return [
    ...columns.gone.map((column) => {
      const hasValue = when(
        sharesRows(column, columns),
        sql`AND ${identifier(storageOf(column.type).descColumn)} IS NOT NULL`
      );
      const rows = sql`${desc} WHERE type_key = ${column.typeKey} ${hasValue}`;
      return setAside(`${before.id}$${column.id}`, rows, [[before.key, entityNames(before.id).keyColumn]]);
    }),
    ...links.gone.map(({ id, typeKey, source, target }) => {
      const { sourceColumn, targetColumn } = linkRecordNames(source, target);
      return setAside(id, sql`${linkRecordTable(schemas, source, target).table} WHERE type_key = ${typeKey}`, [
        [before.key, sourceColumn],
        [lookup(layout.entities, (entity) => entity.id)(target).key, targetColumn]
      ]);
    })
  ];
}
function sharesRows({ typeKey }, columns) {
  return columns.kept.some(({ before }) => before.typeKey === typeKey);
}
function deleteValues({ before, columns, links }, schemas) {
  const tables = entityTables(schemas, before.id);
  const ofColumn = (column) => {
    const { key, typeKey, type } = column;
    return sql`
      ${sharesRows(column, columns) ? updateDesc(tables, typeKey, /* @__PURE__ */ new Map([[storageOf(type).descColumn, void 0]])) : sql`DELETE FROM ${tables.desc} WHERE type_key = ${typeKey};`}
      CALL ${inMetadata(schemas, sql`purge_archived`)}(${key});`;
  };
  const ofLinks = links.gone.flatMap(
    ({ typeKey, source, target }) => [linkRecordTable(schemas, source, target).table, tables.links, tables.linkPeriods].map(
      (table) => sql`DELETE FROM ${table} WHERE type_key = ${typeKey};`
    )
  );
  const uncovered = [...columns.gone.map(({ key }) => key), ...links.gone.map(({ typeKey }) => typeKey)].map(
    (key) => sql`UPDATE ${inMetadata(schemas, sql`shapes`)} SET covers = array_remove(covers, ${key}) WHERE entity_key = ${before.key};`
  );
  return step(
    join([...columns.gone.map(ofColumn), ...ofLinks, ...uncovered], "\n"),
    hazard("deletes", [...columns.gone.map(({ id }) => `${before.id}.${id}`), ...links.gone.map(({ id }) => id)])
  );
}
function dropSlots({ after, columns, links }, schemas) {
  return alterSlots(after.id, columns.gone, links.gone, schemas, (slot) => sql`DROP COLUMN ${identifier(slot)}`);
}
function alterSlots(entity, columns, links, schemas, action) {
  const { newest, earlier, current, past } = entityTables(schemas, entity);
  const alter3 = (slotted) => (table) => when(slotted.length > 0, sql`ALTER TABLE ${table} ${join(slotted.map(({ slot }) => action(slot)))};`);
  return step(
    join([...[newest, earlier].map(alter3([...columns, ...links])), ...[current, past].map(alter3(columns))], "\n")
  );
}

// src/migrations/steps/transition.ts
function transition(from, to, schemas, half) {
  const isUp = half.direction === "up";
  const entities = entityChanges(from.layout, to.layout);
  const rebuilt = entities.filter(({ before, after }) => half.intent.rebuild?.includes((isUp ? after : before).id));
  const views = derivedChanges(from.derived, to.derived);
  const sets = matchBy(from.tableSets, to.tableSets, byIdentity);
  const altered = alteredTables(sets.kept, entities);
  const changesRows = rebuilt.length > 0 || entities.some(rewritesRows);
  const mayCreateTables = changesRows || sets.added.length > 0;
  const logRowChange = sql`INSERT INTO ${inMetadata(schemas, sql`row_changes`)} VALUES (clock_timestamp(), ${literal(half.name)});`;
  const record = (procedure, objects2) => callOnObjects(schemas, procedure, objects2);
  const objects = [
    ...views.gone,
    ...[...views.touched, ...altered].map(({ before }) => before),
    ...tablesIn(sets.gone)
  ];
  const rewritten = [...rebuilt, ...entities.filter(rewritesRows)].map(({ before }) => before.id);
  const marts = martSteps(from.marts, to.marts, { objects, entities: rewritten }, schemas);
  return [
    ...marts.before,
    releaseObjects(schemas, objects),
    ...rebuilt.map(
      ({ before }) => isUp ? archiveRows(from, before, schemas, half) : discardNewRows(from, before, schemas)
    ),
    ...isUp ? [] : [
      ...entities.flatMap((change2) => setValuesAside(change2, from.layout, schemas, half)),
      ...sets.gone.map((set) => step(refuseToDrop(set, schemas)))
    ],
    ...sets.kept.flatMap((set) => dropEnds(set, schemas)),
    ...entities.map((change2) => deleteValues(change2, schemas)),
    bookkeeping(when(isUp, purgeArchives(entities, schemas))),
    record(sql`save_grants`, views.gone),
    dropObjects(views.gone),
    renameObjects(views.touched),
    record(sql`save_grants`, views.recreated),
    dropObjects(views.recreated),
    ...sets.gone.map((set) => step(dropTables(set, schemas), hazard("deletes", namesOf(set.tables)))),
    renameObjects(altered),
    ...entities.flatMap((change2) => [
      dropSlots(change2, schemas),
      ...convertRows(change2, schemas, half),
      addSlots(change2, schemas)
    ]),
    ...sets.kept.flatMap(addEnds),
    ...sets.added.map(({ create }) => step(create)),
    ...addOnlyTargets(from.layout, to.layout, schemas),
    ...views.steps,
    ...entities.map((change2) => dropOnlyTargets(change2, schemas)),
    ...isUp ? [] : rebuilt.map(({ after }) => restoreRows(to, after, schemas, half)),
    ...entities.flatMap((change2) => fillOnlyTargets(change2, !isUp && rebuilt.includes(change2), schemas)),
    bookkeeping(updateFocalRows(from, to, schemas)),
    bookkeeping(when(changesRows, logRowChange)),
    record(sql`record_objects`, [...tablesIn(sets.added), ...altered.map(({ after }) => after), ...views.written]),
    bookkeeping(when(mayCreateTables, sql`CALL ${inMetadata(schemas, sql`set_replica_identities`)}();`)),
    ...marts.after
  ];
}
function tablesIn(sets) {
  return sets.flatMap(({ tables }) => tables);
}
function alteredTables(sets, entities) {
  const reslotted = new Set(
    entities.flatMap(({ after: { key }, columns, links, retyped }) => {
      const values = columns.added.length + columns.gone.length + retyped.length > 0;
      const observations = values || links.added.length + links.gone.length > 0;
      return [...values ? ["current", "past"] : [], ...observations ? ["newest", "earlier"] : []].map(
        (role) => `${role} ${key}`
      );
    })
  );
  for (const { after } of entities.filter(changesOnlyTargets)) reslotted.add(`current ${after.key}`);
  for (const { identity } of sets.flatMap(tablesChangingEnds)) reslotted.add(identity);
  const names = ({ name, columns }) => [name, ...columns.map((column) => column.name)].join();
  return sets.flatMap(({ before, after }) => matchBy(before.tables, after.tables, byIdentity).kept).filter(({ before, after }) => reslotted.has(after.identity) || names(before) !== names(after));
}
function rewritesRows({ columns, links, retyped, regrouped }) {
  return columns.gone.length + links.gone.length + retyped.length + regrouped.length > 0;
}
function isEntitySet({ identity }) {
  return identity.startsWith("entity ");
}
function refuseToDrop(set, schemas) {
  const erased = sql`${metadataObject(schemas, "erasures")} WHERE entity_key = ${set.owner.key}`;
  const what = isEntitySet(set) ? set.owner.id : `${set.owner.id}'s relationships`;
  return refuseToDiscard(schemas, what, [...set.tables.map(qualifiedName), ...isEntitySet(set) ? [erased] : []]);
}
function dropTables(set, schemas) {
  const drop = sql`DROP TABLE ${join(set.tables.map(qualifiedName))};`;
  return join([drop, when(isEntitySet(set), forgetEntity(set.owner, [...LOAD_RECORDS, "erasures"], schemas))], "\n");
}
function updateFocalRows(from, to, schemas) {
  const differing = (one, other) => [...one.focalRows].filter(([typeKey, rows]) => String(other.focalRows.get(typeKey)) !== String(rows));
  const stale = differing(from, to).map(([typeKey]) => typeKey);
  const fresh = differing(to, from).map(([, rows]) => rows);
  const remove = sql`DELETE FROM ${focalTable(schemas)} WHERE type_key IN (${join(stale)});`;
  const insert = sql`
    INSERT INTO ${focalTable(schemas)} VALUES
      ${join(fresh, ",\n")};`;
  return join([stale.length > 0 ? remove : nothing, fresh.length > 0 ? insert : nothing], "\n");
}

// src/migrations/steps/upgrade.ts
init_define_navigator();
function outdatedObjects(scripts, blueprint) {
  const written = new Set(scripts.flatMap((script2) => script2.split("\n\n")));
  return warehouseOf(blueprint, DEFAULT_SCHEMAS).derived.filter(
    (object) => ![createStatement, replaceStatement].some((write) => written.has(String(write(object))))
  ).map(({ identity }) => identity);
}
function upgradeSteps(from, to, intent, schemas) {
  const widened = widenedViews(from, to, intent);
  const outdated = /* @__PURE__ */ new Set([...intent.upgrade ?? [], ...redefinedViews(from, to, intent).map(byIdentity)]);
  const objects = from.derived.filter(({ identity }) => outdated.has(identity) && !widened.has(identity));
  if (objects.length + widened.size === 0) return [];
  const migrations = inMetadata(schemas, sql`migrations`);
  const isAmong = (listed) => sql`name IN (SELECT ${inMetadata(schemas, sql`listed`)}(${objectList(listed)}))`;
  const dropFirst = sql`format('CALL %s(%L); DROP VIEW IF EXISTS %2$s; ', ${dollarQuoted(inMetadata(schemas, sql`save_grants`))}, name)`;
  const restorations = [
    when(
      objects.length > 0,
      sql`SELECT name, definition FROM ${inMetadata(schemas, sql`objects`)} WHERE ${isAmong(objects)}`
    ),
    when(
      widened.size > 0,
      sql`
      SELECT name, ${dropFirst} || definition
      FROM ${inMetadata(schemas, sql`objects`)} WHERE ${isAmong([...widened.values()])}`
    )
  ];
  return [
    bookkeeping(sql`
      UPDATE ${migrations} SET replaced = (
        SELECT jsonb_object_agg(name, statements) FROM (
          ${join(restorations, "\nUNION ALL\n")}
        ) AS restorations (name, statements)
      ) WHERE number = (SELECT max(number) FROM ${migrations});`),
    releaseObjects(schemas, objects),
    ...objects.map((object) => step(replaceStatement(object))),
    callOnObjects(schemas, sql`record_objects`, objects)
  ];
}
function afterRestoring(from, to, intent) {
  const widened = widenedViews(from, to, intent);
  const restored = indexBy(redefinedViews(from, to, intent), byIdentity);
  return {
    left: { ...to, derived: to.derived.map((object) => restored.get(object.identity) ?? object) },
    steps: [...widened.values()].map((view) => step(comments(void 0, view)))
  };
}
function redefinedViews(from, to, { format }) {
  const { kept } = matchBy(format ? from.derived : [], to.derived, byIdentity);
  return kept.filter(({ before, after }) => String(before.body) !== String(after.body)).map(({ before }) => before);
}
function widenedViews(from, to, { format }) {
  const { kept } = matchBy(format ? from.derived : [], to.derived, byIdentity);
  const widened = kept.filter(({ before, after }) => after.columns.length > before.columns.length);
  return new Map(widened.map(({ before }) => [before.identity, before]));
}

// src/migrations/chain/write.ts
function writeMigration(earlier, recipe) {
  const start = { parent: earlier.at(-1)?.hash, before: blueprintAfter(earlier), format: formatAfter(earlier) };
  const { up, down } = stepsOf({ ...start, ...recipe }, DEFAULT_SCHEMAS);
  const steps = up();
  const hazards = start.before ? hazardsOf(steps) : [];
  const pieces = [header({ ...start, ...recipe }, hazards), UP_MARKER, script(steps), DOWN_MARKER, script(down())];
  return { migration: seal(recipe.name, `${pieces.join("\n\n")}
`), steps, hazards };
}
var MOST_LISTED = 20;
function header(recipe, hazards) {
  const changes = changesOf2(recipe);
  const listed = changes.filter((one, index) => one.class === "breaking" || index < MOST_LISTED);
  const lines = [
    ...recipe.parent === void 0 ? ["Creates the schemas, and the tables and procedures that dmdl itself needs"] : [],
    ...listed.map(({ class: kind, summary, id }) => `${kind.padEnd(9)} ${summary}${id ? ` (accepted: ${id})` : ""}`),
    ...listed.length < changes.length ? [`and ${changes.length - listed.length} more, none of them breaking`] : [],
    ...hazards.map((hazard2) => `hazard    ${describeHazard(hazard2)}`)
  ];
  const options = canonicalJson(recipe.intent);
  return [
    comment(recipe.name),
    GENERATED_NOTE,
    "--",
    ...lines.map((line) => comment(`  ${line}`)),
    ...options === "{}" ? [] : ["--", INTENT_PREFIX + inertJson(options)]
  ].join("\n");
}
function script(steps) {
  return join(
    steps.map((step2) => step2.sql),
    "\n\n"
  );
}
function changesOf2({ before, after, intent }) {
  const { rebuild = [], format, upgrade } = intent;
  return [
    ...after ? diffBlueprints(before, after) : [],
    ...rebuild.map((id) => change("rebuild", id, `Archive the rows of ${id}, so that it loads afresh`)),
    ...format && before ? [change("upgrade", "", `Bring the metadata schema to format ${format}`)] : [],
    ...format && before && !live(before.layout.entities).every(hasFormat3Objects) ? [
      change(
        "upgrade",
        "",
        "Add the history views and as-of functions of relationships, row_deleted and source_table"
      )
    ] : [],
    ...upgrade ? [change("upgrade", "", `Replace ${upgrade.length} views and functions by this release's`)] : []
  ];
}
function changesOfLast(chain) {
  const [before, after] = [blueprintAfter(chain.slice(0, -1)), blueprintAfter(chain)];
  return changesOf2({ before, after, intent: chain.at(-1)?.intent ?? {} });
}
function warehouseSteps(after, schemas) {
  return stepsOf({ name: "0001_scratch", format: 1, after, intent: { format: METADATA_FORMAT } }, schemas).up();
}
function stepsOf({ name, parent, format, before, after, intent }, schemas) {
  const [from, to] = [warehouseOf(before, schemas), warehouseOf(after, schemas)];
  const opening = openingCalls(name, NO_HASH, parent, schemas);
  const parts = changedParts(partsOf(before), partsOf(after));
  const record = sql`CALL ${inMetadata(schemas, sql`record_definition`)}(${jsonLiteral(partLines(parts))});`;
  const restored = afterRestoring(from, to, intent);
  return {
    up: () => [
      ...parent === void 0 ? [bookkeeping(installSql(schemas))] : [],
      bookkeeping(opening.up),
      ...formatSteps(format, intent.format ?? format, schemas),
      ...upgradeSteps(from, to, intent, schemas),
      ...transition(from, to, schemas, { name, direction: "up", intent }),
      bookkeeping(when(parts.size > 0, record), mendHazards(before, after))
    ],
    down: () => [
      bookkeeping(opening.down),
      ...restored.steps,
      ...transition(restored.left, from, schemas, { name, direction: "down", intent }),
      ...formatSteps(intent.format ?? format, format, schemas)
    ]
  };
}
var BLANK_MIGRATION = `-- Written by hand. Put the SQL under the two markers, and then run dmdl generate migration to hash it again.
-- Write the schemas as daana_dw, daana_stage and daana_metadata: a deploy puts its profile's names in their place.

${UP_MARKER}

${DOWN_MARKER}
`;
function chainHandWritten(name, parent, text) {
  const { header: header2, up, down } = halves(withoutOpeningCalls(text));
  const opening = openingCalls(name, NO_HASH, parent);
  const ended = (body) => body === "" || body.endsWith("\n") ? body : `${body}
`;
  const plain = header2.replace(`${GENERATED_NOTE}
`, "");
  return seal(name, `${plain}${UP_MARKER}
${opening.up}
${ended(up)}${DOWN_MARKER}
${opening.down}
${ended(down)}`);
}
function regenerateLast(chain) {
  const last = chain.at(-1);
  if (!last || last.handWritten || ![void 0, METADATA_FORMAT].includes(last.intent.format)) return void 0;
  const generated = writeMigration(chain.slice(0, -1), {
    name: last.name,
    intent: last.intent,
    after: blueprintAfter(chain)
  });
  return generated.migration.hash === last.hash ? generated : void 0;
}
function handWrittenSql(chain) {
  const last = chain.at(-1);
  return last && !regenerateLast(chain) ? withoutOpeningCalls(last.text) : void 0;
}

export {
  martDiffs,
  addedMends,
  diffMends,
  outdatedObjects,
  writeMigration,
  changesOf2 as changesOf,
  changesOfLast,
  warehouseSteps,
  BLANK_MIGRATION,
  chainHandWritten,
  regenerateLast,
  handWrittenSql
};
