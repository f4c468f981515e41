import type { ErrorObject } from "ajv";
import { isMap, isScalar } from "yaml";
import { nearest } from "../../diagnostics/suggest.ts";
import type { Field } from "../yaml/file.ts";
import { FIRST_ERRORS, type Violation } from "../yaml/file.ts";
import type { Schema } from "./build.ts";
import { validatorFor } from "./validators.ts";

const MAX_ERRORS = 10_000;

/** Records the violations in the file, and marks the values that cannot be used. */
export function validate(root: Field): void {
  const { file } = root;
  if (file.kind === "config") return;
  const validator = validatorFor(file.kind);
  if (validator(root.contents.data ?? {})) return;
  const errors = (validator.errors ?? []).filter(
    (error) => error.keyword !== "if" && !/anyOf\//.test(error.schemaPath),
  );
  if (errors.length > MAX_ERRORS) {
    errors.length = FIRST_ERRORS;
    const message = `This file has over 10,000 errors, of which only the first ${FIRST_ERRORS} are shown`;
    file.faults.push({ kind: "too-large", span: file.span(0, 0), message, help: "Is it the right file?" });
  }
  // Unknown fields come first, since a misspelled field explains a missing one.
  const rank = (error: ErrorObject) => ["type", "additionalProperties"].indexOf(error.keyword);
  for (const error of errors.sort((a, b) => rank(b) - rank(a))) {
    const { field, owner, name } = follow(root, error.instancePath);
    const violation = field.rejected ? undefined : violationOf(error, field, name);
    if (!violation) continue;
    const inside = ["missing", "unknown", "conflict", "comma"].includes(violation.kind);
    if (!inside) field.rejected = true;
    file.record(violation, inside ? field : owner);
  }
}

function follow(root: Field, pointer: string): { field: Field; owner: Field; name: string } {
  let place = { field: root, owner: root, name: "" };
  for (const part of pointer.split("/").slice(1)) {
    const name = part.replaceAll("~1", "/").replaceAll("~0", "~");
    const { entries, items } = place.field.contents;
    place = entries
      ? { field: entries.get(name) as Field, owner: place.field, name }
      : { ...place, field: items?.[Number(name)] as Field };
  }
  return place;
}

function violationOf(error: ErrorObject, field: Field, name: string): Violation | undefined {
  const schema = error.parentSchema as Schema;
  const missing = (about: readonly string[]): Violation | undefined =>
    field.doubts(...about) ? undefined : { kind: "missing", field, name, about, schema };
  switch (error.keyword) {
    case "additionalProperties":
      return unknownField(field, error.params.additionalProperty, schema);
    case "required":
      return missing([error.params.missingProperty]);
    case "not": {
      const about = (error.schema as Schema).required ?? [];
      const second = field.contents.entries?.get(about[1] ?? "") ?? field;
      return { kind: "conflict", field: second, name, about, schema };
    }
    case "anyOf":
      if (schema.anyOf?.[0]?.enum) return { kind: "value", field, name, about: [name], schema };
      return missing(schema.anyOf?.flatMap((option) => option.required ?? []) ?? []);
    case "pattern":
      return { kind: "id", field, name, about: [name], schema };
    default:
      return { kind: "type", field, name, about: [name], schema };
  }
}

function unknownField(owner: Field, name: string, schema: Schema): Violation | undefined {
  const field = owner.contents.entries?.get(name) as Field;
  field.rejected = true;
  // In `{id: a, where: f(x, y)}` the comma ends the value, and the rest reads as a key without one.
  if (isMap(owner.contents.node) && owner.contents.node.flow && field.contents.node === null) {
    const cut = field.previous ?? field;
    const cutName = isScalar(cut.key) ? cut.key.source : name;
    if (cut !== field && cut.rejected) return undefined;
    cut.rejected = true;
    return { kind: "comma", field: cut, name: cutName, about: [cutName], schema };
  }
  const absent = Object.keys(schema.properties ?? {}).filter((key) => !owner.contents.entries?.has(key));
  return { kind: "unknown", field, name, about: [name, ...nearest(name, absent).slice(0, 1)], schema };
}
