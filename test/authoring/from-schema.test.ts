import { existsSync, readdirSync, statSync } from "node:fs";
import { diffChars } from "diff";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { freshDatabase, hasServer } from "../support/database.ts";
import { connectionsFile, scratchProject } from "../support/project.ts";

async function start(source: string) {
  const database = await freshDatabase();
  await database.query(`CREATE SCHEMA app; SET search_path = app; ${source}`);
  const project = scratchProject({ "connections.yaml": connectionsFile({ dev: database }) });
  const succeed = async (...args) => {
    const outcome = await project.dmdl(...args);
    expect(outcome.status, outcome.output).toBe(0);
    return outcome.stdout;
  };
  return {
    database,
    project,
    succeed,
    generate: async (...more) =>
      JSON.parse(await succeed("generate", "model", "--from-schema", "app", "--format", "json", ...more)),
    async load() {
      await succeed("deploy");
      await succeed("execute");
    },
    rows: (text) => database.lines(`SET search_path = daana_dw; ${text}`),
    files: () =>
      Object.fromEntries(
        readdirSync(project.folder, { recursive: true })
          .filter((path) => statSync(project.path(path)).isFile())
          .map((path) => [path, project.read(path)]),
      ),
  };
}

describe.skipIf(!hasServer)("generate model", { timeout: 120_000 }, () => {
  it("follows every kind of foreign key to the right instance", async () => {
    const { generate, succeed, load, rows, project } = await start(String.raw`
      CREATE SCHEMA crm;
      CREATE TABLE crm.person (id int PRIMARY KEY, email text UNIQUE, boss_id int REFERENCES crm.person, mentor text REFERENCES crm.person (email));
      CREATE TABLE "order" (shop text, "No" numeric(6, 2), code int UNIQUE, buyer text REFERENCES crm.person (email), PRIMARY KEY (shop, "No"));
      CREATE TABLE target (id int PRIMARY KEY, n numeric, s varchar(9), order_code int REFERENCES "order" (code),
        FOREIGN KEY (n, s) REFERENCES "order" ("No", shop));
      CREATE TABLE follows (who text REFERENCES crm.person (email), whom int REFERENCES crm.person);
      INSERT INTO crm.person VALUES (1, 'a@x', NULL, NULL), (2, 'b@x', 1, 'a@x');
      INSERT INTO "order" VALUES ('n|o\', 1.50, 7, 'b@x');
      INSERT INTO target VALUES (1, 1.500, 'n|o\', 7), (2, NULL, 'n|o\', NULL);
      INSERT INTO follows VALUES ('b@x', 1), ('b@x', 2), (NULL, 1);`);
    expect(await generate("--from-schema", "CRM")).toMatchObject({
      added: { entities: 3, relationships: 6 },
      leftOut: [],
    });
    await succeed("check", "--source", "--strict");
    await load();
    const [order] = await rows("SELECT order_key FROM view_order");
    expect(await rows("SELECT target_key, order_key FROM view_target_order_x")).toEqual([`1|${order}`, `1|${order}`]);
    expect(await rows("SELECT order_key, person_key FROM view_order_buyer_person")).toEqual([`${order}|2`]);
    expect(
      await rows("SELECT rel_name, person_key, related_person_key FROM view_person_person_x ORDER BY 1, 3"),
    ).toEqual([
      "PERSON_BOSS_PERSON|2|1",
      "PERSON_FOLLOWS_PERSON|2|1",
      "PERSON_FOLLOWS_PERSON|2|2",
      "PERSON_MENTOR_PERSON|2|1",
    ]);
    expect(await rows("SELECT s FROM view_target WHERE id = 2")).toEqual(["n|o\\"]);
    const model = project.read("model.yaml");
    expect(await generate("--from-schema", "crm")).toMatchObject({ written: [], leftOut: [] });
    expect(project.read("model.yaml")).toBe(model);
  });

  it("takes a foreign key once that each partition declares for itself", async () => {
    const { generate, project } = await start(`
      CREATE TABLE payer (id int PRIMARY KEY);
      CREATE TABLE payment (id int PRIMARY KEY, payer_id int) PARTITION BY RANGE (id);
      CREATE TABLE early PARTITION OF payment (FOREIGN KEY (payer_id) REFERENCES payer) FOR VALUES FROM (0) TO (10);
      CREATE TABLE late (payer_id int REFERENCES payer, id int NOT NULL);
      ALTER TABLE payment ATTACH PARTITION late DEFAULT`);
    expect(await generate()).toMatchObject({ added: { entities: 2, relationships: 1 }, leftOut: [] });
    expect(project.read("mappings/payment-mapping.yaml")).toContain("target_transformation_expression: payer_id");
  });

  it("makes any name valid, carries types and comments over, and says what it leaves out", async () => {
    const { database, generate, load, rows, project } = await start(`
      CREATE DOMAIN amount AS numeric; CREATE DOMAIN price AS amount; CREATE TYPE mood AS ENUM ('calm');
      CREATE TABLE "Größe #1" (id uuid PRIMARY KEY, "Full Name" text, full_name text, "Margin %" price, "Margin $" money,
        "null" boolean, "2nd" date, eff_tmstp timestamptz, "名" mood, tags int[], doc jsonb, password_hash text, "a
b" text);
      COMMENT ON TABLE "Größe #1" IS E'Two: lines\\n# TODO "here"'; COMMENT ON COLUMN "Größe #1".doc IS 'true';
      INSERT INTO "Größe #1" VALUES (gen_random_uuid(), 'A', 'a', 1.5, 2, true, '2024-02-29', '2024-01-01 12:00+02', 'calm', '{1}', '{}', 'x', 'y');
      CREATE TABLE type (id int PRIMARY KEY, type_key text);
      CREATE TABLE item (id int PRIMARY KEY, item_key text, hidden text); CREATE TABLE item_hist (code text NOT NULL UNIQUE);
      CREATE TABLE heir (PRIMARY KEY (id)) INHERITS (item);
      INSERT INTO item VALUES (1, 'own'); INSERT INTO heir VALUES (1, 'inherited');
      CREATE TABLE part (id int PRIMARY KEY) PARTITION BY RANGE (id); CREATE TABLE part_1 PARTITION OF part DEFAULT;
      CREATE TABLE log (code text UNIQUE); CREATE VIEW report AS SELECT 1 AS one;
      CREATE TABLE note (id int PRIMARY KEY, code text REFERENCES log (code), part_id int REFERENCES part);
      CREATE TABLE closed (id int PRIMARY KEY); REVOKE SELECT ON closed FROM CURRENT_USER;
      CREATE TABLE guarded (id int PRIMARY KEY); ALTER TABLE guarded ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
      REVOKE SELECT ON item FROM CURRENT_USER; GRANT SELECT (tableoid, id, item_key) ON item TO CURRENT_USER;`);
    const { leftOut } = await generate();
    expect(Object.fromEntries(leftOut.map(({ name, reason }) => [name, reason]))).toEqual({
      'app."Größe #1".password_hash': expect.stringContaining("secret"),
      "app.closed": "this role may not read it",
      "app.guarded": expect.stringContaining("row-level security"),
      "app.item.hidden": "this role may not read it",
      "app.log": "it has no primary key",
      "app.note (code) -> app.log": "app.log is no entity of the model",
      "app.report": "it is a view, which has no key",
    });
    const { entities } = parse(project.read("model.yaml")).model;
    expect(entities.map(({ id }) => id).join(" ")).toBe("GROSSE_1 HEIR ITEM APP_ITEM_HIST NOTE PART APP_TYPE");
    expect(entities[0].definition).toBe('Two: lines\n# TODO "here"');
    expect(entities[0].attributes.find(({ id }) => id === "doc").definition).toBe("true");
    await database.query("GRANT SELECT ON item TO CURRENT_USER");
    await load();
    expect(await rows("SELECT to_jsonb(v) - 'id' - 'grosse_1_key' FROM view_grosse_1 v").then(JSON.parse)).toEqual({
      full_name_2: "A",
      full_name: "a",
      margin_percent: 1.5,
      margin_dollar: 2,
      null: true,
      "2nd": "2024-02-29",
      source_eff_tmstp: "2024-01-01T10:00:00",
      u540d: "calm",
      tags: "{1}",
      doc: "{}",
      a_b: "y",
    });
    expect(await rows("SELECT source_item_key FROM view_item")).toEqual(["own"]);
  });

  it("guesses clocks, deletions and snapshots, and marks each guess", async () => {
    const { database, generate, succeed, rows, project } = await start(`
      CREATE TABLE tag (id int PRIMARY KEY, updated_at timestamp, is_deleted boolean);
      CREATE TABLE users (id int PRIMARY KEY, city text, tag_id int REFERENCES tag, "updatedAt" timestamptz NOT NULL, deleted_at timestamptz);
      CREATE TABLE user_tags (user_id int REFERENCES users, tag_id int REFERENCES tag, last_update timestamp);
      CREATE TABLE users_snapshot (id int, city text, tag_id int, dbt_scd_id text, dbt_updated_at timestamp, dbt_valid_from timestamp, dbt_valid_to timestamp);
      CREATE TABLE snap_prices (price_id int, amount int, dbt_valid_from timestamp, dbt_valid_to timestamp, dbt_is_deleted text);
      INSERT INTO tag VALUES (1, NULL, NULL), (2, NULL, true), (3, NULL, false);
      INSERT INTO users VALUES (1, 'Rome', 1, '2024-03-01', NULL), (2, 'Bern', NULL, '2024-03-01', '2024-04-01');
      INSERT INTO user_tags VALUES (1, 1, '2024-03-02'), (2, 1, '2024-03-02');
      INSERT INTO users_snapshot VALUES (1, 'Oslo', 3, 'x', '2024-01-01', '2024-01-01', '2024-03-01');
      INSERT INTO snap_prices VALUES (1, 5, '2024-01-01', '2024-02-01', 'False'), (1, 6, '2024-02-01', NULL, 'False'),
        (2, 7, '2024-01-01', '2024-02-01', 'False'), (2, 7, '2024-02-01', NULL, 'True');`);
    expect(await generate()).toMatchObject({ added: { entities: 3 }, guesses: 6, leftOut: [] });
    expect(project.read("mappings/users-mapping.yaml")).toMatch(/valid_to: deleted_at # TODO/);
    const { stderr } = await project.dmdl("deploy");
    expect(stderr.match(/warning\[todo-comment\]|\d+ more TODO comments/g)).toEqual([
      ...Array(3).fill("warning[todo-comment]"),
      "3 more TODO comments",
    ]);
    await succeed("execute");
    expect(await rows("SELECT eff_tmstp::date, city FROM view_users_hist WHERE users_key = '1' ORDER BY 1")).toEqual([
      "2024-01-01|Oslo",
      "2024-03-01|Rome",
    ]);
    expect(await rows("SELECT users_key FROM view_users")).toEqual(["1"]);
    expect(await rows("SELECT city FROM f_users('2024-03-15') WHERE users_key = '2'")).toEqual(["Bern"]);
    expect(await rows("SELECT tag_key FROM f_users_tag_tag('2024-02-01')")).toEqual(["3"]);
    expect(await rows("SELECT price_id, amount FROM view_snap_prices")).toEqual(["1|6"]);
    await database.query("DELETE FROM app.tag WHERE id = 3; INSERT INTO app.user_tags VALUES (1, 2, NULL)");
    await succeed("execute");
    expect(await rows("SELECT tag_key, eff_tmstp = '2024-03-02' FROM view_users_has_tag ORDER BY 1")).toEqual([
      "1|t",
      "2|f",
    ]);
    expect(await rows("SELECT tag_key FROM view_tag")).toEqual(["1"]);
    expect(await generate()).toMatchObject({ written: [], leftOut: [] });
  });

  it("only inserts on a later run, whatever was edited, and leaves out what was removed", async () => {
    const { database, generate, load, rows, project, files } = await start(`
      CREATE TABLE tag (id int PRIMARY KEY, label text, salary int);
      CREATE TABLE post (id int PRIMARY KEY); CREATE TABLE junk (id int PRIMARY KEY);
      INSERT INTO tag VALUES (1, 'a', 1); INSERT INTO post VALUES (1);`);
    await generate("--table", "t*", "--table", "app.post");
    const tag = parse(project.read("mappings/tag-mapping.yaml"));
    tag.entity_id = "LABEL";
    tag.mapping_groups[0].tables[0].attributes = [{ id: "label", transformation_expression: "upper(tag.label)" }];
    project.write({
      "mappings/tag-mapping.yaml": JSON.stringify(tag),
      "workflow.yaml": project
        .read("workflow.yaml")
        .replace(/mappings:\n.*/, "mappings: [mappings/tag-mapping.yaml, mappings/p*.yaml]"),
      "model.yaml": `\uFEFF${project.read("model.yaml")}# mine`
        .replace("id: TAG", "id: LABEL")
        .replace(/ +- id: salary\n(.*\n){3}/, "")
        .replaceAll("\n", "\r\n"),
    });
    const before = files();
    await database.query(`
      ALTER TABLE tag ADD colour text DEFAULT 'red', ADD post_id int REFERENCES post DEFAULT 1;
      CREATE TABLE author (id int PRIMARY KEY); CREATE TABLE tag_post (a int REFERENCES tag, b int REFERENCES post);
      INSERT INTO tag_post VALUES (1, 1);`);
    expect(await generate("--table", "!junk")).toMatchObject({
      added: { entities: 1, attributes: 2, relationships: 2 },
      leftOut: [{ name: "app.tag.salary", reason: expect.stringContaining("you removed it") }],
    });
    const after = files();
    for (const [path, text] of Object.entries(before)) {
      expect(
        diffChars(text, after[path]).filter(({ removed }) => removed),
        path,
      ).toEqual([]);
    }
    expect(after["model.yaml"]).not.toMatch(/[^\r]\n/);
    await generate("--table", "!junk");
    expect(files()).toEqual(after);
    await load();
    expect(await rows("SELECT label, colour, count(*) FROM view_label, view_label_post_x GROUP BY 1, 2")).toEqual([
      "A|red|2",
    ]);
  });

  it("replaces the model of init, reads a second database through its profile, and refuses what it cannot do", async () => {
    const { database, generate, succeed, project } = await start(`
      CREATE TABLE customer (id int PRIMARY KEY); INSERT INTO customer VALUES (1); CREATE SCHEMA bare; CREATE TABLE bare.log ();`);
    for (const [args, message] of [
      [["ap"], "no schema 'ap'"],
      [["app", "--table", "x*"], "matches no table"],
      [["bare"], "bare.log: it has no primary key"],
    ]) {
      const outcome = await project.dmdl("generate", "model", "--from-schema", ...args);
      expect(outcome).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
    }
    expect(existsSync(project.path("workflow.yaml"))).toBe(false);

    const warehouse = await freshDatabase();
    await succeed("init", "dw");
    project.write({ "dw/connections.yaml": connectionsFile({ dev: warehouse, shop: database }) });
    expect(await generate("dw", "--connection", "shop")).toMatchObject({
      sourceProfile: "shop",
      added: { entities: 1 },
    });
    expect(await generate("dw", "--connection", "shop")).toMatchObject({ written: [] });
    for (const verb of ["deploy", "execute"]) await succeed(verb, "dw");
    expect(await warehouse.lines("SELECT id FROM daana_dw.view_customer")).toEqual(["1"]);

    // A copy of the tables that the project reads already is another environment, and no second source.
    project.write({ "connections.yaml": connectionsFile({ dev: database, prod: database }) });
    await generate();
    expect(await generate("--connection", "prod")).toMatchObject({ written: [] });
  });
});
