import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  statementsOf
} from "./chunk-LRA5S57G.js";
import {
  SHARED,
  dropSpreadAndShared,
  intercepting,
  query,
  queryRow,
  readTopology,
  shardObjects
} from "./chunk-VFSKRRV7.js";
import "./chunk-TJZMHQJK.js";
import {
  tokenize
} from "./chunk-CG5OHJHY.js";
import "./chunk-J7MBPBO7.js";
import {
  comment
} from "./chunk-6I7CVRPZ.js";
import {
  Refusal
} from "./chunk-M4AH3HLL.js";
import {
  flag,
  identifier,
  join,
  literal,
  nothing,
  sql
} from "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// lazy:src/load/cluster/shards.ts
init_define_navigator();

// src/load/cluster/shards.ts
init_define_navigator();

// src/sql/shard-script.ts
init_define_navigator();
var TEMPORARY = "pg_temp";
function shardScript(script, schemas) {
  const known = new Map([...schemas.map((name) => [String(identifier(name)), name]), [TEMPORARY, TEMPORARY]]);
  const tables = [];
  function placeholder(schema, written) {
    const name = written.startsWith('"') ? written.slice(1, -1).replaceAll('""', '"') : written;
    const index = tables.findIndex((table) => table.schema === schema && table.name === name);
    return `%${index >= 0 ? index + 1 : tables.push({ schema, name })}$s`;
  }
  function template(statement) {
    const text = String(statement);
    const tokens = tokenize(text);
    let [result, copied] = ["", 0];
    for (let index = 0; index < tokens.length; index++) {
      const [first, second, third] = tokens.slice(index, index + 3);
      const schema = known.get(first.text);
      const [length, replacement] = schema !== void 0 && second?.text === "." && third ? [3, placeholder(schema, third.text)] : lasting(`${first.text} ${second?.text} ${third?.text} `);
      if (length === 0) continue;
      result += text.slice(copied, first.start).replaceAll("%", "%%") + replacement;
      index += length - 1;
      copied = tokens[index].end;
    }
    return result + text.slice(copied).replaceAll("%", "%%");
  }
  const statements = statementsOf(script);
  const templates = statements.map(({ text }) => template(text));
  return {
    tables,
    preparing: templates.slice(0, -1).join(";\n"),
    last: templates.at(-1) ?? "",
    givesRow: "SelectStmt" in (statements.at(-1)?.tree ?? {})
  };
}
function copyingScript(position, columns, element) {
  const table = `%${position + 1}$s`;
  const rows = `SELECT * FROM json_to_recordset($1 -> ${element}) AS copied (${columns})`;
  return `DROP TABLE IF EXISTS ${table}; CREATE UNLOGGED TABLE ${table} AS ${rows};`;
}
var LASTING = [
  ["CREATE TEMP TABLE ", "CREATE UNLOGGED TABLE"],
  ["CREATE TABLE ", "CREATE UNLOGGED TABLE"],
  ["ON COMMIT DROP ", ""]
];
function lasting(words) {
  const [found = "", replacement = ""] = LASTING.find(([start]) => words.startsWith(start)) ?? [];
  return [found.split(" ").length - 1, replacement];
}

// src/load/cluster/answers.ts
init_define_navigator();
function wholeAnswer(parts) {
  const row = parts.map((part) => part.row).reduce(combined, null);
  return { rows: row === null ? [] : [row], rowCount: parts.reduce((sum, part) => sum + part.rowCount, 0), fields: [] };
}
function combined(one, other) {
  if (one === null || one === void 0 || other === null || other === void 0) return one ?? other ?? null;
  if (typeof one === "number") return one + other;
  if (typeof one === "boolean") return one || other;
  if (typeof one === "string") return [one, other].sort()[0];
  if (Array.isArray(one)) return [.../* @__PURE__ */ new Set([...one, ...other])].sort();
  const [left, right] = [one, other];
  return Object.fromEntries(
    Object.keys({ ...left, ...right }).map((name) => [name, combined(left[name], right[name])])
  );
}

// src/load/cluster/locate.ts
init_define_navigator();
function fullName({ schema, name }) {
  return identifier(schema, name);
}
function* locate(schemas, keys, tables) {
  if (tables.length === 0) return [];
  const { shardKeys } = shardObjects(schemas);
  const groupOf = (table) => sql`(SELECT colocationid FROM pg_catalog.pg_dist_partition WHERE logicalrelid = ${table})`;
  const { rows } = yield* query(sql`
    SELECT
      CASE WHEN ${groupOf(sql`stored`)} = ${groupOf(sql`${literal(String(shardKeys))}::regclass`)} THEN (
        SELECT json_object_agg(key, shard_name(stored, get_shard_id_for_distribution_column(stored, key)))
        FROM unnest(ARRAY[${join(keys.map(literal))}]::varchar[]) key)
      END AS shards,
      (SELECT string_agg(format('%I %s', attname, format_type(atttypid, atttypmod)), ', ' ORDER BY attnum)
       FROM pg_catalog.pg_attribute WHERE attrelid = stored AND attnum > 0 AND NOT attisdropped) AS columns
    FROM unnest(ARRAY[${join(tables.map((table) => literal(String(fullName(table)))))}]::regclass[])
      WITH ORDINALITY named (stored, position)
    ORDER BY position`);
  return rows.map((row, index) => {
    const table = tables[index];
    if (row.shards || table.schema === schemas.metadata || table.name.startsWith(SHARED)) return { ...row, table };
    throw new Refusal(`${table.schema}.${table.name} is not distributed like the rest of the warehouse`, {
      help: `Run \`dmdl deploy\`, which distributes new tables. One that was distributed by hand must be co-located with ${shardKeys}.`
    });
  });
}

