// A table's word on a key: the rows of its own feed under one clock, with those of the tables that are its past.
import type { EntityLayout } from "../../warehouse/layout.ts";
import type { Shape } from "./shapes.ts";
import { type EntityState, isVoid, ownFeedsOf, tableStateOf } from "./state.ts";

export interface Shaped {
  readonly layout: Pick<EntityLayout, "keepsEnds">;
  readonly shapes: readonly Shape[];
  readonly state: EntityState;
}

/** The rows among which an end counts only if no later one starts at or before it. */
export interface Life {
  readonly dataKey: number;
  readonly own: readonly Shape[];
  readonly past: readonly Shape[];
}

/** The table whose observations a shape's rows count as. */
export function speakerOf({ state }: Shaped, { dataKey }: Pick<Shape, "dataKey">): number {
  return tableStateOf(state, dataKey).pastOf ?? dataKey;
}

export function isPast(plan: Shaped, shape: Pick<Shape, "dataKey">): boolean {
  return speakerOf(plan, shape) !== shape.dataKey;
}

/** A table's lives, oldest first. Its past belongs to the oldest. Empty for an entity that has never had ends. */
export function livesOf(plan: Shaped, dataKey: number): Life[] {
  if (!plan.layout.keepsEnds) return [];
  const isOwnFeed = (shape: Shape) => ownFeedsOf(plan.state, shape.dataKey).includes(shape.feed);
  const shapes = plan.shapes.filter(
    (shape) => speakerOf(plan, shape) === dataKey && isOwnFeed(shape) && !isVoid(plan.state, shape.shape),
  );
  const past = shapes.filter((shape) => isPast(plan, shape));
  return ownFeedsOf(plan.state, dataKey)
    .map((feed) => shapes.filter((shape) => shape.feed === feed))
    .filter((own) => own.length > 0)
    .map((own, index) => ({ dataKey, own, past: index === 0 ? past : [] }));
}

export function allLives(plan: Shaped): Life[] {
  return plan.state.tieOrder.flatMap((dataKey) => livesOf(plan, dataKey));
}

export function numbersOf(...lists: readonly (readonly Shape[])[]): number[] {
  return lists.flat().map(({ shape }) => shape);
}

/** Whether a feed's rows may end, or keep from ending, links that it does not give: its past's, its present's or retired ones. */
export function bearsOnOtherLinks(
  plan: Shaped & { readonly relationships: readonly { readonly typeKey: number }[] },
  dataKey: number,
  covers: readonly number[],
): boolean {
  const speaker = speakerOf(plan, { dataKey });
  const others = plan.relationships.filter(({ typeKey }) => !covers.includes(typeKey));
  const shapes = livesOf(plan, speaker).flatMap(({ own, past }) => [...own, ...past]);
  const hasPastRows = Object.values(plan.state.tables).some(
    ({ pastOf, links = {} }) => pastOf === speaker && Object.values(links).some(({ hadRows }) => hadRows),
  );
  return hasPastRows || shapes.some((shape) => others.some(({ typeKey }) => shape.covers.includes(typeKey)));
}
