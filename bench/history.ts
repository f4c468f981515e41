// Deletions, earlier history and point-in-time joins, each beside the nearest job that does without them.
import assert from "node:assert/strict";
import { writeProject } from "./project.ts";
import { PARCEL, type Shape, type SourceTable, shapeNamed, single } from "./shapes.ts";
import { againstYardstick, dmdl, seconds, tableHead, tableRow } from "./timing.ts";
import { type Setting, using, type Workload } from "./workload.ts";

type Row = readonly [job: string, yardstickName: string, yardstick: number, spent: number];

const VERSIONS = 5;
const NIGHTS = 5;

async function countOf({ sql }: Workload, from: string): Promise<number> {
  return Number((await sql(`SELECT count(*) FROM ${from}`))[0]?.[0]);
}

/** Each night appends a row for 1% of the keys. With `deletes`, a tenth of those are deletions. */
function timeChangeLog(setting: Setting, deletes: boolean): Promise<number> {
  const mapping = {
    ingestion_strategy: "INCREMENTAL",
    batch_expression: "updated_at",
    deleted_when: deletes ? "op = 'd'" : undefined,
  };
  return using(setting, single("change log", { hasPrimaryKey: false, mapping }), async (workload) => {
    const { folder, sql, execute, settle } = workload;
    await sql("ALTER TABLE source.parcels ADD op text DEFAULT 'c'");
    dmdl(folder, "deploy");
    execute();
    let night = 0;
    const spent = await seconds(execute, NIGHTS, async () => {
      night += 1;
      await sql(`
        CREATE TEMP TABLE night ON COMMIT DROP AS SELECT * FROM source.parcels WHERE i % 100 = ${night};
        UPDATE night SET depot = 'Night ${night} ' || i, op = CASE WHEN ${deletes} AND i % 1000 < 100 THEN 'd' ELSE 'u' END,
          updated_at = timestamp '2025-01-01' + interval '${night} days' + i % 80000 * interval '1 second';
        INSERT INTO source.parcels TABLE night`);
      await settle();
    });
    const deleted = await countOf(workload, "source.parcels WHERE op = 'd'");
    assert.equal(await countOf(workload, "daana_dw.view_parcel"), setting.rows - deleted);
    assert.equal(await countOf(workload, "daana_dw.view_parcel_hist"), await countOf(workload, "source.parcels"));
    return spent;
  });
}

async function changeLog(setting: Setting): Promise<Row[]> {
  const [without, withDeletions] = [await timeChangeLog(setting, false), await timeChangeLog(setting, true)];
  return [["1% news in a change log, a tenth of them deletions", "The log without deletions", without, withDeletions]];
}

/** The live table has each key's last version, as it has on the day of a move from dbt. */
function timeSnapshot(setting: Setting, isAddedLater: boolean): Promise<number> {
  const live: SourceTable = { name: "parcels", columns: PARCEL, mapping: { on_missing: "close" } };
  const mapping = { history_of: "source.parcels", ingestion_strategy: "FULL_LOG", valid_to: "valid_to" };
  const past = { name: "snapshot", columns: PARCEL, share: VERSIONS, rowsPerKey: VERSIONS, mapping };
  const shapeOf = (...tables: SourceTable[]): Shape => ({ name: "snapshot", entities: [{ id: "PARCEL", tables }] });
  return using(setting, shapeOf(live, past), async (workload) => {
    const { folder, urls, sql, execute, settle } = workload;
    await sql(`
      ALTER TABLE source.snapshot ADD valid_to timestamp
        GENERATED ALWAYS AS (CASE WHEN i % ${VERSIONS} > 0 THEN updated_at + interval '3 seconds' END) STORED;
      TRUNCATE source.parcels;
      INSERT INTO source.parcels SELECT i, k, id, ${Object.keys(PARCEL)}, updated_at FROM source.snapshot WHERE valid_to IS NULL`);
    if (isAddedLater) {
      writeProject(folder, shapeOf(live), urls);
      dmdl(folder, "deploy");
      execute();
      writeProject(folder, shapeOf(live, past), urls);
    }
    dmdl(folder, "deploy");
    const spent = await seconds(execute, 1, settle);
    assert.equal(await countOf(workload, "daana_dw.view_parcel"), setting.rows);
    assert.equal(await countOf(workload, "daana_dw.view_parcel_hist"), setting.rows * VERSIONS);
    return spent;
  });
}

