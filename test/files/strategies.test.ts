import { appendFileSync, readFileSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { erase } from "../../src/commands/data/erase.ts";
import { runMend } from "../../src/postgres/mend.ts";
import { loadNotes } from "../../src/report/load-notes.ts";
import { hasServer } from "../support/database.ts";
import { scratchProject } from "../support/project.ts";
import { DAILY, parcelFiles, parquet, useLake } from "./lake.ts";

const lake = useLake();
const day = (date, ...rows) => ["id,day,note", ...rows.map(([id, note]) => `${id},2024-01-${date},${note}`)].join("\n");

describe("a snapshot in files", () => {
  it("is one table, whose columns are matched by name and stay text", async () => {
    await lake.install({ note: "concat_ws(' ', parcels.note, xmin, _file, _row)", on_missing: "close" });
    lake.drop({
      "a.csv": 'Parcels\n\nID,Note,xmin\n007,"tab\there \\N",1.50\n\n008,b,\n',
      "b.CSV.GZ": gzipSync("\uFEFFnote;id\r\nc;9\r\n"),
      "c.parquet": parquet({ Id: ["10"], extra: [1.5] }),
      ".a.csv.crc": "\0",
      "~$a.csv": "\0",
      _SUCCESS: "",
      "deeper/d.csv": "id\n11",
    });
    await lake.load();
    expect(await lake.notes()).toEqual([
      "007|tab\there \\N 1.50 parcels/a.csv 1",
      "008|b parcels/a.csv 2",
      "10|parcels/c.parquet 1",
      "9|c parcels/b.CSV.GZ 1",
    ]);
    lake.remove("c.parquet");
    expect((await lake.load()).entities[0].tables).toMatchObject([{ rowsRead: 3, closed: 1 }]);
    expect(await lake.db.lines("SELECT tablename FROM pg_tables WHERE tablename LIKE 'dmdl$%'")).toEqual([]);

    lake.remove();
    expect(await lake.refusal()).toMatchObject({
      message: "Table 'parcels' has no file: nothing matches parcels/* on profile 'lake'",
      span: { file: "parcel.yaml", start: { line: 7 } },
    });
  });

  it("can be the last file in name order, in any folder below", async () => {
    await lake.install({ files: "parcels/C++ (EU)/**/*.csv", pick: "newest", note: "note || ' ' || _file_modified" });
    lake.drop({
      "C++ (EU)/2024/02/x.CSV": day("02", [1, "new"]),
      "C++ (EU)/2024/01/y.csv": '"broken',
      "C++ (EU)/_temporary/z.csv": "",
    });
    utimesSync(lake.path("C++ (EU)/2024/02/x.CSV"), 0, new Date("2024-02-03T04:05:06Z"));
    symlinkSync(lake.path("C++ (EU)"), lake.path("C++ (EU)/loop"));
    await lake.load();
    expect(await lake.notes()).toEqual(["1|new 2024-02-03 04:05:06+00"]);
  });
});

describe("daily files", () => {
  it("are read once, and again when their content changes", async () => {
    await lake.install({ ...DAILY, where: "note <> 'test'", tie_breaker: "_row" }, undefined, {
      advanced: { batch_column: "updated_at" },
    });
    expect(loadNotes(await lake.load())).toEqual(["No file matches the glob of parcels yet."]);
    lake.drop({ "01.csv": day("01", [1, "a"], [2, "b"], [3, "test"]) });
    expect([await lake.rowsRead(), await lake.rowsRead()]).toEqual([2, 0]);
    lake.drop({ "02.csv": day("02", [1, "c"]), "01.csv": readFileSync(lake.path("01.csv")) });
    expect(await lake.rowsRead()).toBe(1);

    const states = () => lake.db.lines("SELECT state FROM daana_metadata.load_states ORDER BY ver");
    const before = await states();
    expect([await lake.rowsRead(), await lake.rowsRead({ full: true }), await states()]).toEqual([0, 3, before]);
    expect(Object.values(JSON.parse(before.at(-1)).tables).map(({ files }) => Object.keys(files).length)).toEqual([1]);
    expect(String(before)).not.toContain("02.csv");

    for (const note of ["d", "c"]) {
      lake.drop({ "02.csv": day("02", [1, note]) });
      expect([await lake.rowsRead(), await lake.notes()]).toEqual([1, [`1|${note}`, "2|b"]]);
    }
    lake.remove();
    expect([await lake.rowsRead(), await lake.rowsRead({ full: true })]).toEqual([0, 0]);
    expect(await lake.history()).toEqual(["1|2024-01-01|a", "1|2024-01-02|c", "2|2024-01-01|b"]);
  });

  it("may lack a column that an earlier night's had", async () => {
    await lake.install(DAILY);
    lake.drop({ "01.csv": "id,day,notes\n1,2024-01-01,a" });
    expect((await lake.refusal()).message).toMatch(/column "note" does not exist.*mean: notes/);
    lake.drop({ "01.csv": day("01", [1, "a"]) });
    await lake.load();
    lake.drop({ "02.csv": "day,id\n2024-01-02,2" });
    expect([await lake.rowsRead(), await lake.notes()]).toEqual([1, ["1|a", "2|NULL"]]);
  });

  it("are read again after a dry run, a retraction or a change to the mapping", async () => {
    const table = { ...DAILY, ingestion_strategy: "TRANSACTIONAL" };
    await lake.install(table);
    expect((await lake.refusal()).message).toContain("has no file");
    lake.drop({ "01.csv": day("01", [1, "a"]) });
    await lake.load();
    lake.drop({ "02.csv": day("02", [2, "b"]) });
    expect(await lake.rowsRead({ dryRun: true })).toBe(1);
    const { run } = await lake.load();
    await runMend(lake.target, { kind: "retract", entity: "PARCEL", runs: { first: run, last: run } });
    expect([await lake.notes(), await lake.rowsRead(), await lake.rowsRead()]).toEqual([["1|a"], 2, 0]);

    await lake.change({ ...table, note: "upper(note)" });
    expect([await lake.rowsRead(), await lake.rowsRead(), await lake.notes()]).toEqual([2, 0, ["1|A", "2|B"]]);
  });

  it("stay as fresh as their newest row on a night without any", async () => {
    await lake.install({ ...DAILY, freshness: { warn_after: "2 days" } });
    const ageAt = async (loadTime) => (await lake.load({ loadTime })).entities[0].tables[0].age;
    expect(await ageAt("2024-01-01")).toMatchObject({ past: "warn_after" });
    lake.drop({ "02.csv": day("02", [1, "a"]) });
    const fresh = { newest: "2024-01-02 00:00:00" };
    expect([await ageAt("2024-01-02"), await ageAt("2024-01-03")]).toEqual([fresh, fresh]);
    expect(await ageAt("2024-01-05")).toMatchObject({ ...fresh, past: "warn_after" });
  });

  it("do not bring back an erased instance", async () => {
    await lake.install(DAILY);
    lake.drop({ "01.csv": day("01", [1, "a"], [2, "b"]) });
    await lake.load();
    await expect(erase(lake.target, { entity: "PARCEL", keys: ["3"] })).rejects.toThrow("has no PARCEL under key");
    await erase(lake.target, { entity: "PARCEL", keys: ["1", "3"], barUnknown: true });
    lake.drop({ "02.csv": day("02", [1, "c"], [3, "d"]) });
    expect([await lake.rowsRead({ full: true }), await lake.notes()]).toEqual([4, ["2|b"]]);
  });

  it("are all read on every load as a log", async () => {
    await lake.install({ ...DAILY, ingestion_strategy: "FULL_LOG" });
    lake.drop({ "01.csv": day("01", [1, "a"]), "02.csv": day("02", [1, "b"]) });
    expect([await lake.rowsRead(), await lake.rowsRead()]).toEqual([2, 2]);
    expect(await lake.history()).toEqual(["1|2024-01-01|a", "1|2024-01-02|b"]);
  });
});

describe("a fault in a file", () => {
  const rows = (count) => Array.from({ length: count }, (_, n) => [n, "x".repeat(50)]);

  it("fails the load with the file, the line and the cause, and changes nothing", async () => {
    await lake.install({ ...DAILY, note: "note || coalesce(seen::date::text, '')" });
    lake.drop({ "01.csv": "id,day,note,seen\n1,2024-01-01,a," });
    await lake.load();
    const faults = [
      ["02.csv", `${day("02", [2, '"b\nc"'])}\n3,"2024`, "parcels/02.csv:4: A quote is never closed"],
      ["02.csv", `${day("02", ...rows(3000))}\n3`, "parcels/02.csv:3002: The header on line 1 has 3 columns"],
      ["02.csv", day("32", [2, "b"]), "parcels/02.csv:2: A value in column 'day' is not of type date"],
      ["02.csv", "id,day\n2,01/02/2024", "parcels/02.csv:2: The date order of a value in column 'day' is ambiguous"],
      ["02.csv", day("02", [2, "b"], ["", "c"]), "the key of PARCEL is NULL, first at parcels/02.csv:3"],
      ["02.csv", "id,day\n\n2,", "the effective timestamp is NULL, first at parcels/02.csv:3"],
      ["02.csv", "id,day,seen\n2,2024-01-02,\n3,2024-01-02,soon", "attribute 'note' fails on some row"],
      ["02.csv", day("02", [2, "\0"]), "parcels/02.csv:2: PostgreSQL cannot store a NUL"],
      ["02.csv", "", "parcels/02.csv:1: The file has no header"],
      ["02.csv", "id,_row\n1,1", "parcels/02.csv: It has a column '_row'"],
      ["02.csv.gz", gzipSync(day("02", ...rows(3000))).subarray(0, -9), /02.csv.gz:\d{4}: The file cannot be unzipped/],
      ["02.parquet", parquet({ id: ["2"] }).subarray(0, -9), "parcels/02.parquet: The file cannot be read as Parquet"],
      [
        "02.parquet",
        parquet({ id: [2n] }),
        "parcels/02.parquet: Column 'id' is bigint here, and text in earlier files",
      ],
      ["02.xlsx", "PK", "parcels/02.xlsx: Its name ends in none of"],
    ];
    for (const [name, content, says] of faults) {
      lake.drop({ [name]: content });
      const { message, query } = await lake.refusal();
      expect(message).toMatch(says);
      expect(message).not.toMatch(/2024|soon/);
      expect(query).toBeUndefined();
      lake.remove(name);
    }
    expect([await lake.rowsRead(), await lake.notes()]).toEqual([0, ["1|a"]]);
  });

  it("names the first text that is no time, and says how to give its column a type", async () => {
    await lake.install({ entity_effective_timestamp_expression: "day" });
    lake.drop({ "01.csv": "id,day,note\n1,2024-01-31,a\n2,31.01.2024,b" });
    expect(await lake.refusal()).toMatchObject({
      message: expect.stringContaining("first at parcels/01.csv:3"),
      help: expect.stringContaining("columns: {NAME: date}"),
    });
  });

  it("is also a change to the file while it is read", async () => {
    await lake.install();
    lake.drop({ "01.csv": day("01", ...rows(20_000)) });
    const { copyIn } = lake.target.database;
    const copyAfterAppending = (...copy) => {
      appendFileSync(lake.path("01.csv"), "\nlate,2024-01-01,x");
      return copyIn(...copy);
    };
    lake.target = { ...lake.target, database: { ...lake.target.database, copyIn: copyAfterAppending } };
    expect((await lake.refusal()).message).toMatch(/01.csv:\d+: The file changed or was removed while it was read/);
    expect(await lake.notes()).toEqual([]);
  });
});

it("checks the headers and the expressions before anything is deployed", async () => {
  lake.remove();
  const found = async (...settings) => {
    await lake.open(...settings);
    return (await lake.check()).map(({ rule, message }) => `${rule}: ${message}`);
  };
  expect(await found(DAILY)).toEqual([]);
  expect(await found()).toEqual([expect.stringMatching(/^source-table: .*has no file/)]);
  expect(await found(DAILY, { location: "lost" })).toEqual([
    expect.stringContaining(`no folder ${join(lake.folder, "lost")}`),
  ]);
  lake.drop({ "01.csv": day("01", [1, "a"]) });
  expect(await found(DAILY)).toEqual([]);
  expect(await found({ note: "notes" })).toEqual([expect.stringMatching(/^source-column: .*mean: note/)]);
  expect(await found({ columns: { days: "date" } })).toEqual([
    expect.stringMatching(/^source-column: .*'days'.*mean: day/),
  ]);
  expect(await found({ tie_breaker: "id" })).toEqual([expect.stringMatching(/^source-type: .*has type text/)]);
});

it.skipIf(!hasServer)(
  "forgets on undo, and runs scenarios with the files' types and without their profile",
  async () => {
    await lake.db.query("DROP SCHEMA IF EXISTS daana_dw, daana_stage, daana_metadata CASCADE");
    const project = scratchProject({
      ...parcelFiles(
        { ...DAILY, files: "parcels/*.csv", note: "concat_ws(' ', length(id), day + 1, _file)" },
        { location: "${DROPS}" },
      ),
      "tests/a.yaml": `steps:
      - given: {parcels: [{id: 17, day: 2024-01-01, _file: a.csv}]}
        expect: {view_parcel: [{parcel_key: 17, note: 2 2024-01-02 a.csv}]}`,
      "drops/parcels/01.csv": day("01", [1, "a"]),
    });
    project.env.DMDL_DATABASE_URL = lake.db.url;
    const ok = async (...args) => {
      const { status, output, stdout } = await project.dmdl(...args);
      expect(status, output).toBe(0);
      return stdout;
    };
    await ok("test", "-p", "dev");
    project.env.DROPS = "drops";
    expect(await ok("check", "connections")).toContain(`lake: the folder ${project.path("drops")}`);
    await ok("deploy");
    await ok("execute");
    project.write({ "drops/parcels/02.csv": day("02", [2, "b"], [3, "c"]) });
    await ok("execute");
    await ok("undo");
    expect(JSON.parse(await ok("execute", "--format", "json")).rowsRead).toBe(2);
  },
);

describe("the embedded database", () => {
  const embedded = useLake("");

  it("loads files, and goes on after one that is broken", async () => {
    await embedded.install(DAILY);
    embedded.drop({ "01.csv": day("01", [1, "a"]), "02.csv": day("32", [2, "b"]) });
    expect((await embedded.refusal()).message).toContain("02.csv:2");
    embedded.remove("02.csv");
    embedded.drop({ "02.parquet": parquet({ id: ["2"], day: ["2024-01-02"], note: ["b"] }) });
    expect([await embedded.rowsRead(), await embedded.rowsRead(), await embedded.notes()]).toEqual([
      2,
      0,
      ["1|a", "2|b"],
    ]);
  });
});

it("keeps the age of files through a night without any, and past a late one", async () => {
  await lake.install({ ...DAILY, freshness: { warn_after: "1 day" } });
  const newest = async () => (await lake.load()).entities[0].tables[0].age.newest;
  expect(await newest()).toBeUndefined();
  lake.drop({ "b.csv": day("05", [1, "a"]) });
  expect([await newest(), await newest()]).toEqual(["2024-01-05 00:00:00", "2024-01-05 00:00:00"]);
  lake.drop({ "a.csv": day("02", [2, "late"]) });
  expect(await newest()).toBe("2024-01-05 00:00:00");
});
