import { buffer } from "node:stream/consumers";
import { describe, expect, it } from "vitest";
import { hasServer } from "../support/database.ts";
import { runCli } from "../support/project.ts";
import { hasS3, S3_ENV, useS3 } from "../support/s3.ts";
import { DAILY, parquet, useLake } from "./lake.ts";

describe.skipIf(!hasS3 || !hasServer)("files on S3", () => {
  const [s3, lake] = [useS3(), useLake()];
  const at = (prefix, endpoint = s3.url) => ({ location: `s3://${s3.bucket}/${prefix}`, endpoint });
  /** Too large to be fetched whole. */
  const large = (note) => `id,note\n${Array.from({ length: 6000 }, (_, n) => `${n},${note.repeat(200)}\n`).join("")}`;

  it("are found past the first thousand, and none is fetched on a night without a new one", async () => {
    const names = Array.from({ length: 1010 }, (_, n) => n);
    const put = (n) => s3.put(`many/parcels/${String(n).padStart(4, "0")} å+&.csv`, `id,day,note\n${n},2024-01-01,a`);
    while (names.length > 0) await Promise.all(names.splice(0, 20).map(put));
    for (const other of ["many/parcels/", "many/parcels/old/1.csv", "many-more/parcels/1.csv"]) await s3.put(other, "");
    const proxy = await s3.proxy();
    await lake.install(DAILY, at("many/"));
    expect(await lake.rowsRead()).toBe(1010);

    await lake.open(DAILY, at("many", proxy.url));
    await put(5);
    expect(await lake.rowsRead()).toBe(0);
    expect(proxy.seen).toEqual(Array(2).fill(expect.stringContaining("list-type=2")));
    await s3.put("many/parcels/1009 å+&.csv", "id,day,note\n1009,2024-01-02,b");
    expect([await lake.rowsRead(), await lake.notes()]).toEqual([1, expect.arrayContaining(["1009|b", "0|a"])]);
  });

  it("are read in ranges if they are large Parquet", async () => {
    const id = Array.from({ length: 6000 }, (_, n) => String(n));
    const columns = { id, note: id.map((text) => text.repeat(80)) };
    await s3.put("ranges/parcels/a.parquet", parquet(columns, { codec: "UNCOMPRESSED" }));
    await lake.install({ where: "note = repeat(id, 80)" }, at("ranges"));
    expect(await lake.rowsRead()).toBe(6000);
  });

  it.each([
    ["small", "id,note\n1,a\n2,b\n3,c\n4,d\n"],
    ["large", large("a")],
  ])("fail the load when the connection is cut in a %s one, even at the end of a row", async (name, text) => {
    await s3.put(`${name}/parcels/a.csv`, text);
    const part = text.slice(0, text.indexOf("\n", text.length / 2) + 1);
    const proxy = await s3.proxy(async (request, reply, answer) => {
      if (!request.includes("a.csv")) return false;
      answer.writeHead(200, reply.headers).write(part, () => setTimeout(() => answer.destroy(), 100));
      return true;
    });
    await lake.install({}, at(name, proxy.url));
    const { message } = await lake.refusal();
    const [, line] = /parcels\/a.csv:(\d+): The connection to S3 failed or was cut/.exec(message) ?? [];
    expect(Number(line), message).toBeGreaterThan(1);
    expect(Number(line)).toBeLessThanOrEqual(part.split("\n").length);
    expect(await lake.notes()).toEqual([]);
  });

  it.each([
    ["after it was listed", 1],
    ["while its rows arrive", 4],
  ])("fail the load when one is replaced %s", async (_, during) => {
    await s3.put("replaced/parcels/a.csv", large("a"));
    let requests = 0;
    const proxy = await s3.proxy(async (_request, reply, answer) => {
      requests += 1;
      if (requests !== during) return false;
      const body = await buffer(reply);
      answer.writeHead(200, reply.headers).write(body.subarray(0, body.length / 2));
      await s3.put("replaced/parcels/a.csv", large("b"));
      answer.end(body.subarray(body.length / 2));
      return true;
    });
    await lake.install({ note: "left(note, 1)", where: "id = '1'" }, at("replaced", proxy.url));
    const line = during === 1 ? 1 : 6001;
    expect((await lake.refusal()).message).toContain(`parcels/a.csv:${line}: The file changed or was removed`);
    await lake.load();
    expect(await lake.notes()).toEqual(["1|b"]);
  });

  it("say what is wrong with the credentials or the place, and print no secret", async () => {
    await s3.put("secret/parcels/a.csv", "id,note\n1,a");
    await lake.install({}, { location: "s3://${BUCKET}/secret", endpoint: "${S3_ENDPOINT:-}" });
    const usual = { ...S3_ENV, DMDL_DATABASE_URL: lake.db.url, BUCKET: s3.bucket, S3_ENDPOINT: s3.url };
    const faults = [
      [{ AWS_SECRET_ACCESS_KEY: "hunter2" }, "S3 does not accept the credentials (SignatureDoesNotMatch)"],
      [{ AWS_ACCESS_KEY_ID: "hunter2" }, "S3 does not accept the credentials (InvalidAccessKeyId)"],
      [{ AWS_SESSION_TOKEN: "hunter2" }, "S3 does not accept the credentials"],
      [{ AWS_ACCESS_KEY_ID: undefined }, "There are no credentials for S3"],
      [{ BUCKET: "dmdl-test-absent" }, "There is no bucket dmdl-test-absent"],
      [{ S3_ENDPOINT: s3.url.replace("//", "//me:hunter2@") }, "is not a URL, or holds a login"],
    ];
    for (const [env, says] of faults) {
      const { status, output } = await runCli(["execute"], { cwd: lake.folder, env: { ...usual, ...env } });
      expect([status, output]).toEqual([1, expect.stringContaining(says)]);
      const logged = await lake.db.lines("SELECT error FROM daana_metadata.runs");
      expect(output + logged).not.toMatch(/hunter2|dmdl-test-(secret|user)/);
    }
    const checked = await runCli(["check", "connections"], { cwd: lake.folder, env: usual });
    expect(checked).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`lake: the bucket ${s3.bucket}`),
      stderr: "",
    });
  });
});
