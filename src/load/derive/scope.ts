import { nothing, type Sql, sql } from "../../sql/fragment.ts";

/** The rows that `select` gives for the keys that are being derived. It finds a key's rows by `matches`. */
export type Scope = (select: (matches: (key: Sql) => Sql) => Sql) => Sql;

/** A first load derives every key, and has no index to look one up in. */
export const allKeys: Scope = (select) => select(() => nothing);

/** The keys of the CTE `stale`. `select` may refer to its row as `k`. */
export const staleKeys: Scope = (select) => sql`
  SELECT r.* FROM stale k CROSS JOIN LATERAL (
    ${select((key) => sql`${key} = k.key`)}
    OFFSET 0
  ) r`;
