import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";

/** Each file appears whole or not at all. The dot keeps node-pg-migrate from a file that a crash leaves behind. */
export async function replaceFiles(
  folder: string,
  files: ReadonlyMap<string, string>,
  stale: readonly string[],
): Promise<void> {
  for (const [path, text] of files) {
    const file = join(folder, path);
    const partial = join(dirname(file), `.${basename(file)}.${process.pid}`);
    await mkdir(dirname(file), { recursive: true });
    await writeFile(partial, text);
    await rename(partial, file);
  }
  for (const path of stale) await rm(join(folder, path));
}
