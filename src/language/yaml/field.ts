import { isScalar, type ParsedNode } from "yaml";
import type { Span } from "../../diagnostics/finding.ts";
import type { YamlFile } from "./file.ts";
import { sourceRange } from "./scalar.ts";

/** What a node holds. An alias shares the contents of its anchor. */
export interface Contents {
  readonly node: ParsedNode | null;
  /** Plain data for validation. A key without a value, or with an empty one, holds `undefined`. */
  readonly data: unknown;
  readonly entries?: ReadonlyMap<string, Field>;
  readonly items?: readonly Field[];
  /** Its length with all aliases written out. */
  readonly size: number;
  /** How many it then has, itself included. */
  readonly values: number;
}

/** A value in a file, with its position. Reading one that is absent or invalid gives nothing, and never throws. */
export class Field {
  /** It broke the schema, which has been reported. */
  rejected = false;

  constructor(
    readonly file: YamlFile,
    readonly contents: Contents,
    readonly key?: ParsedNode,
    /** The entry before it in its map. */
    readonly previous?: Field,
  ) {}

  /** The first of these spellings that has a value. */
  get(...names: readonly string[]): Field | undefined {
    for (const name of names) {
      const field = this.contents.entries?.get(name);
      if (field && !field.rejected && (field.contents.data ?? "") !== "") return field;
    }
    return undefined;
  }

  list(name: string): Field[] {
    return this.get(name)?.contents.items?.filter((item) => !item.rejected) ?? [];
  }

  /** Numbers and booleans are as written: `007` stays `007`. */
  get text(): string {
    const { node } = this.contents;
    if (!isScalar(node)) return "";
    return typeof node.value === "string" ? node.value : node.source;
  }

  flag(name: string): boolean {
    return this.get(name)?.contents.data === true;
  }

  /** One of these fields is misspelled, invalid or missing here. That has been reported, so its absence needs no word. */
  doubts(...names: readonly string[]): boolean {
    return names.some((name) => this.file.doubted.get(this.contents)?.has(name));
  }

  /** Of a scalar's value, or of the first line of anything larger. */
  get span(): Span {
    const [start, end] = this.contents.node?.range ?? this.key?.range ?? [0, 0];
    return this.file.lineSpan(start, end);
  }

  get keySpan(): Span {
    return this.key ? this.file.lineSpan(this.key.range[0], this.key.range[1]) : this.span;
  }

  /** Of a part of `text`, whatever the scalar's style. */
  spanOf(start: number, end: number): Span {
    const { node } = this.contents;
    return isScalar(node) ? this.file.span(...sourceRange(this.file.text, node, this.text, start, end)) : this.span;
  }
}
