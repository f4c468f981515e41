import { beforeAll, expect, it } from "vitest";
import { bareColumn, bindParameters, loadParser, parseExpression, parseTableName } from "../../src/sql/expression.ts";
import { columnsRead } from "../../src/sql/lineage.ts";
import { literal } from "../../src/sql/quote.ts";
import { freshDatabase } from "../support/database.ts";

beforeAll(loadParser);

it.each([
  ["Upper(\n  a -- why\n)  ||/* x /* y */ */b", "Upper(a) || b"],
  ["a - -1", "a - -1"],
  ["'--  kept'", "'--  kept'"],
  ["'a\n-- Down Migration\n'", "E'a\\n-- Down Migration\\n'"],
  ['"a\u2028b"', 'U&"a\\2028b"'],
])("writes %j on one line", (source, text) => expect(parseExpression(source).text).toBe(text));

it("keeps the value of every kind of constant that spans lines", async () => {
  const database = await freshDatabase();
  const sources = [
    "'a\\\nb'",
    "'a'\n'b'",
    "'a' -- c\n'b'",
    "E'a\\t\n\\''",
    "$x$a'\r\n$$b$x$",
    "U&'!0041\n' UESCAPE '!' || 'z'",
    "N'a\nb'",
    "text'a\nb'",
    "B'10'\n'01'",
    "X'f'\n'0'",
    `(select 1 as "a\nb")`,
  ];
  for (const source of sources) {
    const { text } = parseExpression(source);
    expect(text).not.toMatch(/[\r\n]/);
    expect(await database.lines(`select to_json(x) from (select (${text})::text x) t`)).toEqual(
      await database.lines(`select to_json(x) from (select (${source})::text x) t`),
    );
  }
});

it("binds parameters by token", () => {
  const bound = bindParameters(`a > $1 AND "$2" <> '$1' AND b < $2::date`, [literal("it's $2"), literal("x")]);
  expect(String(bound)).toBe(`(a > ('it''s $2') AND "$2" <> '$1' AND b < ('x')::date)`);
});

it.each([
  ["Id", "id"],
  ['s.t."Id"', "Id"],
  ["CAST((t.id) AS VARCHAR)::text", "id"],
  ["id::varchar(3)", undefined],
  ["id::int", undefined],
  ["id::text[]", undefined],
  ["lower(id)", undefined],
  ["'id'", undefined],
])("knows which bare column %s is", (text, column) => expect(bareColumn(text)).toBe(column));

it("folds table names as SQL does", () => {
  expect(["stage.Orders", 'stage."Or.ders"', "t"].map(parseTableName)).toEqual([
    ["stage", "orders"],
    ["stage", "Or.ders"],
    ["t"],
  ]);
});

it.each([
  ["a || t.B || (select x from r.rates where y = t.c)", "s.t.a s.t.b r.rates.x r.rates.y s.t.c"],
  ["(select t.x from s.t as o join r.u as t on o.id = t.id)", "r.u.x s.t.id r.u.id"],
  ["(select (select max(v) from r.b where b.k = a.k) + d from r.a)", "r.b.v r.b.k r.a.k r.a.d"],
  ["(select z from (select v as z from r.b) as inner_one) + (select own)", "r.b.v s.t.own"],
])("lists what %s reads", (text, columns) => {
  expect(
    columnsRead(text, ["s", "t"])
      .map(({ table, column }) => [...table, column].join("."))
      .join(" "),
  ).toBe(columns);
});

it("refuses nesting past the parser's depth without crashing", () => {
  expect(parseExpression(`${"(".repeat(50_000)}a${")".repeat(50_000)}`)).toHaveProperty("fault");
  expect(parseExpression("a").text).toBe("a");
});
