// What each view must show for a state of the model. Rows are objects, in which NULL columns are left out.
import { distinct, same } from "../model/lists.ts";
import { ATTRIBUTES, RELATIONSHIPS } from "../model/mapping.ts";
import { instancesAt, instantsOf, keysOf, targetsAt, valuesAt } from "../model/reading.ts";
import { ENTITIES } from "./project-files.ts";

export const keyColumn = (entity) => `${entity.toLowerCase()}_key`;
export const targetColumn = (entity) => (entity === "ITEM" ? "related_item_key" : keyColumn(entity));
export const fullId = (relationship) => `ITEM_${relationship}_${RELATIONSHIPS[relationship]}`;
export const relationshipsOf = (model) => model.declared.filter((id) => id in RELATIONSHIPS);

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
  const instants = instantsOf(state);
  return keysOf(state, entity).flatMap((key) => {
    const moments = instants.map((time) => ({ time, values: valuesAt(state, entity, key, time) }));
    const changes = moments.filter(({ values }, index) => !same(values, moments[index - 1]?.values));
    return changes.map(({ time, values }, index) => ({
      [keyColumn(entity)]: key,
      eff_tmstp: time,
      eff_to_tmstp: changes[index + 1]?.time,
      ...columnsOf(values),
    }));
  });
}

export function linksAt(state, relationship, time) {
  return keysOf(state, "ITEM").flatMap((key) =>
    targetsAt(state, key, relationship, time).map((target) => ({ key, target })),
  );
}

function currentLinks(state, relationship) {
  const instants = instantsOf(state);
  return linksAt(state, relationship, Infinity).map(({ key, target }) => {
    const lastBreak = instants.findLastIndex((time) => !targetsAt(state, key, relationship, time).includes(target));
    return { item_key: key, [targetColumn(RELATIONSHIPS[relationship])]: target, eff_tmstp: instants[lastBreak + 1] };
  });
}

function withRelationships(state, relationships) {
  let rows = rowsAt(state, "ITEM", Infinity);
  const taken = ["ITEM"];
  for (const relationship of relationships) {
    const entity = RELATIONSHIPS[relationship];
    const prefix = taken.includes(entity) ? `${relationship}_` : "";
    taken.push(entity);
    rows = rows.flatMap((row) => {
      const joined = targetsAt(state, row.item_key, relationship, Infinity).map((target) => {
        const columns = { [keyColumn(entity)]: target, ...columnsOf(valuesAt(state, entity, target, Infinity)) };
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
  for (const id of relationships) views[`view_${fullId(id).toLowerCase()}`] = currentLinks(state, id);
  for (const target of distinct(relationships.map((id) => RELATIONSHIPS[id]))) {
    views[`view_item_${target.toLowerCase()}_x`] = relationships
      .filter((id) => RELATIONSHIPS[id] === target)
      .flatMap((id) => currentLinks(state, id).map((link) => ({ ...link, rel_name: fullId(id) })));
  }
  return views;
}
