import { beforeAll, expect, it } from "vitest";
import {
  bareColumn,
  bindParameters,
  inputsOf,
  loadParser,
  parseExpression,
  parseTableName,
} from "../../src/sql/expression.ts";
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

it("lists what an expression reads", () => {
  expect(inputsOf("a || t.B || (select x from r.rates where y = 1) || a")).toEqual({
    columns: ["a", "b"],
    tables: ["r.rates"],
  });
});

it("refuses nesting past the parser's depth without crashing", () => {
  expect(parseExpression(`${"(".repeat(50_000)}a${")".repeat(50_000)}`)).toHaveProperty("fault");
  expect(parseExpression("a").text).toBe("a");
});
