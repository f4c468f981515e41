// A warehouse of parcels, whose rows come in files.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { parquetWriteBuffer } from "hyparquet-writer";
import { afterAll, beforeAll } from "vitest";
import { stringify } from "yaml";
import { deploy } from "../../src/commands/migrating/deploy.ts";
import { generateMigration } from "../../src/commands/migrating/generate-migration.ts";
import { runLoad } from "../../src/postgres/load.ts";
import { checkSources } from "../../src/postgres/source-check.ts";
import { openFilesProfile } from "../../src/postgres/target.ts";
import { openProject } from "../../src/workspace/project.ts";
import { createDatabase } from "../support/database.ts";

const described = (id) => ({ id, name: id, definition: id });

/** `table` replaces fields of the mapped table, and `note` is the expression of the only attribute. `more` has a second files profile, `out`, and other `files`. */
export function parcelFiles({ note = "note", ...table } = {}, lake = { location: "drops" }, workflow = {}, more = {}) {
  const attributes = [{ ...described("note"), type: "STRING", effective_timestamp: true }];
  const mapped = {
    table: "parcels",
    connection: "lake",
    files: "parcels/*",
    primary_keys: ["id"],
    attributes: [{ id: "note", transformation_expression: note }],
    ...table,
  };
  const files = {
    "model.yaml": { model: { ...described("POST"), entities: [{ ...described("PARCEL"), attributes }] } },
    "parcel.yaml": { entity_id: "PARCEL", mapping_groups: [{ name: "main", tables: [mapped] }] },
    "workflow.yaml": {
      workflow: {
        ...described("POST"),
        model: "model.yaml",
        mappings: ["parcel.yaml"],
        connection: "dev",
        ...workflow,
      },
    },
    "connections.yaml": {
      connections: {
        dev: { type: "embedded", path: ".dmdl" },
        lake: { type: "files", ...lake },
        out: more.out && { type: "files", ...more.out },
      },
    },
  };
  return {
    ...Object.fromEntries(Object.entries(files).map(([name, content]) => [name, stringify(content)])),
    ...more.files,
  };
}

export const DAILY = {
  ingestion_strategy: "INCREMENTAL",
  columns: { day: "date" },
  entity_effective_timestamp_expression: "day",
};

/** `columns` gives the values, or `{data, type}`, by name. */
export function parquet(columns, options = {}) {
  const columnData = Object.entries(columns).map(([name, data]) => ({ name, ...(data.data ? data : { data }) }));
  return Buffer.from(parquetWriteBuffer({ columnData, ...options }));
}

/** One database for all tests of a file. */
export function useLake(serverUrl = undefined) {
  const lake = {
    folder: "",
    db: undefined,
    target: undefined,
    opened: undefined,
    write(files) {
      for (const [path, content] of Object.entries(files)) {
        mkdirSync(dirname(join(lake.folder, path)), { recursive: true });
        writeFileSync(join(lake.folder, path), content);
      }
    },
    drop: (files) =>
      lake.write(
        Object.fromEntries(Object.entries(files).map(([name, content]) => [`drops/parcels/${name}`, content])),
      ),
    path: (name) => join(lake.folder, "drops/parcels", name),
    remove: (name = "") => rmSync(lake.path(name), { recursive: true, force: true }),

    async install(...settings) {
      await lake.db.query("DROP SCHEMA IF EXISTS daana_dw, daana_stage, daana_metadata CASCADE");
      rmSync(lake.folder, { recursive: true });
      mkdirSync(join(lake.folder, "drops"), { recursive: true });
      await lake.change(...settings);
    },
    async open(...settings) {
      lake.write(parcelFiles(...settings));
      lake.opened = await openProject({ workflow: join(lake.folder, "workflow.yaml") });
      const openFiles = (name) => openFilesProfile(lake.opened.profiles, name, { folder: lake.folder });
      lake.target = { ...lake.db.target, openFiles };
      return { folder: lake.folder, definition: lake.opened.project.definition };
    },
    async change(...settings) {
      const project = await lake.open(...settings);
      await generateMigration(project);
      await deploy(lake.target, project);
    },
    load: (options = {}) => runLoad(lake.target, { locate: lake.opened.project.locate, ...options }),
    rowsRead: async (options) => (await lake.load(options)).rowsRead,
    /** The refusal of a load that must fail. */
    refusal: () =>
      lake.load().then(
        () => Promise.reject(new Error("The load went through")),
        (error) => ({ message: error.message, ...error.details }),
      ),
    check: () => checkSources(lake.target, lake.opened.project),
    notes: () => lake.db.lines("SELECT parcel_key, note FROM daana_dw.view_parcel ORDER BY 1"),
    history: () =>
      lake.db.lines("SELECT parcel_key, eff_tmstp::date, note FROM daana_dw.view_parcel_hist ORDER BY 1, 2"),
  };
  beforeAll(async () => {
    lake.folder = mkdtempSync(join(tmpdir(), "dmdl-files-"));
    lake.db = await createDatabase(serverUrl);
  });
  afterAll(async () => {
    rmSync(lake.folder, { recursive: true });
    await lake.db.drop();
  });
  return lake;
}
