// Runs docs/recipes.md, and on each recipe also `check --source`, a repeated load, `undo` and `erase`.
import { describe, expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { erase } from "../../src/commands/data/erase.ts";
import { undo } from "../../src/commands/data/undo.ts";
import { checkSources } from "../../src/postgres/source-check.ts";
import { withTarget } from "../../src/postgres/target.ts";
import { openProfiles } from "../../src/workspace/project.ts";
import { hasServer } from "../support/database.ts";
import { codeBlocks } from "../support/markdown.ts";
import { ownFile } from "../support/project.ts";
import { customerFiles } from "./support/customers.ts";
import { daysOf, deliver, expectResults, tablesIn } from "./support/page-examples.ts";
import { useWarehouse } from "./support/warehouse.ts";

// A variant has the sources of its section's opening, and the section's first mapping unless it shows one.
const recipes = ownFile("docs/recipes.md")
  .split(/^## /m)
  .slice(1)
  .flatMap((section) => {
    const [opening, ...variants] = section.split(/^### /m);
    return (variants.length > 0 ? variants : [""]).map((variant) => {
      const [group, connections] = codeBlocks(variant.includes("```yaml") ? variant : section, /yaml/);
      return {
        title: (variant || opening).split("\n")[0],
        group: parse(group),
        connections: connections?.startsWith("connections:") ? connections : undefined,
        queries: Object.fromEntries(codeBlocks(section, /sql/).map((text) => [/\w+\.sql/.exec(text)[0], text])),
        ...tablesIn(opening + variant),
      };
    });
  });

const filesOf = ({ tables, relationships }) =>
  customerFiles({
    relationships,
    tables: tables.map((table) => ({
      ingestion_strategy: undefined,
      entity_effective_timestamp_expression: undefined,
      ...table,
    })),
  });

describe.skipIf(!hasServer)("the recipes", () => {
  const warehouse = useWarehouse();

  async function addMarts(queries) {
    const marts = Object.keys(queries).map((sql) => ({ id: sql.split(".")[0], definition: "A mart", sql }));
    const { workflow } = parse(customerFiles()["workflow.yaml"]);
    await warehouse.deploy({ ...queries, "workflow.yaml": stringify({ workflow: { ...workflow, marts } }) });
  }

  async function follow(target, { group, sources, queries, results }) {
    const { db } = warehouse;
    const load = (loadTime) => warehouse.load({ loadTime }, target);
    const history = () => db.lines("TABLE daana_dw.view_customer_hist ORDER BY 1, 2");
    let before = [];
    for (const day of daysOf(sources)) {
      before = await history();
      await deliver(db, sources, day);
      await load(day);
    }
    expect(await checkSources(target, warehouse.project)).toEqual([]);
    await addMarts(queries);
    await expectResults(db, results);

    await undo(target);
    expect(await history()).toEqual(before);
    await load(daysOf(sources).at(-1));
    await expectResults(db, results);
    expect(await load("2024-07-01")).toMatchObject({ rowsWritten: 0 });

    const past = group.tables.filter((table) => table.history_of).map(({ table }) => table);
    if (past.length > 0) {
      const tables = group.tables.filter(({ table }) => !past.includes(table));
      const relationships = group.relationships?.filter((link) => !past.includes(link.source_table));
      await warehouse.deploy(filesOf({ tables, relationships }));
      await db.query(`DROP TABLE ${past}`);
      await load("2024-07-02");
      await expectResults(db, results);
    }

    await erase(target, { entity: "CUSTOMER", keys: ["1"] });
    await load("2024-07-03");
    expect(String(await warehouse.contents())).not.toMatch(/Oslo|Olso|Bern|\b(ann|bo|cy)\b/i);
  }

  it.each(recipes)("$title", async (recipe) => {
    await warehouse.install(filesOf(recipe.group));
    if (!recipe.connections) return follow(warehouse.target, recipe);
    const { folder, db } = warehouse;
    await warehouse.deploy({ "connections.yaml": recipe.connections.replace("postgresql://localhost/shop", db.url) });
    const { profiles } = await openProfiles({ workflow: folder });
    await withTarget(profiles, { connection: "dev", folder }, (target) => follow(target, recipe));
  });
});
