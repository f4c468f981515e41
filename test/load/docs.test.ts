// Runs the examples of docs/loads.md and docs/history.md.
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { hasServer } from "../support/database.ts";
import { ownFile } from "../support/project.ts";
import { CUSTOMERS, customerFiles } from "./support/customers.ts";
import { daysOf, deliver, expectResults, tablesIn } from "./support/page-examples.ts";
import { useWarehouse } from "./support/warehouse.ts";

const sections = ["loads", "history"]
  .flatMap((page) => ownFile(`docs/${page}.md`).split(/^#+ /m))
  .flatMap((section) => {
    const [intro, ...examples] = section.split(/^(?=```yaml)/m);
    return examples.length > 0 ? examples.map((example) => intro + example) : [intro];
  })
  .map((text) => ({
    title: text.slice(0, text.indexOf("\n")),
    fields: parse(/```yaml\n([^`]*)```/.exec(text)?.[1] ?? "{}"),
    ...tablesIn(text),
  }));
const examples = sections.filter(({ sources }) => sources.length > 0);

it("has an example of each rule about history, on the mapping that it shows", () => {
  expect(examples.flatMap(({ title }) => /^\d+/.exec(title) ?? []).join()).toBe("1,2,3,4,5,6,7,8,9,10,11");
  expect(sections.find(({ title }) => title === "The rules").fields).toEqual(CUSTOMERS);
});

describe.skipIf(!hasServer)("the examples of the load rules", () => {
  const warehouse = useWarehouse();

  it.each(examples)("$title", async ({ fields, sources, results }) => {
    await warehouse.install(customerFiles(fields));
    for (const day of daysOf(sources)) {
      await deliver(warehouse.db, sources, day);
      await warehouse.load({ loadTime: day });
    }
    await expectResults(warehouse.db, results);
  });
});
