import { join, type Sql, sql } from "../../sql/fragment.ts";
import { identifier } from "../../sql/quote.ts";

const LAYERS = ["located", "recalled", "sifted", "dated"] as const;

/** Collects window columns over each key's events. A layer may use the columns of those before it, and all share one sort. */
export class Layers {
  readonly #columns = new Map<string, { layer: (typeof LAYERS)[number]; name: Sql; value: Sql }>();

  /** Gives the column's name. A value that is asked for twice is computed once. */
  add(layer: (typeof LAYERS)[number], value: Sql): Sql {
    const column = this.#columns.get(String(value)) ?? {
      layer,
      value,
      name: identifier(`${layer}_${this.#columns.size}`),
    };
    this.#columns.set(String(value), column);
    return column.name;
  }

  /** The value at the last event of which a condition held. PostgreSQL 15 has no IGNORE NULLS, so this counts back to it. */
  recall(value: Sql, condition: Sql): Sql {
    const back = this.add("located", sql`(n - max(n) FILTER (WHERE ${condition}) OVER in_time)::integer`);
    return this.add("recalled", sql`lag(${value}, ${back}) OVER in_time`);
  }

  /** The events with all the columns, and with `next_eff`, as a `FROM` item. */
  over(events: Sql): Sql {
    const numbered = [sql`row_number() OVER in_time AS n`, sql`lead(eff) OVER in_time AS next_eff`];
    const all = [...this.#columns.values()];
    const layers = LAYERS.map((one) =>
      all.flatMap(({ layer, name, value }) => (layer === one ? [sql`${value} AS ${name}`] : [])),
    );
    return [numbered, ...layers]
      .filter((columns) => columns.length > 0)
      .reduce(
        (from, columns) => sql`
          (
            SELECT ${join([sql`*`, ...columns], ",\n")}
            FROM ${from}
            WINDOW in_time AS (PARTITION BY key ORDER BY eff, ver, origin ROWS UNBOUNDED PRECEDING)
          ) e`,
        events,
      );
  }
}
