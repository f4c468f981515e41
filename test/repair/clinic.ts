// The customers' warehouse, with a way to run a repair that checks all that every repair promises.
import { expect } from "vitest";
import { erase } from "../../src/commands/data/erase.ts";
import { explain } from "../../src/commands/data/explain.ts";
import { undo } from "../../src/commands/data/undo.ts";
import { generateMigration } from "../../src/commands/migrating/generate-migration.ts";
import { rollback } from "../../src/commands/migrating/rollback.ts";
import { runMend } from "../../src/postgres/mend.ts";
import { customerFiles } from "../load/support/customers.ts";
import { useExample } from "../load/support/example.ts";

const RECORDS = ["customer", "agent"].flatMap((entity) => ["desc", "focal", "idfr"].map((kind) => `${entity}_${kind}`));
const INSTANTS = `
  SELECT eff_tmstp AS at FROM daana_dw.customer_desc UNION SELECT eff_tmstp FROM daana_dw.customer_agent_x
  UNION SELECT 'infinity'`;
/** Every stored row. A customer's observations are listed by instant, since an undo may leave them encoded otherwise. */
const CONTENTS = `
  SELECT tablename, unnest(xpath('//r/text()', query_to_xml(
    format('SELECT t::text AS r FROM %I.%I t', schemaname, tablename), true, false, '')))::text
  FROM pg_tables WHERE tablename NOT IN ('customer_newest', 'customer_earlier')
    AND (schemaname IN ('daana_dw', 'daana_stage') OR tablename IN ('load_states', 'shapes', 'sweeps', 'migrations'))
  UNION ALL
  SELECT 'observed', (to_jsonb(o) - '{repeat_effs, repeat_vers, follows_sweeps}'::text[] || to_jsonb(i))::text
  FROM (SELECT NULL AS replaced, * FROM daana_stage.customer_newest UNION ALL TABLE daana_stage.customer_earlier OFFSET 0) o, LATERAL (
    SELECT * FROM unnest(repeat_effs || eff, repeat_vers || ver) i (eff, ver)
    UNION ALL
    SELECT eff, ver FROM daana_metadata.sweeps JOIN daana_metadata.definitions ON body -> 'key' = to_jsonb(entity_key)
    WHERE part = 'layout/entities/CUSTOMER' AND follows_sweeps AND shape = o.shape AND eff > o.eff
  ) i`;
const day = (time) => `to_char(${time}, 'MM-DD')`;

/** Replaces the customers. A row is `id MM-DD city agent revision`, where `-` or nothing is NULL. */
export function customers(...rows) {
  const values = rows.map((row) => {
    const [id, changed, ...rest] = row.split(" ");
    const cells = [id, changed && `2024-${changed}`, rest[0], rest[1], rest[2]];
    return `(${cells.map((cell) => (cell === undefined || cell === "-" ? "NULL" : `'${cell}'`))})`;
  });
  const insert = `INSERT INTO crm.customers (id, changed, city, agent, revision) VALUES ${values};`;
  return `DELETE FROM crm.customers; ${rows.length > 0 ? insert : ""}`;
}

