import type { Finding, TextEdit } from "../../diagnostics/finding.ts";
import { didYouMean, surelyMeant } from "../../diagnostics/suggest.ts";
import { some } from "../../diagnostics/words.ts";
import type { ProjectSyntax } from "../syntax/project.ts";
import type { Field, Violation, YamlFault } from "../yaml/file.ts";

export type Problem = Omit<Finding, "rule" | "severity">;

/** A rule stays silent where another one has the cause, so that one mistake gives one finding. */
export interface Rule {
  readonly id: string;
  readonly severity: Finding["severity"];
  check(project: ProjectSyntax): Iterable<Problem>;
}

export function faultsOf({ files }: ProjectSyntax, kind: YamlFault["kind"]): Problem[] {
  return files.flatMap((file) => file.faults.flatMap(({ kind: found, ...problem }) => (found === kind ? problem : [])));
}

export function violationsOf({ files }: ProjectSyntax, ...kinds: readonly Violation["kind"][]): Violation[] {
  return files.flatMap((file) => file.violations.filter((violation) => kinds.includes(violation.kind)));
}

/** Replaces a scalar's value, and keeps its quotes. */
export function replaceValue(field: Field, text: string): TextEdit {
  return { span: field.spanOf(0, field.text.length), text };
}

/** A reference that finds nothing, with suggestions, and a fix when one of them is surely meant. */
export function notFound(reference: Field, message: string, known: readonly string[], help?: string): Problem {
  const meant = surelyMeant(reference.text, known);
  return {
    span: reference.span,
    message: message + didYouMean(reference.text, known),
    ...(meant === undefined ? { help } : { fix: replaceValue(reference, meant) }),
  };
}

/** `a, b or c`, cut short after a few. */
export function listed(words: readonly string[], conjunction = "or"): string {
  return some(words, words.length > 12 ? 11 : 12, conjunction);
}

/** Each thing whose key an earlier one has, with the first of those. */
export function* repeats<T>(things: Iterable<T>, keyOf: (thing: T) => unknown): Iterable<[again: T, first: T]> {
  const seen = new Map<unknown, T>();
  for (const thing of things) {
    const key = keyOf(thing);
    const first = seen.get(key);
    if (first !== undefined) yield [thing, first];
    else if (key !== undefined) seen.set(key, thing);
  }
}
