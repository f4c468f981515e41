// Another session's job, which replaces the sources of one database in one transaction while a load runs.
import { setTimeout as sleep } from "node:timers/promises";
import { linesOf } from "../../support/database.ts";
import { insertRows } from "./project-files.ts";

/** What replaces a source of each layout. A plain table can also be swapped, as dbt does it. */
function replacement(name, layout, rows, swaps) {
  const table = `src.${name}`;
  if (layout === "view") return `TRUNCATE ${table}_rows; ${insertRows(table, rows)}`;
  if (layout === "partitioned") return `TRUNCATE ${table}_rest; DELETE FROM ${table}_1; ${insertRows(table, rows)}`;
  if (!swaps) return `TRUNCATE ${table}; ${insertRows(table, rows)}`;
  return `
    CREATE TABLE ${table}_new (LIKE ${table} INCLUDING ALL); ${insertRows(`${table}_new`, rows)}
    ALTER TABLE ${table} RENAME TO ${name}_old; ALTER TABLE ${table}_new RENAME TO ${name}; DROP TABLE ${table}_old;`;
}

/**
 * The job replaces its first source before the load's statement number `starts`. It replaces the others and commits
 * `takes` statements later, or as soon as the load waits for it. `sessions` are two in the sources' database.
 */
export async function replacingJob([session, observer], layouts, { rows, swaps, starts = 0, takes = 0 }) {
  const [first, ...others] = Object.keys(rows).map((name) => replacement(name, layouts?.[name], rows[name], swaps));
  const parts = [`BEGIN; ${first}`, `${others.join("")} COMMIT`];
  const [pid] = await linesOf(session, "SELECT pg_backend_pid()");
  const holds = async (condition) => (await linesOf(observer, `SELECT ${condition}`))[0] === "t";
  const waits = () => holds(`pg_blocking_pids(${pid}) <> '{}'`);
  const isWaitedFor = () =>
    holds(`EXISTS (SELECT FROM pg_locks WHERE NOT granted AND ${pid} = ANY (pg_blocking_pids(pid)))`);
  const job = { statements: 0, error: undefined, waited: false, wasWaitedFor: false };
  let [sent, done, queue] = [0, 0, Promise.resolve()];

  /** Returns when the job has got through `count` parts, or waits for the load. */
  async function advance(count) {
    for (; sent < count; sent++) {
      const part = parts[sent];
      const run = () => linesOf(session, part).catch((error) => (job.error ??= error));
      queue = queue.then(run).then(() => void done++);
    }
    while (done < sent) {
      await Promise.race([queue, sleep(2)]);
      if (done === sent || !(await waits())) continue;
      job.waited = true;
      return;
    }
  }

  async function around(statement) {
    const position = job.statements++;
    if (position === starts) await advance(1);
    if (position === starts + takes) await advance(2);
    let isRunning = true;
    const answer = statement();
    const ended = answer.catch(() => {}).then(() => (isRunning = false));
    while (sent === 1 && isRunning) {
      await Promise.race([ended, sleep(2)]);
      if (!isRunning || !(await isWaitedFor())) continue;
      job.wasWaitedFor = true;
      await advance(2);
    }
    return answer;
  }

  return {
    /** The load's session in that database, with the job's parts between its statements. */
    beside: (database) =>
      like(database, {
        query: (statement) => around(() => database.query(statement)),
        queryEach: (statements) => around(() => database.queryEach(statements)),
      }),
    async finish() {
      await advance(2);
      await queue;
      return job;
    },
  };
}

/** A session with some of its methods replaced. */
export const like = (database, methods) =>
  new Proxy(database, { get: (_, name) => methods[name] ?? database[name]?.bind?.(database) ?? database[name] });
