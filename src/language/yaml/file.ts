// A parsed file and its fields, each of which knows the other.
import { CST, isScalar, Lexer, type ParsedNode } from "yaml";
import type { Span } from "../../diagnostics/finding.ts";
import { Lines } from "../../diagnostics/lines.ts";
import type { Schema } from "../schemas/build.ts";
import type { FileKind } from "../schemas/index.ts";
import { isMarker } from "./document.ts";
import { sourceRange } from "./scalar.ts";

/** How many are shown of a file that is full of errors. */
export const FIRST_ERRORS = 100;

export interface YamlFault {
  readonly kind: "syntax" | "duplicate-key" | "too-large";
  readonly span: Span;
  readonly message: string;
  readonly help: string;
}

/** A place where a file breaks its schema. */
export interface Violation {
  readonly kind: "missing" | "unknown" | "conflict" | "type" | "value" | "id" | "comma";
  /** The value at fault. For "missing", the map that lacks it. */
  readonly field: Field;
  /** The key that the value stands under, or that its list does. */
  readonly name: string;
  /** The fields that cannot be relied on because of it. For "unknown", the one that was likely meant comes last. */
  readonly about: readonly string[];
  readonly schema: Schema;
}

export interface Comment {
  readonly text: string;
  readonly span: Span;
}

/** A file, and what parsing and validating it found. */
export class YamlFile {
  /** Absent when the file is not YAML. */
  root?: Field;
  readonly faults: YamlFault[] = [];
  readonly violations: Violation[] = [];
  /** The fields of each map that a violation is about. */
  readonly doubted = new Map<Contents, Set<string>>();
  readonly #doubtedAnywhere = new Set<string>();
  /** It may hold passwords, so no finding may quote it. */
  readonly isSecret: boolean;
  #lines?: Lines;

  constructor(
    readonly kind: FileKind,
    readonly path: string,
    readonly text: string,
  ) {
    // A glob or a slip can bring the profiles in as another kind of file.
    const holdsProfiles = /^[\uFEFF{ \t"]{0,6}connection(s|_profiles)"?:/m.test(text);
    this.isSecret = kind === "connections" || kind === "config" || holdsProfiles;
  }

  record(violation: Violation, map: Field): void {
    this.violations.push(violation);
    const names = this.doubted.get(map.contents) ?? new Set();
    this.doubted.set(map.contents, names);
    for (const name of violation.about) for (const set of [names, this.#doubtedAnywhere]) set.add(name);
  }

  get lines(): Lines {
    this.#lines ??= new Lines(this.text);
    return this.#lines;
  }

  /** A field of one of these names is misspelled, misplaced, invalid or missing somewhere in the file. */
  doubts(...names: readonly string[]): boolean {
    return names.some((name) => this.#doubtedAnywhere.has(name));
  }

  span(start: number, end: number): Span {
    return { file: this.path, start: this.lines.position(start), end: this.lines.position(end) };
  }

  /** Ends with its first line at the latest. */
  lineSpan(start: number, end: number): Span {
    const lineEnd = this.text.slice(start, end).search(/[\r\n]/);
    return this.span(start, lineEnd === -1 ? end : start + lineEnd);
  }

  comments(pattern: RegExp): Comment[] {
    if (!pattern.test(this.text)) return [];
    const comments: Comment[] = [];
    let offset = 0;
    let inScalar = false;
    for (const token of new Lexer().lex(this.text)) {
      if (!inScalar && token.startsWith("#") && pattern.test(token)) {
        comments.push({ text: token.trimEnd(), span: this.lineSpan(offset, offset + token.length) });
      }
      if (!isMarker(token)) offset += token.length;
      inScalar = token === CST.SCALAR;
    }
    return comments;
  }
}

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
