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
import { createOnCluster, dropOnCluster } from "./cluster.ts";

const serverUrl: string = inject("serverUrl");

/** Tests that need a second session, a URL, roles or signals are wrapped in `describe.skipIf(!hasServer)`. */
export const hasServer = serverUrl !== "";

/** Under `npm run test:citus` the server is a cluster's coordinator, and every warehouse on it is distributed. */
export const isCluster: boolean = inject("isCluster") ?? false;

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

/** For `beforeAll` and property tests. The caller drops it. On a cluster it may use only some `workers`. */
export async function createDatabase(superuserUrl = serverUrl, workers?: number): Promise<TestDatabase> {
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

  const distributes = isCluster && superuserUrl === serverUrl;
  const role = `CREATE ROLE ${name} LOGIN PASSWORD ${literal(PASSWORD)}`;
  if (distributes) {
    await createOnCluster(superuserUrl, name, workers);
    await runAt(urlWith({}), role, `ALTER DATABASE ${name} OWNER TO ${name}`);
  } else if (superuserUrl) await runAt(superuserUrl, role, `CREATE DATABASE ${name} OWNER ${name}`);
  const database = superuserUrl ? await open() : await openEmbedded();
  await linesOf(database, "SET TimeZone = 'UTC'");
  const openSource = (profile: string) => Promise.reject(new Error(`This target has no profile '${profile}'`));

  return {
    name,
    database,
    target: { database, schemas: DEFAULT_SCHEMAS, profile: "dev", readers: [], distributes, openSource },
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
      if (distributes) return dropOnCluster(superuserUrl, name);
      await runAt(superuserUrl, `DROP DATABASE ${name} WITH (FORCE)`, `DROP ROLE ${name}`);
    },
  };
}