export function useClinic() {
  const example = useExample();
  const { warehouse, lines } = example;
  let days = 0;
  /** The first load is on 1 June, and each run a day after the one before. */
  const nextDay = () => (days === Infinity ? undefined : new Date(Date.UTC(2024, 5, ++days)).toISOString());
  const contents = () => lines(CONTENTS);
  const records = () =>
    lines(
      [...RECORDS, "customer_agent_x"]
        .map((name) => `SELECT '${name}' || t::text FROM daana_dw.${name} t`)
        .join(" UNION ALL "),
    );
  const believed = (instants, known) =>
    lines(
      `SELECT at, f::text FROM unnest('{${instants}}'::timestamp[]) at, daana_dw.f_customer_with_rel(at, '${known}') f`,
    );

  async function expectRecordsToAgree() {
    const read = (table, identity) => `
      SELECT DISTINCT ON (at, ${identity}) * FROM (${INSTANTS}) i JOIN daana_dw.${table} ON eff_tmstp <= at
      ORDER BY at, ${identity}, eff_tmstp DESC, ver_tmstp DESC`;
    const values = `
      SELECT at, customer_key, coalesce(val_str, val_num::float::text) FROM (${read("customer_desc", "customer_key, type_key")}) d
      WHERE row_st = 'Y' AND sta_tmstp IS NULL`;
    const shown = `
      SELECT at, customer_key, value FROM (${INSTANTS}) i, daana_dw.f_customer(at), unnest(ARRAY[city, credit::float::text]) value
      WHERE value IS NOT NULL`;
    expect(await lines(values)).toEqual(await lines(shown));
    const present = `SELECT at, customer_key FROM (${read("customer_focal", "customer_key")}) f WHERE row_st = 'Y'`;
    const instances = `
      SELECT at, customer_key FROM (${INSTANTS}) i, daana_dw.f_customer(at) WHERE EXISTS (TABLE daana_dw.customer_focal)`;
    expect(await lines(present)).toEqual(await lines(instances));
    const links = read("customer_agent_x", "customer_key, agent_key");
    expect(
      await lines(`SELECT customer_key, agent_key FROM (${links}) x WHERE row_st = 'Y' AND at = 'infinity'`),
    ).toEqual(await example.links());
  }

  /** The four tables only gain rows, read as the views do, and what was believed before can still be asked for. */
  async function keepingRecord(work) {
    const [known] = await lines("SELECT max(loaded_at) FROM daana_metadata.runs WHERE status = 'succeeded'");
    const instants = await lines(INSTANTS);
    const [rows, beliefs] = [await records(), await believed(instants, known)];
    const result = await work();
    expect(await records()).toEqual(expect.arrayContaining(rows));
    expect(await believed(instants, known)).toEqual(beliefs);
    await expectRecordsToAgree();
    return result;
  }

  /** Rehearses, runs, undoes and runs again. */
  async function mend(request) {
    const options = { loadTime: nextDay() };
    const run = (more = {}) => runMend(warehouse.target, { entity: "CUSTOMER", ...request }, { ...options, ...more });
    const before = await contents();
    const { changed } = await run({ dryRun: true });
    expect(await contents()).toEqual(before);
    await run();
    await undo(warehouse.target);
    expect(await contents()).toEqual(before);
    const summary = await keepingRecord(run);
    expect(summary.changed).toEqual(changed);
    return summary;
  }

  const clinic = {
    ...example,
    contents,
    keepingRecord,
    mend,
    async start(fields, statements = "") {
      days = 0;
      await example.start(fields, statements);
    },
    /** Gives the run's number. */
    async load(statements = "", options = {}) {
      await example.sql(statements);
      const { run } = await warehouse.load({ loadTime: nextDay(), ...options });
      await expectRecordsToAgree();
      return run;
    },
    async expectNothingToLoad() {
      const before = await records();
      await clinic.load();
      expect(await records()).toEqual(before);
    },
    retract: (first, last = first, keys = undefined) => mend({ kind: "retract", runs: { first, last }, keys }),
    /** A deploy or a rollback takes the real time, and so must every run after it. */
    async migrate(fields, accept = []) {
      days = Infinity;
      await warehouse.deploy(customerFiles(fields), accept);
    },
    async restate(table, fields = undefined) {
      if (fields) await warehouse.write(customerFiles(fields));
      await generateMigration({
        folder: warehouse.folder,
        definition: warehouse.project.definition,
        restate: [`CUSTOMER:${table}`],
      });
      await warehouse.deploy({});
    },
    rollback() {
      days = Infinity;
      return keepingRecord(() => rollback(warehouse.target, { folder: warehouse.folder }));
    },
    undo: (options = {}) => undo(warehouse.target, options),
    erase: (entity, ...keys) => erase(warehouse.target, { entity, keys }),
    explain: (key, attribute = undefined) => explain(warehouse.target, { entity: "CUSTOMER", key, attribute }),
    history: (column = "city") =>
      lines(
        `SELECT concat_ws(' ', customer_key, ${day("eff_tmstp")}, coalesce(${column}::text, '-')) FROM daana_dw.view_customer_hist`,
      ),
    linkHistory: () =>
      lines(`
        SELECT concat_ws(' ', customer_key, agent_key, ${day("eff_tmstp")}, ${day("eff_to_tmstp")})
        FROM daana_dw.view_customer_is_served_by_agent_hist`),
    /** As a third-party tool reads them. */
    aliases: (entity = "customer") =>
      lines(`
        SELECT name || ' ' || key FROM (
          SELECT DISTINCT ON (1, 2) ${entity}_idfr AS name, ${entity}_key AS key, row_st FROM daana_dw.${entity}_idfr
          ORDER BY 1, 2, eff_tmstp DESC, ver_tmstp DESC) i WHERE row_st = 'Y'`),
    /** What the refusal says, once it is clear that nothing changed. */
    async refusal(work) {
      const state = async () => [
        ...(await contents()),
        ...(await lines("SELECT run FROM daana_metadata.runs WHERE status = 'succeeded'")),
      ];
      const before = await state();
      const error = await work().then(
        () => new Error("It was not refused"),
        (error) => error,
      );
      if (!error.details) throw error;
      expect(await state()).toEqual(before);
      return `${error.message}\n${error.details.help}`;
    },
  };
  return clinic;
}
