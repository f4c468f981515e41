// The workflow's marts as written, with their SQL parsed and its names looked up.
import type { Span } from "../../diagnostics/finding.ts";
import { Lines } from "../../diagnostics/lines.ts";
import type { SqlFault } from "../../sql/expression.ts";
import { type ParsedQuery, parseQuery } from "../../sql/query.ts";
import { type Reference, resolveNames } from "../../sql/references.ts";
import { pathOf } from "../files.ts";
import { readableNames } from "../marts.ts";
import { martNames, TARGET_SCHEMA } from "../names.ts";
import type { Comment, Field } from "../yaml/file.ts";
import type { CodeReader } from "./code.ts";
import { type ModelSyntax, type Named, named } from "./model.ts";
import { readTests, type TestSyntax } from "./tests.ts";

export interface SqlFile {
  readonly path: string;
  readonly text: string;
}

export interface MartSyntax extends Named {
  /** Its relation's. */
  readonly name: string;
  /** Unset when it could not be read. With it comes either `parsed` or `fault`. */
  readonly file?: SqlFile;
  readonly parsed?: ParsedQuery;
  readonly fault?: SqlFault;
  readonly references: readonly Reference[];
  readonly lines: Lines;
  readonly comments: readonly Comment[];
  /** `column` is the entry of `tests`, whose key is the name. */
  readonly tests: readonly { readonly name: string; readonly column: Field; readonly list: readonly TestSyntax[] }[];
  spanOf(range: { readonly start: number; readonly end: number }): Span;
}

/** Only such a file is read, so that no finding can quote one that holds passwords. */
export function isSqlPath(entry: Field): boolean {
  return /^[^\n]+\.sql$/i.test(entry.text);
}

export function readMarts(workflow: Field | undefined, files: readonly SqlFile[], code: CodeReader): MartSyntax[] {
  return named(workflow?.list("marts") ?? []).map(({ field, id }) => {
    const entry = field.get("sql");
    const file = entry && files.find(({ path }) => path === pathOf(entry));
    const lines = new Lines(file?.text ?? "");
    const result = file && (unreadable(file.text) ?? parseQuery(file.text));
    const [fault, parsed] = result && "fault" in result ? [result] : [undefined, result];
    const tests = field.get("tests");
    const spanOf: MartSyntax["spanOf"] = ({ start, end }) => ({
      file: file?.path ?? "",
      start: lines.position(start),
      end: lines.position(end),
    });
    const comments = parsed?.tokens.filter(({ kind }) => kind === "comment") ?? [];
    return {
      field,
      id,
      name: martNames(id.text).relation,
      file,
      parsed,
      fault,
      references: parsed ? resolveNames(parsed.tree).references : [],
      tests: [...(tests?.contents.entries ?? [])].map(([name, column]) => ({
        name,
        column,
        list: readTests(tests?.list(name) ?? [], code),
      })),
      lines,
      comments: comments.map((token) => ({ text: token.text, span: spanOf(token) })),
      spanOf,
    };
  });
}

function unreadable(text: string): SqlFault | undefined {
  const start = text.search(/[\0\uFFFD]/);
  return start === -1 ? undefined : { fault: "the file is not UTF-8 text", start, end: start + 1 };
}

/** Whether a name is looked up in the target schema. */
export function isInTarget({ schema = TARGET_SCHEMA }: Reference): boolean {
  return schema === TARGET_SCHEMA;
}

export function martsReadBy({ references }: MartSyntax, marts: readonly MartSyntax[]): MartSyntax[] {
  return marts.filter(({ name }) =>
    references.some((one) => one.kind === "relation" && isInTarget(one) && one.name === name),
  );
}

export function readableIn({ entitiesById, relationships }: ModelSyntax): ReadonlyMap<string, readonly string[]> {
  return readableNames({
    entities: [...entitiesById.keys()].map((id) => ({ id })),
    relationships: relationships.map(({ fullId, source, target }) => ({
      id: fullId,
      source: source.text,
      target: target.text,
    })),
  });
}

export function spanAt(mart: MartSyntax, location: number | undefined): Span {
  return mart.parsed ? mart.spanOf(mart.parsed.tokenAt(location)) : mart.id.span;
}
