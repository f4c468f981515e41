import { Ajv, type ValidateFunction } from "ajv";
import { SCHEMAS } from "./index.ts";

export function createAjv(source = false): Ajv {
  const options = { allErrors: true, verbose: true, messages: false, strictTypes: false, code: { source, esm: true } };
  return new Ajv({ ...options, schemas: SCHEMAS });
}

let ajv: Ajv | undefined;

/** The bundle replaces this file by the compiled validators, since compiling takes longer than checking a project. */
export function validatorFor(kind: keyof typeof SCHEMAS): ValidateFunction {
  ajv ??= createAjv();
  return ajv.getSchema(kind) as ValidateFunction;
}
