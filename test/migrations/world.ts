// A project whose model is plain data, beside a warehouse. Every command runs in this process.
import { readdirSync, rmSync } from "node:fs";
import { stringify } from "yaml";
import { deploy } from "../../src/commands/migrating/deploy.ts";
import { generateMigration } from "../../src/commands/migrating/generate-migration.ts";
import { rollback } from "../../src/commands/migrating/rollback.ts";
import { readHistory } from "../../src/migrations/chain/history.ts";
import { planMigrations } from "../../src/migrations/plan.ts";
import { runLoad } from "../../src/postgres/load.ts";
import { diskFiles } from "../../src/workspace/disk.ts";
import { openProject } from "../../src/workspace/project.ts";
import { freshDatabase } from "../support/database.ts";
import { scratchProject } from "../support/project.ts";

/** A column's `from` is its expression, and columns with the same `group` form one. */
export function shop() {
  return {
    entities: [
      {
        id: "ITEM",
        table: "s.items",
        key: "id",
        columns: [
          { id: "label", type: "STRING", from: "label" },
          { id: "city", type: "STRING", from: "city" },
          { id: "amount", type: "NUMBER", from: "amount", group: "price" },
          { id: "currency", type: "UNIT", from: "currency", group: "price" },
        ],
      },
      { id: "OWNER", table: "s.owners", key: "id", columns: [{ id: "name", type: "STRING", from: "name" }] },
    ],
    relationships: [{ name: "OWNED_BY", source: "ITEM", target: "OWNER", from: "owner" }],
  };
}

export const SHOP_SOURCES = `
  CREATE SCHEMA s;
  CREATE TABLE s.items (id text, at timestamp, label text, city text, amount numeric, currency text, owner text, code text);
  CREATE TABLE s.owners (id text, at timestamp, name text);
  INSERT INTO s.items VALUES
    ('1', '2024-01-01', 'Lamp', 'Oslo', 10, 'EUR', 'a', '007'), ('1', '2024-02-01', 'Lamp', 'Rome', 10, 'EUR', 'a', '007'),
    ('1', '2024-03-01', 'Lamp', 'Rome', 12.5, 'EUR', 'b', '8'), ('2', '2024-01-01', 'Desk', 'Bern', 20, 'CHF', 'b', NULL);
  INSERT INTO s.owners VALUES ('a', '2024-01-01', 'Ann'), ('b', '2024-01-01', 'Bo');`;

export function projectFiles({ entities, relationships, marts = undefined }) {
  const described = ({ id, text, renamedFrom }) => ({
    id,
    name: "n",
    definition: text ?? "d",
    renamed_from: renamedFrom,
  });
  const column = (one) => ({ ...described(one), type: one.type, convert_using: one.using, tests: one.tests });
  const attributes = ({ columns, groupsRenamedFrom = {} }) =>
    columns.flatMap((one) => {
      if (!one.group) return [column(one)];
      const members = columns.filter(({ group }) => group === one.group);
      const group = described({ id: one.group, renamedFrom: groupsRenamedFrom[one.group] });
      return members[0] === one ? [{ ...group, group: members.map(column) }] : [];
    });
  const mapping = ({ id, table, key, columns, settings }) => ({
    entity_id: id,
    mapping_groups: [
      {
        name: "main",
        tables: [
          {
            table,
            primary_keys: [key],
            ingestion_strategy: "FULL_LOG",
            entity_effective_timestamp_expression: "at",
            ...settings,
            attributes: columns.map((one) => ({
              id: one.id,
              transformation_expression: one.from,
              repair_using: one.repair,
            })),
          },
        ],
        relationships: relationships
          .filter(({ source }) => source === id)
          .map(({ name, target, from }) => ({
            id: `${id}_${name}_${target}`,
            source_table: table,
            target_transformation_expression: from,
          })),
      },
    ],
  });
  const model = {
    ...described({ id: "SHOP" }),
    entities: entities.map((entity) => ({ ...described(entity), attributes: attributes(entity) })),
    relationships: relationships.map(({ name, source, target, renamedFrom, tests }) => ({
      name,
      tests,
      definition: "d",
      source_entity_id: source,
      target_entity_id: target,
      renamed_from: renamedFrom,
    })),
  };
  const workflow = { ...described({ id: "W" }), model: "model.yaml", mappings: ["mappings/*.yaml"], connection: "dev" };
  return {
    "model.yaml": stringify({ model }),
    "workflow.yaml": stringify({
      workflow: {
        ...workflow,
        marts: marts?.map((mart) => ({ definition: "d", ...mart, sql: `marts/${mart.id}.sql` })),
      },
    }),
    ...Object.fromEntries((marts ?? []).map(({ id, sql }) => [`marts/${id}.sql`, sql])),
    "connections.yaml": "connections:\n  dev: {type: postgresql, url: '${URL}'}\n",
    ...Object.fromEntries(
      entities.map((entity) => [`mappings/${entity.id.toLowerCase()}.yaml`, stringify(mapping(entity))]),
    ),
  };
}

export function projectOf(model = shop()) {
  const files = scratchProject(projectFiles(model));
  const { folder } = files;
  const open = async () => ({ folder, definition: (await openProject({ workflow: folder })).project.definition });
  const project = {
    ...files,
    model,
    open,
    entity: (id) => model.entities.find((entity) => entity.id === id),
    column: (id) => model.entities.flatMap(({ columns }) => columns).find((column) => column.id === id),
    /** Writes the files again after `model` has been edited. */
    save() {
      rmSync(files.path("mappings"), { recursive: true });
      files.write(projectFiles(model));
    },
    migrations: () => readdirSync(files.path("migrations")),
    history: () => readHistory(diskFiles(folder)),
    generate: async (options = {}) => generateMigration({ ...(await open()), ...options }),
    async plan() {
      const { chain } = await project.history();
      return planMigrations(chain, chain, (await open()).definition);
    },
    /** Saves, and writes the migration with all that it needs accepted. */
    async migrate(options = {}) {
      project.save();
      return project.generate({ accept: (await project.plan()).missing?.breaking, ...options });
    },
  };
  return project;
}

export function worldOf(project, db, target = db.target) {
  return {
    ...project,
    db,
    target,
    deploy: async (options = {}) => deploy(target, { ...(await project.open()), frozen: true, ...options }),
    rollback: (options = {}) => rollback(target, { folder: project.folder, ...options }),
    load: (options = {}) => runLoad(target, options),
  };
}

/** Deployed and loaded. The sources are then emptied, so that only the warehouse holds the history. */
export async function loadedShop(model = shop(), db = undefined) {
  const world = worldOf(projectOf(model), db ?? (await freshDatabase()));
  await world.db.query(SHOP_SOURCES);
  await world.deploy({ frozen: false });
  await world.load();
  await world.db.query("TRUNCATE s.items, s.owners");
  return world;
}

/** All that a refusal says. */
export async function refusalOf(attempt: Promise<unknown>): Promise<string> {
  const error = await attempt.then(
    () => new Error("It was not refused"),
    (error) => error,
  );
  if (!error.details) throw error;
  const { help, sample, span, findings = [] } = error.details;
  const at = span && `${span.file}:${span.start.line}`;
  return [at, error.message, sample, help, ...findings.flatMap(({ message, help }) => [message, help])].join("\n");
}
