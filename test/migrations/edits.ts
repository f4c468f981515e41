// Random edits of a model. Each takes three numbers to choose with, and does nothing where it would break a rule.
const EPOCH = "timestamp '2000-01-01'";
const TYPES = ["STRING", "NUMBER", "UNIT", "START_TIMESTAMP", "END_TIMESTAMP"];
const GROUPS = [undefined, "g", "h"];
export const NOT_YET = "9999";
export const TABLES = ["s.t0", "s.t1", "s.t2"];

/** Every value stands for a small integer, so that history can be compared across changes of type. */
function encode(type: string, integer: string): string {
  if (type.endsWith("TIMESTAMP")) return `${EPOCH} + ${integer} * interval '1 day'`;
  return type === "NUMBER" ? `${integer}::numeric` : `${integer}::text`;
}

function decode(type: string, value: string): string {
  return type.endsWith("TIMESTAMP") ? `extract(day FROM ${value} - ${EPOCH})::integer` : `${value}::integer`;
}

export function integerOf(text: string): string {
  return text.startsWith("2000-") ? String(Number(text.slice(8, 10)) - 1) : text;
}

const declared = ({ id, type, group, from }) => ({ id, type, group, from });
const pick = (list, n) => list[n % list.length];
const take = (list, item) => list.splice(list.indexOf(item), 1)[0];
const fits = (entity, column, { group, type }) =>
  !group || !entity.columns.some((other) => other !== column && other.group === group && other.type === type);

function newColumn(entity, type, source, group) {
  const column = { id: `c${entity.named++}`, type, source: `v${source % 3}`, group, seen: new Map() };
  return Object.assign(column, { from: encode(type, column.source) });
}

function newEntity(model, n) {
  const entity = { id: `E${model.named++}`, table: pick(TABLES, n), key: "id", named: 0, columns: [], removed: [] };
  entity.columns.push(newColumn(entity, "STRING", 0, undefined), newColumn(entity, "NUMBER", 1, "g"));
  return entity;
}

export function firstModel() {
  const model = { named: 0, entities: [], relationships: [], removed: [], removedLinks: [] };
  model.entities.push(newEntity(model, 0), newEntity(model, 1));
  model.relationships.push({ name: "R", source: "E0", target: "E1", from: "v0" });
  return model;
}

/** Call it after each deploy: `deployed` is what renames and conversions start from. */
export function markDeployed(model): void {
  const columns = [...model.entities, ...model.removed].flatMap((entity) => [...entity.columns, ...entity.removed]);
  for (const thing of [...model.entities, ...columns, ...model.relationships]) {
    thing.canReturn = false;
    thing.deployed = { ...thing, deployed: undefined, columns: JSON.stringify(thing.columns?.map(declared)) };
  }
  for (const thing of [...model.removed, ...model.removedLinks, ...model.entities.flatMap(({ removed }) => removed)]) {
    thing.canReturn = true;
  }
}

function retire(thing, from, to) {
  take(from, thing);
  // It is stored as it was last deployed, whatever has been done to it since.
  if (thing.deployed)
    to.push(Object.assign(thing, declared(thing.deployed), { canReturn: false, renamedFrom: undefined }));
}

const onColumn = (edit) => (model, a, b, c, options) => {
  const entity = pick(model.entities, a);
  edit(entity, pick(entity.columns, b), c, options);
};

export const EDITS = {
  addColumn(model, a, b, c) {
    const entity = pick(model.entities, a);
    const column = newColumn(entity, pick(TYPES, b), c, pick(GROUPS, c));
    if (fits(entity, column, column)) entity.columns.splice(b % entity.columns.length, 0, column);
  },
  removeColumn: onColumn((entity, column) => {
    if (entity.columns.length === 1) return;
    retire(column, entity.columns, entity.removed);
    // The rows that loads write for its group do not hold it, until the first load after its return mends them.
    if (column.group) column.agreesSince = NOT_YET;
  }),
  restoreColumn(model, a, b) {
    const entity = pick(model.entities, a);
    const column = pick(entity.removed, b);
    if (column?.canReturn && fits(entity, column, column)) entity.columns.push(take(entity.removed, column));
  },
  renameColumn: onColumn((entity, column) =>
    Object.assign(column, { id: `c${entity.named++}`, renamedFrom: column.deployed?.id }),
  ),
  retype: onColumn((entity, column, c) => {
    const type = pick(TYPES, c);
    // A removed attribute comes back only with the type that it had.
    if (column.canReturn || !fits(entity, column, { ...column, type })) return;
    const using = column.deployed && encode(type, decode(column.deployed.type, "value"));
    Object.assign(column, { type, using, from: encode(type, column.source) });
  }),
  regroup: onColumn((entity, column, c) => {
    const group = pick(GROUPS, c);
    if (fits(entity, column, { ...column, group })) column.group = group;
  }),
  describe: onColumn((_, column, c) => Object.assign(column, { text: `Version ${c}` })),
  remap: onColumn((_, column, c) =>
    Object.assign(column, { source: `v${c % 3}`, from: encode(column.type, `v${c % 3}`) }),
  ),
  purge(model, a, b, _, options) {
    const entity = pick(model.entities, a);
    const column = pick(entity.removed, b);
    if (column?.canReturn) options.purge.push([entity, take(entity.removed, column)]);
  },
  rebuild(model, a, _, __, options) {
    const entity = pick(model.entities, a);
    if (entity.deployed) options.rebuild.push(entity);
  },
  addEntity: (model, a) => model.entities.length < 4 && model.entities.push(newEntity(model, a)),
  removeEntity(model, a) {
    const entity = pick(model.entities, a);
    const isEdited =
      entity.id !== entity.deployed?.id || JSON.stringify(entity.columns.map(declared)) !== entity.deployed.columns;
    if (model.entities.length === 1 || isEdited) return;
    retire(entity, model.entities, model.removed);
    model.relationships = model.relationships.filter(
      ({ source, target }) => source !== entity.id && target !== entity.id,
    );
  },
  restoreEntity(model, a) {
    const entity = pick(model.removed, a);
    if (entity?.canReturn) model.entities.push(take(model.removed, entity));
  },
  renameEntity(model, a) {
    const entity = pick(model.entities, a);
    const id = `E${model.named++}`;
    for (const link of [...model.relationships, ...model.removedLinks]) {
      for (const end of ["source", "target"]) if (link[end] === entity.id) link[end] = id;
    }
    Object.assign(entity, { id, renamedFrom: entity.deployed?.id });
  },
  addLink: (model, a, b) =>
    model.relationships.push({
      name: `R${model.named++}`,
      source: pick(model.entities, a).id,
      target: pick(model.entities, b).id,
      from: "v0",
    }),
  removeLink(model, a) {
    const link = pick(model.relationships, a);
    if (link) retire(Object.assign(link, { name: link.deployed?.name }), model.relationships, model.removedLinks);
  },
  restoreLink(model, a) {
    const link = pick(model.removedLinks, a);
    const exists = (id) => model.entities.some((entity) => entity.id === id);
    if (link?.canReturn && exists(link.source) && exists(link.target))
      model.relationships.push(take(model.removedLinks, link));
  },
  renameLink(model, a) {
    const link = pick(model.relationships, a);
    if (link) Object.assign(link, { name: `R${model.named++}`, renamedFrom: link.deployed?.name });
  },
};
