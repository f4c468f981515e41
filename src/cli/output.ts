// All that the CLI prints for people goes through here.
import { fstatSync } from "node:fs";
import { harmless, withoutRunnerCommands } from "../report/harmless.ts";

/** Whether reports may colour their text. */
export const color = Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== "dumb";

// biome-ignore lint/suspicious/noControlCharactersInRegex: bold, dim, underline and the colours, none of which hides text
const STYLE = /(\x1b\[(?:[0124]|2[24]|3[1-69]|90)m)/;

function safe(text: string): string {
  const pieces = color ? text.split(STYLE) : [text];
  const clean = pieces.map((piece, index) => (index % 2 === 1 ? piece : harmless(piece))).join("");
  return forRunner(clean);
}

function forRunner(text: string): string {
  return process.env.GITHUB_ACTIONS || process.env.TF_BUILD ? withoutRunnerCommands(text) : text;
}

/** A result, on standard output. */
export function print(text: string): void {
  if (text !== "") process.stdout.write(`${safe(text).replace(/\n$/, "")}\n`);
}

/** Progress, a warning or an error, on standard error. */
export function note(text: string): void {
  if (text !== "") process.stderr.write(`${safe(text).replace(/\n$/, "")}\n`);
}

/** Rows for a program or a person. Only a terminal and a CI log need them changed. */
export async function printData(pieces: AsyncIterable<string>): Promise<void> {
  const { stdout } = process;
  const adapt = stdout.isTTY ? safe : fstatSync(stdout.fd).isFile() ? String : forRunner;
  for await (const piece of pieces) {
    const failure = await new Promise((written) => stdout.write(adapt(piece), written));
    if (failure) return;
  }
}

/** Prints a command's result as `--format` asks. */
export function report<T>(options: { readonly format?: string }, data: T, render: (data: T) => string): void {
  print(options.format === "json" ? JSON.stringify(data, null, 2) : render(data));
}
