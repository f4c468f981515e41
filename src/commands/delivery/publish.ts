import { deliveryMarkdown, outcomeText } from "../../report/delivery.ts";
import { rowsMended } from "../../report/mend.ts";
import { type Annotation, HostError } from "../ci/host.ts";
import { writeJsonReport } from "../ci/json-report.ts";
import { marker } from "../ci/marker.ts";
import type { Evidence } from "../gate/evidence.ts";
import type { Job } from "./operations.ts";

/** A new warehouse applies the whole history, whose old pull requests nobody wants to hear from. */
const COMMENTED_MIGRATIONS = 5;

/** Shows a run's result in the log, the summary, the outputs and the pull requests that brought its migrations. */
export async function publish(job: Job, failures: readonly Annotation[]): Promise<void> {
  const { settings, gate, delivery } = job;
  const { host, evidence } = gate;
  delivery.warnings.push(...((await host.cautions?.()) ?? []));
  const errors = failures.map(({ span, message }) => (span ? `${span.file}:${span.start.line}: ${message}` : message));
  const place = [settings.folder === "." ? undefined : settings.folder, gate.environment ?? settings.connection];
  const markdown = deliveryMarkdown(delivery, errors, place.filter(Boolean).join(", "));
  const warnings = [...delivery.warnings];
  if (evidence && settings.mode !== "plan") {
    // The warehouse has what it has by now, so a comment that cannot be posted fails nothing.
    await comment(job, evidence, markdown).catch((error: unknown) => {
      if (!(error instanceof HostError)) throw error;
      warnings.push(`The result was not posted on the pull request. ${error.message}`);
    });
  }
  if (failures.length === 0 || delivery.load) host.log(outcomeText(delivery));
  await host.annotate([
    ...failures,
    ...warnings.map((message) => ({ severity: "warning" as const, title: "dmdl", message })),
  ]);
  await host.summarize(markdown);
  await host.setOutputs({
    errors: errors.length,
    warnings: warnings.length,
    applied: delivery.applied ?? 0,
    "rows-written": delivery.retracted ? rowsMended(delivery.retracted) : (delivery.load?.rowsWritten ?? 0),
    "plan-hash": delivery.planHash ?? "",
    report: await writeJsonReport(host, { mode: settings.mode, ...delivery, warnings, errors }),
  });
}

/** One comment for each warehouse, which the run that applies a migration writes last. */
async function comment({ settings, gate, delivery }: Job, evidence: Evidence, markdown: string): Promise<void> {
  const identity = [settings.folder, settings.connection, gate.environment, gate.required].map(String);
  const mark = marker("deploy", ...identity);
  const body = `${mark}\n${markdown}`;
  const newest = delivery.migrations.slice(-COMMENTED_MIGRATIONS);
  const origins = (await Promise.all(newest.map(evidence.originOf))).flatMap(({ pulls }) =>
    pulls.map(({ number }) => number),
  );
  for (const number of new Set([...origins, ...newest.flatMap(({ approval }) => approval?.pullRequest ?? [])])) {
    const comments = evidence.comments(number);
    const earlier = (await comments.conversation()).comments.find((each) => each.body.startsWith(mark));
    await (earlier ? comments.editComment(earlier.id, body) : comments.addComment(body));
  }
}
