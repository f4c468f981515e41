import { distance } from "fastest-levenshtein";

/** Up to three candidates that the word may be a slip for, the nearest first. */
export function nearest(word: string, candidates: Iterable<string>): string[] {
  const typed = word.toLowerCase();
  // A schema or folder in common says little, so only the last name earns an allowance for slips.
  const name = typed.split(/[./](?!ya?ml$|json$)/).at(-1) ?? "";
  const allowance = Math.max(Math.min(2, typed.length - 1), name.length * 0.4);
  return [...new Set(candidates)]
    .map((candidate) => {
      const known = candidate.toLowerCase();
      const edits = distance(typed, known);
      const overlaps = Math.min(typed.length, known.length) > 2 && (known.includes(typed) || typed.includes(known));
      const isElsewhere = known.endsWith(`.${name}`) || known.endsWith(`/${name}`);
      return { candidate, edits, close: overlaps || isElsewhere || edits <= allowance };
    })
    .filter(({ close }) => close)
    .sort((a, b) => a.edits - b.edits)
    .slice(0, 3)
    .map(({ candidate }) => candidate);
}

/** The one candidate that the word is surely a slip for, so that replacing it can be offered as a fix. */
export function surelyMeant(word: string, candidates: Iterable<string>): string | undefined {
  const [first, second] = nearest(word, candidates);
  if (first === undefined) return undefined;
  const edits = (candidate: string) => distance(word.toLowerCase(), candidate.toLowerCase());
  return edits(first) <= 2 && (second === undefined || edits(second) > edits(first)) ? first : undefined;
}

/** ` (Did you mean: a, b?)` to end a message with, or nothing. */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  const close = nearest(word, candidates);
  return close.length > 0 ? ` (Did you mean: ${close.join(", ")}?)` : "";
}
