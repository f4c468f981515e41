import { describe, expect, test } from "vitest";
import { loadedShop, shop } from "../migrations/world.ts";
import { hasServer, isCluster } from "../support/database.ts";

test("f_<e> takes any kind of time, reads it as UTC, and knows what was believed when", async () => {
  const world = await loadedShop();
  const { db } = world;
  const [first] = await db.lines("SELECT loaded_at FROM daana_metadata.runs");
  await db.query(
    "INSERT INTO s.items (id, at, city) VALUES ('1', '2024-02-01', 'Lyon'), ('9', '9999-12-31 12:00', 'Utopia')",
  );
  await world.load();
  await db.query("SET TimeZone = 'Asia/Tokyo'; SET DateStyle = 'German, DMY'");
  const cities = {
    "": "Rome Bern Utopia",
    "'9999-12-31', '9999-12-31'": "Rome Bern Utopia",
    "now()": "Rome Bern",
    "now(), now()": "Rome Bern",
    "current_date, '9999-12-31'": "Rome Bern",
    "'2023-12-31 23:59:59.999999'": "NULL",
    "'2024-02-01'": "Lyon Bern",
    "date '2024-02-01'": "Lyon Bern",
    "timestamp '2024-02-01'": "Lyon Bern",
    "'2024-02-01'::varchar": "Lyon Bern",
    "'2024-02-01 00:30+01'": "Oslo Bern",
    "timestamptz '2024-02-01'": "Oslo Bern",
    [`'2024-02-01', '${first}'`]: "Rome Bern",
    [`p_ver_tmstp => timestamp '${first}'`]: "Rome Bern",
    [`p_ver_tmstp => '${first}', p_eff_tmstp => '2024-02-15'`]: "Rome Bern",
    "now(), '2000-01-01'": "NULL",
  };
  for (const [times, expected] of Object.entries(cities)) {
    expect(
      await db.lines(`SELECT string_agg(city, ' ' ORDER BY item_key) FROM daana_dw.f_item(${times})`),
      times,
    ).toEqual([expected]);
  }
  await db.query("PREPARE city AS SELECT city FROM daana_dw.f_item($1, $2) WHERE item_key = '1'");
  expect(await db.lines("EXECUTE city('2024-02-01', '9999-12-31')")).toEqual(["Lyon"]);
});

describe.skipIf(!hasServer)("the views", () => {
  test.skipIf(isCluster)(
    "find a key by its index, also through f_<e>, a join and a history with removed attributes",
    async () => {
      const world = await loadedShop();
      const { db } = world;
      await db.query(
        "INSERT INTO s.items (id, at, city) SELECT n, date '2024-01-01' + d, d FROM generate_series(10, 3000) n, generate_series(1, 2) d",
      );
      await world.load();
      await db.query("ANALYZE");
      const planOf = async (query) => (await db.lines(`EXPLAIN ${query}`)).join("\n");
      for (const from of [
        "view_item",
        "view_item_hist",
        "f_item()",
        "f_item(now())",
        "f_item('2024-01-02', '2030-01-01')",
      ]) {
        expect(await planOf(`SELECT * FROM daana_dw.${from} WHERE item_key = '77'`), from).not.toMatch(
          /Seq Scan|Function Scan/,
        );
        const joined = `SELECT * FROM (VALUES ('77'), ('78')) v (item_key) JOIN daana_dw.${from} USING (item_key)`;
        expect(await planOf(joined), from).not.toMatch(/Seq Scan|Function Scan/);
      }
      world.entity("ITEM").columns.shift();
      await world.migrate();
      await world.deploy();
      expect(await planOf("SELECT * FROM daana_dw.view_item_hist WHERE item_key = '77'")).not.toContain("Seq Scan");
    },
  );

  test("take ids that are keywords, our own column names, in mixed case or too long", async () => {
    const long = "x".repeat(70);
    const model = shop();
    const ids = ["select", "key", "present", "changed", "text_2", "MixedCase", `${long}1`, `${long}2`];
    Object.assign(model.entities[0], {
      id: "ORDER",
      columns: ids.map((id) => ({ id, type: "STRING", from: `'${id}'` })),
    });
    model.relationships = [1, 2].map((n) => ({ name: `${long}${n}`, source: "ORDER", target: "ORDER", from: "id" }));
    const { db } = await loadedShop(model);
    for (const from of ["view_order", "f_order()"]) {
      expect(await db.lines(`SELECT * FROM daana_dw.${from} WHERE order_key = '2'`)).toEqual([["2", ...ids].join("|")]);
    }
    expect(
      await db.lines(
        'SELECT DISTINCT "MixedCase", mixedcase FROM daana_dw.view_order_with_rel, daana_dw.view_order_hist',
      ),
    ).toEqual(["MixedCase|MixedCase"]);
    expect(
      await db.lines("SELECT related_order_key, count(DISTINCT rel_name) FROM daana_dw.view_order_order_x GROUP BY 1"),
    ).toEqual(["1|2", "2|2"]);
  });

  test("describe themselves in comments and in f_focal_read", async () => {
    const model = shop();
    model.entities[0].text = "A thing for sale";
    model.entities[1].columns[0].text = "Their name";
    const world = await loadedShop(model);
    world.edit("model.yaml", "- id: price\n", "- id: price\n          effective_timestamp: true\n");
    world.edit("model.yaml", "- id: ITEM\n", "- id: ITEM\n      description: Also spare parts\n");
    await world.deploy({ frozen: false });
    const comments =
      "SELECT obj_description('daana_dw.view_item_hist'::regclass), col_description('daana_dw.view_item_with_rel'::regclass, 7)";
    expect(await world.db.lines(comments)).toEqual(["A thing for sale\n\nAlso spare parts|Their name"]);
    const rows = await world.db.lines(`
      SELECT focal_name, descriptor_concept_name, attribute_name, table_pattern_column_name
      FROM daana_metadata.f_focal_read('9999-12-31') WHERE atomic_context_name IN ('ITEM_price', 'ITEM_OWNED_BY_OWNER')`);
    expect(rows.sort()).toEqual([
      "ITEM_FOCAL|ITEM_DESC|ITEM_price_EFF_TMSTP|EFF_TMSTP",
      "ITEM_FOCAL|ITEM_DESC|amount|VAL_NUM",
      "ITEM_FOCAL|ITEM_DESC|currency|UOM",
      "ITEM_FOCAL|ITEM_OWNER_X|ITEM_KEY|FOCAL01_KEY",
      "ITEM_FOCAL|ITEM_OWNER_X|OWNER_KEY|FOCAL02_KEY",
      "OWNER_FOCAL|ITEM_OWNER_X|ITEM_KEY|FOCAL01_KEY",
      "OWNER_FOCAL|ITEM_OWNER_X|OWNER_KEY|FOCAL02_KEY",
    ]);
  });
});
