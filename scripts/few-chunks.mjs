import { relative, resolve } from "node:path";

/** What every command that reaches a database has in common. */
const CORE = ["./src/postgres/load.ts", "./src/postgres/target.ts", "./src/commands/migrating/own-warehouse.ts"];

/** These must stay quick without it. */
const WITHOUT_CORE = /(checking|failure)\.ts$/;

/**
 * An esbuild plugin. esbuild makes a chunk for each combination of lazy modules that share some code, and Node takes
 * over half a millisecond to load even the smallest. When they all import the same core, that is one chunk, not sixty.
 */
export const fewChunks = {
  name: "few-chunks",
  setup(build) {
    build.onResolve({ filter: /^\..*\.ts$/ }, ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import" || WITHOUT_CORE.test(path)) return undefined;
      return { namespace: "lazy", path: relative(".", resolve(resolveDir, path)).replaceAll("\\", "/") };
    });
    build.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      contents: `${CORE.map((file) => `import "${file}";`).join("\n")}\nexport * from "./${path}";`,
      resolveDir: ".",
    }));
  },
};
