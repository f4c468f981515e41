import picomatch from "picomatch";
import type { FileSet } from "../../language/definition.ts";
import type { ListedFile } from "../../load/requests.ts";
import { type FileStore, namingFile } from "./store.ts";

/** What Excel leaves beside an open file, and Spark and Hadoop beside their output. A glob skips hidden files itself. */
const LEFTOVER = /(^|\/)(~\$|_(SUCCESS$|temporary\/|started_|committed_|(common_)?metadata$))/;
const EXTENSION = /\.(csv(\.gz)?|parquet)$/i;

/** The files to read, in name order. With `lastRead`, each has a fingerprint. */
export async function listFiles(
  store: FileStore,
  { glob, pick }: FileSet,
  lastRead?: (path: string) => string | undefined,
): Promise<ListedFile[]> {
  // The library would read these as a regular expression's.
  const isMatch = picomatch(glob.replace(/[()|"]/g, "\\$&"), { nonegate: true, noextglob: true });
  // What all matches start with, short of an ending, which may be in capitals.
  const start = glob.replace(/[*?[{].*/, "").replace(/\.[^/]*$/, "");
  const found = await store.list({
    start,
    isDeep: /\/|\*\*/.test(glob.slice(start.length)),
    // Some programs write ORDERS.CSV, which *.csv must not pass over in silence.
    matches: (path) =>
      !LEFTOVER.test(path) && (isMatch(path) || isMatch(path.replace(EXTENSION, (text) => text.toLowerCase()))),
  });
  const files = found.sort((one, other) => (one.path < other.path ? -1 : 1)).slice(pick === "newest" ? -1 : 0);
  if (!lastRead) return files;
  const listed: ListedFile[] = [];
  for (const file of files) {
    listed.push({ ...file, fingerprint: await namingFile(file, () => store.fingerprint(file, lastRead(file.path))) });
  }
  return listed;
}