// src/load/cluster/shard-keys.ts
init_define_navigator();
var TRIED_KEYS = 1e6;
function* enlistShards(schemas) {
  const { shardKeys } = shardObjects(schemas);
  const table = sql`${literal(String(shardKeys))}::regclass`;
  yield* query(sql`
    SET LOCAL citus.force_max_query_parallelization = on;
    DELETE FROM ${shardKeys} WHERE key IS NULL;
    SET LOCAL citus.force_max_query_parallelization = DEFAULT`);
  const { shards } = yield* queryRow(
    sql`SELECT count(*)::integer AS shards FROM pg_catalog.pg_dist_shard WHERE logicalrelid = ${table}`
  );
  for (let tried = 100; ; tried *= 10) {
    const keys = (yield* query(sql`TABLE ${shardKeys}`)).rows.map(({ key }) => key);
    if (keys.length === shards) return keys;
    if (tried > TRIED_KEYS) {
      throw new Refusal("A shard of the warehouse covers too few keys to be loaded", {
        help: `Give its tables even shards again: SELECT alter_distributed_table('${shardKeys}', shard_count => ${shards}, cascade_to_colocated => true).`
      });
    }
    const { found } = yield* queryRow(sql`
      SELECT array_agg(key)::text AS found FROM (
        SELECT min(n)::text AS key FROM generate_series(1, ${tried}) n
        GROUP BY get_shard_id_for_distribution_column(${table}, n::varchar)
      ) k`);
    yield* query(sql`DELETE FROM ${shardKeys}; INSERT INTO ${shardKeys} SELECT unnest(${literal(found)}::varchar[])`);
  }
}

// src/load/cluster/shards.ts
function* onShards(schemas, work) {
  let shards;
  const result = yield* intercepting(work, function* (request) {
    if (request.kind !== "query") return yield request;
    if (request.isByKey && shards === void 0) {
      shards = (yield* readTopology(schemas)).isDistributed ? new Shards(schemas, yield* enlistShards(schemas)) : null;
    }
    if (shards && request.isByKey) return yield* shards.run(request.statement, request.resetting);
    shards?.forget(request.statement);
    return yield request;
  });
  if (shards) yield* shards.dropWorkTables();
  return result;
}
var Shards = class {
  constructor(schemas, keys) {
    this.schemas = schemas;
    this.keys = keys;
  }
  schemas;
  keys;
  /** The tables of which each shard has had one of its own: work tables, and copies of the coordinator's. */
  #own = /* @__PURE__ */ new Set();
  /** By a table's full name, its shards' names by their keys, or nothing if each shard has an up-to-date copy of it. */
  #known = /* @__PURE__ */ new Map();
  /** A statement on the coordinator may change or replace the tables that it names, and a rollback any. */
  forget(statement) {
    const text = String(statement);
    for (const name of this.#known.keys())
      if (text.includes(name) || text.includes("ROLLBACK")) this.#known.delete(name);
  }
  *run(statement, resetting = nothing) {
    const script = shardScript(statement, Object.values(this.schemas));
    const { tables } = script;
    const unknown = tables.filter((table) => table.schema !== TEMPORARY && !this.#known.has(String(fullName(table))));
    const located = yield* locate(this.schemas, this.keys, unknown);
    for (const { table, shards } of located) this.#known.set(String(fullName(table)), shards);
    const copies = located.filter(({ shards }) => !shards);
    const copying = copies.map(({ table, columns }, index) => copyingScript(tables.indexOf(table), columns, index));
    const copied = copies.map(
      ({ table }) => sql`(SELECT coalesce(json_agg(copied), '[]') FROM ${fullName(table)} copied)`
    );
    const names = Object.fromEntries(this.keys.map((key) => [key, tables.map((table) => this.#nameIn(key, table))]));
    const { shardKeys, runOnShard } = shardObjects(this.schemas);
    const onEach = sql`
      SELECT ${runOnShard}(
        ${literal(JSON.stringify(names))}::json -> key::text,
        ${literal([...copying, script.preparing].join("\n"))},
        ${literal(script.last)},
        ${flag(script.givesRow)}, ${literal(String(resetting))}, to_json(ARRAY[${join(copied)}]::json[])
      ) AS part FROM ${shardKeys}`;
    const shown = join([comment("On each shard:"), statement], "\n");
    const { rows } = yield { kind: "query", statement: onEach, shown };
    return wholeAnswer(rows.map(({ part }) => part));
  }
  *dropWorkTables() {
    const tables = [...this.#own].map((name) => sql`pg_temp.${identifier(name)}`);
    if (tables.length > 0) yield* this.run(sql`DROP TABLE IF EXISTS ${join(tables)}`);
    yield* dropSpreadAndShared(this.schemas);
  }
  #nameIn(key, table) {
    const shards = this.#known.get(String(fullName(table)));
    if (shards) return shards[key];
    this.#own.add(table.name);
    return String(identifier(this.schemas.stage, `shard$${key}$${table.name}`));
  }
};
export {
  onShards
};
