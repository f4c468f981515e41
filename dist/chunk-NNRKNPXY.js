import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  copyValue
} from "./chunk-ROQUCVGS.js";
import {
  TYPE_NAMES
} from "./chunk-VFSKRRV7.js";
import {
  Refusal
} from "./chunk-M4AH3HLL.js";
import {
  identifier,
  join,
  literal,
  sql
} from "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/postgres/source-table.ts
init_define_navigator();
var MARK = "Created by dmdl seed, which replaces its rows.";
async function fillSourceTable(database, table, rows) {
  const name = identifier(...table.name);
  const columns = await emptyOrCreate(database, table);
  const changes = [
    ...table.columns.map(({ name: name2, type }) => {
      const present = columns.get(name2);
      if (present === void 0) return sql`ADD ${identifier(name2)} ${TYPE_NAMES[type ?? "text"]}`;
      const stays = type === void 0 || String(TYPE_NAMES[type]) === present;
      return stays ? sql`` : sql`ALTER ${identifier(name2)} TYPE ${TYPE_NAMES[type]} USING NULL`;
    }),
    ...[...columns.keys()].filter((present) => !table.columns.some(({ name: name2 }) => name2 === present)).map((gone) => sql`DROP ${identifier(gone)}`)
  ];
  if (String(join(changes)) !== "") await database.query(sql`ALTER TABLE ${name} ${join(changes)}`);
  if (table.columns.length === 0) return 0;
  const names = join(table.columns.map((column) => identifier(column.name)));
  const count = await database.copyIn(sql`${name} (${names})`, copyText(rows));
  await database.query(sql`ANALYZE ${name}`);
  return count;
}
async function emptyOrCreate(database, table) {
  const name = identifier(...table.name);
  const { rows } = await database.query(sql`
    SELECT to_regnamespace(${literal(String(identifier(table.name[0])))}) IS NOT NULL AS "hasSchema",
      relation IS NOT NULL AS exists, obj_description(relation, 'pg_class') AS comment
    FROM to_regclass(${literal(String(name))}) AS relation`);
  const found = rows[0];
  if (!found?.exists) {
    if (!found?.hasSchema) await database.query(sql`CREATE SCHEMA ${identifier(table.name[0])}`);
    await database.query(sql`CREATE TABLE ${name} (); COMMENT ON TABLE ${name} IS ${literal(MARK)}`);
    return /* @__PURE__ */ new Map();
  }
  if (found.comment !== MARK) {
    throw new Refusal(`${table.name.join(".")} exists, and dmdl seed did not create it`, {
      help: "Nothing was changed. Rename the file, or drop the table yourself if its rows may go."
    });
  }
  const columns = await database.query(sql`
    LOCK TABLE ${name} IN EXCLUSIVE MODE;
    DELETE FROM ${name};
    SELECT attname AS name, typname AS type
    FROM pg_attribute JOIN pg_type ON pg_type.oid = atttypid
    WHERE attrelid = ${literal(String(name))}::regclass AND attnum > 0`);
  return new Map(columns.rows.map(({ name: name2, type }) => [name2, type]));
}
async function* copyText(rows) {
  let text = "";
  for await (const row of rows) {
    text += `${row.map(copyValue).join("	")}
`;
    if (text.length < 65536) continue;
    yield Buffer.from(text);
    text = "";
  }
  yield Buffer.from(text);
}

export {
  fillSourceTable
};
