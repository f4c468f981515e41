export interface RunRange {
  readonly first: string;
  readonly last: string;
}

export const RUN_RANGE = "a run's number, such as 41, or the first and the last, such as 41..43";

/** Nothing if the text is not `RUN_RANGE`. */
export function parseRunRange(text: string): RunRange | undefined {
  const [, first, last] = /^\s*0*(\d+)\s*(?:\.\.\s*0*(\d+)\s*)?$/.exec(text) ?? [];
  return first === undefined ? undefined : { first, last: last ?? first };
}
