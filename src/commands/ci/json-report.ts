import { mkdtemp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Host } from "./host.ts";

/** Gives the report's path. Each has a folder of its own, since one job may handle several projects. */
export async function writeJsonReport(host: Host, report: object): Promise<string> {
  const path = join(await mkdtemp(join(host.outputFolder, "dmdl-")), "report.json");
  await writeFile(path, `${JSON.stringify(report, null, 2)}\n`);
  return path;
}
