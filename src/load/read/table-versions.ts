// A row's `xmin` tells whether it was written since an earlier load. That is the whole story only while the table is
// the one that was read then, and what a load makes of a row depends on nothing but that row.
import { groupBy } from "../../diagnostics/collections.ts";
import { digest } from "../../diagnostics/digest.ts";
import { join, type Sql, sql } from "../../sql/fragment.ts";
import { type Expression, identifier, literal } from "../../sql/quote.ts";
import { type NamesUsed, namesUsedBy, PLAIN_TYPES } from "../../sql/row-only.ts";
import type { TableMapping } from "../plan/mapping.ts";
import { type EntityPlan, keepsAliases, knownEntity } from "../plan/plan.ts";
import { allows } from "../plan/shortcuts.ts";
import { queryRow, type Work } from "../requests.ts";
import { wasErasedUnderOtherKeys } from "../store/bars.ts";
import { storedKeyOf } from "./former-keys.ts";
import { isSuperseded } from "./snapshot.ts";
import { carriedTerms, type Described, type TableVersion } from "./source.ts";

interface Candidate {
  readonly plan: EntityPlan;
  readonly source: Described;
  readonly names: NamesUsed;
}

/** Has no entry for a table of which there is any doubt. One statement serves all tables of a database. */
export function* readTableVersions(
  entries: readonly { readonly plan: EntityPlan; readonly sources: readonly Described[] }[],
): Work<Map<Described, TableVersion>> {
  const candidates = entries.flatMap(({ plan, sources }) =>
    sources.flatMap((source): Candidate[] => {
      const names = readsRowsAlone(plan, source) && namesUsedBy(expressionsOf(source.table));
      return names ? [{ plan, source, names }] : [];
    }),
  );
  const versions = new Map<Described, TableVersion>();
  for (const [profile, ofDatabase] of groupBy(candidates, ({ source }) => source.table.profile)) {
    const { server, tables, ...snapshot } = yield* queryRow<Found>(describeStorage(ofDatabase), profile);
    for (const [index, { plan, source }] of ofDatabase.entries()) {
      if (!server || !tables[index]) continue;
      // The SQL of a term holds the load time if it depends on it, as an end does on the load clock.
      const reading = [source.key, ...carriedTerms(source).map(({ converted }) => converted)].map(String);
      const parts = [server, tables[index], reading, source.isKeyUnique, plan.state.erasedAtCount];
      versions.set(source, { ...snapshot, digest: digest(parts) });
    }
  }
  return versions;
}

/** Aliases and former keys let one row, or another table, change which instance an unchanged row names. */
function readsRowsAlone(plan: EntityPlan, { table }: Described): boolean {
  const { run, entity } = plan;
  const named = [entity.id, ...table.links.map(({ layout }) => layout.target)].map((id) => knownEntity(run, id));
  return (
    allows(run, "changed-rows") &&
    !table.defined.watermark &&
    !table.defined.files &&
    !storedKeyOf(plan, table) &&
    !named.some((known) => keepsAliases(run, known.entity.id) || wasErasedUnderOtherKeys(known))
  );
}

function expressionsOf({ defined, feeds, links }: TableMapping): Expression[] {
  const { key, where, tieBreaker, validTo, deletedWhen } = defined;
  const ofFeeds = feeds.flatMap((feed) => [feed.policy.clock, feed.where, ...feed.values.map((one) => one.expression)]);
  const all = [...key.parts, where, tieBreaker, validTo, deletedWhen, ...ofFeeds];
  return [...all, ...links.map(({ target }) => target)].filter((text) => text !== undefined);
}

interface Found extends Omit<TableVersion, "digest"> {
  readonly server: string | null;
  readonly tables: readonly (string | null)[];
}

function describeStorage(candidates: readonly Candidate[]): Sql {
  const tables = candidates.map(({ source, names }, position) => {
    const name = literal(String(identifier(...source.table.defined.name)));
    return sql`(${position}, ${name}::regclass::oid, ${nameList(names.columns)}, ${nameList(names.timeColumns)})`;
  });
  const builtIns = nameList(new Set(candidates.flatMap(({ names }) => names.builtIns)));
  return sql`
    SELECT pg_snapshot_xmin(snapshot)::text AS xmin, pg_snapshot_xmax(snapshot)::text AS xmax,
      CASE WHEN NOT (${mayMislead(builtIns)}) THEN ${SERVER} END AS server,
      ARRAY(
        SELECT (${storageOf()}) FROM (VALUES
          ${join(tables, ",\n")}
        ) mapped (position, root, columns, time_columns) ORDER BY position
      ) AS tables
    FROM pg_current_snapshot() snapshot`;
}

