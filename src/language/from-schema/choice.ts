import picomatch from "picomatch";
import { Refusal } from "../../diagnostics/refusal.ts";
import { some } from "../../diagnostics/words.ts";
import type { SourceTable } from "./source.ts";

/** The tables of the schemas that the globs of `--table` let through. */
export function chosenTables(tables: readonly SourceTable[], schemas: readonly string[], globs: readonly string[]) {
  const all = tables.filter(({ schema }) => schemas.includes(schema));
  const matching = (glob: string) => {
    const isMatch = picomatch(glob || "/", { bash: true, dot: true, nocase: true });
    return all.filter(({ schema, name }) => isMatch(name) || isMatch(`${schema}.${name}`));
  };
  const wanted = globs.filter((glob) => !glob.startsWith("!"));
  const idle = wanted.find((glob) => matching(glob).length === 0);
  if (idle !== undefined) {
    throw new Refusal(`--table '${idle}' matches no table`, {
      help: `The tables are: ${
        some(
          all.map(({ name }) => name),
          20,
        ) || "none"
      }.`,
    });
  }
  const included = new Set(wanted.length > 0 ? wanted.flatMap(matching) : all);
  const excluded = new Set(globs.flatMap((glob) => (glob.startsWith("!") ? matching(glob.slice(1)) : [])));
  return all.filter((table) => included.has(table) && !excluded.has(table));
}
