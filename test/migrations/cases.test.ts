import { describe, expect, test } from "vitest";
import { hasOwnLayout } from "../../src/migrations/chain/own-layout.ts";
import { hasServer } from "../support/database.ts";
import { expectFreshSchema, rowsOf, schemaOf, valuesOf } from "./snapshots.ts";
import { loadedShop, shop } from "./world.ts";

const remove = (list, item) => list.splice(list.indexOf(item), 1);
const rename = (thing, id) => Object.assign(thing, { id, renamedFrom: thing.id });
const CITIES = "SELECT eff_tmstp::date, city FROM daana_dw.view_item_hist WHERE item_key = '1' ORDER BY 1";
const withCode = (model) => model.entities[0].columns.push({ id: "code", type: "STRING", from: "code" });
const dropCity = (w) => remove(w.entity("ITEM").columns, w.column("city"));
const withColumns = (model, ...columns) =>
  model.entities[0].columns.push(...columns.map(([type, from], index) => ({ id: ["one", "two"][index], type, from })));
const retype = (w, ...types) => ["one", "two"].map((id, index) => Object.assign(w.column(id), { type: types[index] }));
const RETYPED = ["breaking retype ITEM.one", "breaking retype ITEM.two"];
const TYPED = "SELECT one, two FROM daana_dw.view_item_with_rel ORDER BY item_key";
const STORED = "SELECT DISTINCT val_str FROM daana_dw.v_item_desc WHERE name = 'ITEM_one' ORDER BY 1";

