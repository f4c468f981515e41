// A small project, the changes that tests make to it, and a warehouse to deploy it to.
import { deploy } from "../../src/commands/migrating/deploy.ts";
import { generateMigration } from "../../src/commands/migrating/generate-migration.ts";
import { diskFiles } from "../../src/workspace/disk.ts";
import { openProject } from "../../src/workspace/project.ts";
import type { TestDatabase } from "../support/database.ts";
import { scratchProject } from "../support/project.ts";

export type Tree = Record<string, string>;

export const SOURCE = `
  CREATE SCHEMA s;
  CREATE TABLE s.items (id text, label text, city text, color text);
  INSERT INTO s.items VALUES ('k-4711', 'Lamp', 'Oslo', 'red'), ('k-4712', 'Desk', 'Bern', 'blue');`;

const YAML: Tree = {
  "workflow.yaml": `workflow:
  {id: SHOP, name: Shop, definition: A shop, model: model.yaml, mappings: [item.yaml], connection: dev}
`,
  "connections.yaml": "connections:\n  dev: {type: embedded, path: .dmdl}\n",
  "model.yaml": `model:
  id: SHOP
  name: Shop
  definition: A shop
  entities:
    - id: ITEM
      name: Item
      definition: A thing for sale
      attributes:
        - {id: label, name: label, definition: Its name, type: STRING}
`,
  "item.yaml": `entity_id: ITEM
mapping_groups:
  - name: default
    tables:
      - table: s.items
        primary_keys: [id]
        on_missing: close
        attributes:
          - {id: label, transformation_expression: label}
`,
};

/** The project after `dmdl generate migration`. */
export async function generated(tree: Tree, options = {}): Promise<Tree> {
  const { folder } = scratchProject(tree);
  const { project } = await openProject({ workflow: folder });
  await generateMigration({ folder, definition: project.definition, ...options });
  const files = diskFiles(folder);
  const entries = (await files.list(".")).map(async (path) => [path, (await files.read(path)).text]);
  return Object.fromEntries(await Promise.all(entries));
}

export const firstVersion = () => generated(YAML, { name: "start" });

export function withAttribute(tree: Tree, id: string, expression = id): Tree {
  return {
    ...tree,
    "model.yaml": `${tree["model.yaml"]}        - {id: ${id}, name: ${id}, definition: More, type: STRING}\n`,
    "item.yaml": `${tree["item.yaml"]}          - {id: ${id}, transformation_expression: ${expression}}\n`,
  };
}

/** Adds an attribute and its migration, which is named after it. */
export const adding = (tree: Tree, id: string, expression = id) =>
  generated(withAttribute(tree, id, expression), { name: id });

export async function addingSql(tree: Tree, statement: string): Promise<Tree> {
  const blank = await generated(tree, { empty: true, name: "by_hand" });
  const path = lastMigration(blank);
  return generated({ ...blank, [path]: blank[path].replace("-- Down Migration", `${statement}\n$&`) });
}

export const lastMigration = (tree: Tree) =>
  Object.keys(tree)
    .filter((path) => path.startsWith("migrations/"))
    .sort()
    .at(-1);

export const lastHash = (tree: Tree): string => JSON.parse(tree["dmdl.lock.json"]).migrations.at(-1).hash;

/** What turns one tree into another, for a commit. */
export const replacing = (before: Tree, after: Tree) => ({
  ...Object.fromEntries(Object.keys(before).map((path) => [path, null])),
  ...after,
});

/** As a CI run that had its approval. */
export const APPROVED = { gated: true, commit: "0", run: "0", actor: "setup", prove: async () => [] };

export async function deployTree(target, tree: Tree, authority = {}) {
  const { folder } = scratchProject(tree);
  const { project } = await openProject({ workflow: folder });
  return deploy(target, { folder, definition: project.definition, frozen: true, ...authority });
}

export const applied = (db: TestDatabase) => db.lines("SELECT name FROM daana_metadata.migrations ORDER BY number");

export const approvals = (db: TestDatabase) =>
  db.lines(`SELECT operation, subject, proof, approver, pull_request FROM daana_metadata.approvals
    WHERE actor <> 'setup' ORDER BY approval`);

/** What `approvals` gives for the first version. */
export const firstDeploy = (proof: string) => ["0000_install", "0001_start"].map((name) => `deploy|${name}|${proof}`);

/** Every schema, relation and column of ours, and every row in them. */
export function fingerprint(db: TestDatabase): Promise<string[]> {
  return db.lines(`
    SELECT nspname, relname, relnatts, CASE WHEN relkind = 'r' THEN md5(query_to_xml(
      format('SELECT t::text FROM %I.%I t ORDER BY 1', nspname, relname), true, false, '')::text) END
    FROM pg_namespace n LEFT JOIN pg_class ON relnamespace = n.oid WHERE nspname LIKE 'daana%' ORDER BY 1, 2`);
}
