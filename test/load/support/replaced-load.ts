import { replacingJob } from "./replacing-job.ts";

/** The load must be that of the sources from before the job, or that of the sources from after it. */
export async function loadWhileReplaced(player, { replace, ...step }, isLast) {
  await player.fillSources(step.rows);
  const isRemote = player.sourcesIn(true).includes(Object.keys(replace.rows)[0]);
  const database = player.warehouse[isRemote ? "other" : "db"];
  const sessions = [await database.connect(), await database.connect()];
  const job = await replacingJob(sessions, player.model.project.layouts, replace);
  const outcome = await player.run(step, { [isRemote ? "remote" : "local"]: job.beside });
  const { error, waited, wasWaitedFor, statements } = await job.finish();
  // Even an idle session opens a transaction now and then, to catch up with the catalogue, and that holds marks back.
  await Promise.all(sessions.map((session) => session.close()));
  player.filled = {};
  if (error) return [`The replacing job failed: ${error.message}`];
  if (waited) player.count("replaced: the job waited");
  if (wasWaitedFor) player.count("replaced: the load waited");
  if (isRemote) player.count("replaced: in the other database");

  const { records, model } = player;
  const [loads, found] = [model.loads, []];
  for (const [side, rows] of Object.entries({ after: { ...step.rows, ...replace.rows }, before: step.rows })) {
    player.records = records;
    model.loads = [...loads];
    const wrong = [...player.judge({ ...step, rows }, outcome), ...(await player.compare(isLast, step.at))];
    if (wrong.length === 0) {
      if (statements > (replace.starts ?? 0)) player.count(`replaced: read as ${side}`);
      return [];
    }
    found.push(`For the sources from ${side} the job:`, ...wrong);
  }
  return found;
}