function nameList(names: Iterable<string>): Sql {
  return sql`ARRAY[${join([...names].map(literal))}]::name[]`;
}

/** A restore or a failover starts the server anew, and a crash, which can lose commits, resets its statistics. */
const SERVER = sql`
  concat_ws(' ', pg_postmaster_start_time(), pg_stat_get_bgwriter_stat_reset_time(), current_setting('lc_monetary'),
    (SELECT oid FROM pg_catalog.pg_database WHERE datname = current_database()))`;

/** What PostgreSQL did not bring itself. */
const isUsers = (oid: Sql) => sql`${oid} >= 16384`;

/** Whether a name could mean a user's object, or a table could keep its rows elsewhere. */
function mayMislead(names: Sql): Sql {
  // An extension's functions and operators for its own types do not apply to plain columns.
  const takesPlainValues = (types: Sql) =>
    sql`NOT EXISTS (SELECT FROM pg_catalog.pg_type t WHERE t.oid = ANY (${types}) AND ${isUsers(sql`t.oid`)} AND typtype = 'b')`;
  return sql`
    EXISTS (SELECT FROM pg_catalog.pg_extension WHERE extname IN ('citus', 'timescaledb'))
    OR EXISTS (SELECT FROM pg_catalog.pg_cast WHERE ${isUsers(sql`oid`)} AND NOT (${isUsers(sql`castsource`)} OR ${isUsers(sql`casttarget`)}))
    OR EXISTS (SELECT FROM pg_catalog.pg_type WHERE typname = ANY (${names}) AND ${isUsers(sql`oid`)} AND pg_type_is_visible(oid))
    OR EXISTS (
      SELECT FROM pg_catalog.pg_proc WHERE proname = ANY (${names}) AND ${isUsers(sql`oid`)} AND pg_function_is_visible(oid)
        AND (pronargdefaults > 0 OR ${takesPlainValues(sql`proargtypes`)}))
    OR EXISTS (
      SELECT FROM pg_catalog.pg_operator WHERE oprname = ANY (${names} || '{=,<,>,<=,>=}') AND ${isUsers(sql`oid`)}
        AND pg_operator_is_visible(oid) AND ${takesPlainValues(sql`ARRAY[oprleft, oprright]`)})`;
}

/** The files and columns of the table `mapped` and of all its partitions. NULL unless they are all plain. */
function storageOf(): Sql {
  const isPlainColumn = sql`
    coalesce(element.typname, t.typname) = ANY (${nameList(PLAIN_TYPES)}) AND NOT ${isUsers(sql`t.oid`)}
      AND attgenerated <> 'v' AND (attname <> ALL (time_columns) OR t.typcategory = 'D') AND ${isSuperseded(sql`a`)} IS NOT TRUE`;
  return sql`
    WITH RECURSIVE family (member) AS (
      SELECT root UNION SELECT inhrelid FROM family JOIN pg_catalog.pg_inherits ON inhparent = member
    )
    SELECT string_agg(concat_ws(' ', member, relfilenode, layout), ';' ORDER BY member)
    FROM family, LATERAL (SELECT relkind, relam, relfilenode FROM pg_catalog.pg_class WHERE oid = member OFFSET 0) c, LATERAL (
      SELECT count(*) FILTER (WHERE ${isPlainColumn}) AS plain,
        string_agg(concat_ws(' ', attnum, quote_ident(attname), atttypid, atttypmod, attcollation), ',' ORDER BY attnum) AS layout
      FROM pg_catalog.pg_attribute a,
        LATERAL (SELECT oid, typname, typcategory, typelem FROM pg_catalog.pg_type WHERE oid = atttypid OFFSET 0) t
        LEFT JOIN LATERAL (SELECT typname FROM pg_catalog.pg_type WHERE oid = t.typelem AND t.typcategory = 'A' OFFSET 0) element ON true
      WHERE attrelid = member AND attname = ANY (columns) AND attnum > 0
    ) columns
    HAVING has_table_privilege(root, 'SELECT') AND NOT row_security_active(root) AND bool_and(
      relkind IN ('r', 'p', 'm') AND relam IN (0, (SELECT oid FROM pg_catalog.pg_am WHERE amname = 'heap'))
      AND plain = cardinality(mapped.columns)
      AND NOT EXISTS (SELECT FROM pg_catalog.pg_inherits WHERE inhrelid = member AND inhdetachpending))`;
}
