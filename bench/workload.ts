// One shape on one server: its databases, its project folder, and what can be timed on them.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { writeProject } from "./project.ts";
import type { Shape } from "./shapes.ts";
import { changeSource, compareYardstick, createSource, digests, refillSource, type Sized } from "./source.ts";
import { dmdl, seconds } from "./timing.ts";

async function emptyDatabase(server: string, name: string) {
  const admin = new pg.Client(server);
  await admin.connect();
  await admin.query(`DROP DATABASE IF EXISTS ${name} WITH (FORCE)`);
  await admin.query(`CREATE DATABASE ${name}`);
  await admin.end();
  const url = Object.assign(new URL(server), { pathname: name }).href;
  const client = new pg.Client(url);
  await client.connect();
  await client.query("CREATE SCHEMA source; CREATE SCHEMA plain");
  return { url, client };
}

export type Workload = Awaited<ReturnType<typeof openWorkload>>;

export interface Setting {
  readonly server: string;
  readonly rows: number;
  /** Names of shapes. Empty means all. */
  readonly only: readonly string[];
  /** For a second workload beside the usual one. */
  readonly database?: `dmdl_bench${string}`;
}

export async function using<T>(setting: Setting, shape: Shape, work: (workload: Workload) => Promise<T>) {
  const workload = await openWorkload(setting, shape);
  return work(workload).finally(workload.close);
}

async function openWorkload({ server, rows, database = "dmdl_bench" }: Setting, shape: Shape) {
  const [warehouse, remote] = [
    await emptyDatabase(server, database),
    await emptyDatabase(server, `${database}_remote`),
  ];
  const folder = mkdtempSync(join(tmpdir(), "dmdl-bench-"));
  const urls = { warehouse: warehouse.url, remote: remote.url };
  writeProject(folder, shape, urls);
  const tables: Sized[] = shape.entities.flatMap(({ id, tables, hasAliases = false }) =>
    tables.map((table) => ({ ...table, entity: id, hasAliases, rows })),
  );
  const sessionOf = (table: Sized) => (table.isRemote ? remote : warehouse).client;
  const onSources = async (statement: (table: Sized) => string) => {
    for (const table of tables) await sessionOf(table).query(statement(table));
  };
  const sql = async (text: string) =>
    [await warehouse.client.query({ text, rowMode: "array" })].flat().at(-1)?.rows ?? [];
  const settle = async () => {
    for (const { client } of [warehouse, remote]) await client.query("VACUUM ANALYZE");
    await sql("CHECKPOINT");
  };
  let nights = 0;

  await onSources(createSource);
  await settle();
  return {
    folder,
    urls,
    sql,
    settle,
    execute: () => dmdl(folder, "execute"),
    change() {
      nights += 1;
      return onSources((table) => changeSource(table, nights));
    },
    vacuumSources: () => onSources(({ name }) => `VACUUM source.${name}`),
    refill: () => onSources(refillSource),
    compare: () => seconds(() => onSources(compareYardstick), 3),

    /** What it takes to write the public tables' rows again, into tables without indexes. */
    async write() {
      const names = await sql("SELECT tablename FROM pg_tables WHERE schemaname = 'daana_dw'");
      const each = (statement: (name: string) => string) => async () => {
        for (const [name] of names) await sql(statement(name));
      };
      await each((name) => `CREATE TABLE plain.${name} (LIKE daana_dw.${name})`)();
      const spent = await seconds(each((name) => `INSERT INTO plain.${name} TABLE daana_dw.${name}`));
      await each((name) => `DROP TABLE plain.${name}`)();
      return spent;
    },

    /** The size of the tables whose qualified names match, with their indexes, in both databases. */
    async megabytes(pattern: string) {
      const size = `
        SELECT coalesce(sum(pg_total_relation_size(oid)), 0) / 1e6 AS size FROM pg_class
        WHERE relkind = 'r' AND oid::regclass::text ~ $1`;
      const parts = await Promise.all([warehouse, remote].map(({ client }) => client.query(size, [pattern])));
      return parts.reduce((sum, { rows }) => sum + Number(rows[0].size), 0);
    },

    async verify() {
      for (const table of tables) {
        for (const [expected, actual] of digests(table)) {
          const { rows } = await sessionOf(table).query({ text: expected, rowMode: "array" });
          assert.deepEqual(await sql(actual), rows, `The views differ from source.${table.name}`);
        }
      }
    },

    async close() {
      await Promise.all([warehouse.client.end(), remote.client.end()]);
      rmSync(folder, { recursive: true });
    },
  };
}
