import type { Finding } from "../../diagnostics/finding.ts";
import type { FileSource } from "../../language/files.ts";
import { type ProjectReading, readProject } from "../../workspace/project.ts";
import { changedBlocks, withBlockUndone } from "./line-diff.ts";
import type { Base } from "./revisions.ts";

/** Each trial checks the whole project again, so a large project gets few. */
const TRIALS = { most: 20, bytes: 500_000 };

export interface Cause {
  readonly file: string;
  /** The lines of the proposal that a comment could go on, best first. */
  readonly lines: readonly number[];
}

/** A finding's message without the line numbers in it, which move. */
export function gist({ rule, span, message }: Finding): string {
  return JSON.stringify([rule, span.file, message.replace(/(?<=\bline |\w:)\d+/g, "")]);
}

/** Finds the edit behind each finding by undoing one edit at a time, and seeing which findings go with it. */
export async function findCauses(
  findings: readonly Finding[],
  { proposal, reading, base }: { proposal: FileSource; reading: ProjectReading; base: Base },
): Promise<Map<Finding, Cause>> {
  const causes = new Map<Finding, Cause>();
  const size = [...reading.sources.values()].reduce((sum, text) => sum + text.length, 0);
  const trials = Math.min(TRIALS.most, Math.ceil(TRIALS.bytes / size));
  const sought = findings.filter((finding) => reading.findings.includes(finding));
  if (sought.length === 0) return causes;

  for (const { file, before, after, block } of edits(reading, base).slice(0, trials)) {
    const text = withBlockUndone(before, after, block);
    const trial = await readProject({
      list: (folder) => proposal.list(folder),
      read: async (path, maxBytes) => (path === file ? { kind: "text", text } : proposal.read(path, maxBytes)),
    });
    // A file that no longer parses hides its findings.
    if (trial.findings.some(({ rule }) => rule === "yaml-syntax")) continue;
    const remaining = new Set(trial.findings.map(gist));
    for (const finding of sought.filter((one) => !causes.has(one) && !remaining.has(gist(one)))) {
      causes.set(finding, { file, lines: [block.newStart, block.newStart - 1] });
    }
    if (causes.size === sought.length) break;
  }
  return causes;
}

/** Those that replace or remove something come first, since additions seldom break other lines. */
function edits({ sources }: ProjectReading, { changed }: Base) {
  const all = [...changed].flatMap(([file, before]) => {
    const after = sources.get(file);
    if (before === undefined || after === undefined) return [];
    return changedBlocks(before, after).map((block) => ({ file, before, after, block }));
  });
  return all.sort((one, other) => Math.sign(other.block.oldCount) - Math.sign(one.block.oldCount));
}
