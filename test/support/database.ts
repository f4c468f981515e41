import { randomBytes } from "node:crypto";
import { inject, onTestFinished } from "vitest";
import { addressFrom } from "../../src/postgres/address.ts";
import { connect } from "../../src/postgres/connect.ts";
import type { Database, Target } from "../../src/postgres/database.ts";
import { openEmbedded } from "../../src/postgres/embedded.ts";
import { parseUrl } from "../../src/postgres/parameters.ts";
import { Sql } from "../../src/sql/fragment.ts";
import { literal } from "../../src/sql/quote.ts";
import { DEFAULT_SCHEMAS } from "../../src/warehouse/relations.ts";

const serverUrl: string = inject("serverUrl");

/** Tests that need a second session, a URL, roles or signals are wrapped in `describe.skipIf(!hasServer)`. */
export const hasServer = serverUrl !== "";

export const PASSWORD = "s3cr:t/p@ss#w%rd";

export interface TestDatabase {
  /** With the default schemas, under the profile name `dev`. */
  readonly target: Target;
  readonly database: Database;
  /** Runs SQL, and gives the last statement's rows as objects. */
  query(text: string): Promise<readonly unknown[]>;
  /** The same as psql prints them: `"1|Oslo|NULL"`. */
  lines(text: string): Promise<string[]>;
  /** The name of the database and of the ordinary role that owns it. This and the rest need a server. */
  readonly name: string;
  readonly url: string;
  /** Another session of the owner. It is closed with the database. */
  connect(): Promise<Database>;
  /** Runs SQL in this database as the superuser, and gives lines. */
  admin(text: string): Promise<string[]>;
  drop(): Promise<void>;
}

export function connectTo(url: string): Promise<Database> {
  return connect(addressFrom(parseUrl(url), ".", {}));
}

export async function linesOf(database: Database, text: string): Promise<string[]> {
  const { rows } = await database.queryText(new Sql(text));
  return rows.map((row) => row.map((value) => value ?? "NULL").join("|"));
}

async function runAt(url: string, ...statements: string[]): Promise<string[]> {
  const session = await connectTo(url);
  try {
    let lines: string[] = [];
    for (const statement of statements) lines = await linesOf(session, statement);
    return lines;
  } finally {
    await session.close();
  }
}

/** An empty database that is dropped when the test ends. */
export async function freshDatabase(superuserUrl?: string): Promise<TestDatabase> {
  const database = await createDatabase(superuserUrl);
  onTestFinished(database.drop);
  return database;
}

/** For `beforeAll` and property tests. The caller drops it. */
export async function createDatabase(superuserUrl = serverUrl): Promise<TestDatabase> {
  const name = `dmdl_test_${randomBytes(6).toString("hex")}`;
  const urlWith = (parts: Partial<URL>) => {
    if (!superuserUrl) throw new Error("This test needs a server: wrap it in describe.skipIf(!hasServer)");
    return Object.assign(new URL(superuserUrl), { pathname: name }, parts).href;
  };
  const ownerUrl = () => urlWith({ username: name, password: encodeURIComponent(PASSWORD) });
  const sessions: Database[] = [];
  const open = async () => {
    const session = await connectTo(ownerUrl());
    sessions.push(session);
    return session;
  };

  if (superuserUrl) {
    const role = `CREATE ROLE ${name} LOGIN PASSWORD ${literal(PASSWORD)}`;
    await runAt(superuserUrl, role, `CREATE DATABASE ${name} OWNER ${name}`);
  }
  const database = superuserUrl ? await open() : await openEmbedded();
  await linesOf(database, "SET TimeZone = 'UTC'");
  const openSource = (profile: string) => Promise.reject(new Error(`This target has no profile '${profile}'`));

  return {
    name,
    database,
    target: { database, schemas: DEFAULT_SCHEMAS, profile: "dev", readers: [], openSource },
    query: async (text) => (await database.query(new Sql(text))).rows,
    lines: (text) => linesOf(database, text),
    get url() {
      return ownerUrl();
    },
    connect: open,
    admin: (text) => runAt(urlWith({}), text),
    async drop() {
      if (!superuserUrl) return database.close();
      await Promise.all(sessions.map((session) => session.close()));
      await runAt(superuserUrl, `DROP DATABASE ${name} WITH (FORCE)`, `DROP ROLE ${name}`);
    },
  };
}
