// A project of people and their cards, beside a warehouse. Every command runs in this process.
import { stringify } from "yaml";
import { erase } from "../../src/commands/data/erase.ts";
import { undo } from "../../src/commands/data/undo.ts";
import { deploy } from "../../src/commands/migrating/deploy.ts";
import { generateMigration } from "../../src/commands/migrating/generate-migration.ts";
import { rollback } from "../../src/commands/migrating/rollback.ts";
import { runLoad } from "../../src/postgres/load.ts";
import { openProject } from "../../src/workspace/project.ts";
import { connectTo, freshDatabase } from "../support/database.ts";
import { connectionsFile, scratchProject } from "../support/project.ts";

const PEOPLE = `
  CREATE TABLE people (id text, email text, name text, nick text, number integer);
  INSERT INTO people VALUES ('k-1', 'ann@example.com', 'Ann', 'Annie', 1), ('k-2', 'bo@example.com', 'Bo', 'Bobo', 2),
    ('k-4711', 'zelda@example.com', 'Zelda', 'Zeldie', 4711)`;
const CARDS = `
  CREATE TABLE cards (id text, holder text, colour text);
  INSERT INTO cards VALUES ('c1', 'k-1', 'red'), ('c2', 'k-4711', 'blue')`;

export const ZELDA = /zeld|4711/i;

const described = (id) => ({ id, name: id, definition: id });
const mapped = (id, from = id) => ({ id, transformation_expression: from });

/** `key` is the people's `primary_keys`, and with `aliases` each is an identifier. `people` is laid over their table. */
function filesOf({ person, key, aliases, people, moreTables, attributes, link }) {
  const entity = (id, list, more = {}) => ({
    ...described(id),
    ...more,
    attributes: list.map(({ id, ...rest }) => ({ ...described(id), type: "STRING", ...rest })),
  });
  const ids = attributes.map(({ id }) => mapped(id));
  const tables = [{ table: "public.people", primary_keys: key, attributes: ids, ...people }, ...moreTables];
  const held = { id: "HELD_BY", source_table: "public.cards", target_transformation_expression: "holder", ...link };
  const cards = [{ table: "public.cards", primary_keys: ["id"], attributes: [mapped("colour")] }];
  const mapping = (entity_id, group) => ({ entity_id, mapping_groups: [{ name: "main", ...group }] });
  const relationship = { name: "HELD_BY", definition: "Held", source_entity_id: "CARD", target_entity_id: person };
  const files = {
    "model.yaml": {
      model: {
        ...described("CLUB"),
        entities: [
          entity(person, attributes, person === "PERSON" ? {} : { renamed_from: "PERSON" }),
          entity("CARD", [{ id: "colour" }]),
        ],
        relationships: link ? [relationship] : [],
      },
    },
    "person.yaml": mapping(person, { allow_multiple_identifiers: aliases, tables }),
    "card.yaml": mapping("CARD", { tables: cards, relationships: link ? [held] : undefined }),
    "workflow.yaml": {
      workflow: { ...described("W"), model: "model.yaml", mappings: ["person.yaml", "card.yaml"], connection: "dev" },
    },
  };
  const text = (content) => stringify(content, { aliasDuplicateObjects: false });
  return Object.fromEntries(Object.entries(files).map(([file, content]) => [file, text(content)]));
}

/** Deployed and loaded, after `prepare` has run on the people's database. */
export async function loadedClub({ prepare = "", isRemote = false, ...given } = {}) {
  const db = await freshDatabase();
  const source = isRemote ? await freshDatabase() : db;
  await db.query(CARDS);
  await source.query(`${PEOPLE}; ${prepare}`);
  const people = isRemote ? { connection: "other" } : {};
  const defaults = { person: "PERSON", key: ["id"], attributes: [{ id: "name" }], moreTables: [], link: {} };
  const settings = { ...defaults, people, ...given };
  const project = scratchProject({ "connections.yaml": connectionsFile({ dev: db, other: source }) });
  const target = { ...db.target, openSource: () => connectTo(source.url) };
  const { folder } = project;

  const club = {
    db,
    source,
    project,
    async migrate(changes = {}, options = {}) {
      project.write(filesOf(Object.assign(settings, changes)));
      const { definition } = (await openProject({ workflow: folder })).project;
      await generateMigration({ folder, definition, ...options });
      await deploy(target, { folder, definition, frozen: true });
    },
    /** Changes the people's key, archives them and loads. */
    async rekey(changes, rebuild = ["PERSON"]) {
      await club.migrate(changes, { accept: ["rekey:PERSON"], rebuild });
      await club.load();
    },
    load: (options = {}) => runLoad(target, options),
    undo: () => undo(target),
    rollback: (options = { discardData: true }) => rollback(target, { folder, ...options }),
    erase: (keys, options = {}) => erase(target, { entity: settings.person, keys, ...options }),
    names: () => db.lines(`SELECT name FROM daana_dw.view_${settings.person} ORDER BY 1`),
    /** Every row of our three schemas, after its table's name. Hashes and times, whose digits are chance, are cut. */
    async rows() {
      const rows = await db.lines(`
        SELECT tablename, unnest(xpath('//r/text()',
          query_to_xml(format('SELECT t::text AS r FROM %I.%I t', schemaname, tablename), true, false, '')))::text
        FROM pg_tables WHERE schemaname LIKE 'daana%' ORDER BY 1, 2`);
      return rows.map((row) => row.replace(/[0-9a-f]{12,}|\d\d:\d\d:[\d.]+/g, ""));
    },
    mentions: async (pattern) => (await club.rows()).filter((row) => pattern.test(row)),
    /** The `keyed_by` of a barred name. */
    async bar(name) {
      const [row] = await db.query(
        `SELECT keyed_by FROM daana_metadata.erasures WHERE hash = sha256(salt || convert_to('${name}', 'UTF8'))`,
      );
      return row?.keyed_by;
    },
    /** All that the refusal says, once it is clear that nothing changed. */
    async refusal(keys, options = {}) {
      const before = await club.rows();
      const error = await club.erase(keys, options).then(
        () => new Error("It was not refused"),
        (error) => error,
      );
      if (!error.details) throw error;
      if (String(await club.rows()) !== String(before)) throw new Error("The refused erasure changed rows");
      return `${error.message}\n${error.details.help}`;
    },
  };
  await club.migrate();
  await club.load();
  return club;
}
