import standalone from "ajv/dist/standalone/index.js";
import { tsImport } from "tsx/esm/api";

/** An esbuild plugin that puts ajv's output in the bundle in place of its compiler, which is slow to load and run. */
export const compiledValidators = {
  name: "compiled-validators",
  setup(build) {
    build.onLoad({ filter: /language.schemas.validators\.ts$/ }, async () => {
      const { createAjv } = await tsImport("../src/language/schemas/validators.ts", import.meta.url);
      const ajv = createAjv(true);
      const kinds = Object.keys(ajv.opts.schemas);
      const validators = standalone(ajv, Object.fromEntries(kinds.map((kind) => [kind, kind])));
      return { contents: `${validators}\nexport const validatorFor = (kind) => ({ ${kinds} })[kind];` };
    });
  },
};
