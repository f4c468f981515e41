// Plays a sequence on the model and on PostgreSQL side by side, and stops where they part.
import { erase } from "../../../src/commands/data/erase.ts";
import { undo } from "../../../src/commands/data/undo.ts";
import { linesOf } from "../../support/database.ts";
import { distinct, matching, same } from "../model/lists.ts";
import { sourceOf } from "../model/mapping.ts";
import { ModelWarehouse } from "../model/warehouse.ts";
import { differ, differences, inHours, probesOf, readingQuery, recordRows } from "./compare.ts";
import { timestampOf } from "./hours.ts";
import { outcomeDifferences, reasonOf } from "./outcome.ts";
import { createSources, fillSource, projectFiles } from "./project-files.ts";
import { like, replacingJob } from "./replacing-job.ts";

export class Disagreement extends Error {}

export class Player {
  /** `counts` has how often each thing happened: kinds of step, rules, reasons for refusing, and the engine's paths. */
  constructor(warehouse, counts = {}) {
    this.warehouse = warehouse;
    this.counts = counts;
  }

  count(what) {
    this.counts[what] = (this.counts[what] ?? 0) + 1;
  }

  /** The loads take the `tunings` in turn. */
  async play({ project, steps, tunings = [] }) {
    await this.start(project);
    for (const [index, step] of steps.entries()) {
      this.tuning = tunings[index % tunings.length];
      const found = await this.take(step, index === steps.length - 1);
      if (found.length > 0) throw new Disagreement(`After step ${index + 1}:\n${found.join("\n")}`);
    }
    this.count("sequences");
  }

  async start(project) {
    const isInstalled = same(this.installed, project);
    this.model = new ModelWarehouse(project, isInstalled ? this.model.declared : undefined);
    Object.assign(this, { runs: [], records: [], followsDeploy: false });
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
    const older = this.records.filter((row) => row.ver_tmstp !== loadedAt);
    const altered = loadedAt ? differ("Loads only insert, but a table of record", before, older) : [];
    return [...altered, ...differences(this.model, actual, probes, past)];
  }

  async take(step, isLast) {
    if (step.replace) return this.loadWhileReplaced(step, isLast);
    if (step.deploy) await this.deploy(step.deploy);
    else if (step.undo) await this.undo(step.undo);
    else if (step.erase) await this.erase(step.erase, step.key);
    const found = step.rows ? await this.load(step) : [];
    return [...found, ...(await this.compare(isLast, step.at))];
  }

  async deploy(project) {
    Object.assign(this, { installed: undefined, filled: {}, followsDeploy: true });
    this.model.deploy(project);
    await this.warehouse.deploy(projectFiles(this.model));
    await this.prepareReading();
    this.count("mapping changes");
  }

  async undo(count) {
    for (const { reached } of this.model.loads.slice(-count)) for (const rule of reached) this.count(`undone: ${rule}`);
    this.model.undo(count);
    this.runs.splice(-count);
    if (count > 1 && this.runs.length === 0) throw new Error("No run is left to go back to");
    await undo(this.warehouse.target, { to: count > 1 ? this.runs.at(-1) : undefined });
    this.count("undos");
  }

  async erase(entity, name) {
    const barUnknown = matching(this.model.stateAt().aliases, { entity, name }).length === 0;
    this.model.erase(entity, name);
    await erase(this.warehouse.target, { entity, keys: [name], barUnknown });
    this.count(barUnknown ? "erasures in advance" : "erasures");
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

  /** Takes the load in the model too. */
  judge(step, outcome) {
    const before = this.model.stateAt();
    const run = this.model.load(step);
    const found = outcomeDifferences(outcome, { ...run, followsDeploy: this.followsDeploy }, before);
    if (found.length > 0) return found;
    if (outcome instanceof Error) {
      this.count(`refused: ${reasonOf(outcome, run)}`);
      return [];
    }
    this.runs.push(outcome.run);
    const paths = distinct(outcome.entities.flatMap((entity) => entity.paths));
    for (const what of ["loads", ...run.reached, ...paths.map((path) => `path ${path}`)]) this.count(what);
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

  /** The load must be that of the sources from before the job, or that of the sources from after it. */
  async loadWhileReplaced({ replace, ...step }, isLast) {
    await this.fillSources(step.rows);
    const isRemote = this.sourcesIn(true).includes(Object.keys(replace.rows)[0]);
    const database = this.warehouse[isRemote ? "other" : "db"];
    database.jobSessions ??= [await database.connect(), await database.connect()];
    const job = await replacingJob(database.jobSessions, this.model.project.layouts, replace);
    const outcome = await this.run(step, { [isRemote ? "remote" : "local"]: job.beside });
    const { error, waited, wasWaitedFor, statements } = await job.finish();
    this.filled = {};
    if (error) return [`The replacing job failed: ${error.message}`];
    if (waited) this.count("replaced: the job waited");
    if (wasWaitedFor) this.count("replaced: the load waited");
    if (isRemote) this.count("replaced: in the other database");

    const { records, runs, model } = this;
    const [loads, found] = [model.loads, []];
    for (const [side, rows] of Object.entries({ after: { ...step.rows, ...replace.rows }, before: step.rows })) {
      Object.assign(this, { records, runs: [...runs] });
      model.loads = [...loads];
      const wrong = [...this.judge({ ...step, rows }, outcome), ...(await this.compare(isLast, step.at))];
      if (wrong.length === 0) {
        if (statements > (replace.starts ?? 0)) this.count(`replaced: read as ${side}`);
        return [];
      }
      found.push(`For the sources from ${side} the job:`, ...wrong);
    }
    return found;
  }
}
