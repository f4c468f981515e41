// The few shapes that the JSON Schemas are made of. Findings are worded from these shapes, so no schema uses others.

export interface Schema {
  readonly title?: string;
  readonly description?: string;
  readonly type?: string | readonly string[];
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly items?: Schema;
  readonly enum?: readonly string[];
  readonly anyOf?: readonly Schema[];
  readonly additionalProperties?: Schema | false;
  readonly then?: Schema;
  readonly else?: Schema;
  readonly [keyword: string]: unknown;
}

/** YAML reads `2024` as a number and `true` as a boolean, and both are fine as text. */
export const SCALAR = ["string", "number", "boolean"];

export function text(description: string): Schema {
  return { description, type: SCALAR };
}

export function id(description: string): Schema {
  return { description, type: SCALAR, pattern: "^[A-Za-z0-9_]+$" };
}

export function flag(description: string): Schema {
  return { description, type: "boolean" };
}

export function list(description: string, items: Schema, minItems = 0): Schema {
  return { description, type: "array", items, ...(minItems > 0 && { minItems }) };
}

export function anyCase(values: readonly string[]): string {
  const letters = values.join("|").replace(/[a-z]/gi, (letter) => `[${letter.toUpperCase()}${letter.toLowerCase()}]`);
  return `^(${letters})$`;
}

/** Editors complete from the enum, and the pattern lets any letter case pass. */
export function choice(description: string, values: readonly string[]): Schema {
  return { description, anyOf: [{ enum: values }, { type: "string", pattern: anyCase(values) }] };
}

/** YAML reads `true` as a boolean and `on` as text, and people write both. */
export function toggle(description: string): Schema {
  const spelled = { type: "string", pattern: anyCase(["on", "off", "true", "false"]) };
  return { description, anyOf: [{ enum: ["on", "off"] }, spelled, { type: "boolean" }] };
}

interface Constraints {
  readonly required?: readonly string[];
  /** Pairs of which exactly one must be given. */
  readonly either?: readonly (readonly [string, string])[];
  /** Pairs of which at most one may be given. */
  readonly exclusive?: readonly (readonly [string, string])[];
}

/** `title` names it in findings: "Unknown field 'x' in a table". */
export function record(title: string, properties: Record<string, Schema>, constraints: Constraints = {}): Schema {
  const { required, either = [], exclusive = [] } = constraints;
  const allOf = [
    ...either.map((pair) => ({ title, anyOf: pair.map((name) => ({ required: [name] })) })),
    ...[...either, ...exclusive].map((pair) => ({ title, not: { type: "object", required: pair } })),
  ];
  return {
    title,
    type: "object",
    properties,
    ...(required && { required }),
    ...(allOf.length > 0 && { allOf }),
    patternProperties: { "^x-": { description: "Free for anchors and your own notes." } },
    additionalProperties: false,
  };
}

export const described = {
  name: text("A display name, in free text."),
  definition: text("What it is, in a sentence. It becomes a comment in the database."),
  description: text("Longer notes for analysts."),
};
