import type { Position } from "./finding.ts";

/** Converts between offsets and positions. Columns count UTF-16 units, and a byte-order mark takes none. */
export class Lines {
  readonly #starts: number[];

  constructor(readonly text: string) {
    this.#starts = [text.startsWith("\uFEFF") ? 1 : 0];
    for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) this.#starts.push(at + 1);
  }

  position(offset: number): Position {
    let low = 0;
    let high = this.#starts.length - 1;
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.#start(middle + 1) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: Math.max(0, offset - this.#start(low + 1)) + 1 };
  }

  offset({ line, column }: Position): number {
    return this.#start(line) + column - 1;
  }

  /** Without its line end. */
  line(line: number): string {
    return this.text.slice(this.#start(line), this.#start(line + 1)).replace(/\r?\n$/, "");
  }

  #start(line: number): number {
    return this.#starts[line - 1] ?? this.text.length;
  }
}
