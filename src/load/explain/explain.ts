// Why an instance has its values. It only reads.
import { indexBy } from "../../diagnostics/collections.ts";
import { Refusal } from "../../diagnostics/refusal.ts";
import { didYouMean } from "../../diagnostics/suggest.ts";
import { tablesOf } from "../../migrations/diff/diff-tables.ts";
import { tableName } from "../../migrations/diff/origins.ts";
import { type Blueprint, observedSlotsOf, outgoingOf } from "../../warehouse/layout.ts";
import { type ModelColumn, type ModelEntity, modelOf } from "../../warehouse/model.ts";
import { entityTables, type Schemas } from "../../warehouse/relations.ts";
import { hasAliases } from "../plan/mapping.ts";
import type { Stored } from "../plan/plan.ts";
import { suppliersOf } from "../plan/suppliers.ts";
import { TUNING } from "../planner.ts";
import { query, type Work } from "../requests.ts";
import { readStored } from "../store/state.ts";
import { explainAttribute } from "./attribute.ts";
import type { InstanceExplanation } from "./explanation.ts";
import { otherNamesOf, ownerOf, readObservations, readTimeline } from "./instance.ts";
import { readRuns, readStages } from "./provenance.ts";

export interface Question {
  readonly entity: string;
  /** A key or an alias. */
  readonly key: string;
  /** An attribute, a group or one of its members. Default: all. */
  readonly attribute?: string;
}

export function* explainInstance(
  schemas: Schemas,
  blueprint: Blueprint,
  question: Question,
): Work<InstanceExplanation> {
  const entity = entityNamed(blueprint, question.entity);
  const asked = columnsNamed(entity, question.attribute);
  const tables = entityTables(schemas, entity.id);
  yield* query(TUNING);
  const [{ state, shapes, sweeps }] = (yield* readStored(schemas, [entity])) as [Stored];
  const mayHaveAliases = hasAliases(entity.defined);
  const key = (mayHaveAliases ? yield* ownerOf(tables, question.key) : undefined) ?? question.key;
  const aliases = mayHaveAliases ? yield* otherNamesOf(tables, key) : [];

  // An instance that was merged into this one left its observations under its own key, which is now an alias.
  const stored = { run: { schemas }, id: entity.id, layout: entity, tables, sweeps };
  const observedSlots = observedSlotsOf(blueprint.layout, entity);
  const all = yield* readObservations({ ...stored, observedSlots }, asked, [key, ...(aliases ?? [])]);
  const observations = all.filter((one) => one.key === key || one.replaced !== null);
  const timeline = yield* readTimeline(tables, asked, key);
  const records = {
    runs: yield* readRuns(schemas, [
      ...new Set(observations.flatMap(({ ver, written, replaced }) => [ver, written, replaced ?? ver])),
    ]),
    stages: yield* readStages(schemas, entity.key),
    tableNames: new Map(tablesOf(entity).map((table) => [table.dataKey, tableName(table)])),
  };

  const supplied = { layout: entity, relationships: outgoingOf(blueprint.layout, entity), shapes, state };
  const attributes = asked.map((column, index) => {
    const covering = indexBy(
      shapes.filter(({ covers }) => covers.includes(column.key)),
      ({ shape }) => shape,
    );
    const feeding = new Set([...covering.values()].map(({ dataKey }) => dataKey));
    const words = observations.flatMap((one) => {
      const dataKey = one.isClosing ? one.origin : covering.get(one.origin)?.dataKey;
      return dataKey !== undefined && feeding.has(dataKey) ? { ...one, dataKey, value: one.values[index] ?? null } : [];
    });
    const shown = timeline.map((row) => ({ ...row, value: row.present ? (row.values[index] ?? null) : null }));
    return explainAttribute({ column, suppliers: suppliersOf(supplied, column.key), timeline: shown, words }, records);
  });
  return { entity: entity.id, key, aliases, attributes };
}

function entityNamed(blueprint: Blueprint, id: string): ModelEntity {
  const { entities } = modelOf(blueprint);
  const ids = entities.map((entity) => entity.id);
  const entity = entities[ids.indexOf(id)];
  if (!entity) throw new Refusal(`Entity '${id}' not found${didYouMean(id, ids)}`);
  return entity;
}

function columnsNamed(entity: ModelEntity, id: string | undefined): readonly ModelColumn[] {
  if (id === undefined) return entity.shown;
  const named = entity.shown.filter((column) => column.id === id || column.attribute.id === id);
  if (named.length > 0) return named;
  const ids = entity.shown.flatMap((column) => [column.id, column.attribute.id]);
  throw new Refusal(`${entity.id} has no attribute '${id}'${didYouMean(id, [...new Set(ids)])}`);
}
