// What each view must show for a state of the model. Rows are objects, in which NULL columns are left out.
import { restated } from "../model/history.ts";
import { ascending, distinct, latest, matching, same, timesOf } from "../model/lists.ts";
import { ATTRIBUTES, RELATIONSHIPS } from "../model/mapping.ts";
import { instantsOf, targetsAt, valuesAt } from "../model/reading.ts";
import { ENTITIES } from "./project-files.ts";

export const keyColumn = (entity) => `${entity.toLowerCase()}_key`;
export const targetColumn = (entity) => (entity === "ITEM" ? "related_item_key" : keyColumn(entity));
export const fullId = (relationship) => `ITEM_${relationship}_${RELATIONSHIPS[relationship]}`;
export const relationshipsOf = (model) => model.declared.filter((id) => id in RELATIONSHIPS);

const timelines = new WeakMap();

/** Each instance with its values and targets at each of its instants. A state never changes, so this is kept. */
function timelinesOf(state) {
  if (!timelines.has(state)) {
    const timeline = (instance) => {
      const ids = distinct(matching(state.origins, { entity: instance.entity }).map(({ subject }) => subject));
      const moments = instantsOf(state, instance).map((time) => ({
        time,
        values: valuesAt(state, instance, time),
        links: ids.flatMap((id) =>
          id in RELATIONSHIPS ? targetsAt(state, instance, id, time).map((target) => ({ id, target })) : [],
        ),
      }));
      return { entity: instance.entity, key: instance.key, moments };
    };
    timelines.set(
      state,
      state.instances.map((one) => timeline(restated(state, one))),
    );
  }
  return timelines.get(state);
}

export const allInstants = (state) => ascending(timelinesOf(state).flatMap(({ moments }) => timesOf(moments)));

export function instancesAt(state, entity, time) {
  const all = matching(timelinesOf(state), { entity }).map(({ key, moments }) => ({ key, ...latest(moments, time) }));
  return all.filter(({ values }) => values);
}

export function linksAt(state, id, time) {
  return timelinesOf(state).flatMap(({ key, moments }) =>
    matching(latest(moments, time)?.links ?? [], { id }).map(({ target }) => ({ key, target })),
  );
}

export function danglingLinks(state, id) {
  const keys = instancesAt(state, RELATIONSHIPS[id], Infinity).map(({ key }) => key);
  return linksAt(state, id, Infinity).filter(({ target }) => !keys.includes(target));
}

function columnsOf(values = {}) {
  const pairs = Object.entries(values).flatMap(([id, members]) =>
    Object.keys(ATTRIBUTES[id].columns).map((column, index) => [column, members?.[index]]),
  );
  return Object.fromEntries(pairs);
}

export function rowsAt(state, entity, time) {
  return instancesAt(state, entity, time).map(({ key, values }) => ({
    [keyColumn(entity)]: key,
    ...columnsOf(values),
  }));
}

function history(state, entity) {
  return matching(timelinesOf(state), { entity }).flatMap(({ key, moments }) => {
    const changes = moments.filter(({ values }, index) => !same(values, moments[index - 1]?.values));
    return changes.map(({ time, values }, index) => ({
      [keyColumn(entity)]: key,
      eff_tmstp: time,
      eff_to_tmstp: changes[index + 1]?.time,
      row_deleted: !values,
      ...columnsOf(values),
    }));
  });
}

function linkHistory(state, id) {
  const has = (moment, target) => matching(moment?.links ?? [], { id, target }).length > 0;
  return timelinesOf(state).flatMap(({ key, moments }) =>
    moments.flatMap(({ time, links }, index) =>
      matching(links, { id })
        .filter(({ target }) => !has(moments[index - 1], target))
        .map(({ target }) => ({
          item_key: key,
          [targetColumn(RELATIONSHIPS[id])]: target,
          eff_tmstp: time,
          eff_to_tmstp: moments.slice(index).find((later) => !has(later, target))?.time,
        })),
    ),
  );
}

export function linkRowsAt(state, id, time = Infinity) {
  const holding = linkHistory(state, id).filter((row) => row.eff_tmstp <= time && !(row.eff_to_tmstp <= time));
  return holding.map(({ eff_to_tmstp: _, ...row }) => row);
}

export function withRelationships(state, relationships, time = Infinity) {
  let rows = rowsAt(state, "ITEM", time);
  const taken = ["ITEM"];
  for (const relationship of relationships) {
    const entity = RELATIONSHIPS[relationship];
    const prefix = taken.includes(entity) ? `${relationship}_` : "";
    const [links, targets] = [linksAt(state, relationship, time), instancesAt(state, entity, time)];
    taken.push(entity);
    rows = rows.flatMap((row) => {
      const joined = matching(links, { key: row.item_key }).map(({ target }) => {
        const columns = { [keyColumn(entity)]: target, ...columnsOf(matching(targets, { key: target })[0]?.values) };
        return {
          ...row,
          ...Object.fromEntries(Object.entries(columns).map(([name, value]) => [prefix + name, value])),
        };
      });
      return joined.length > 0 ? joined : [row];
    });
  }
  return rows;
}

export function expectedViews(model) {
  const state = model.stateAt();
  const relationships = relationshipsOf(model);
  const views = {
    view_item_with_rel: withRelationships(state, relationships),
    view_owner_with_rel: rowsAt(state, "OWNER", Infinity),
  };
  for (const entity of ENTITIES) {
    views[`view_${entity.toLowerCase()}`] = rowsAt(state, entity, Infinity);
    views[`view_${entity.toLowerCase()}_hist`] = history(state, entity);
  }
  for (const id of relationships) {
    views[`view_${fullId(id).toLowerCase()}`] = linkRowsAt(state, id);
    views[`view_${fullId(id).toLowerCase()}_hist`] = linkHistory(state, id);
  }
  for (const target of distinct(relationships.map((id) => RELATIONSHIPS[id]))) {
    views[`view_item_${target.toLowerCase()}_x`] = relationships
      .filter((id) => RELATIONSHIPS[id] === target)
      .flatMap((id) => linkRowsAt(state, id).map((link) => ({ ...link, rel_name: fullId(id) })));
  }
  return views;
}
