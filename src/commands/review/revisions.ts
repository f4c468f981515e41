// A review sees three revisions: the base, the proposal (the checkout, which is usually a merge) and the head commit.
import { posix } from "node:path";
import type { FileSource } from "../../language/files.ts";
import { type History, MAX_GENERATED_BYTES, readHistory } from "../../migrations/chain/history.ts";
import { LOCK_FILE } from "../../migrations/chain/lock.ts";
import { MIGRATIONS_FOLDER } from "../../migrations/chain/migration.ts";
import type { ProjectReading } from "../../workspace/project.ts";
import { isDataFile } from "../../workspace/project-files.ts";
import { changedBlocks, movedLine } from "./line-diff.ts";

export interface Base {
  readonly history: History;
  /** The project's files that the proposal changes, each with its text in the base if it has one. */
  readonly changed: ReadonlyMap<string, string | undefined>;
}

export async function textOf(files: FileSource, path: string): Promise<string | undefined> {
  const file = await files.read(path, MAX_GENERATED_BYTES);
  return file.kind === "text" ? file.text : undefined;
}

/** The base is never validated: what it has built is in its migrations, whatever state its YAML is in. */
export async function readBase(base: FileSource, proposal: FileSource, reading: ProjectReading): Promise<Base> {
  const changed = await differences(base, proposal, await projectPaths([base, proposal], reading));
  const history = await readHistory(base);
  return { history, changed: new Map([...changed].map(([path, { one }]) => [path, one])) };
}

async function projectPaths(sides: readonly FileSource[], { syntax }: ProjectReading): Promise<string[]> {
  const { mappings, queries = [], unread } = syntax.read;
  // Other folders may hold anything, so only these show which files were deleted.
  const folders = new Set(["mappings", "tests", MIGRATIONS_FOLDER, ...mappings.map(({ path }) => posix.dirname(path))]);
  const own = [...folders].filter((folder) => !folder.startsWith("."));
  const listed = (await Promise.all(sides.flatMap((side) => own.map((folder) => side.list(folder))))).flat();
  return [
    ...[...syntax.files, ...queries, ...unread].map(({ path }) => path),
    ...listed.filter((path) => isDataFile(path) || path.startsWith(`${MIGRATIONS_FOLDER}/`)),
    "connections.yaml",
    LOCK_FILE,
  ];
}

/** All are asked for at once, so that a host can fetch them in one request. Line ends are no difference. */
export async function differences(first: FileSource, second: FileSource, paths: readonly string[]) {
  const distinct = [...new Set(paths)];
  const read = (files: FileSource) => Promise.all(distinct.map((path) => textOf(files, path)));
  const [ones, others] = await Promise.all([read(first), read(second)]);
  const pairs = distinct.map((path, index) => [path, { one: ones[index], other: others[index] }] as const);
  const plain = (text?: string) => text?.replaceAll("\r\n", "\n");
  return new Map(pairs.filter(([, { one, other }]) => one !== other && plain(one) !== plain(other)));
}

/** The number that a line of the proposal has in the head commit, unless it came from the base. */
export type HeadLine = (file: string, line: number) => number | undefined;

export async function headLines(proposal: FileSource, head: FileSource, paths: readonly string[]): Promise<HeadLine> {
  const changed = [...(await differences(proposal, head, paths))];
  const blocks = new Map(changed.map(([path, { one = "", other = "" }]) => [path, changedBlocks(one, other)]));
  return (file, line) => movedLine(blocks.get(file) ?? [], line);
}
