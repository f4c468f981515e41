import { findingsOf } from "../language/check.ts";
import type { FileSource } from "../language/files.ts";
import { readScenario, type Scenario } from "../language/scenario.ts";
import { readSyntax } from "../language/syntax/project.ts";
import { loadParser } from "../sql/expression.ts";
import type { ProjectReading } from "./project.ts";
import { FileReader } from "./project-files.ts";

export interface ScenarioReading extends Pick<ProjectReading, "findings" | "sources"> {
  /** Those of the files that have no error. */
  readonly scenarios: readonly Scenario[];
}

/** Reads the given files, or else all in tests/. It never throws on bad input. */
export async function readScenarios(source: FileSource, paths: readonly string[] = []): Promise<ScenarioReading> {
  const chosen = paths.length > 0 ? paths : (await source.list("tests")).filter((path) => /\.ya?ml$/i.test(path));
  const reader = new FileReader(source);
  const files = [];
  for (const path of chosen.toSorted()) files.push(await reader.read("scenario", path));
  await loadParser();

  const syntax = {
    ...readSyntax({ mappings: [], unlisted: [], unread: reader.unread }),
    files: files.filter((file) => !!file),
  };
  const findings = findingsOf(syntax).filter(({ severity }) => severity === "error");
  const isSound = (file: string) => findings.every(({ span }) => span.file !== file);
  const scenarios = syntax.files
    .flatMap(({ root, path }) => (root && isSound(path) ? readScenario(root, findings) : []))
    .filter(({ file }) => isSound(file));
  return { scenarios, findings, sources: new Map(syntax.files.map(({ path, text }) => [path, text])) };
}
