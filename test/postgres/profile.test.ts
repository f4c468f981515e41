import { describe, expect, it } from "vitest";
import { parseUrl } from "../../src/postgres/parameters.ts";
import { locationAt, locationOf } from "../../src/postgres/profile.ts";
import { withTarget } from "../../src/postgres/target.ts";
import { freshDatabase, hasServer, linesOf, PASSWORD } from "../support/database.ts";

const span = { file: "connections.yaml", start: { line: 3, column: 5 }, end: { line: 3, column: 9 } };

function profile(settings, type = "postgresql", name = "dev") {
  const located = Object.entries(settings).map(([key, text]) => [key, { text, span }]);
  return { name, span, type, settings: Object.fromEntries(located), readers: [{ text: "${READER:-bi}", span }] };
}

const profiles = (...all) => ({ file: "connections.yaml", byName: new Map(all.map((one) => [one.name, one])) });

describe("URLs", () => {
  it.each([
    ["postgres://u:p%2Fw@h:1/d", { user: "u", password: "p/w", host: "h", port: "1", database: "d" }],
    ["postgresql://u:a@b#c?d:e+f@h/d\n", { user: "u", password: "a@b#c?d:e+f", host: "h", database: "d" }],
    ["postgres://[::1]:5/d?user=a@b&pgbouncer=true", { host: "::1", port: "5", database: "d", user: "a@b" }],
    ["postgres://%2Ftmp/?dbname=d&options=-c%20a=b", { host: "/tmp", database: "d", options: "-c a=b" }],
    ["postgres://a:1,[::1],c:3/d?ssl=true", { host: "a,::1,c", port: "1,,3", database: "d", requiressl: "1" }],
  ])("reads %s", (url, parameters) => expect(parseUrl(url)).toEqual(parameters));

  it.each([
    "postgres://u:hush/hush@h/d",
    "postgres://u:12/hush@h/d",
    "postgres://u:hush%@h/d",
    "postgres://u:hush@/d",
    "postgres://u:hush@h/d?hush=1",
    "mysql://u:hush@h/d",
    "host=h password=hush",
  ])("refuses %s without quoting it", (url) => {
    expect(() => parseUrl(url)).toThrow(/^The database URL (?!.*hush)/);
  });
});

describe("profiles", () => {
  const address = (settings, env = {}) => locationOf(profile(settings), "/project", env).address;

  it("expands variables once, with defaults", () => {
    const settings = { host: "${H:-db}", port: "${P:-1}", password: "a${S}$b", user: "${U:-}", sslrootcert: "ca.pem" };
    expect(address(settings, { P: "6432", H: "", S: "${H}$&" })).toMatchObject({
      servers: [{ host: "db", port: 6432 }],
      password: "a${H}$&$b",
      user: undefined,
      tls: { mode: "prefer", rootCertificate: "/project/ca.pem" },
    });
  });

  it("fills in what a URL leaves out", () => {
    expect(address({ url: "postgres://u@h/d", password: "p", host: "x" })).toMatchObject({
      servers: [{ host: "h" }],
      password: "p",
    });
  });

  it.each([
    [{ sslmode: "verify-full", sslrootcert: "ca.pem" }, "", "verify-full", "/project/ca.pem"],
    [{ sslmode: "verify-full", password: "${UNSET}" }, "ssl=true", "verify-full", undefined],
    [{ sslmode: "verify-ca", sslrootcert: "ca.pem" }, "sslmode=verify-full", "verify-full", "/project/ca.pem"],
    [{ sslmode: "verify-ca", sslrootcert: "${UNSET}" }, "sslrootcert=tls/a.pem", "verify-ca", "/project/tls/a.pem"],
    [{ sslrootcert: "system" }, "", "verify-full", "system"],
    [{ sslrootcert: "system" }, "sslmode=require", "require", undefined],
    [{ url: "postgres://u:${UNSET}@${HOST}:${PORT}/d?sslmode=${MODE}" }, "", "verify-ca", undefined],
    [{ url: "${UNSET}?sslmode=require" }, "", "require", undefined],
    [{ url: "${UNSET}", sslmode: "require" }, "", "require", undefined],
    [{ sslmode: "require" }, "sslmode=disable", "disable", undefined],
    [{ sslmode: "disable" }, "", "prefer", undefined],
  ])("gives %j, replaced by a URL with '%s', the mode %s", (settings, query, mode, rootCertificate) => {
    const { address } = locationAt(`postgres://h/d?${query}`, profile(settings), "/project", { MODE: "verify-ca" });
    expect(address.tls).toMatchObject({ mode, rootCertificate });
  });

  it.each([{ sslmode: "${MODE}" }, { url: "postgres://h/d?sslmode=${MODE}" }])("never guesses %j", (settings) => {
    expect(() => locationAt("postgres://h/d", profile(settings), ".", {})).toThrow("MODE is not set");
  });

  it.each([
    [{ password: "${SECRET}" }, {}, "SECRET is not set"],
    [{ url: "${SECRET}" }, { SECRET: "" }, "SECRET is empty"],
    [{ url: "${SECRET:-}" }, {}, "URL is empty"],
    [{ port: "${P}" }, { P: "http" }, "port must be a whole number"],
  ])("refuses %j in %j", (settings, env, message) => expect(() => address(settings, env)).toThrow(message));

  it.each([
    [{ connection: "prod" }, "'prod' not found"],
    [{ connection: "prod", databaseUrl: "postgres://h/d" }, "'prod' not found"],
    [{ connection: "lake" }, "targets PostgreSQL"],
    [{ connection: "dev", env: { DMDL_DATABASE_URL: "" } }, "is empty"],
    [{}, "No connection profile is selected"],
  ])("opens nothing with %j", async (options, message) => {
    const all = profiles(profile({}), profile({}, "bigquery", "lake"));
    await expect(withTarget(all, { folder: ".", env: {}, ...options }, async () => {})).rejects.toThrow(message);
  });

  it.skipIf(!hasServer)("takes the target from DMDL_DATABASE_URL, and all else from the profiles", async () => {
    const [warehouse, source] = [await freshDatabase(), await freshDatabase()];
    const all = profiles(
      profile({ password: "${UNSET}", target_schema: "${SCHEMA}" }),
      profile({ url: source.url }, "postgresql", "crm"),
      profile({ url: "${UNUSED}" }, "postgresql", "idle"),
    );
    const secrets = [];
    const env = { DMDL_DATABASE_URL: warehouse.url, SCHEMA: "gold" };
    const options = { folder: ".", connection: "dev", env, onSecret: (secret) => secrets.push(secret) };
    await withTarget(all, options, async (target) => {
      expect(target).toMatchObject({ schemas: { target: "gold", stage: "daana_stage" }, readers: ["bi"] });
      const crm = await target.openSource("crm");
      expect(await linesOf(target.database, "SELECT current_database()")).toEqual([warehouse.name]);
      expect(await linesOf(crm, "SELECT current_database()")).toEqual([source.name]);
      await crm.close();
    });
    expect(secrets).toEqual([PASSWORD, PASSWORD]);
  });
});
