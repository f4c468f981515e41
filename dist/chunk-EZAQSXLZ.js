import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  isVoid,
  ownFeedsOf,
  tableStateOf,
  withTableState
} from "./chunk-CFO7YDMV.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/load/plan/shapes.ts
init_define_navigator();
function haveOneClock(one, other) {
  return one.onLoadClock === other.onLoadClock && (one.clock ?? other.clock) === (other.clock ?? one.clock);
}
function assignShapes(tables, stored, loadTime) {
  const live = /* @__PURE__ */ new Map();
  let last = Math.max(0, ...stored.shapes.map(({ shape }) => shape));
  for (const { dataKey, defined, feeds } of tables) {
    const { tieBreaker, laterFeeds } = tableStateOf(stored.state, dataKey);
    const ownFeed = laterFeeds?.at(-1) ?? dataKey;
    for (const mapping of feeds) {
      const { covers, policy, position } = mapping;
      const clocked = { onLoadClock: !policy.clock, clock: policy.clock };
      const before = stored.shapes.filter(
        (old) => old.dataKey === dataKey && old.feed === ownFeed === (position === 0)
      );
      const same = (tieBreaker === defined.tieBreaker ? before : []).find(
        (old) => !old.retired && !isVoid(stored.state, old.shape) && haveOneClock(old, clocked) && String(old.covers) === String(covers)
      );
      const shape = same?.shape ?? ++last;
      const keepsOwnFeed = position === 0 && haveOneClock(before.at(-1) ?? clocked, clocked);
      const feed = same?.feed ?? (keepsOwnFeed ? ownFeed : -shape);
      live.set(mapping, { shape, dataKey, feed, covers, ...clocked, retired: null });
    }
  }
  const inUse = new Set([...live.values()].map(({ shape }) => shape));
  const former = stored.shapes.filter(({ shape }) => !inUse.has(shape)).map((old) => isVoid(stored.state, old.shape) ? { ...old, covers: [] } : old);
  const all = [...former.map((old) => ({ ...old, retired: old.retired ?? loadTime })), ...live.values()];
  return { all: all.sort((one, other) => one.shape - other.shape), live };
}
function withShapesBefore({ shapes, state }, dataKey, time) {
  const isSince = (when) => typeof when === "string" && when >= time;
  const own = shapes.filter((shape) => shape.dataKey === dataKey);
  const [later, earlier] = [own.filter(({ since }) => isSince(since)), own.filter(({ since }) => !isSince(since))];
  if (earlier.length === 0) return { shapes, state };
  const mends = Object.entries(state.mends ?? {}).map(([id, done]) => [
    id,
    done.time === time ? { ...done, emptied: [] } : done
  ]);
  const laterFeeds = tableStateOf(state, dataKey).laterFeeds?.filter((id) => earlier.some(({ feed }) => feed === id));
  const voidShapes = [...state.voidShapes ?? [], ...later.map(({ shape }) => shape)];
  return {
    shapes: shapes.map(
      (shape) => earlier.includes(shape) && isSince(shape.retired) ? { ...shape, retired: null } : shape
    ),
    state: withTableState({ ...state, voidShapes, mends: Object.fromEntries(mends) }, dataKey, { laterFeeds })
  };
}

// src/load/plan/lives.ts
init_define_navigator();
function speakerOf({ state }, { dataKey }) {
  return tableStateOf(state, dataKey).pastOf ?? dataKey;
}
function isPast(plan, shape) {
  return speakerOf(plan, shape) !== shape.dataKey;
}
function livesOf(plan, dataKey) {
  if (!plan.layout.keepsEnds) return [];
  const isOwnFeed = (shape) => ownFeedsOf(plan.state, shape.dataKey).includes(shape.feed);
  const shapes = plan.shapes.filter(
    (shape) => speakerOf(plan, shape) === dataKey && isOwnFeed(shape) && !isVoid(plan.state, shape.shape)
  );
  const past = shapes.filter((shape) => isPast(plan, shape));
  return ownFeedsOf(plan.state, dataKey).map((feed) => shapes.filter((shape) => shape.feed === feed)).filter((own) => own.length > 0).map((own, index) => ({ dataKey, own, past: index === 0 ? past : [] }));
}
function allLives(plan) {
  return plan.state.tieOrder.flatMap((dataKey) => livesOf(plan, dataKey));
}
function numbersOf(...lists) {
  return lists.flat().map(({ shape }) => shape);
}
function bearsOnOtherLinks(plan, dataKey, covers) {
  const speaker = speakerOf(plan, { dataKey });
  const others = plan.relationships.filter(({ typeKey }) => !covers.includes(typeKey));
  const shapes = livesOf(plan, speaker).flatMap(({ own, past }) => [...own, ...past]);
  const hasPastRows = Object.values(plan.state.tables).some(
    ({ pastOf, links = {} }) => pastOf === speaker && Object.values(links).some(({ hadRows }) => hadRows)
  );
  return hasPastRows || shapes.some((shape) => others.some(({ typeKey }) => shape.covers.includes(typeKey)));
}

