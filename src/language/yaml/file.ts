import { CST, Lexer } from "yaml";
import type { Span } from "../../diagnostics/finding.ts";
import { Lines } from "../../diagnostics/lines.ts";
import type { FileKind } from "../schemas/index.ts";
import type { Violation } from "../schemas/validate.ts";
import { isMarker } from "./document.ts";
import type { Contents, Field } from "./field.ts";

/** How many are shown of a file that is full of errors. */
export const FIRST_ERRORS = 100;

export interface YamlFault {
  readonly kind: "syntax" | "duplicate-key" | "too-large";
  readonly span: Span;
  readonly message: string;
  readonly help: string;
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
