import type { Definition, Mart } from "../../language/definition.ts";
import { entitiesBehind, martsInOrder, withInputs } from "../../language/marts.ts";
import { canonicalJson } from "../layout/parts.ts";
import { type Change, type ChangeKind, change } from "./change.ts";
import { matchBy, type Pair } from "./match.ts";

type Marts = Pick<Definition, "marts">;

/** A mart that a change concerns, by its own SQL or by what it reads. */
export interface MartDiff {
  readonly id: string;
  readonly status: "added" | "changed" | "removed" | "touched";
  /** Its SQL on each side where it has one, unless that stays the same. */
  readonly before?: string;
  readonly after?: string;
  /** The changed entities and marts whose rows reach it. */
  readonly through: readonly string[];
}

function matchMarts(before: Marts | undefined, after: Marts) {
  return matchBy(martsInOrder(before ?? {}), martsInOrder(after), ({ id }) => id);
}

export function diffMarts(before: Marts | undefined, after: Marts): Change[] {
  const { gone, kept, added } = matchMarts(before, after);
  return [
    ...added.map((mart) =>
      martChange("add", mart, `Add mart ${mart.id} as ${kindOf(mart)}${mart.export ? ", and export it" : ""}`),
    ),
    ...kept.flatMap(diffMart),
    // Its readers break, but no history is lost, so taking it out of the workflow is consent enough.
    ...gone.map(({ id }): Change => {
      const summary = `Drop mart ${id}`;
      return { class: "breaking", kind: "remove", subject: id, isMart: true, summary, aliases: [`remove:${id}`] };
    }),
  ];
}

function diffMart({ before, after }: Pair<Mart>): Change[] {
  const { id } = after;
  const differs = (...fields: (keyof Mart)[]) =>
    fields.some((one) => canonicalJson(before[one]) !== canonicalJson(after[one]));
  const told: [boolean, ChangeKind, string][] = [
    [differs("sql"), "remap", `Change the SQL of mart ${id}`],
    [differs("materialized"), "remap", `Keep mart ${id} as ${kindOf(after)}`],
    [
      differs("export"),
      "remap",
      `${after.export ? (before.export ? "Move the export of" : "Export") : "Stop exporting"} mart ${id}`,
    ],
    [differs("tests"), "describe", `Change the tests of mart ${id}`],
    [differs("definition", "description"), "describe", `Describe mart ${id} anew`],
  ];
  return told.flatMap(([applies, kind, summary]) => (applies ? martChange(kind, after, summary) : []));
}

function kindOf({ materialized }: Mart): string {
  return materialized ? "a table" : "a view";
}

function martChange(kind: ChangeKind, { id }: Mart, summary: string): Change {
  return { ...change(kind, id, summary, { place: { kind: "mart", id } }), isMart: true };
}

/** `entities` are those whose model or mapping changes. */
export function martDiffs(before: Marts | undefined, after: Marts, entities: ReadonlySet<string>): MartDiff[] {
  const { gone, kept, added } = matchMarts(before, after);
  const changed = kept.filter((pair) => pair.before.sql !== pair.after.sql).map((pair) => pair.after);
  return [
    ...added.map(({ id, sql }): MartDiff => ({ id, status: "added", after: sql, through: [] })),
    ...kept.flatMap(({ before: old, after: mart }): MartDiff[] => {
      const { id } = mart;
      const inputs = withInputs(after, (one) => one.id === id).filter((one) => one !== mart && changed.includes(one));
      const through = [
        ...entitiesBehind(after, mart).filter((one) => entities.has(one)),
        ...inputs.map((one) => one.id),
      ];
      if (changed.includes(mart)) return [{ id, status: "changed", before: old.sql, after: mart.sql, through }];
      return through.length > 0 ? [{ id, status: "touched", through }] : [];
    }),
    ...gone.map(({ id, sql }): MartDiff => ({ id, status: "removed", before: sql, through: [] })),
  ];
}
