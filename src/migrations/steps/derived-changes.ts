import { indexBy } from "../../diagnostics/collections.ts";
import { join, nothing, type Sql, sql } from "../../sql/fragment.ts";
import { identifier, literal } from "../../sql/quote.ts";
import { type DerivedObject, keyword, qualifiedName, reference } from "../../warehouse/object.ts";
import { byIdentity, matchBy, type Pair } from "../diff/match.ts";
import { namesOf } from "../runtime/bookkeeping.ts";
import { hazard, type Step, step } from "../step.ts";

/** What becomes of the views and functions. */
export function derivedChanges(before: readonly DerivedObject[], after: readonly DerivedObject[]) {
  const { gone, kept } = matchBy(before, after, byIdentity);
  const recreated = kept.filter((pair) => !onlyAppends(pair));
  const touched = kept.filter(
    (pair) => !onlyAppends(pair) || String(definition(pair.before)) !== String(definition(pair.after)),
  );
  const surviving = indexBy(
    kept.filter(onlyAppends).map(({ before }) => before),
    byIdentity,
  );
  const changed = new Set(touched.map(({ after }) => after));
  const written = after.filter((object) => changed.has(object) || !surviving.has(object.identity));
  const writing = new Set(written);
  const steps = after.flatMap((object) => {
    const earlier = surviving.get(object.identity);
    const write = earlier ? replaceStatement : createStatement;
    return [writing.has(object) ? write(object) : nothing, comments(earlier, object)].map((statement) =>
      step(statement),
    );
  });
  return {
    gone,
    touched,
    /** Dropped only after the renames, so that their saved grants have the new names. */
    recreated: recreated.map(({ after }) => after),
    written,
    steps,
  };
}

/** CREATE OR REPLACE VIEW can only add columns at the end. */
function onlyAppends({ before, after }: Pair<DerivedObject>): boolean {
  return before.columns.every(({ identity, type }, index) => {
    const column = after.columns[index];
    return column?.identity === identity && column.type === type;
  });
}

/** Plain CREATE fails on an object that someone else made, where OR REPLACE would take it over. */
export function createStatement(object: DerivedObject): Sql {
  return sql`CREATE ${definition(object)}`;
}

export function replaceStatement(object: DerivedObject): Sql {
  return sql`CREATE OR REPLACE ${definition(object)}`;
}

function definition(object: DerivedObject): Sql {
  return sql`${keyword(object)} ${qualifiedName(object)} ${object.body};`;
}

/** One statement for each kind, so that PostgreSQL names everything that depends on them at once. */
export function dropObjects(objects: readonly DerivedObject[]): Step {
  const drops = (["FUNCTION", "VIEW"] as const).map((kind) => {
    const [first, ...others] = objects.filter((object) => object.kind === kind);
    if (!first) return nothing;
    return sql`
      DROP ${keyword(first)} IF EXISTS
        ${join([first, ...others].map(reference), ",\n")};`;
  });
  return step(join(drops, "\n"), hazard("drops", namesOf(objects)));
}

export function comments(before: DerivedObject | undefined, view: DerivedObject): Sql {
  if (view.kind !== "VIEW") return nothing;
  const earlier = indexBy(before?.columns ?? [], byIdentity);
  const comment = (on: Sql, old: string | undefined, text: string | undefined) =>
    old === text ? nothing : sql`COMMENT ON ${on} IS ${literal(text ?? null)};`;
  const ofColumns = view.columns.map((column) =>
    comment(
      sql`COLUMN ${identifier(view.schema, view.name, column.name)}`,
      earlier.get(column.identity)?.comment,
      column.comment,
    ),
  );
  return join([comment(sql`VIEW ${qualifiedName(view)}`, before?.comment, view.comment), ...ofColumns], "\n");
}
