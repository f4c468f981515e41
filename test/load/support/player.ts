// Plays a sequence on the model and on PostgreSQL side by side, and stops where they part.
import { erase } from "../../../src/commands/data/erase.ts";
import { undo } from "../../../src/commands/data/undo.ts";
import { linesOf } from "../../support/database.ts";
import { distinct, matching, same } from "../model/lists.ts";
import { sourceOf } from "../model/mapping.ts";
import { ModelWarehouse } from "../model/warehouse.ts";
import { differ, differences, inHours, probesOf, readingQuery, recordRows } from "./compare.ts";
import { timestampOf } from "./hours.ts";
import { deployStep, mendStep, rollbackStep, runAt } from "./mending.ts";
import { outcomeDifferences, reasonOf } from "./outcome.ts";
import { createSources, fillSource, projectFiles } from "./project-files.ts";
import { usesHistoryFields } from "./projects.ts";
import { loadWhileReplaced } from "./replaced-load.ts";
import { like } from "./replacing-job.ts";

export const WITH_HISTORY = "sequences with ends, a history or a priority";

export class Disagreement extends Error {
  constructor(steps, found) {
    super(`After step ${steps}:\n${found.join("\n")}`);
    this.steps = steps;
  }
}

export class Player {
  /** `counts` has how often each thing happened: kinds of step, rules, reasons for refusing, and the engine's paths. */
  constructor(warehouse, counts = {}) {
    this.warehouse = warehouse;
    this.counts = counts;
  }

  count(...things) {
    for (const what of things) this.counts[what] = (this.counts[what] ?? 0) + 1;
  }

  /** The loads take the `tunings` in turn. */
  async play({ project, steps, tunings = [] }) {
    await this.start(project);
    for (const [index, step] of steps.entries()) {
      this.tuning = tunings[index % tunings.length];
      const found = await this.take(step, index === steps.length - 1);
      if (found.length > 0) throw new Disagreement(index + 1, found);
    }
    this.count("sequences", ...(usesHistoryFields(project) ? [WITH_HISTORY] : []));
  }

  async start(project) {
    const isInstalled = same(this.installed, project);
    this.model = new ModelWarehouse(project, isInstalled ? this.model.declared : undefined);
    Object.assign(this, { records: [], followsDeploy: false });
    if (isInstalled) return this.warehouse.empty();
    Object.assign(this, { installed: undefined, filled: {} });
    await this.warehouse.db.query(createSources(project));
    await this.warehouse.other.query(createSources(project));
    await this.warehouse.install(projectFiles(this.model));
    await this.prepareReading();
    this.count("projects");
  }

  async prepareReading() {
    const prepared = [false, true].map((past) => `PREPARE reading_${past} AS ${readingQuery(this.model, past)}`);
    await this.warehouse.db.query(["DEALLOCATE ALL", ...prepared].join(";"));
    this.installed = this.model.project;
  }

  /** With `loadedAt`, the tables of record must be as they were last read, but for rows of that load. */
  async compare(past, loadedAt = undefined) {
    const probes = probesOf(this.model, past);
    const list = (time) => `'{${probes.map((probe) => `"${timestampOf(probe[time])}"`)}}'`;
    const [answer] = await this.warehouse.db.query(`
      SET LOCAL plan_cache_mode = force_generic_plan; SET LOCAL jit = off;
      EXECUTE reading_${past}(${list("as_of")}, ${list("known_at")})`);
    const [actual, before] = [inHours(answer), this.records];
    this.records = recordRows(this.model, actual);
    const older = this.records.filter((row) => row.ver_tmstp < loadedAt);
    const altered = loadedAt ? differ("Loads only insert, but a table of record", before, older) : [];
    return [...altered, ...differences(this.model, actual, probes, past)];
  }

  async take(step, isLast) {
    if (step.replace) return loadWhileReplaced(this, step, isLast);
    const kind = ["deploy", "rollback", "undo", "erase"].find((name) => step[name]);
    const found = await this[kind ?? (step.rows ? "load" : "mend")](step);
    return [...found, ...(await this.compare(isLast, step.at))];
  }

