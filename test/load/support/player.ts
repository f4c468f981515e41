// Plays a sequence on the model and on PostgreSQL side by side, and stops where they part.
import { erase } from "../../../src/commands/data/erase.ts";
import { undo } from "../../../src/commands/data/undo.ts";
import { Refusal } from "../../../src/diagnostics/refusal.ts";
import { Refused } from "../model/keys.ts";
import { distinct, same } from "../model/lists.ts";
import { sourceOf } from "../model/mapping.ts";
import { ModelWarehouse } from "../model/warehouse.ts";
import { differences, readingQuery } from "./compare.ts";
import { timestampOf } from "./hours.ts";
import { createSources, fillSource, projectFiles } from "./project-files.ts";

export class Disagreement extends Error {}

const REFUSALS = {
  "null key": /key.* is NULL|NULL key/i,
  "null time": /(clock|time).* is NULL|NULL (clock|time)/i,
  tie: /tie_breaker/,
  identifiers: /identifier/,
  "mass close": /--allow-mass-close/,
  test: /not_null|unique|accepted_values/,
};

export class Player {
  /** How often each thing happened: kinds of step, reasons for refusing, and the engine's paths. */
  counts = {};

  constructor(warehouse) {
    this.warehouse = warehouse;
  }

  count(what) {
    this.counts[what] = (this.counts[what] ?? 0) + 1;
  }

  async play({ project, steps }) {
    await this.start(project);
    for (const [index, step] of steps.entries()) {
      const found = [...(await this.take(step)), ...(await this.compare(index === steps.length - 1))];
      if (found.length > 0) throw new Disagreement(`After step ${index + 1}:\n${found.join("\n")}`);
    }
    this.count("sequences");
  }

  async start(project) {
    this.model = new ModelWarehouse(project);
    this.runs = [];
    if (same(this.installed, project)) return this.warehouse.empty();
    this.installed = undefined;
    await this.warehouse.db.query(createSources(project));
    await this.warehouse.other.query(createSources(project));
    await this.warehouse.install(projectFiles(this.model));
    await this.prepareReading();
    this.installed = project;
    this.count("projects");
  }

  prepareReading() {
    return this.warehouse.db.query(`DEALLOCATE ALL; PREPARE reading AS ${readingQuery(this.model)}`);
  }

  compare(past) {
    const list = (times) => `'{${times.map((time) => `"${time}"`)}}'`;
    const read = async (times, systemTimes) => {
      const statement = `EXECUTE reading(${list(times)}, ${list(systemTimes)})`;
      const settings = "SET LOCAL plan_cache_mode = force_generic_plan; SET LOCAL jit = off";
      return (await this.warehouse.db.query(`${settings}; ${statement}`))[0];
    };
    return differences(this.model, read, past);
  }

  take(step) {
    if (step.deploy) return this.deploy(step.deploy);
    if (step.undo) return this.undo(step.undo);
    if (step.erase) return this.erase(step.erase, step.key);
    return this.load(step);
  }

  async deploy(project) {
    this.installed = undefined;
    this.model.deploy(project);
    await this.warehouse.deploy(projectFiles(this.model));
    await this.prepareReading();
    this.count("mapping changes");
    return [];
  }

  async undo(count) {
    this.model.undo(count);
    this.runs.splice(-count);
    await undo(this.warehouse.target, { to: count > 1 ? this.runs.at(-1) : undefined });
    this.count("undos");
    return [];
  }

  async erase(entity, key) {
    this.model.erase(entity, key);
    await erase(this.warehouse.target, { entity, keys: [key] });
    this.count("erasures");
    return [];
  }

  async fillSources(rows) {
    for (const [database, remote] of [
      [this.warehouse.db, undefined],
      [this.warehouse.other, true],
    ]) {
      const sources = distinct(this.model.project.tables.filter((table) => table.remote === remote).map(sourceOf));
      if (sources.length > 0) await database.query(sources.map((name) => fillSource(name, rows[name] ?? [])).join(""));
    }
  }

  run({ at, full, allowMassClose, only }) {
    return this.warehouse.load({ loadTime: timestampOf(at), full, allowMassClose, entities: only && [only] });
  }

  async load(step) {
    await this.fillSources(step.rows);
    let expected: { corrections: number };
    try {
      expected = this.model.load(step);
    } catch (error) {
      if (error instanceof Refused) return this.refuse(step, error.message);
      throw error;
    }
    const summary = await this.run(step).catch((error) => error);
    if (summary instanceof Error) return [`The load failed: ${summary.message}\n${summary.details?.sample ?? ""}`];
    this.count("loads");
    for (const path of distinct(summary.entities.flatMap(({ paths }) => paths))) this.count(`path ${path}`);
    this.runs.push(summary.run);

    const corrected = summary.entities.some(({ tables }) => tables.some(({ corrections }) => corrections > 0));
    // The rules do not say whether a value that a changed mapping replaces was corrected.
    if (this.installed && corrected !== expected.corrections > 0)
      return [`The run reported ${corrected ? "" : "no "}corrections`];
    return step.again ? this.repeat(step) : [];
  }

  async repeat(step) {
    const again = { ...step, at: step.at + 0.25 };
    const before = await this.warehouse.contents();
    const summary = await this.run(again);
    const written = (await this.warehouse.contents()).filter((line) => !before.includes(line));
    this.count("repeated loads");
    if (written.length > 0) return [`The repeated load wrote to ${written.map((line) => line.split("|")[0])}`];
    await undo(this.warehouse.target);
    return summary.rowsWritten === 0 ? [] : ["The repeated load reported written rows"];
  }

  async refuse(step, reason) {
    const outcome = await this.run(step).catch((error) => error);
    this.count(`refused: ${reason}`);
    if (!(outcome instanceof Error)) return [`The load should have failed: ${reason}`];
    // Data can break several rules at once, and either may be the one that is reported.
    const text = `${outcome.message} ${outcome.details?.help}`;
    const isKnown = outcome instanceof Refusal && Object.values(REFUSALS).some((pattern) => pattern.test(text));
    return isKnown ? [] : [`The load should have failed for its ${reason}, not with: ${text}`];
  }
}
