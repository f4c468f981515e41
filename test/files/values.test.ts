import { brotliCompressSync, gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { ListedColumn } from "../../src/language/listed-column.ts";
import { parquet, useLake } from "./lake.ts";

const lake = useLake();

describe("a listed column", () => {
  const ORDER = { doubt: "date order" };
  const MARK = { doubt: "decimal mark" };
  it.each([
    [
      "bigint",
      { " 12 ": "12", "007": "007", "12.0": "12", "1 234": "1234", "1,234": "1234", "12.5": undefined, x: undefined },
    ],
    ["bigint", { "9223372036854775807": "9223372036854775807", "9223372036854775808": undefined, "1,000": MARK }],
    [
      "numeric",
      { "1.234": "1.234", "1,234": MARK, "1,234.5": "1234.5", "-.5": "-0.5", "+1e5": "1e5", "--1": undefined },
    ],
    ["numeric", { "1.234": MARK, "1.234,5": "1234.5", "12,5": "12.5", "1.25": "1.25" }, {}, true],
    ["numeric", { "1.234": "1234", "−0,5": "-0.5", "1.25": undefined }, { decimal: "comma" }],
    [
      "date",
      { "2024-02-29": "2024-02-29", "2023-02-29": undefined, "01/02/2024": ORDER, "1 Jan 24": { doubt: "century" } },
    ],
    [
      "date",
      { "01/02/2024": "2024-01-02", "31.01.2024 00:00": "2024-01-31", "2024-01-01 10:00": undefined },
      { dateOrder: "mdy" },
    ],
    ["timestamp", { "2024-01-01T10:00:00Z": "2024-01-01 10:00:00", "2024-01-01 10:00+02": undefined }],
    ["timestamptz", { "31 Jan 2024 1:05 PM +02": "2024-01-31 13:05:00+02" }],
    ["boolean", { TRUE: "TRUE", no: "no", 2: undefined }],
    ["jsonb", { '{"a": 1}': '{"a": 1}', "{a}": undefined }],
    ["uuid", { "123e4567-e89b-12d3-a456-426614174000": "123e4567-e89b-12d3-a456-426614174000", "123e": undefined }],
  ])("of type %s reads %j", (type, values, spelling = {}, isSemicolons = false) => {
    const read = Object.keys(values).map((text) => [text, new ListedColumn(type, spelling, isSemicolons).read(text)]);
    expect(Object.fromEntries(read)).toStrictEqual(values);
  });

  it("takes each file's date order and decimal mark from any of its values, and only one of each", async () => {
    await lake.install({ columns: { Day: "date", sum: "numeric" }, note: "concat_ws(' ', day, sum)" });
    const filler = Array.from({ length: 2000 }, () => `0;;;${"x".repeat(40)}\n`).join("");
    lake.drop({
      "a.csv": `id;day;sum;more\n1;01/02/2024;1.234;\n${filler}2;31/01/2024;2,5;\n`,
      "b.csv": 'id,day,sum\n3,01/02/2024,"1,234"\n4,01/31/2024,2.5\n5, , \n',
    });
    await lake.load();
    expect(await lake.notes()).toEqual([
      "0|",
      "1|2024-02-01 1234",
      "2|2024-01-31 2.5",
      "3|2024-01-02 1234",
      "4|2024-01-31 2.5",
      "5|",
    ]);
    lake.drop({ "b.csv": "id,day\n3,01/31/2024\n4,31/01/2024" });
    expect(await lake.refusal()).toMatchObject({
      message: expect.stringContaining("b.csv:3: A value in column 'day' is not of type date"),
      sample: "The value is '31/01/2024'",
    });
  });
});

describe("Parquet", () => {
  const time = (unit, isAdjustedToUTC) => ({
    type: "INT64",
    logical_type: { type: "TIMESTAMP", unit, isAdjustedToUTC },
  });
  const decimal = { converted_type: "DECIMAL", scale: 2 };
  const TYPES = [
    [{ type: "BOOLEAN" }, false, "boolean false"],
    [{ type: "INT32" }, -5, "integer -5"],
    [{ type: "INT64" }, 2n ** 63n - 1n, "bigint 9223372036854775807"],
    [{ type: "INT64", converted_type: "UINT_64" }, 2n ** 64n - 1n, "numeric 18446744073709551615"],
    [{ type: "FLOAT" }, 0.1, "real 0.1"],
    [{ type: "DOUBLE" }, 0.1 + 0.2, "double precision 0.30000000000000004"],
    [{ type: "INT64", ...decimal, precision: 18 }, -5n, "numeric -0.05"],
    [
      { type: "FIXED_LEN_BYTE_ARRAY", type_length: 16, ...decimal, precision: 38 },
      -(10n ** 30n) - 10n,
      `numeric -1${"0".repeat(28)}.10`,
    ],
    [{ type: "INT32", converted_type: "DATE" }, new Date("1969-12-31"), "date 1969-12-31"],
    [time("MICROS", false), -1n, "timestamp without time zone 1969-12-31 23:59:59.999999"],
    [time("NANOS", true), 1_700_000_000_000_001_000n, "timestamp with time zone 2023-11-14 22:13:20.000001+00"],
    [time("MICROS", false), 2n ** 63n - 1n, "timestamp without time zone infinity"],
    [{ type: "INT32", converted_type: "TIME_MILLIS" }, 3_600_050, "time without time zone 01:00:00.05"],
    [{ type: "BYTE_ARRAY", converted_type: "UTF8" }, "", "text "],
    [{ type: "BYTE_ARRAY", converted_type: "JSON" }, { a: [1] }, 'jsonb {"a": [1]}'],
    [{ type: "BYTE_ARRAY" }, new Uint8Array([0, 255]), "bytea \\x00ff"],
  ];

  it("keeps its types and every digit", async () => {
    const names = [...TYPES.keys()].map((index) => `v${index}`);
    const shown = [...names, "tags"].map((name) => `pg_typeof(${name}) || ' ' || ${name}::text`);
    await lake.install({ note: `concat_ws(';', ${shown})` });
    const schema = [
      { name: "root", num_children: names.length + 2 },
      { name: "id", type: "INT32", repetition_type: "REQUIRED" },
      ...TYPES.map(([element], index) => ({ name: names[index], repetition_type: "OPTIONAL", ...element })),
      { name: "tags", repetition_type: "OPTIONAL", converted_type: "LIST", num_children: 1 },
      { name: "list", repetition_type: "REPEATED", num_children: 1 },
      { name: "element", repetition_type: "OPTIONAL", type: "INT64" },
    ];
    const values = Object.fromEntries(TYPES.map(([, value], index) => [names[index], [null, value]]));
    lake.drop({
      "a.parquet": parquet(
        { id: [1, 2], ...values, tags: [null, [2n ** 60n + 1n, null]] },
        { schema, rowGroupSize: 1 },
      ),
    });
    await lake.load();
    const [empty, filled] = await lake.notes();
    expect(empty).toBe("1|");
    expect(filled.slice(2).split(";")).toEqual([
      ...TYPES.map(([, , text]) => text),
      "jsonb [1152921504606846977, null]",
    ]);
  });

  it("takes the wider of two files' types, in any compression", async () => {
    await lake.install({ note: "concat_ws(' ', pg_typeof(id), pg_typeof(n), n)" });
    const compressors = { GZIP: gzipSync, BROTLI: brotliCompressSync };
    lake.drop({
      "a.parquet": parquet({ id: { data: [1], type: "INT32" }, n: [0.1 + 0.2] }, { codec: "GZIP", compressors }),
      "b.parquet": parquet({ id: [2n], n: [2n ** 60n] }, { codec: "BROTLI", compressors }),
    });
    await lake.load();
    expect(await lake.notes()).toEqual([
      "1|bigint numeric 0.30000000000000004",
      "2|bigint numeric 1152921504606846976",
    ]);
  });

  it("keeps its rows together where its columns' pages end apart", async () => {
    await lake.install({
      where: "id % 1000 = 0 OR wide <> repeat(id::text, 20) OR kind IS DISTINCT FROM nullif(id % 3, 0)::text",
      note: "_row",
    });
    const id = Array.from({ length: 30_000 }, (_, n) => n + 1);
    const columns = {
      id: { data: id, type: "INT32" },
      wide: id.map((n) => String(n).repeat(20)),
      kind: id.map((n) => (n % 3 ? String(n % 3) : null)),
    };
    lake.drop({ "a.parquet": parquet(columns, { codec: "UNCOMPRESSED", pageSize: 50_000, rowGroupSize: 22_222 }) });
    await lake.load();
    expect(await lake.notes()).toEqual(
      id
        .filter((n) => n % 1000 === 0)
        .map((n) => `${n}|${n}`)
        .sort((a, b) => (a.split("|")[0] < b.split("|")[0] ? -1 : 1)),
    );
  });
});