  async deploy(step) {
    Object.assign(this, { installed: undefined, filled: {}, followsDeploy: true });
    const dropsTable = this.model.project.tables.some(({ name }) => !matching(step.deploy.tables, { name })[0]);
    const run = this.model.take(step);
    await deployStep(this.warehouse, projectFiles(this.model), step);
    await this.prepareReading();
    // The next sequence must not start with a repair that is still to be done, nor with a former table's key on record.
    if (step.at || step.restate || dropsTable) this.installed = undefined;
    this.count("mapping changes", ...(run?.reached ?? []));
    return [];
  }

  async rollback(step) {
    this.count(...(this.model.take(step).reached ?? []));
    this.filled = {};
    await rollbackStep(this.warehouse, step);
    return [];
  }

  async mend(step) {
    return this.judge(step, await mendStep(this.warehouse, step));
  }

  async undo(step) {
    for (const { reached } of this.model.loads.slice(-step.undo))
      for (const rule of reached) this.count(`undone: ${rule}`);
    this.model.take(step);
    const to = step.undo > 1 ? await runAt(this.warehouse, this.model.loads.at(-1).at) : undefined;
    await undo(this.warehouse.target, { to });
    this.count("undos");
    return [];
  }

  async erase(step) {
    const { erase: entity, key: name } = step;
    const { aliases, orphans } = this.model.stateAt();
    const barUnknown =
      !matching(aliases, { entity, name }).some((alias) => this.model.knows(alias)) &&
      !this.model.loads.some(({ state }) =>
        matching(orphans, { entity, name }).some((one) => this.model.knows(one, state)),
      );
    this.model.take(step);
    await erase(this.warehouse.target, { entity, keys: [name], barUnknown });
    this.count(barUnknown ? "erasures in advance" : "erasures");
    return [];
  }

  sourcesIn(remote) {
    return distinct(this.model.project.tables.filter((table) => table.remote === remote).map(sourceOf));
  }

  async fillSources(rows) {
    for (const remote of [undefined, true]) {
      const stale = this.sourcesIn(remote).filter((name) => !same(this.filled[name], rows[name] ?? []));
      for (const name of stale) this.filled[name] = rows[name] ?? [];
      const statements = stale.map((name) => fillSource(name, this.filled[name]));
      if (stale.length > 0) await this.warehouse[remote ? "other" : "db"].query(statements.join(""));
    }
  }

  /** Gives the summary or the error. Loads share one session of the other database, since connecting is slow. */
  run({ at, full, allowMassClose, only }, { local = (session) => session, remote = (session) => session } = {}) {
    const { target, other } = this.warehouse;
    const kept = like(other.database, { close: () => linesOf(other.database, "ROLLBACK") });
    const options = { loadTime: timestampOf(at), full, allowMassClose, entities: only && [only], tuning: this.tuning };
    const sessions = { database: local(target.database), openSource: async () => remote(kept) };
    return this.warehouse.load(options, { ...target, ...sessions }).catch((error) => error);
  }

  async load(step) {
    await this.fillSources(step.rows);
    const outcome = await this.run(step);
    const found = this.judge(step, outcome);
    return step.again && found.length === 0 && !(outcome instanceof Error) ? this.repeat(step) : found;
  }

  /** Takes the run in the model too. */
  judge(step, outcome) {
    const last = this.model.stateAt();
    const run = this.model.take(step);
    const before = run.runs.at(-2)?.state ?? last;
    const found = outcomeDifferences(outcome, { ...run, followsDeploy: this.followsDeploy }, before);
    if (found.length > 0) return found;
    if (outcome instanceof Error) {
      this.count(`refused: ${reasonOf(outcome, run)}`);
      return [];
    }
    const paths = distinct((outcome.entities ?? []).flatMap((entity) => entity.paths));
    this.count("runs", ...run.reached, ...paths.map((path) => `path ${path}`));
    return paths
      .filter((path) => this.tuning?.off?.includes(path))
      .map((path) => `${path} was taken, though it is off`);
  }

  async repeat(step) {
    const before = await this.warehouse.contents();
    const outcome = await this.run({ ...step, at: step.at + 0.25 });
    if (outcome instanceof Error) return [`The repeated load failed: ${outcome.message}`];
    const after = await this.warehouse.contents();
    await undo(this.warehouse.target);
    this.count("repeated loads");
    const changed = [...before, ...after].filter((line) => !before.includes(line) || !after.includes(line));
    if (changed.length > 0) return [`The repeated load changed ${distinct(changed.map((line) => line.split("|")[0]))}`];
    return outcome.rowsWritten === 0 ? [] : ["The repeated load reported written rows"];
  }
}
