// Generates changes to a project's mappings.
import fc from "fast-check";
import { matching, same, without } from "../model/lists.ts";
import { closes, entityOf, hasEnds, sourceOf, subjectsOf } from "../model/mapping.ts";
import { SOURCES } from "./project-files.ts";
import {
  attribute,
  ends,
  historyOf,
  identifiers,
  isListedOnce,
  itemTable,
  link,
  plain,
  priority,
  rarely,
  sometimes,
  valid,
} from "./projects.ts";

const withFirstTable = (project, fields) => [{ ...project.tables[0], ...fields }, ...project.tables.slice(1)];
const projectOf = (project) => (tables) => plain({ ...project, tables: tables.map(valid) });

/** The project after its first table, or one of that table's attributes, has been given another clock. */
function reclocked(project) {
  const { clock, attributes: [attribute, ...others] = [] } = project.tables[0];
  const besides = (old, clocks) => fc.constantFrom(...clocks.filter((other) => other !== old));
  const ofTable = besides(clock, [undefined, "at", "seen"]).map((next) => ({ clock: next }));
  const ofAttribute = besides(attribute?.clock, [undefined, "load", "at", "seen"]).map((next) => ({
    attributes: [{ ...attribute, clock: next }, ...others],
  }));
  const fields = attribute ? fc.oneof(ofTable, ofTable, ofAttribute) : ofTable;
  return fields.map((some) => withFirstTable(project, some)).map(projectOf(project));
}

/** The project after an edit to its mappings. It may be unchanged. */
function edited(project) {
  const [first, ...others] = project.tables;
  const withFirst = (fields) => withFirstTable(project, fields);
  const attributes = first.attributes ?? [];
  const unmapped = (ids) => fc.constantFrom(...ids).map((id) => (subjectsOf(first).includes(id) ? [] : [id]));
  const items = project.tables.filter((table) => entityOf(table) === "ITEM");
  const isUsed = (name) => project.tables.some((table) => [table.name, table.source, table.group].includes(name));
  const unused = SOURCES.find((name) => name !== "h" && !isUsed(name));
  const keyedAlike = { key: first.key, identifiers: first.identifiers };
  const added = fc
    .tuple(itemTable(unused, 1), rarely(40, identifiers))
    .map(([table, otherKey]) => ({ ...table, ...(otherKey ?? keyedAlike) }));
  const isAlone = isListedOnce(project.tables, first);
  const mayLeave = isAlone && !others.some((table) => table.historyOf);
  const inPlace = { name: unused, source: undefined, renamedFrom: undefined, group: first.group ?? first.name };

  const edits = [
    unmapped(["price", "made"])
      .chain((ids) => fc.tuple(...ids.map((id) => attribute(id, 1))))
      .map((more) => withFirst({ attributes: [...attributes, ...more] })),
    unmapped(["keeper", "fan", "parent"])
      .chain((ids) => fc.tuple(...ids.map(link)))
      .map((more) => withFirst({ links: [...(first.links ?? []), ...more] })),
    fc.constant(withFirst({ attributes: attributes.map((old) => ({ ...old, upper: !old.upper })) })),
    fc.constant(withFirst(attributes.length > 1 && { attributes: attributes.slice(1) })),
    fc.constant(withFirst(attributes.length > 0 && { links: first.links?.slice(1) })),
    fc.constant(withFirst({ links: first.links?.map((old) => ({ ...old, many: old.many ? undefined : true })) })),
    fc.constant(withFirst({ onMissing: closes(first) ? "keep" : "close" })),
    fc.constant(withFirst({ tieBreaker: !first.tieBreaker })),
    fc.constant(withFirst({ where: !first.where })),
    fc.constant(withFirst(!closes(first) && !first.links && { strategy: first.strategy ? undefined : "FULL_LOG" })),
    fc.constant(items.length > 1 && mayLeave ? others : project.tables),
    fc.constant(withFirst(mayLeave && unused && inPlace)),
    fc.constant(withFirst(mayLeave && unused && inPlace)),
    fc.constant(withFirst(isAlone && unused && { source: unused, renamedFrom: sourceOf(first) })),
    added.map((table) =>
      unused && items.length < 3 ? [...items, table, ...without(project.tables, items)] : project.tables,
    ),
  ];
  return fc.oneof(...edits).map(projectOf(project));
}

/** The project after its first table has gained or lost ends or a history, or has other priorities. */
function withOtherHistory(project) {
  const [first, ...others] = project.tables;
  const histories = matching(others, { historyOf: first.name });
  const reranked = (list, priority) => list?.map((one, index) => (index === 0 ? { ...one, priority } : one));
  const fields = fc.oneof(
    hasEnds(first) ? fc.constant({ validTo: undefined, deletedWhen: undefined }) : ends,
    priority(80).map((priority) => ({ priority })),
    priority(80).map((next) => ({ attributes: reranked(first.attributes, next), links: reranked(first.links, next) })),
  );
  const toggled =
    histories.length > 0 || !isListedOnce(project.tables, first)
      ? fc.constant(without(project.tables, histories))
      : historyOf(first).map((history) => [first, history, ...others]);
  return fc
    .oneof(
      { weight: 3, arbitrary: fields.map((some) => withFirstTable(project, some)) },
      { weight: 2, arbitrary: toggled },
    )
    .map(projectOf(project));
}

/** The projects that one sequence deploys in turn: a change, and sometimes its reversal or a further clock. */
function mappingChanges(project, withHistory) {
  const differs = (next) => !same(next, project);
  const isRenamed = (next) => next.tables[0].renamedFrom !== project.tables[0].renamedFrom;
  return fc
    .oneof(
      { weight: 2, arbitrary: edited(project).filter(differs) },
      { weight: 1, arbitrary: reclocked(project) },
      { weight: withHistory ? 3 : 0, arbitrary: withOtherHistory(project).filter(differs) },
    )
    .chain((next) => fc.tuple(fc.constant(next), reclocked(next), sometimes(25, "back", "further")))
    .map(([next, further, then]) => (then ? [next, then === "back" && !isRenamed(next) ? project : further] : [next]));
}

/** A wrong expression that is deployed and then repaired, or a change that restates the first table. */
function mends(project) {
  const [first] = project.tables;
  const changed = (fields) => projectOf(project)(withFirstTable(project, fields));
  const [attribute, ...others] = first.attributes ?? [];
  const withMistake = (mistake) => changed({ attributes: [{ ...attribute, mistake }, ...others] });
  const repair = [{ deploy: withMistake("made") }, { deploy: withMistake("repaired"), repairs: true }];
  const restatements = fc
    .oneof(reclocked(project), fc.constant(changed({ where: !first.where })), fc.constant(project))
    .map((deploy) => [{ deploy, restate: first.name }]);
  return fc.oneof(
    { weight: ["label", "price"].includes(attribute?.id) ? 1 : 0, arbitrary: fc.constant(repair) },
    { weight: 1, arbitrary: isListedOnce(project.tables, first) && !first.source ? restatements : fc.constant([]) },
  );
}

/** The deploys of one sequence, as steps without a time. */
export function changes(project, { withHistory, mending }) {
  const plainOnes = mappingChanges(project, withHistory).map((all) => all.map((deploy) => ({ deploy })));
  return mending ? fc.oneof(plainOnes, mends(project), mends(project)) : plainOnes;
}
