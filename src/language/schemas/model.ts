import { COLUMN_TYPES } from "../definition.ts";
import { choice, described, flag, id, list, record, text } from "./build.ts";
import { columnTest, relationshipTest } from "./tests.ts";

const required = ["id", "name", "definition"];
const renamed_from = id("The earlier id. Its history carries over.");

const column = {
  id: id("Names the column in the views, and the attribute in mappings."),
  ...described,
  type: choice("What it holds. UNIT is a currency or a measure, START_TIMESTAMP any point in time.", COLUMN_TYPES),
  renamed_from,
  tests: list("Rules for the current state. A load that breaks one is rolled back.", columnTest),
  convert_using: text("An SQL expression over `value` that converts stored history when the type changes."),
};

const member = record("a group member", column, { required: [...required, "type"] });

const attribute = record(
  "an attribute",
  {
    ...column,
    group: list(
      "Values that are versioned as one, at most one of each type. BOOLEAN counts as STRING, and DATE as START_TIMESTAMP.",
      member,
      1,
    ),
    effective_timestamp: flag("Lets a mapping give this attribute its own clock."),
    identifier: { description: "Accepted, and not used." },
  },
  { required, either: [["type", "group"]] },
);

const entity = record(
  "an entity",
  {
    id: id("Names the entity's tables and views."),
    ...described,
    renamed_from,
    attributes: list("What is known about each instance.", attribute, 1),
  },
  { required: [...required, "attributes"] },
);

const relationship = record(
  "a relationship",
  {
    ...described,
    name: id("The verb, such as IS_PLACED_BY. The full id is <SOURCE>_<name>_<TARGET>."),
    source_entity_id: text("The entity that has the link."),
    target_entity_id: text("The entity that it points to."),
    source_entity: text("Another spelling of source_entity_id."),
    target_entity: text("Another spelling of target_entity_id."),
    renamed_from: id("The earlier name. Its history carries over."),
    tests: list("Rules for the current links. A load that breaks one is rolled back.", relationshipTest),
    id: text("Accepted, and not used."),
    type: text("Accepted, and not used."),
  },
  {
    required: ["name", "definition"],
    either: [
      ["source_entity_id", "source_entity"],
      ["target_entity_id", "target_entity"],
    ],
  },
);

const model = record(
  "the model",
  {
    id: id("Identifies the model."),
    ...described,
    entities: list("The things that the business keeps track of.", entity, 1),
    relationships: list("The links between entities.", relationship),
  },
  { required: [...required, "entities"] },
);

export const modelSchema = record(
  "a model file",
  { model: { description: "The business's entities and their relationships.", ...model } },
  { required: ["model"] },
);
