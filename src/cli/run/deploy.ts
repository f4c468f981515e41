import type { Authority } from "../../commands/gate/plan.ts";
import { deploy } from "../../commands/migrating/deploy.ts";
import { rollback } from "../../commands/migrating/rollback.ts";
import { status } from "../../commands/migrating/status.ts";
import { Refusal } from "../../diagnostics/refusal.ts";
import { counted } from "../../diagnostics/words.ts";
import { install } from "../../postgres/migrate.ts";
import { withTarget } from "../../postgres/target.ts";
import { renderFindings } from "../../report/findings.ts";
import { mendLines } from "../../report/mend.ts";
import { renderDeployment } from "../../report/migrations.ts";
import { faultsIn, renderStatus } from "../../report/status.ts";
import { shownFrom } from "../../workspace/disk.ts";
import { openProject, type ProjectOptions, projectFolder } from "../../workspace/project.ts";
import type { ConnectionOptions, FormatOptions } from "../options.ts";
import { color, note, report } from "../output.ts";
import { onOwnTarget, onTarget } from "../target.ts";

type Options = ProjectOptions & ConnectionOptions & FormatOptions;

/** A generated model has one for each guess, and they would bury the other warnings. */
const MAX_TODOS_SHOWN = 3;

export async function runInstall(options: Options): Promise<void> {
  const result = await onOwnTarget(options, async (target) => ({
    created: await install(target),
    schemas: target.schemas,
  }));
  report(
    options,
    result,
    ({ created, schemas }) => `${created ? "Installed" : "Already installed"}: ${Object.values(schemas).join(", ")}`,
  );
}

export async function runDeploy(options: Options & Authority & { readonly frozen?: boolean }): Promise<void> {
  const { project, profiles, folder, findings, sources } = await openProject(options);
  const todos = new Set(findings.filter(({ rule }) => rule === "todo-comment").slice(MAX_TODOS_SHOWN));
  const shown = findings.filter((finding) => !todos.has(finding));
  note(renderFindings(shown, { sources, color, displayPath: shownFrom(folder) }));
  if (todos.size > 0) note(`\n${counted(todos.size, "more TODO comment")}: dmdl check lists them all.`);
  const { definition } = project;
  const connection = options.connection ?? definition.connection;
  const result = await withTarget(profiles, { connection, folder }, (target) =>
    deploy(target, { ...options, folder, definition }),
  );
  if (result.overtakenBy) {
    throw new Refusal(`The warehouse is ahead of this checkout: it is at ${result.overtakenBy.name}`, {
      help: "Update the checkout. If that migration has been withdrawn, roll back first: dmdl rollback",
    });
  }
  report(options, result, (data) => renderDeployment(data, shownFrom(folder)));
}

export async function runStatus(options: Options & { readonly check?: boolean }): Promise<void> {
  const definition = await openProject(options).then(
    ({ project }) => project.definition,
    (error) => (error instanceof Refusal ? undefined : Promise.reject(error)),
  );
  const found = await onTarget(options, (target) => status(target, { folder: projectFolder(options), definition }));
  const faults = options.check ? faultsIn(found) : [];
  if (faults.length === 0 || options.format !== "json") report(options, found, renderStatus);
  if (faults.length > 0)
    throw new Refusal(`The check fails:\n${faults.join("\n").replace(/^/gm, "  ")}`, { result: found });
}

export async function runRollback(options: Options & Authority & { readonly discardData?: boolean }): Promise<void> {
  const reverted = await onOwnTarget(options, (target) =>
    rollback(target, { ...options, folder: projectFolder(options) }),
  );
  report(options, { reverted }, () =>
    [
      `Rolled back ${reverted.name}`,
      ...reverted.archives.map((table) => `  Rows that it had added are kept in ${table}`),
      ...mendLines(reverted.mended),
    ].join("\n"),
  );
}