/** `start` shapes the first model, `first` is a migration before the one under test, and `then` is queries with their rows. */
const CASES = [
  {
    name: "a new attribute, in the middle of the model",
    edit: (w) => w.entity("ITEM").columns.unshift({ id: "Code", type: "STRING", from: "code" }),
    changes: ["additive add ITEM.Code"],
    shows: { "SELECT * FROM daana_dw.view_item_with_rel WHERE item_key = '2'": ["2|Desk|Bern|20|CHF|b|Bo|NULL"] },
  },
  {
    name: "a new group member",
    edit: (w) => w.entity("ITEM").columns.push({ id: "note", type: "STRING", from: "code", group: "price" }),
    changes: ["additive add ITEM.note"],
  },
  {
    name: "a new entity and relationship, whose column names are taken",
    edit(w) {
      w.model.entities.push({
        id: "TOWN",
        table: "s.items",
        key: "city",
        columns: [{ id: "label", type: "STRING", from: "city" }],
      });
      w.model.relationships.push({ name: "IN", source: "ITEM", target: "TOWN", from: "city" });
      w.model.relationships.push({ name: "NEAR", source: "ITEM", target: "ITEM", from: "id" });
    },
    changes: ["additive add TOWN", "additive add ITEM.ITEM_IN_TOWN", "additive add ITEM.ITEM_NEAR_ITEM"],
    shows: {
      "SELECT town_key, in_label, near_item_key, near_city FROM daana_dw.view_item_with_rel LIMIT 1": [
        "NULL|NULL|NULL|NULL",
      ],
    },
  },
  {
    name: "a new attribute whose name a target's column has",
    edit: (w) => w.entity("ITEM").columns.push({ id: "name", type: "STRING", from: "label" }),
    changes: ["additive add ITEM.name"],
    shows: { "SELECT name, item_name FROM daana_dw.view_item_with_rel WHERE item_key = '2'": ["Bo|NULL"] },
  },
  {
    name: "a definition",
    edit: (w) => Object.assign(w.column("city"), { text: "It's $$ \\ */\n-- Down Migration\u2028-- down migration" }),
    changes: ["cosmetic describe ITEM.city"],
    shows: {
      "SELECT col_description('daana_dw.view_item'::regclass, 3)": [
        "It's $$ \\ */\n-- Down Migration\u2028-- down migration",
      ],
    },
  },
  {
    name: "an expression",
    edit: (w) => Object.assign(w.column("city"), { from: "upper(city)" }),
    changes: ["reload remap ITEM"],
  },
  {
    name: "a first end, beside a rename",
    edit(w) {
      rename(w.entity("OWNER"), "PERSON").settings = { deleted_when: "name IS NULL" };
      w.model.relationships[0].target = "PERSON";
    },
    changes: ["breaking rename PERSON", "reload remap PERSON"],
    shows: { "SELECT count(*), count(end_1) FROM daana_stage.person_newest": ["2|0"] },
  },
  {
    name: "a first end with a rebuild",
    edit: (w) => Object.assign(w.entity("ITEM"), { settings: { deleted_when: "label = 'gone'" } }),
    options: { rebuild: ["ITEM"] },
    changes: ["reload remap ITEM", "breaking rebuild ITEM"],
    shows: { "SELECT count(end_1) FROM daana_stage.item_pairs": ["0"] },
  },
  {
    name: "a renamed attribute",
    edit: (w) => rename(w.column("city"), "town"),
    changes: ["breaking rename ITEM.town"],
    shows: {
      "SELECT DISTINCT val_str FROM daana_dw.v_item_desc WHERE name = 'ITEM_town' ORDER BY 1": ["Bern", "Oslo", "Rome"],
    },
  },
  {
    name: "a rename onto an id that another rename frees",
    edit: (w) => [w.column("city"), w.column("label")].map((column, index) => rename(column, ["town", "city"][index])),
    changes: ["breaking rename ITEM.city", "breaking rename ITEM.town"],
    shows: { "SELECT city, town FROM daana_dw.view_item WHERE item_key = '2'": ["Desk|Bern"] },
  },
  {
    name: "a renamed group and member",
    edit(w) {
      for (const id of ["amount", "currency"]) w.column(id).group = "cost";
      w.entity("ITEM").groupsRenamedFrom = { cost: "price" };
      rename(w.column("amount"), "sum");
    },
    changes: ["breaking rename ITEM.sum", "breaking rename ITEM.cost"],
    shows: { "SELECT val_num, uom FROM daana_dw.v_item_desc WHERE name = 'ITEM_cost' AND item_key = '2'": ["20|CHF"] },
  },
  {
    name: "a renamed entity, with the relationship that points at it",
    edit(w) {
      rename(w.entity("OWNER"), "PERSON");
      w.model.relationships[0].target = "PERSON";
    },
    changes: ["breaking rename PERSON"],
    shows: {
      "SELECT DISTINCT person_key FROM daana_dw.item_person_x ORDER BY 1": ["a", "b"],
      "SELECT name FROM daana_dw.f_person('2024-05-01') ORDER BY 1": ["Ann", "Bo"],
      "SELECT count(*) FROM pg_class WHERE relname LIKE '%owner\\_%' AND relnamespace::regnamespace::text LIKE 'daana%'":
        ["0"],
    },
  },
  {
    name: "a renamed relationship",
    edit: (w) => Object.assign(w.model.relationships[0], { name: "HELD_BY", renamedFrom: "OWNED_BY" }),
    changes: ["breaking rename ITEM.ITEM_HELD_BY_OWNER"],
    shows: {
      "SELECT item_key, owner_key, eff_tmstp::date FROM daana_dw.view_item_held_by_owner ORDER BY 1": [
        "1|b|2024-03-01",
        "2|b|2024-01-01",
      ],
    },
  },
  {
    name: "a removed attribute, whose changes leave the history view",
    edit: dropCity,
    changes: ["breaking remove ITEM.city"],
    shows: {
      "SELECT eff_tmstp::date, eff_to_tmstp::date FROM daana_dw.view_item_hist WHERE item_key = '1' ORDER BY 1": [
        "2024-01-01|2024-03-01",
        "2024-03-01|NULL",
      ],
      "SELECT count(*) FROM daana_dw.item_desc WHERE val_str = 'Oslo'": ["1"],
    },
  },
  {
    name: "an attribute that comes back",
    first: dropCity,
    edit: (w) => w.entity("ITEM").columns.push({ id: "city", type: "STRING", from: "city" }),
    changes: ["additive restore ITEM.city"],
    shows: { [CITIES]: ["2024-01-01|Oslo", "2024-02-01|Rome", "2024-03-01|Rome"] },
  },
  {
    name: "an id that comes back with another type",
    first: dropCity,
    edit: (w) => w.entity("ITEM").columns.push({ id: "city", type: "NUMBER", from: "amount" }),
    changes: ["additive add ITEM.city"],
    shows: { [CITIES]: ["2024-01-01|NULL", "2024-03-01|NULL"] },
  },
  {
    name: "a removed entity and its relationship",
    edit: (w) => [w.model.entities.pop(), w.model.relationships.pop()],
    changes: ["breaking remove OWNER", "breaking remove ITEM.ITEM_OWNED_BY_OWNER"],
    shows: { "SELECT to_regclass('daana_dw.view_owner'), (SELECT count(*) FROM daana_dw.owner_desc)": ["NULL|2"] },
  },
  {
    name: "an entity and a relationship that come back",
    first: (w) => [w.model.entities.pop(), w.model.relationships.pop()],
    edit: (w) => Object.assign(w.model, shop()),
    changes: ["additive restore OWNER", "additive restore ITEM.ITEM_OWNED_BY_OWNER"],
    shows: { "SELECT name FROM daana_dw.view_item_with_rel": ["Bo", "Bo"] },
  },
  {
    name: "an entity that comes back with another key",
    first: (w) => [w.model.entities.pop(), w.model.relationships.pop()],
    edit: (w) => w.model.entities.push({ ...shop().entities[1], key: "upper(id)" }),
    changes: ["additive restore OWNER", "breaking rekey OWNER"],
  },
  {
    name: "text that becomes a number",
    start: withCode,
    edit: (w) => Object.assign(w.column("code"), { type: "NUMBER" }),
    changes: ["breaking retype ITEM.code"],
    shows: { "SELECT code + 1 FROM daana_dw.view_item_hist WHERE item_key = '1' ORDER BY eff_tmstp": ["8", "8", "9"] },
  },
  {
    name: "a conversion that gives NULL for some values",
    edit: (w) =>
      Object.assign(w.column("city"), {
        type: "NUMBER",
        from: "length(city)",
        using: "nullif(strpos(value, 'm'), 0) -- $$",
      }),
    changes: ["reload remap ITEM", "breaking retype ITEM.city"],
    shows: {
      [CITIES]: ["2024-01-01|NULL", "2024-02-01|3", "2024-03-01|3"],
      "SELECT row_st FROM daana_dw.v_item_desc WHERE name = 'ITEM_city' AND item_key = '2'": ["N"],
    },
  },
  {
    name: "a conversion whose names could end a dollar quote",
    start: (model) =>
      model.entities[0].columns.push(...["convert", "convert_1"].map((id) => ({ id, type: "STRING", from: "code" }))),
    edit: (w) =>
      ["convert", "convert_1"].map((id) =>
        Object.assign(w.column(id), { type: "NUMBER", using: "nullif(value, $convert$ $$ $convert$)" }),
      ),
    changes: ["breaking retype ITEM.convert", "breaking retype ITEM.convert_1"],
    shows: { "SELECT convert + convert_1 FROM daana_dw.view_item WHERE item_key = '1'": ["16"] },
  },
  {
    name: "a conversion to a time with a zone",
    edit: (w) =>
      Object.assign(w.column("label"), {
        type: "END_TIMESTAMP",
        from: "at",
        using: "'2020-01-01 12:00+0' || length(value)",
      }),
    changes: ["reload remap ITEM", "breaking retype ITEM.label"],
    shows: { "SELECT DISTINCT label FROM daana_dw.view_item": ["2020-01-01 08:00:00"] },
  },
  {
    name: "two members that exchange their types",
    edit(w) {
      Object.assign(w.column("amount"), { type: "UNIT" });
      Object.assign(w.column("currency"), { type: "NUMBER", from: "ascii(currency)", using: "ascii(value)" });
    },
    changes: ["reload remap ITEM", "breaking retype ITEM.amount", "breaking retype ITEM.currency"],
    shows: { "SELECT val_num, uom FROM daana_dw.v_item_desc WHERE name = 'ITEM_price' AND item_key = '2'": ["67|20"] },
  },
  {
    name: "text that becomes a boolean and a date",
    start: (model) =>
      withColumns(model, ["STRING", "CASE id WHEN '1' THEN ' YES' ELSE '0' END"], ["STRING", "at::date"]),
    edit: (w) => retype(w, "BOOLEAN", "DATE"),
    changes: RETYPED,
    shows: { [TYPED]: ["t|2024-03-01", "f|2024-01-01"], [STORED]: ["false", "true"] },
  },
  {
    name: "a number and a time that become a boolean and a date",
    start: (model) => withColumns(model, ["NUMBER", "(id = '1')::int * 1.0"], ["END_TIMESTAMP", "at"]),
    edit: (w) => retype(w, "BOOLEAN", "DATE"),
    changes: RETYPED,
    shows: { [TYPED]: ["t|2024-03-01", "f|2024-01-01"], [STORED]: ["false", "true"] },
  },
  {
    name: "a boolean and a date that become a number and text",
    start: (model) => withColumns(model, ["BOOLEAN", "id = '1'"], ["DATE", "at::date"]),
    edit: (w) => retype(w, "NUMBER", "STRING"),
    changes: RETYPED,
    shows: { [TYPED]: ["1|2024-03-01", "0|2024-01-01"] },
  },
  {
    name: "conversions that read a boolean and a date as such",
    start: (model) => withColumns(model, ["BOOLEAN", "id = '1'"], ["DATE", "at"]),
    edit(w) {
      retype(w, "STRING", "START_TIMESTAMP");
      w.column("one").using = "CASE WHEN value THEN 'new' END";
      w.column("two").using = "value + 1";
    },
    changes: RETYPED,
    shows: { [TYPED]: ["new|2024-03-02 00:00:00", "NULL|2024-01-02 00:00:00"] },
  },
  {
    name: "a boolean that takes the place of a removed member's text",
    start: (model) => model.entities[0].columns.push({ id: "note", type: "STRING", from: "code", group: "price" }),
    first: (w) => remove(w.entity("ITEM").columns, w.column("note")),
    edit: (w) => w.entity("ITEM").columns.push({ id: "net", type: "BOOLEAN", from: "true", group: "price" }),
    changes: ["additive add ITEM.net", "breaking regroup ITEM.note"],
  },
  {
    name: "a type that is stored the same way",
    edit: (w) => Object.assign(w.column("city"), { type: "UNIT" }),
    changes: ["breaking retype ITEM.city"],
    shows: {
      "SELECT val_str, uom FROM daana_dw.v_item_desc WHERE name = 'ITEM_city' AND item_key = '2'": ["NULL|Bern"],
    },
  },
  {
    name: "an attribute that joins a group",
    edit: (w) => Object.assign(w.column("city"), { group: "price" }),
    changes: ["breaking regroup ITEM.city"],
    shows: {
      "SELECT val_str, val_num FROM daana_dw.v_item_desc WHERE name = 'ITEM_price' AND item_key = '1' ORDER BY eff_tmstp":
        ["Oslo|10", "Rome|10", "Rome|12.5"],
    },
  },
  {
    name: "a group that is split",
    edit: (w) => ["amount", "currency"].map((id) => Object.assign(w.column(id), { group: undefined })),
    changes: ["breaking regroup ITEM.amount", "breaking regroup ITEM.currency"],
    shows: {
      "SELECT uom, val_num FROM daana_dw.v_item_desc WHERE name = 'ITEM_currency' AND item_key = '1'": ["EUR|NULL"],
    },
  },
  {
    name: "a member that takes a removed member's place",
    first: (w) => remove(w.entity("ITEM").columns, w.column("currency")),
    edit: (w) => w.entity("ITEM").columns.push({ id: "per", type: "UNIT", from: "code", group: "price" }),
    changes: ["additive add ITEM.per", "breaking regroup ITEM.currency"],
    shows: { "SELECT count(uom) FROM daana_dw.v_item_desc": ["0"], "SELECT count(uom) FROM daana_dw.item_desc": ["2"] },
  },
  {
    name: "a new key with a rebuild",
    edit: (w) => Object.assign(w.entity("ITEM"), { key: "'i-' || id" }),
    options: { rebuild: ["ITEM"] },
    changes: ["breaking rekey ITEM", "breaking rebuild ITEM"],
    shows: {
      "SELECT count(*) FROM daana_dw.view_item_hist": ["0"],
      "SELECT count(*) FROM daana_dw.item_owner_x": ["0"],
      "SELECT count(*) FROM daana_stage.\"item_desc$0002\" WHERE val_str = 'Oslo'": ["1"],
    },
  },
  {
    name: "a rebuild, which spares a conversion that would fail",
    edit: (w) => Object.assign(w.column("city"), { type: "NUMBER" }),
    options: { rebuild: ["ITEM"] },
    changes: ["breaking retype ITEM.city", "breaking rebuild ITEM"],
  },
  {
    name: "a purge",
    first: (w) => [dropCity(w), remove(w.entity("ITEM").columns, w.column("currency")), w.model.relationships.pop()],
    edit() {},
    options: { purge: ["ITEM.city", "ITEM.currency", "ITEM.OWNED_BY"] },
    changes: ["breaking purge ITEM.city", "breaking purge ITEM.currency", "breaking purge ITEM.ITEM_OWNED_BY_OWNER"],
    shows: {
      "SELECT count(*) FROM daana_dw.item_desc WHERE val_str = 'Oslo' OR uom IS NOT NULL": ["0"],
      "SELECT count(*) FROM daana_dw.view_item_hist": ["3"],
    },
    deletes: true,
  },
];

