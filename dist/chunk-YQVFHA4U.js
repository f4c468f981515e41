import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  StatementFailure,
  attempt,
  query
} from "./chunk-3GMG6K7O.js";
import {
  Refusal
} from "./chunk-EWS5QWWU.js";
import {
  identifier,
  literal
} from "./chunk-QDFMJF5P.js";
import {
  join,
  sql
} from "./chunk-HHELJW5K.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/load/read/snapshot.ts
init_define_navigator();
var IMPATIENT = sql`SET LOCAL lock_timeout = '50ms';`;
var SourceReplaced = class extends Error {
  constructor(relations) {
    super("A source was replaced during the load");
    this.relations = relations;
  }
  relations;
};
var SourceBusy = class extends Error {
  constructor(table, entity) {
    super("A source is locked");
    this.table = table;
    this.entity = entity;
  }
  table;
  entity;
};
function* beforeSnapshot(replaced, profile) {
  yield* query(sql`${IMPATIENT} SAVEPOINT start`, profile);
  for (const { name } of replaced.filter((relation) => relation.profile === profile)) {
    yield* attempt(sql`LOCK TABLE ${identifier(...name)} IN ACCESS SHARE MODE`, profile, true);
  }
}
function* backToStart(profile) {
  yield* query(sql`ROLLBACK TO start`, profile);
}
function* moveStart() {
  yield* query(sql`SAVEPOINT start`);
}
function waitingForLocks(statements) {
  return join([sql`SET LOCAL lock_timeout = 0;`, statements, IMPATIENT], "\n");
}
function isSuperseded(row) {
  const oldest = sql`pg_snapshot_xmin(pg_current_snapshot())`;
  const distance = sql`age(${oldest}::xid)::bigint - age(${row}.xmax)`;
  return sql`
    CASE WHEN ${distance} >= 0 THEN pg_xact_status((${oldest}::text::bigint + ${distance})::text::xid8) = 'committed' END`;
}
function* requireWhole(profile, checked = []) {
  const { rows } = yield* query(
    sql`
      SELECT relation::text, CASE
        WHEN c.oid IS NULL OR ${isSuperseded(sql`c`)}
          OR EXISTS (SELECT FROM pg_catalog.pg_rewrite w WHERE ev_class = relation AND ${isSuperseded(sql`w`)})
          OR EXISTS (SELECT FROM pg_catalog.pg_inherits i WHERE inhparent = relation AND ${isSuperseded(sql`i`)})
        THEN (SELECT parse_ident(identity) FROM pg_identify_object('pg_catalog.pg_class'::regclass, relation, 0)
              WHERE type IN ('table', 'view', 'materialized view', 'foreign table'))
      END AS replaced
      FROM (
        SELECT relation FROM pg_catalog.pg_locks
        WHERE pid = pg_backend_pid() AND locktype = 'relation' AND relation >= 16384
          AND relation <> ALL (${literal(`{${checked}}`)}::oid[])
        GROUP BY relation HAVING bool_and(mode IN ('AccessShareLock', 'RowShareLock'))
      ) only_read LEFT JOIN pg_catalog.pg_class c ON c.oid = relation`,
    profile
  );
  const replaced = rows.flatMap((row) => row.replaced ? [{ profile, name: row.replaced }] : []);
  if (replaced.length > 0) throw new SourceReplaced(replaced);
  return rows.map(({ relation }) => relation);
}
function* retryingFailures(profiles, work) {
  const replaced = sql`
    SELECT FROM pg_catalog.pg_class c
    WHERE relpersistence <> 't' AND relkind IN ('r', 'p', 'v', 'm') AND ${isSuperseded(sql`c`)} LIMIT 1`;
  try {
    return yield* work;
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof StatementFailure && error.isRepeatable)) throw error;
    try {
      for (const profile of profiles) {
        yield* backToStart(profile);
        if ((yield* query(replaced, profile)).rowCount > 0) throw new SourceReplaced([]);
      }
    } catch (other) {
      if (!(other instanceof StatementFailure)) throw other;
    }
    throw error;
  }
}

export {
  SourceReplaced,
  SourceBusy,
  beforeSnapshot,
  backToStart,
  moveStart,
  waitingForLocks,
  isSuperseded,
  requireWhole,
  retryingFailures
};
