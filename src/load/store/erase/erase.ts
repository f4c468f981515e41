import { groupBy } from "../../../diagnostics/collections.ts";
import { martNames } from "../../../language/names.ts";
import { type Sql, sql } from "../../../sql/fragment.ts";
import { identifier } from "../../../sql/quote.ts";
import type { Blueprint, EntityLayout } from "../../../warehouse/layout.ts";
import { metadataObject, type Schemas } from "../../../warehouse/relations.ts";
import { refreshMarts } from "../../marts/refresh.ts";
import { query, type Work } from "../../requests.ts";
import type { BrokenTest } from "../../summary.ts";
import { readTopology } from "../../topology.ts";
import { barSubjects, readBarred } from "./bars.ts";
import { followSubjects } from "./follow.ts";
import { type Generations, readGenerations } from "./generations.ts";
import { forgetErrors, forgetMarks, readErrors, readStateTables, readTexts } from "./metadata.ts";
import { type ProfileOf, readSourceNames } from "./rekeys.ts";
import { eraseFrom, namesToErase } from "./rows.ts";
import { renewStatistics } from "./statistics.ts";
import { findSubjects, findUnknown, instancesOf, type Subject, unknownKeys } from "./subjects.ts";
import { refuseUnlinked } from "./unlinked.ts";

export interface EraseRequest {
  readonly schemas: Schemas;
  readonly blueprint: Blueprint;
  /** The selected profile. */
  readonly profile: string;
  readonly entity: EntityLayout;
  /** Keys or aliases, current or former. */
  readonly keys: readonly string[];
  readonly barUnknown?: boolean;
  /** The caller will roll back. */
  readonly dryRun?: boolean;
}

export interface Erased {
  readonly instances: number;
  /** The given keys that were erased before, and those that are only barred. */
  readonly alreadyErased: number;
  readonly unknown: number;
  /** Deleted or changed, in all and by table. */
  readonly rows: number;
  readonly tables: Readonly<Record<string, number>>;
  /** The marts' tests that rows break now. */
  readonly broken?: readonly BrokenTest[];
  /** The marts whose exports may still show the instances. */
  readonly exported?: readonly string[];
}

/** Deletes instances and the links from and to them, wherever they are and whatever they were called, and bars them. */
export function* eraseInstances(request: EraseRequest): Work<Erased> {
  const { schemas, blueprint, entity, keys } = request;
  const isTarget = (name: string) => name === request.profile || blueprint.layout.targetProfiles.includes(name);
  // Archives have no indexes and often no statistics, so one low estimate would mean a quadratic loop.
  yield* query(sql`SET LOCAL enable_nestloop = off; SET LOCAL jit = off`);
  const topology = yield* readTopology(schemas);
  const all = yield* readGenerations(schemas, blueprint, entity);
  const profileOf: ProfileOf = ({ connection }) => (isTarget(connection) ? undefined : connection);
  yield* readSourceNames(all, profileOf);
  const subjects = yield* findSubjects(all, keys, yield* readBarred(schemas, entity.key, all[0], keys));
  yield* followSubjects(all, subjects);
  const unknown = yield* findUnknown(all, subjects, profileOf);
  if (unknown.length > 0 && !request.barUnknown) throw unknownKeys(entity.id, unknown);
  yield* refuseUnlinked(entity.id, all, subjects);

  const removed = yield* remove(request, all, subjects);
  const marts = yield* eraseFromMarts(request);
  const changes = groupBy([...removed, ...marts.changes], ({ table }) => String(table));
  const sharded = topology.isDistributed
    ? all[0].places.flatMap(({ table, isArchive }) => (isArchive ? [] : String(table)))
    : [];
  const tables: Record<string, number> = {};
  for (const [name, ofTable] of changes) {
    const rows = ofTable.reduce((sum, change) => sum + change.rows, 0);
    if (rows > 0) tables[name.replaceAll('"', "")] = rows;
    // A rollback would not take back the row count that ANALYZE stores.
    if (!request.dryRun) yield* renewStatistics(ofTable[0].table, rows > 0, sharded.includes(name));
  }
  return {
    instances: countInstances(all, subjects),
    alreadyErased: subjects.filter((subject) => subject.barred && instancesOf(subject).length === 0).length,
    unknown: unknown.length,
    rows: Object.values(tables).reduce((sum, rows) => sum + rows, 0),
    tables,
    ...(marts.broken.length > 0 && { broken: marts.broken }),
    ...(marts.exported.length > 0 && { exported: marts.exported }),
  };
}

/** Links to the instances are gone too, so the marts that show those follow as well. */
function* eraseFromMarts({ schemas, blueprint: { definition, layout }, entity }: EraseRequest) {
  if (!definition.marts) return { changes: [], broken: [], exported: [] };
  const linking = layout.relationships.filter(({ target }) => target === entity.id).map(({ source }) => source);
  yield* query(sql`SET LOCAL enable_nestloop = DEFAULT`);
  const marts = yield* refreshMarts({ definition, schemas, changed: [entity.id, ...linking] });
  const changes = marts.flatMap(({ mart, rowsWritten: rows }) =>
    rows === undefined ? [] : { table: identifier(schemas.target, martNames(mart).relation), rows },
  );
  const exported = definition.marts.flatMap(({ id, export: to }) =>
    to && marts.some(({ mart, rowsWritten }) => mart === id && rowsWritten !== 0) ? id : [],
  );
  return { changes, broken: marts.flatMap(({ broken }) => broken), exported };
}

/** Gives every table that may have held a subject, with the rows that it changed there. */
function* remove(
  { schemas, blueprint: { layout }, entity }: EraseRequest,
  all: Generations,
  subjects: readonly Subject[],
) {
  const changes: { table: Sql; rows: number }[] = [];
  const errors = yield* readErrors(schemas);
  const [names, texts]: [string[][], string[][]] = [[], []];
  for (const generation of all) {
    const { erased, others } = yield* namesToErase(generation, subjects);
    if (generation.age === 0) yield* barSubjects(schemas, entity.key, all, subjects, others);
    names.push(erased);
    for (const place of generation.places) {
      if (errors.length > 0) texts.push(yield* readTexts(place, erased));
      changes.push({ table: place.table, rows: yield* eraseFrom(place, erased) });
    }
  }
  for (const table of yield* readStateTables(schemas)) {
    changes.push({ table, rows: yield* forgetMarks(table, layout, entity, names.flat()) });
  }
  const rows = yield* forgetErrors(schemas, errors, [...names, ...texts].flat());
  return rows > 0 ? [...changes, { table: metadataObject(schemas, "runs"), rows }] : changes;
}

/** Several keys may have been given for one, so it is the most that any generation had. */
function countInstances(all: Generations, subjects: readonly Subject[]): number {
  const distinct = (keys: readonly string[]) => new Set(keys).size;
  const perGeneration = all.map((generation) =>
    distinct(
      subjects.flatMap(({ traces }) => traces.get(generation)?.instances.slice(0, 1) ?? []).map(({ key }) => key),
    ),
  );
  return Math.max(...perGeneration);
}
