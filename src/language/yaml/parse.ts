import { isAlias, isMap, isScalar, type ParsedNode, type YAMLError, type YAMLMap } from "yaml";
import { MAX_FILE_BYTES } from "../files.ts";
import type { FileKind } from "../schemas/index.ts";
import { validate } from "../schemas/validate.ts";
import { readDocument, TooLarge } from "./document.ts";
import { type Contents, FIRST_ERRORS, Field, type YamlFault, YamlFile } from "./file.ts";

const MAX_VALUES = 1_500_000;
const QUOTE_IT = `A value that holds ": " or " #", or starts with a quote or a symbol, needs double quotes around all of it.`;
const LONE_CR = { message: "This line ends with a lone CR", help: "Save the file with LF or CRLF line ends." };
const NOT_UTF8 = { message: "This file is not UTF-8 text", help: "Save it as UTF-8." };

/** Parses a file and validates it against its schema. What is wrong with it is recorded in the result. */
export function parseFile(kind: FileKind, path: string, text: string): YamlFile {
  const file = new YamlFile(kind, path, text);
  const unreadable = /[\0\uFFFD]|\r(?![\r\n])/.exec(text);
  if (unreadable) {
    const fault = unreadable[0] === "\r" ? LONE_CR : NOT_UTF8;
    file.faults.push({ kind: "syntax", span: file.span(unreadable.index, unreadable.index + 1), ...fault });
    return file;
  }
  try {
    readInto(file);
  } catch (error) {
    if (!(error instanceof TooLarge)) throw error;
    const { message, offset, help } = error;
    file.faults.push({ kind: "too-large", span: file.span(offset, offset), message, help });
  }
  return file;
}

function readInto(file: YamlFile): void {
  const document = readDocument(file.text);
  // An unknown tag is only a warning to YAML, but it swallows the start of a value such as `!done`.
  const errors = [...document.errors, ...document.warnings.filter(({ code }) => code === "TAG_RESOLVE_FAILED")];
  // What follows the first syntax error is mostly its echo.
  const [error] = errors.sort((a, b) => a.pos[0] - b.pos[0]);
  if (error) {
    file.faults.push({ kind: "syntax", span: file.lineSpan(...error.pos), ...explain(error, file) });
    return;
  }
  const root = new Field(file, new TreeReader(file).read(document.contents));
  if (root.contents.size > MAX_FILE_BYTES) {
    throw new TooLarge("The aliases in this file expand to more than 10 MB", 0, "Use fewer nested aliases.");
  }
  if (root.contents.values > MAX_VALUES) {
    throw new TooLarge("This file has more than 1.5 million values, with its aliases written out", 0);
  }
  const isUsable = () => file.faults.every(({ kind }) => kind === "duplicate-key");
  if (isUsable()) validate(root);
  if (isUsable() && !root.rejected) file.root = root;
}

function explain({ code, message, pos }: YAMLError, file: YamlFile): { message: string; help: string } {
  if (code === "MULTIPLE_DOCS") return { message: "A second YAML document starts here", help: "Keep one to a file." };
  if (code === "TAB_AS_INDENT") return { message: "This line is indented with a tab", help: "Indent with spaces." };
  const line = file.lines.line(file.lines.position(pos[0]).line);
  if (line.startsWith("```")) return { message: "This is a Markdown fence, not YAML", help: "Remove it." };
  if (line.includes("\u00A0"))
    return { message: "This line holds a no-break space", help: "Type a plain space there." };
  const cause = file.isSecret ? code.toLowerCase().replaceAll("_", " ") : message;
  return { message: `Invalid YAML: ${cause}`, help: `Check the indentation here. ${QUOTE_IT}` };
}

/** Resolves aliases and merge keys in one pass, without copying what they stand for. */
class TreeReader {
  readonly #anchors = new Map<string, Contents>();
  /** Merging does copy, so it stops once the file is known to be too large. */
  #mergedSize = 0;
  readonly #counts = { syntax: 0, "duplicate-key": 0, "too-large": 0 };

  constructor(readonly file: YamlFile) {}

  read(node: ParsedNode | null): Contents {
    if (node === null) return { node, data: undefined, size: 1, values: 1 };
    if (isAlias(node)) {
      const anchored = this.#anchors.get(node.source);
      return anchored ?? this.#fault(node, "This alias has no anchor above it", QUOTE_IT);
    }
    const contents = this.#contents(node);
    if (node.anchor) this.#anchors.set(node.anchor, contents);
    return contents;
  }

  #contents(node: Exclude<ParsedNode, { source: string; resolve: unknown }>): Contents {
    if (isMap(node)) return this.#map(node);
    if (isScalar(node)) {
      if (node.source.includes("\0")) return this.#fault(node, "PostgreSQL cannot store a NUL character", "Remove it.");
      return { node, data: node.value ?? undefined, size: node.source.length + 1, values: 1 };
    }
    const items = node.items.map((item) => new Field(this.file, this.read(item)));
    return { node, items, data: items.map((item) => item.contents.data), ...measure(items) };
  }

  #map(node: YAMLMap.Parsed): Contents {
    const entries = new Map<string, Field>();
    const merged: Contents[] = [];
    let previous: Field | undefined;
    for (const { key, value } of node.items) {
      const name = new Field(this.file, this.read(key)).text;
      const field = new Field(this.file, this.read(value), key, previous);
      previous = field;
      const first = entries.get(name);
      if (name === "<<") {
        const sources = field.contents.items?.map((item) => item.contents) ?? [field.contents];
        if (field.contents.node && sources.some((source) => !source.entries)) {
          this.#fault(key, "Only maps can be merged with <<", "Give it the alias of a map, or a list of them.");
        }
        merged.push(...sources);
      } else if (first) {
        const message = `Duplicate key '${name}': it is already on line ${first.keySpan.start.line}`;
        const help = "Remove one. If this starts the next item of a list, put '- ' before it.";
        this.#report({ kind: "duplicate-key", span: field.keySpan, message, help });
      } else entries.set(name, field);
    }
    for (const source of merged) {
      if (this.#mergedSize > MAX_FILE_BYTES) return { node, data: undefined, size: this.#mergedSize, values: 1 };
      this.#mergedSize += source.size;
      for (const [name, field] of source.entries ?? []) if (!entries.has(name)) entries.set(name, field);
    }
    const data: Record<string, unknown> = Object.create(null);
    for (const [name, { contents }] of entries) data[name] = contents.data === "" ? undefined : contents.data;
    return { node, entries, data, ...measure(entries.values()) };
  }

  /** Duplicate keys alone leave the file in use, so a fault of another kind is never dropped in favour of them. */
  #report(fault: YamlFault): void {
    if (++this.#counts[fault.kind] <= FIRST_ERRORS) this.file.faults.push(fault);
  }

  #fault(node: ParsedNode, message: string, help: string): Contents {
    this.#report({ kind: "syntax", span: this.file.lineSpan(node.range[0], node.range[1]), message, help });
    return { node: null, data: undefined, size: 1, values: 1 };
  }
}

function measure(fields: Iterable<Field>): Pick<Contents, "size" | "values"> {
  let [size, values] = [1, 1];
  for (const { contents, key } of fields) {
    size += contents.size + (key ? key.range[1] - key.range[0] : 0);
    values += contents.values;
  }
  return { size, values };
}
