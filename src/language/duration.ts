const MINUTE = 60;
const HOUR = 60 * MINUTE;

const UNITS: readonly (readonly [spelling: RegExp, seconds: number])[] = [
  [/^(s|sec(ond)?s?)$/, 1],
  [/^(m|min(ute)?s?)$/, MINUTE],
  [/^(h|hrs?|hours?)$/, HOUR],
  [/^(d|days?)$/, 24 * HOUR],
  [/^(w|weeks?)$/, 7 * 24 * HOUR],
];

const PART = /(\d+(?:\.\d+)?) *([a-z]+) */g;

/** Of a text such as `1 day 6 hours`. Unset for any other text, and for no time at all. */
export function secondsIn(duration: string): number | undefined {
  const text = duration.trim().toLowerCase();
  if (text.replace(PART, "") !== "") return undefined;
  const parts = [...text.matchAll(PART)].map(
    ([, count, unit = ""]) => Number(count) * Number(UNITS.find(([spelling]) => spelling.test(unit))?.[1]),
  );
  return parts.reduce((sum, seconds) => sum + seconds, 0) || undefined;
}
