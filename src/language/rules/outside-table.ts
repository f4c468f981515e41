import { isInTarget, readableIn, spanAt } from "../syntax/marts.ts";
import type { Rule } from "./rule.ts";
import { isInOneProfilesTarget } from "./unknown-relation.ts";

export const outsideTable: Rule = {
  id: "outside-table",
  severity: "warning",
  *check({ marts, model, profiles }) {
    for (const mart of marts) {
      for (const reference of mart.references) {
        const { kind, schema = "", name, location } = reference;
        if (kind !== "relation" || isInTarget(reference) || ["pg_catalog", "information_schema"].includes(schema))
          continue;
        const isOurs = () => marts.some((other) => other.name === name) || (model && readableIn(model).has(name));
        if (isInOneProfilesTarget(reference, profiles) && isOurs()) continue;
        yield {
          span: spanAt(mart, location),
          message: `Mart '${mart.id.text}' reads ${schema}.${name}, which no migration creates`,
          help: "The mart can be deployed only where that exists, and keeps it from being dropped. Map it to an entity instead.",
        };
      }
    }
  },
};
