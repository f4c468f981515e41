// The queries that the page offers. Their columns are those of the warehouse's own objects.
import type { Definition, Entity, Mart, Relationship } from "../../language/definition.ts";
import {
  entityNames,
  linkHistoryNames,
  linkRecordNames,
  martNames,
  relationshipNames,
  rowDeletedName,
  shorten,
} from "../../language/names.ts";
import { writtenName } from "../../sql/tokens.ts";
import { lookup } from "../../warehouse/model.ts";

export interface Statement {
  readonly title: string;
  /** The view or function, with its schema. */
  readonly object: string;
  /** Column names stand between backticks. */
  readonly purpose: string;
  readonly text: string;
}

const LINE_WIDTH = 100;
const AT = "(now()); -- or any time, such as '2025-01-31'";
const PERIOD = "It holds from `eff_tmstp` until just before `eff_to_tmstp`, which is NULL for the present one.";

/** As it is written in a query on any view but `_hist`. */
export function columnName(id: string): string {
  return writtenName(shorten(id));
}

export class Statements {
  readonly #columnsOf: (object: string) => readonly [object: string, columns: readonly string[]];
  readonly #linkHistories: ReadonlyMap<string, string>;

  constructor(
    definition: Definition,
    readonly schema: string,
    columnsByObject: ReadonlyMap<string, readonly string[]>,
  ) {
    this.#linkHistories = linkHistoryNames(definition);
    this.#columnsOf = lookup([...columnsByObject], ([name]) => name);
  }

  ofEntity({ id, attributes }: Entity, hasTargets: boolean): Statement[] {
    const names = entityNames(id);
    const key = writtenName(names.keyColumn);
    const own = [
      this.#read("Now", names.view, `One row for each \`${key}\`, with its latest values.`),
      this.#read(
        "History",
        names.historyView,
        `One row for each \`${key}\` and state. ${PERIOD} \`${rowDeletedName(attributes.flatMap(({ columns }) => columns))}\` is true while it is gone. Column names are in lower case here.`,
        `\nORDER BY ${key}, eff_tmstp;`,
      ),
      this.#read(
        "On a date",
        names.asOfFunction,
        `One row for each \`${key}\` as it was at that time, in UTC. A second time asks what the warehouse knew then.`,
        AT,
      ),
    ];
    if (!hasTargets) return own;
    const joined = `Each \`${key}\` beside what it points to. It has a row for each combination of targets, so take care with sums.`;
    return [
      ...own,
      this.#read("Joined", names.withRelView, joined),
      this.#read("Joined, on a date", names.withRelFunction, "The same, with links and targets as they were then.", AT),
    ];
  }

  ofRelationship({ id, source, target }: Relationship): Statement[] {
    const names = relationshipNames(id);
    const { sourceColumn, targetColumn } = linkRecordNames(source, target);
    const [from, to] = [writtenName(sourceColumn), writtenName(targetColumn)];
    const join = {
      title: "Join",
      object: this.#qualified(names.view),
      purpose: `One row for each present link from \`${from}\` to \`${to}\`, which has held since \`eff_tmstp\`.`,
      text: [
        "SELECT source.*, target.*",
        `FROM ${this.#qualified(entityNames(source).view)} AS source`,
        `JOIN ${this.#qualified(names.view)} AS link ON link.${from} = source.${from}`,
        `JOIN ${this.#qualified(entityNames(target).view)} AS target ON target.${writtenName(entityNames(target).keyColumn)} = link.${to};`,
      ].join("\n"),
    };
    return [
      join,
      this.#read("History", this.#linkHistories.get(id) ?? "", `One row for each period of a link. ${PERIOD}`),
      this.#read("On a date", names.asOfFunction, "The links as they were at that time.", AT),
    ];
  }

  ofMart({ id, materialized }: Mart): Statement {
    const object = this.#qualified(martNames(id).relation);
    const purpose = materialized ? "A table that each load brings up to date." : "A view, worked out when you read it.";
    return { title: "Now", object, purpose, text: `SELECT *\nFROM ${object};` };
  }

  #qualified(name: string): string {
    return writtenName(this.schema, name);
  }

  #read(title: string, name: string, purpose: string, ending = ";"): Statement {
    const object = this.#qualified(name);
    const lines = ["SELECT"];
    const [, columns] = this.#columnsOf(name);
    for (const [index, column] of columns.map((one) => writtenName(one)).entries()) {
      const line = `${lines.pop()}${index > 0 ? "," : ""}`;
      lines.push(...(line.length + column.length < LINE_WIDTH ? [`${line} ${column}`] : [line, `  ${column}`]));
    }
    return { title, object, purpose, text: `${lines.join("\n")}\nFROM ${object}${ending}` };
  }
}
