import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll } from "vitest";
import { deploy } from "../../../src/commands/migrating/deploy.ts";
import { generateMigration } from "../../../src/commands/migrating/generate-migration.ts";
import { runLoad } from "../../../src/postgres/load.ts";
import { openProject } from "../../../src/workspace/project.ts";
import { connectTo, createDatabase } from "../../support/database.ts";
import { connectionsFile } from "../../support/project.ts";

const ALL_SCHEMAS = ["daana_dw", "daana_stage", "daana_metadata"];

/** A project folder and its warehouse, worked in this process. `other` is a second database, for sources. */
export class Warehouse {
  async open(serverUrl = undefined) {
    [this.db, this.other] = await Promise.all([createDatabase(serverUrl), createDatabase(serverUrl)]);
    this.target = { ...this.db.target, openSource: () => connectTo(this.other.url) };
    this.folder = mkdtempSync(join(tmpdir(), "dmdl-load-"));
  }

  async close() {
    rmSync(this.folder, { recursive: true });
    await Promise.all([this.db.drop(), this.other.drop()]);
  }

  /** Deploys the files as a new project, to a warehouse that holds nothing. */
  async install(files) {
    await this.db.query(`DROP SCHEMA IF EXISTS ${ALL_SCHEMAS} CASCADE`);
    rmSync(this.folder, { recursive: true });
    mkdirSync(this.folder);
    await this.deploy({ ...files, "connections.yaml": connectionsFile({ dev: this.db, other: this.other }) });
  }

  async write(files) {
    for (const [file, text] of Object.entries(files)) writeFileSync(join(this.folder, file), text);
    const opened = await openProject({ workflow: join(this.folder, "workflow.yaml") }).catch((error) => {
      throw new Error(error.details?.findings?.map(({ message }) => message).join("\n"), { cause: error });
    });
    this.project = opened.project;
  }

  async deploy(files, accept = undefined, rebuild = undefined, { restate, target = this.target } = {}) {
    await this.write(files);
    const project = { folder: this.folder, definition: this.project.definition };
    if (accept) await generateMigration({ ...project, accept, rebuild, restate });
    await deploy(target, project);
  }

  load(options = {}, target = this.target) {
    return runLoad(target, { locate: this.project.locate, ...options });
  }

  /** Forgets every load and keeps the deployment, which is much quicker than deploying again. */
  async empty() {
    const loaded =
      "SELECT format('%I.%I', schemaname, tablename) FROM pg_tables WHERE schemaname IN ('daana_dw', 'daana_stage')";
    const metadata = ["runs", "shapes", "sweeps", "load_states", "erasures"].map((table) => `daana_metadata.${table}`);
    const tables = [...(await this.db.lines(loaded)), ...metadata];
    await this.db.query(tables.map((table) => `DELETE FROM ${table}`).join(";"));
  }

  /** Every row of every table but the logs. With `physical`, a row that was written again differs too. */
  contents({ physical = true } = {}) {
    const query = `SELECT t::text ${physical ? ", ctid" : ""} FROM %I.%I t ORDER BY 1`;
    return this.db.lines(`
      SELECT tablename, query_to_xml(format('${query}', schemaname, tablename), true, true, '')
      FROM pg_tables WHERE schemaname = ANY ('{${ALL_SCHEMAS}}') AND tablename NOT IN ('runs', 'approvals') ORDER BY 1`);
  }
}

/** One warehouse for all tests of a file or `describe`. It needs a server. */
export function useWarehouse() {
  const warehouse = new Warehouse();
  beforeAll(() => warehouse.open());
  afterAll(() => warehouse.close());
  return warehouse;
}
