// Adds to a list by inserting text, so that every byte that is there stays.
import { isCollection, isMap, isSeq, type ParsedNode, stringify } from "yaml";
import type { TextEdit } from "../../diagnostics/finding.ts";
import type { Field, YamlFile } from "./file.ts";

export type Item = string | MapItem;

export interface MapItem {
  /** Those that are unset or empty lists are left out. */
  readonly fields: Readonly<Record<string, string | readonly Item[] | undefined>>;
  /** By the field that they stand beside. */
  readonly comments?: Readonly<Record<string, string | undefined>>;
}

/** Appends to the list under `key` in the map `owner`, and starts that list if there is none. */
export function appendItems(owner: Field, key: string, items: readonly Item[]): TextEdit {
  const { file } = owner;
  const map = owner.contents.node as ParsedNode;
  const entry = owner.contents.entries?.get(key);
  const list = entry?.contents.node;
  const newLine = (column: number) => (file.text.includes("\r\n") ? "\r\n" : "\n") + " ".repeat(column);
  const insert = (start: number, text: string, end = start) => ({ span: file.span(start, end), text });
  const block = (column: number) =>
    items
      .flatMap(blockLines)
      .map((line) => newLine(column) + line)
      .join("");
  const flow = (column: number) =>
    items.map((item, index) => newLine(column) + flowLine(item, file, index < items.length - 1)).join("") +
    (items.every((item) => typeof item === "string") ? "" : newLine(column));

  if (isSeq(list)) {
    const column = columnOf(file, list);
    if (!list.flow) return insert(lineEnd(file, endOf(list)), block(column));
    const last = list.items.at(-1);
    return last ? insert(endOf(last), `,${flow(columnOf(file, last))}`) : insert(list.range[0] + 1, flow(column + 1));
  }
  const column = columnOf(file, map);
  const isFlow = isMap(map) && map.flow;
  if (list && list.range[1] > list.range[0]) return insert(list.range[0], `[${flow(column + 2)}]`, list.range[1]);
  if (entry?.key && !isFlow) return insert(lineEnd(file, entry.key.range[1]), block(column + 2));
  if (entry?.key) return insert(file.text.indexOf(":", entry.key.range[1]) + 1, ` [${flow(column + 2)}]`);
  if (!isFlow) return insert(lineEnd(file, endOf(map)), `${newLine(column)}${key}:${block(column + 2)}`);
  const last = map.items.at(-1);
  return insert(endOf(last?.value ?? last?.key ?? map), `, ${isJson(file) ? `"${key}"` : key}: [${flow(column + 2)}]`);
}

export function blockLines(item: Item): string[] {
  if (typeof item === "string") return [`- ${scalar(item)}`];
  return mapLines(item).map((line, index) => `${index === 0 ? "-" : " "} ${line}`);
}

export function mapLines(item: MapItem): string[] {
  return entriesOf(item).flatMap(({ name, value, comment }) => {
    const remark = comment ? ` # ${comment}` : "";
    if (typeof value === "string") return `${name}: ${scalar(value)}${remark}`;
    return [`${name}:${remark}`, ...value.flatMap(blockLines).map((line) => `  ${line}`)];
  });
}

function entriesOf({ fields, comments }: MapItem) {
  return Object.entries(fields).flatMap(([name, value]) =>
    value?.length ? { name, value, comment: comments?.[name]?.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " ") } : [],
  );
}

function flowLine(item: Item, file: YamlFile, hasNext: boolean): string {
  const quoted = (text: string) => (isJson(file) || /[,[\]{}]/.test(text) ? JSON.stringify(text) : scalar(text));
  const remarks: string[] = [];
  const flow = (one: Item): string => {
    if (typeof one === "string") return quoted(one);
    const pairs = entriesOf(one).map(({ name, value, comment }) => {
      if (comment && !isJson(file)) remarks.push(` # ${comment}`);
      if (typeof value !== "string") return `${quoted(name)}: [${value.map(flow).join(", ")}]`;
      // JSON has no comments, so there the mark is an SQL comment in the expression.
      const isMarked = comment && isJson(file) && /expression$|^valid_to$|^deleted_when$/.test(name);
      return `${quoted(name)}: ${quoted(isMarked ? `${value} -- ${comment}` : value)}`;
    });
    return `{${pairs.join(", ")}}`;
  };
  return flow(item) + (hasNext ? "," : "") + remarks.join("");
}

/** On one line, and quoted only if YAML needs it. */
export function scalar(text: string): string {
  return /[\r\n]/.test(text) ? JSON.stringify(text) : stringify(text, { lineWidth: 0 }).trimEnd();
}

function isJson(file: YamlFile): boolean {
  return file.path.toLowerCase().endsWith(".json");
}

/** Counted from 0. */
function columnOf(file: YamlFile, node: ParsedNode): number {
  return file.lines.position(node.range[0]).column - 1;
}

/** Where its last value ends. A block collection's own range also takes in the comments below it. */
function endOf(node: ParsedNode): number {
  if (!isCollection(node) || node.flow) return node.range[1];
  const last = isMap(node) ? (node.items.at(-1)?.value ?? node.items.at(-1)?.key) : node.items.at(-1);
  return last ? endOf(last) : node.range[1];
}

function lineEnd({ text }: YamlFile, offset: number): number {
  // A block scalar ends after its line break.
  const end = text.indexOf("\n", offset - 1);
  if (end === -1) return text.length;
  return text[end - 1] === "\r" ? end - 1 : end;
}