describe.skipIf(!hasServer)("a migration", () => {
  test.for(CASES)("handles $name", async ({ start, first, edit, options, changes, shows = {}, deletes }) => {
    const model = shop();
    start?.(model);
    const world = await loadedShop(model);
    const { db } = world;
    if (first) {
      first(world);
      await world.migrate();
      await world.deploy();
    }
    const [schema, rows] = [await schemaOf(db), await rowsOf(db)];

    edit(world);
    const generated = await world.migrate(options);
    expect(generated.changes.map((change) => `${change.class} ${change.kind} ${change.subject}`)).toEqual(changes);
    expect(hasOwnLayout((await world.history()).chain)).toBe(true);
    expect((await world.deploy()).drift).toEqual([]);
    for (const [query, expected] of Object.entries(shows)) expect(await db.lines(query), query).toEqual(expected);
    for (const { id, columns } of model.entities) for (const column of columns) await valuesOf(db, id, column);
    await expectFreshSchema(world);
    expect((await world.generate()).written).toEqual([]);

    await world.rollback();
    expect(await schemaOf(db)).toEqual(schema);
    if (!deletes) expect(await rowsOf(db)).toEqual(rows);

    await world.deploy();
    await db.query("INSERT INTO s.items VALUES ('3', '2024-04-01', 'Sofa', '5', 7, 'SEK', 'a', '9')");
    await world.load();
    const key = world.entity("ITEM").key === "id" ? "3" : "i-3";
    expect(await db.lines(`SELECT count(*) FROM daana_dw.view_item WHERE item_key = '${key}'`)).toEqual(["1"]);
  });
});
