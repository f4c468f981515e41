import { diffLines, parsePatch } from "diff";

/** Comparing takes time in proportion to the square of this. Past it, the whole file counts as changed. */
const MAX_CHANGED_LINES = 2000;

/** Lines that replace others. Starts count from 1, and a start with no lines is the line that follows. */
export interface Block {
  readonly oldStart: number;
  readonly oldCount: number;
  readonly newStart: number;
  readonly newCount: number;
}

export function changedBlocks(before: string, after: string): Block[] {
  const parts = diffLines(before, after, { stripTrailingCr: true, maxEditLength: MAX_CHANGED_LINES });
  if (parts === undefined) {
    return [{ oldStart: 1, oldCount: before.split("\n").length, newStart: 1, newCount: after.split("\n").length }];
  }
  const blocks = [];
  let block = { oldStart: 1, oldCount: 0, newStart: 1, newCount: 0 };
  for (const { added, removed, count } of parts) {
    if (added) block.newCount += count;
    else if (removed) block.oldCount += count;
    else {
      blocks.push(block);
      const oldStart = block.oldStart + block.oldCount + count;
      block = { oldStart, oldCount: 0, newStart: block.newStart + block.newCount + count, newCount: 0 };
    }
  }
  return [...blocks, block].filter(({ oldCount, newCount }) => oldCount + newCount > 0);
}

/** The number that a line has after the blocks, unless one of them replaced it. */
export function movedLine(blocks: readonly Block[], line: number): number | undefined {
  const last = blocks.findLast(({ oldStart }) => oldStart <= line);
  if (last === undefined) return line;
  const past = line - (last.oldStart + last.oldCount);
  return past < 0 ? undefined : last.newStart + last.newCount + past;
}

export function withBlockUndone(before: string, after: string, block: Block): string {
  const original = before.split("\n").slice(block.oldStart - 1, block.oldStart - 1 + block.oldCount);
  const lines = after.split("\n");
  return [...lines.slice(0, block.newStart - 1), ...original, ...lines.slice(block.newStart - 1 + block.newCount)].join(
    "\n",
  );
}

export interface PatchLine {
  readonly hunk: number;
  /** Unset for an added line. */
  readonly oldLine?: number;
}

/** The lines of a patch's new side, which are those that take a comment. */
export function patchLines(patch: string): ReadonlyMap<number, PatchLine> {
  const shown = new Map<number, PatchLine>();
  for (const [hunk, { oldStart, newStart, lines }] of (parsePatch(patch)[0]?.hunks ?? []).entries()) {
    let [oldLine, newLine] = [oldStart, newStart];
    for (const [sign] of lines) {
      if (sign === "-") oldLine++;
      if (sign === "+") shown.set(newLine++, { hunk });
      if (sign === " ") shown.set(newLine++, { hunk, oldLine: oldLine++ });
    }
  }
  return shown;
}