// src/load/plan/suppliers.ts
init_define_navigator();
function tieOrder(before, mapped) {
  const order = [...mapped];
  for (const [index, dataKey] of before.entries()) {
    if (!order.includes(dataKey)) order.splice(order.indexOf(before[index - 1] ?? Number.NaN) + 1, 0, dataKey);
  }
  return order;
}
function byClock(shapes) {
  const runs = [];
  for (const shape of shapes) {
    const run = runs[0];
    if (run?.every((other) => haveOneClock(other, shape))) run.push(shape);
    else runs.unshift([shape]);
  }
  return runs;
}
function supplierOf({ state }, dataKey, own, past) {
  return {
    dataKey,
    shapes: numbersOf(own, past),
    loadClockShapes: numbersOf(own.filter(({ onLoadClock }) => onLoadClock)),
    hasClosed: tableStateOf(state, dataKey).hasClosed ?? false,
    retired: own.every(({ retired }) => retired) ? own.at(-1)?.retired ?? void 0 : void 0
  };
}
function bySpeaker(plan, shapes) {
  return plan.state.tieOrder.flatMap((dataKey) => {
    const spoken = shapes.filter((shape) => speakerOf(plan, shape) === dataKey);
    const past = spoken.filter((shape) => isPast(plan, shape));
    return spoken.length > 0 ? [{ dataKey, own: spoken.filter((shape) => !past.includes(shape)), past }] : [];
  });
}
function priorityOf(plan, dataKey, key) {
  const { priorities, priority } = tableStateOf(plan.state, speakerOf(plan, { dataKey }));
  return priorities?.[key] ?? priority ?? 0;
}
function suppliersOf(plan, key) {
  const covering = plan.shapes.filter(({ covers }) => covers.includes(key));
  const suppliers = bySpeaker(plan, covering).flatMap(
    ({ dataKey, own, past }) => (own.length > 0 ? byClock(own) : [[]]).map((run, clockChanges, runs) => ({
      ...supplierOf(plan, dataKey, run, clockChanges === runs.length - 1 ? past : []),
      ...endsOf(livesOf(plan, dataKey), run),
      clockChanges,
      priority: priorityOf(plan, dataKey, key)
    }))
  );
  return suppliers.sort((one, other) => other.priority - one.priority);
}
function endsOf(lives, shapes) {
  const numbers = (some) => some.flatMap(({ own, past }) => numbersOf(own, past));
  const within = lives.filter(({ own }) => shapes.length === 0 || own.some((shape) => shapes.includes(shape)));
  if (within.length > 0) return { endedBy: numbers(within), hiddenBy: [] };
  const last = lives.slice(-1);
  const sharesClock = last.some(({ own }) => own.some((one) => shapes.every((other) => haveOneClock(one, other))));
  return { endedBy: sharesClock ? numbers(last) : [], hiddenBy: numbers(last) };
}
function presenceSuppliers(plan) {
  return bySpeaker(plan, plan.shapes).flatMap(({ dataKey, own, past }) => {
    const lives = livesOf(plan, dataKey).toReversed();
    const plain = { clockChanges: 0, priority: 0, endedBy: [], hiddenBy: [] };
    if (lives.length === 0) return [{ ...supplierOf(plan, dataKey, own, past), ...plain }];
    const others = own.filter((shape) => !lives.some((life) => life.own.includes(shape)));
    return lives.map((life, clockChanges) => ({
      ...supplierOf(
        plan,
        dataKey,
        clockChanges === 0 ? [...others, ...life.own] : life.own,
        life.past.length > 0 ? past : []
      ),
      ...plain,
      clockChanges,
      hiddenBy: numbersOf(life.own, life.past)
    }));
  });
}
function valueFacts(plan) {
  const { columns } = plan.layout;
  const factOf = (typeKey, members) => ({
    typeKey,
    slots: members.map(({ slot, key }) => ({ slot, suppliers: suppliersOf(plan, key) }))
  });
  const live = columns.filter(({ removed }) => !removed);
  const membersOf = (typeKey) => live.filter((column) => column.typeKey === typeKey);
  return {
    contexts: [...new Set(live.map(({ typeKey }) => typeKey))].map((typeKey) => factOf(typeKey, membersOf(typeKey))),
    removed: columns.filter(({ removed }) => removed).map((column) => factOf(column.typeKey, [column]))
  };
}
function linkFacts(plan) {
  return plan.relationships.map(({ typeKey, slot }) => {
    const suppliers = suppliersOf(plan, typeKey);
    return { typeKey, slots: [{ slot, suppliers }], yieldsToPeriods: suppliers.some(({ retired }) => retired) };
  });
}
function isContested({ slots, yieldsToPeriods = false }) {
  return yieldsToPeriods || slots.some(({ suppliers }) => suppliers.length > 1);
}

export {
  isPast,
  livesOf,
  allLives,
  numbersOf,
  bearsOnOtherLinks,
  assignShapes,
  withShapesBefore,
  tieOrder,
  byClock,
  priorityOf,
  suppliersOf,
  presenceSuppliers,
  valueFacts,
  linkFacts,
  isContested
};