async function snapshot(setting: Setting): Promise<Row[]> {
  const first = await using(setting, single("plain", { share: VERSIONS }), ({ folder, execute, settle }) => {
    dmdl(folder, "deploy");
    return seconds(execute, 1, settle);
  });
  const [job, yardstick] = [`A snapshot with ${VERSIONS} versions of each key`, "A first load of as many rows"];
  return [
    [`${job}, in the first load`, yardstick, first, await timeSnapshot(setting, false)],
    [`${job}, added later`, yardstick, first, await timeSnapshot(setting, true)],
  ];
}

function facts(setting: Setting): Promise<Row[]> {
  return using(setting, shapeNamed("links"), async ({ folder, sql, execute, change, settle }) => {
    dmdl(folder, "deploy");
    for (let night = 0; night < NIGHTS; night += 1) await Promise.resolve(execute()).then(change);
    const copy = (name: string, view: string, key: string) => `
      CREATE TABLE plain.${name} AS TABLE daana_dw.view_${view}_hist; CREATE INDEX ON plain.${name} (${key}, eff_tmstp);`;
    await sql(`
      CREATE TABLE plain.facts AS
      SELECT i, (1 + i * 7919 % ${setting.rows})::text AS key, timestamp '2025-01-01' + i % 144 * interval '1 hour' AS at
      FROM generate_series(1::bigint, ${setting.rows}) i;
      CREATE INDEX ON plain.facts (i);
      ${copy("parcel", "parcel", "parcel_key")} ${copy("link", "parcel_uses_carrier", "parcel_key")}
      ${copy("carrier", "carrier", "carrier_key")}`);
    await settle();
    const holds = (row: string) =>
      `${row}.eff_tmstp <= at AND (${row}.eff_to_tmstp > at OR ${row}.eff_to_tmstp IS NULL)`;
    const plain = `
      LEFT JOIN plain.parcel p ON p.parcel_key = key AND ${holds("p")}
      LEFT JOIN plain.link l ON l.parcel_key = key AND ${holds("l")}
      LEFT JOIN plain.carrier c ON c.carrier_key = l.carrier_key AND ${holds("c")}`;
    const ours = "LEFT JOIN daana_dw.f_parcel_with_rel(at) p ON p.parcel_key = key";
    const rows: Row[] = [];
    for (const count of [setting.rows, 1000]) {
      const report = (joins: string) =>
        sql(
          `SELECT flag, count(*), max(weight), max(depot) FROM plain.facts ${joins} WHERE i <= ${count} GROUP BY 1 ORDER BY 1`,
        );
      assert.deepEqual(await report(ours), await report(plain));
      const [yardstick, spent] = [await seconds(() => report(plain), 3), await seconds(() => report(ours), 3)];
      rows.push([
        `${count} facts joined to \`f_<e>_with_rel\` at their times`,
        "Three type 2 tables",
        yardstick,
        spent,
      ]);
    }
    return rows;
  });
}

export async function history(setting: Setting): Promise<void> {
  console.log(tableHead(["Job", "Yardstick", "Its time", "Ours"]));
  for (const [name, measure] of Object.entries({ "change log": changeLog, snapshot, facts })) {
    if (setting.only.length > 0 && !setting.only.includes(name)) continue;
    for (const [job, yardstickName, yardstick, spent] of await measure(setting)) {
      console.log(tableRow([job, yardstickName, `${yardstick.toFixed(2)} s`, againstYardstick(spent, yardstick)]));
    }
  }
}
