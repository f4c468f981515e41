import { spawnSync } from "node:child_process";
import { resolve } from "node:path";

export const CLI = resolve(import.meta.dirname, "../dist/cli.js");
const REPORT_MEMORY = `data:text/javascript,process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS))`;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] as number;
}

/** The median of some runs. `prepare` is not timed. */
export async function seconds(work: () => unknown, runs = 1, prepare?: () => unknown): Promise<number> {
  const times = [];
  for (let run = 0; run < runs; run += 1) {
    await prepare?.();
    const start = performance.now();
    await work();
    times.push((performance.now() - start) / 1000);
  }
  return median(times);
}

export function node(folder: string, ...args: string[]): string {
  const env = { ...process.env, DMDL_DATABASE_URL: undefined };
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: folder, env, encoding: "utf8" });
  if (status !== 0) throw new Error(`node ${args.join(" ")} failed:\n${stdout}${stderr}`);
  return stderr;
}

export function dmdl(folder: string, ...args: string[]): void {
  node(folder, CLI, ...args);
}

/** Runs the command and gives its peak memory in MB. */
export function dmdlMemory(folder: string, ...args: string[]): number {
  return Number(/peak (\d+)/.exec(node(folder, "--import", REPORT_MEMORY, CLI, ...args))?.[1]) / 1024;
}

export function againstYardstick(spent: number, yardstick: number): string {
  return `${spent.toFixed(2)} s, ${(spent / yardstick).toFixed(1)}×`;
}

export function tableRow(cells: readonly (string | number)[]): string {
  return `| ${cells.join(" | ")} |`;
}

export function tableHead(cells: readonly string[]): string {
  return `\n${tableRow(cells)}\n|${"---|".repeat(cells.length)}`;
}
