import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ListMultipartUploadsCommand } from "@aws-sdk/client-s3";
import { describe, expect, it } from "vitest";
import { erase } from "../../src/commands/data/erase.ts";
import { undo } from "../../src/commands/data/undo.ts";
import { renderErase } from "../../src/report/erase.ts";
import { hasS3, useS3 } from "../support/s3.ts";
import { useLake } from "./lake.ts";

const lake = useLake();
const NOTES = "select parcel_key, note from view_parcel order by 1";
const mart = (id, file, more = {}) => ({
  id,
  definition: id,
  sql: "mart.sql",
  export: { connection: "out", file },
  ...more,
});
const exporting = (out, marts, text = NOTES) => [{}, undefined, { marts }, { out, files: { "mart.sql": text } }];
const load = (options) => lake.load({ exports: true, ...options });
const statuses = async (options) => (await load(options)).exports?.map(({ status }) => status);
const failure = (options) => load(options).then(expect.unreachable, (error) => error);

describe("an export to a folder", () => {
  const path = (file) => join(lake.folder, "out", file);
  const text = (file) => readFileSync(path(file), "utf8");
  const marts = [
    mart("shown", "a/shown.csv"),
    mart("stored", "stored.csv", { materialized: true, tests: { note: ["not_null"] } }),
  ];

  it("is written whenever it is behind its mart, and only then", async () => {
    await lake.install(...exporting({ location: "out" }, marts));
    lake.drop({ "a.csv": "id,note\n1,=a\n2,b" });
    expect([await statuses({ dryRun: true }), existsSync(path(""))]).toEqual([undefined, false]);
    expect((await load()).exports).toMatchObject([{ status: "written", rows: 2 }, { status: "written" }]);
    expect(text("a/shown.csv")).toBe("parcel_key,note\n1,'=a\n2,b\n");
    expect(await statuses()).toEqual(["current", "current"]);

    rmSync(path("stored.csv"));
    expect(await statuses()).toEqual(["current", "written"]);
    lake.write({ "out/a/shown.csv": "edited" });
    expect(await statuses()).toEqual(["written", "current"]);

    lake.drop({ "b.csv": "id,note\n3,c" });
    await load();
    expect(text("stored.csv")).toContain("3,c");
    lake.remove("b.csv");
    await undo(lake.target);
    expect(await statuses()).toEqual(["written", "written"]);
    expect(text("stored.csv")).not.toContain("3,c");

    const erased = await erase(lake.target, { entity: "PARCEL", keys: ["1"] });
    expect(renderErase(erased)).toContain("The export of stored keeps its old rows until the next load");
    expect((await load()).rowsWritten).toBe(0);
    expect([text("a/shown.csv"), text("stored.csv")]).toEqual(Array(2).fill("parcel_key,note\n2,b\n"));

    await lake.change(
      ...exporting({ location: "out" }, [marts[0], { ...marts[1], export: { connection: "out", file: "moved.csv" } }]),
    );
    await load();
    expect(text("moved.csv")).toBe(text("stored.csv"));
  });

  it("fails the job, but neither the load nor the other exports, and the next load makes up for it", async () => {
    await lake.install(...exporting({ location: "out" }, marts));
    lake.write({ "out/a": "a file where the folder should be" });
    lake.drop({ "a.csv": "id,note\n1,a" });
    const { message, summary, details } = await failure();
    expect(message).toMatch(/^Mart 'shown' cannot be exported to a\/shown.csv on profile 'out': E[A-Z]+/);
    expect([details.span.file, summary.exports.map(({ status }) => status)]).toEqual([
      "workflow.yaml",
      ["failed", "written"],
    ]);
    expect(await lake.db.lines("SELECT status, error FROM daana_metadata.runs")).toEqual([`succeeded|${message}`]);
    rmSync(path("a"));
    expect([await statuses(), text("a/shown.csv")]).toEqual([["written", "current"], "parcel_key,note\n1,a\n"]);
  });

  it("stays as it was when its query fails halfway, or its mart is held back", async () => {
    const ratio = "select note, 1 / (length(note) - 4) as ratio from view_parcel";
    await lake.install(...exporting({ location: "out" }, [mart("shown", "shown.csv")], ratio));
    lake.drop({ "a.csv": "id,note\n1,a" });
    await load();
    const before = text("shown.csv");
    lake.drop({ "b.csv": "id,note\n2,zero\n3," });
    expect((await failure()).message).toContain("cannot be exported");
    await lake.change(
      ...exporting({ location: "out" }, [mart("shown", "shown.csv", { tests: { note: ["not_null"] } })]),
    );
    expect((await failure({ keepGoing: true })).summary.exports).toMatchObject([{ status: "held" }]);
    expect([readdirSync(path("")), text("shown.csv")]).toEqual([["shown.csv"], before]);
  });
});

describe.skipIf(!hasS3)("an export to S3", () => {
  const s3 = useS3();

  it("goes in parts, which become the object only once all are there", async () => {
    let isFailing = true;
    const proxy = await s3.proxy(async (request, _reply, answer) => {
      if (!isFailing || !request.includes("partNumber=2")) return false;
      answer.writeHead(403).end("<Error><Code>AccessDenied</Code></Error>");
      return true;
    });
    const wide = "select n, repeat(note, 1000) as wide from view_parcel, generate_series(1, 9000) n order by 1";
    await lake.install(
      ...exporting({ location: `s3://${s3.bucket}/out`, endpoint: proxy.url }, [mart("wide", "wide.csv")], wide),
    );
    lake.drop({ "a.csv": "id,note\n1,a" });
    await s3.put("out/wide.csv", "last night's");
    const exported = async () => Buffer.from((await s3.get("out/wide.csv")).bytes).toString();

    expect((await failure()).message).toContain("S3 does not let these credentials write there");
    expect(await exported()).toBe("last night's");
    expect(
      (await s3.client.send(new ListMultipartUploadsCommand({ Bucket: s3.bucket, Prefix: "out/wide.csv" }))).Uploads,
    ).toBeUndefined();

    isFailing = false;
    expect([await statuses(), await statuses()]).toEqual([["written"], ["current"]]);
    const rows = Array.from({ length: 9000 }, (_, n) => `${n + 1},${"a".repeat(1000)}\n`);
    expect((await exported()) === `n,wide\n${rows.join("")}`).toBe(true);
    expect((await s3.get("out/wide.csv")).etag).toMatch(/-2"$/);
  });
});
