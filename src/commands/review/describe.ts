// Turns what a review found into the plain data of its report.
import { posix } from "node:path";
import type { Finding, Span } from "../../diagnostics/finding.ts";
import type { Place } from "../../language/project.ts";
import { explain } from "../../migrations/chain/explain.ts";
import { pathOf } from "../../migrations/chain/migration.ts";
import { originsOfColumn, originsOfLink } from "../../migrations/diff/origins.ts";
import type { MigrationPlan } from "../../migrations/plan.ts";
import { otherDatabases } from "../../report/plan.ts";
import { changeGraph } from "../../report/review/diagram.ts";
import type { Coverage, ReviewFinding, ReviewPlan } from "../../report/review/report.ts";
import { type ModelEntity, modelOf } from "../../warehouse/model.ts";
import type { Host } from "../ci/host.ts";
import { deployPlanHash } from "../gate/plan.ts";
import type { Proposal } from "./proposal.ts";
import type { HeadLine } from "./revisions.ts";

/** Errors first, each at its line in the head commit, or in the checkout if the line came from the base. */
export function placeFindings(
  { event, pullRequest, repository }: Host,
  folder: string,
  findings: readonly Finding[],
  headLine: HeadLine,
): Map<Finding, ReviewFinding> {
  const sorted = findings.toSorted((one, other) => one.severity.localeCompare(other.severity));
  return new Map(
    sorted.map((finding) => {
      const { fix, span, ...rest } = finding;
      const file = posix.join(folder, span.file);
      const inHead = headLine(span.file, span.start.line);
      const line = inHead ?? span.start.line;
      const end = { ...span.end, line: span.end.line + line - span.start.line };
      const commit = (inHead !== undefined && pullRequest?.headCommit) || event.commit;
      const url = repository?.lineUrl?.(commit, file, line);
      return [finding, { ...rest, span: { file, start: { ...span.start, line }, end }, url }];
    }),
  );
}

export function describePlan(proposal: Proposal, plan: MigrationPlan, committed: boolean): ReviewPlan {
  const { folder, reading } = proposal;
  const { changes, mappings, marts, missing } = plan;
  const pending = [...plan.migrations, ...(missing?.migrations ?? [])];
  const unwritten = committed ? "committed" : "missing";
  const isFinal = pending.length > 0 && (!missing || committed);
  const { entities } = modelOf(plan.after);
  const placeholders = new Set(
    reading.findings.filter(({ rule }) => rule === "todo-placeholder").map(({ span }) => lineOf(span)),
  );
  const isPlaceholder = (place: Place) =>
    placeholders.size > 0 && placeholders.has(lineOf(reading.draft?.locate(place)));
  return {
    changes,
    mappings,
    marts,
    coverage: entities.map((entity) => coverageOf(entity, isPlaceholder)),
    graph: changeGraph(plan),
    otherDatabases: otherDatabases(plan.after),
    migrations: pending.map((migration) => ({
      path: posix.join(folder, pathOf(migration)),
      hash: migration.hash,
      state: plan.migrations.includes(migration) ? "written" : unwritten,
      ...explain(migration, plan.chain),
      sql: migration.text,
    })),
    accept: missing?.breaking ?? [],
    replaced: plan.replaced.map(({ name }) => name),
    hash: isFinal ? deployPlanHash(pending[0]?.parent, pending) : undefined,
  };
}

function lineOf(span: Span | undefined): string {
  return `${span?.file}:${span?.start.line}`;
}

function coverageOf(model: ModelEntity, isPlaceholder: (place: Place) => boolean): Coverage {
  const entity = model.id;
  const todo = model.defined.tables.flatMap(({ attributes, links }, table) => [
    ...attributes
      .flatMap(({ values }) => values.map(({ column }) => column))
      .filter((column) => isPlaceholder({ kind: "mapped-column", entity, table, column })),
    ...links
      .map(({ relationship }) => relationship)
      .filter((relationship) => isPlaceholder({ kind: "mapped-link", entity, table, relationship })),
  ]);
  const unmapped = [
    ...model.shown.filter((column) => originsOfColumn(model, column).length === 0),
    ...model.outgoing.filter((link) => originsOfLink(link).length === 0),
  ];
  return {
    entity,
    all: model.shown.length + model.outgoing.length,
    unmapped: unmapped.map(({ id }) => id),
    todo: [...new Set(todo)],
  };
}
