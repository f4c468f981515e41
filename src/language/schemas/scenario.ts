import { SOURCE_TYPES } from "../column-survey.ts";
import { choice, list, record, type Schema, text } from "./build.ts";

function byName(description: string, values: Schema): Schema {
  return { description, type: "object", additionalProperties: values };
}

const rows = list("Rows.", { description: "Values by column. One that is left out is NULL.", type: "object" });

const step = record("a step", {
  given: byName("All the rows that each source table holds at this step.", rows),
  at: text("The load time, in UTC unless it has a zone. Default: now."),
  expect: byName("All the rows of each view after the load, in any order.", rows),
});

export const scenarioSchema = record(
  "a scenario",
  {
    name: text("What the scenario shows."),
    description: text("Longer notes."),
    types: byName(
      "By table, the types of columns whose values do not show them.",
      byName("Types by column.", choice("A type.", SOURCE_TYPES)),
    ),
    steps: list("Each sets source rows, runs a load and compares views.", step, 1),
  },
  { required: ["steps"] },
);
