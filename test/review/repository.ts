// A fake GitHub whose main branch holds a small shop, with its first migration.
import { posix } from "node:path";
import { readHistory } from "../../src/migrations/chain/history.ts";
import { draftMigrations, filesOf } from "../../src/migrations/generate.ts";
import { diskFiles } from "../../src/workspace/disk.ts";
import { readProject } from "../../src/workspace/project.ts";
import type { Files } from "../fake-github/origin.ts";
import { servePullRequests } from "../fake-github/pull-requests.ts";
import { FakeGitHub } from "../fake-github/server.ts";

export const attribute = (id: string, type = "STRING") => `        - id: ${id}
          name: ${id}
          definition: Its ${id}
          type: ${type}
`;

export const mapped = (id: string, expression = id) => `          - id: ${id}
            transformation_expression: ${expression}
`;

export const MODEL = "model.yaml";
export const CUSTOMER = "mappings/customer.yaml";
export const ORDER = "mappings/order.yaml";

export const SHOP = {
  "workflow.yaml": `workflow:
  id: SHOP
  name: Shop
  definition: Loads the shop
  model: model.yaml
  mappings: [mappings/*.yaml]
  connection: dev
`,
  "connections.yaml": "connections:\n  dev:\n    type: postgresql\n    url: ${SHOP_URL}\n",
  [MODEL]: `model:
  id: SHOP
  name: Shop
  definition: A shop
  entities:
    - id: CUSTOMER
      name: Customer
      definition: Who buys
      attributes:
${attribute("name")}${attribute("email")}${attribute("city")}    - id: ORDER
      name: Order
      definition: What was bought
      attributes:
${attribute("status")}${attribute("total", "NUMBER")}  relationships:
    - name: PLACED_BY
      definition: Who placed it
      source_entity_id: ORDER
      target_entity_id: CUSTOMER
`,
  [CUSTOMER]: `entity_id: CUSTOMER
mapping_groups:
  - name: shop
    tables:
      - table: shop.customers
        primary_keys: [id]
        attributes:
${mapped("name")}${mapped("email")}${mapped("city")}`,
  [ORDER]: `entity_id: ORDER
mapping_groups:
  - name: shop
    tables:
      - table: shop.orders
        primary_keys: [id]
        attributes:
${mapped("status")}${mapped("total")}    relationships:
      - id: PLACED_BY
        source_table: shop.orders
        target_transformation_expression: customer_id
`,
};

export function inFolder(folder: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [posix.join(folder, path), text]));
}

export async function repository(files: Files = SHOP, { migrated = ["."] } = {}) {
  const github = await FakeGitHub.start();
  const { origin } = github;
  const { open, limits } = servePullRequests(github);

  /** Commits what `dmdl generate migration` writes, with every breaking change accepted. */
  async function migrate(branch: string, folder = ".", request = {}) {
    const source = diskFiles(posix.join(origin.checkout(branch), folder));
    const [{ project }, { chain }] = [await readProject(source), await readHistory(source)];
    const draft = draftMigrations(chain, project.definition, request);
    origin.commit(branch, inFolder(folder, Object.fromEntries(filesOf(draft, draft.added))));
  }

  /** Replaces the first `before` in a file, on a branch that starts from main if it is new. */
  function edit(branch: string, path: string, before: string, after: string) {
    const text = origin.read(origin.git(["branch", "--list", branch]) ? branch : "main", path);
    if (!text.includes(before)) throw new Error(`${path} does not hold ${before}`);
    origin.commit(branch, { [path]: text.replace(before, () => after) });
  }

  /** Adds an attribute to CUSTOMER, and maps it if there is an expression. */
  function addAttribute(branch: string, id: string, expression?: string) {
    edit(branch, MODEL, attribute("city"), attribute("city") + attribute(id));
    if (expression) edit(branch, CUSTOMER, mapped("city"), mapped("city") + mapped(id, expression));
  }

  origin.commit("main", files);
  for (const folder of migrated) await migrate("main", folder);
  return { github, origin, limits, open, migrate, edit, addAttribute };
}

export function writes({ requests }: { requests: string[] }): string[] {
  return requests.filter((request) => !request.startsWith("GET") && !request.endsWith("/api/graphql"));
}

export function openThreads({ threads }) {
  return threads.filter(({ body }) => !body.includes("Fixed:"));
}
