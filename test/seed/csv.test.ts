import { describe, expect, it } from "vitest";
import { readSeeds } from "../../src/workspace/seeds.ts";
import { scratchProject } from "../support/project.ts";

async function read(text, options = {}) {
  const [seed] = await readSeeds(scratchProject({ "seeds/raw/t.csv": text }).folder, options);
  const rows = [];
  for await (const row of seed.rows()) rows.push(row);
  return { columns: seed.columns.map(({ name, type }) => `${name} ${type}`), rows };
}

describe("a file as people save it", () => {
  const clean = {
    columns: ["id text", "full_name text", "paid numeric", "due date"],
    rows: [
      ["007", "Berg, Å", "1234.50", "2024-01-31"],
      ["8", null, "2", "2024-02-01"],
    ],
  };

  it.each([
    ["clean", 'id,full_name,paid,due\n007,"Berg, Å",1234.50,2024-01-31\n8,,2,2024-02-01'],
    ["European", "\ufeffID;Full name;Paid;Due\r\n007;Berg, Å;1.234,50;31.01.2024\r\n;;;\r\n8;;2;1.2.2024\r\n"],
    ["American", '"Id","Full Name","Paid","Due"\n"007","Berg, Å","1,234.50","1/31/2024"\n"8","","2","2/1/2024"\n'],
    ["titled", "Payments\t\t\t\n\nid\tfull_name\tpaid\tdue\n007\tBerg, Å\t1234.50\t31 Jan 2024\n8\t\t2\t1-Feb-2024\n"],
    ["hinted", "sep=|\rid|full_name|paid|due||\r007|Berg, Å|1234.50|Jan 31, 2024||\r8||2|2024/2/1||\r"],
    ["spaced", 'id, full_name, paid, due\n007, "Berg, Å", 1234.50, 31/01/2024\n8, , 2, 01/02/2024\n'],
  ])("%s", async (_, text) => expect(await read(text)).toEqual(clean));

  it.each([
    ["a,b\n1,2\n\n1,2,3\n", 4, "this row has 3"],
    ['a,b\n"x\ny",2\n1\n', 4, "this row has 1"],
    ['a,b\n1,2\n3,"open\n4,5\n', 3, "never closed"],
    ['a,b\n1,2\n3,5" nail\n', 3, "in the middle"],
    ["a,b\n1,2\na,b\n", 3, "repeats the header"],
    ["a,b,c\nx,y,1\nTotal,,1\n", 3, "row of totals"],
    ["a,A\n1,2\n", 1, "Two columns"],
    ["a b,a-b\n1,2\n", 1, "Two columns"],
    ["Colours\nred;blue\ngreen;pink\n", 1, "below a title"],
    ["Person\nBerg, Ann\nLund, Bo\n", 1, "below a title"],
    ["Report\n\ntags\nred|blue\ngreen|pink\n", 1, "below a title"],
    ["1,x\n2,y\n", 1, "holds values"],
    ["\n\n", 1, "no header"],
    [Buffer.from("a\nÅ\n", "latin1"), 1, "not UTF-8"],
    ["a\nx\0\n", 2, "NUL"],
    ["a\n01/01/2024\n01/02/2024\n", 3, "date order of '01/02/2024'"],
    ["a\n31/01/24\n", 2, "century"],
    ['a\n"1,234"\n', 2, "decimal mark"],
    ['a\n"1,2"\n', 2, "decimal mark"],
    ["a;b\n1.234;x\n", 2, "decimal mark"],
  ])("refuses %j at line %i", async (text, line, message) => {
    await expect(read(text)).rejects.toMatchObject({
      message: expect.stringContaining(message),
      details: { span: { file: "seeds/raw/t.csv", start: { line } } },
    });
  });
});

it.each([
  [["1", "-20", "0"], {}, "bigint"],
  [["1", "12345678901234567890"], {}, "numeric"],
  [["1.234", "2.50"], {}, "numeric"],
  [["TRUE", "false"], {}, "boolean"],
  [["2024-02-29", "2024-03-01 10:00:00.123456"], {}, "timestamp"],
  [["2024-03-01 10:00:00+02:00"], {}, "timestamptz"],
  ...["007", "+4670", "-0", "1e5", "555 123 456", "192.168.100.200", "1,234,567", " 5", "NULL"].map((value) => [
    ["1", value],
    {},
    "text",
  ]),
  ...["2023-02-29", "2024-01-01 10:00:00.1234567", "12-11-10", "1.2.10"].map((value) => [[value], {}, "text"]),
  [["01/02/2024"], { text: ["A"] }, "text"],
  [["01/02/2024 12:05 AM"], { dateOrder: "dmy" }, "timestamp", ["2024-02-01 00:05:00"]],
  [["01/02/2024"], { dateOrder: "mdy" }, "date", ["2024-01-02"]],
  [["1,234"], { decimal: "point" }, "bigint", ["1234"]],
  [["1,234"], { decimal: "comma" }, "numeric", ["1.234"]],
])("stores %j with %j as %s", async (values, options, type, stored = values) => {
  const { columns, rows } = await read(`a\n${values.map((value) => `"${value}"\n`).join("")}`, options);
  expect([columns, rows.flat()]).toEqual([[`a ${type}`], stored]);
});

describe.each(["|", ";", "\t"])("a line without %j above lines with it", (separator) => {
  const spelled = (lines) => lines.map((line) => line.replaceAll("|", separator));

  it.each([
    ["tags", "red|blue", "green|pink"],
    ["Tags", "red|blue", "green", "a|b", "c|d|e"],
    ["Tags", "red", "green|blue", "a|b|c", "d|e|f"],
    ["Tags", "1|2", "3|4"],
    ["tags", "red|blue"],
  ])("names the only column in %s, %s, %s", async (header, ...values) => {
    const { columns, rows } = await read(spelled([header, ...values]).join("\r\n"));
    expect([columns, rows.flat()]).toEqual([["tags text"], spelled(values)]);
  });

  it.each([
    ["payments", "who|paid", "Ann|12"],
    ["people", "id|town", "a|Lund"],
    ["People", "", "who|town", "Ann|Lund"],
    ["People|", "who|town", "Ann|Lund"],
    ["Exported: today", "who|town", "Ann|Lund"],
  ])("is a title in %s, %s, %s", async (...lines) => {
    expect((await read(spelled(lines).join("\n"))).rows).toEqual([lines.at(-1).split("|")]);
  });
});

it("spells out the symbols that tell two columns apart, and no others", async () => {
  const { columns } = await read("Margin %,Margin $,Margin,Rh+,Rh-,Fee ₹,Fee €,Tax %\n1,2,3,4,5,6,7,8", {
    text: ["Margin %", "rh_plus"],
  });
  expect(columns.join(", ")).toBe(
    "margin_percent text, margin_dollar bigint, margin bigint, rh_plus text, rh_minus bigint, fee_u20b9 bigint, fee_euro bigint, tax bigint",
  );
});

it("refuses a file that names no table, and two for one table", async () => {
  const seeds = (files) => readSeeds(scratchProject(files).folder, {});
  await expect(seeds({ "seeds/t.csv": "a\n" })).rejects.toThrow("names no table");
  await expect(seeds({ "seeds/s/a b.csv": "a\n", "seeds/s/a_b.CSV": "a\n" })).rejects.toThrow("fills s.a_b too");
  await expect(seeds({ "seeds/s/~$t.csv": "a\n" })).rejects.toThrow("no seeds");
});
