// A migration only lists its repairs and restatements in the layout. The deploy and the next load carry them out.
import { digest } from "../../diagnostics/digest.ts";
import type { Blueprint, Mend } from "../../warehouse/layout.ts";
import { type Migration, nextNumber } from "../chain/migration.ts";
import { blueprintOf, canonicalJson, partsOf } from "../layout/parts.ts";
import type { Repair } from "./repairs.ts";
import type { Restatement } from "./restatements.ts";

/** The blueprint of the migration that follows the chain, with its mends. */
export function withMends(
  chain: readonly Migration[],
  after: Blueprint,
  repairs: readonly Repair[],
  restatements: readonly Restatement[],
): Blueprint {
  if (repairs.length + restatements.length === 0) return after;
  // Stored lists are sorted by id, so the number keeps them in the order of their migrations.
  const idOf = (kind: Mend["kind"], what: object) =>
    `${nextNumber(chain)}-${kind}-${digest([canonicalJson(what)]).slice(0, 12)}`;
  const made = [
    ...repairs.map(({ entity, dataKey, column: { key, type }, repairUsing, migrations }) => {
      const mend = { kind: "repair", dataKey, column: key, type, using: repairUsing, migrations } as const;
      return { entity, mend: { id: idOf("repair", mend), ...mend } };
    }),
    ...restatements.map(({ entity, table }) => ({
      entity,
      mend: { id: idOf("restate", table), kind: "restate", dataKey: table.dataKey } as const,
    })),
  ];
  const entities = after.layout.entities.map((entity) => {
    const own = made.filter((one) => one.entity.key === entity.key).map(({ mend }) => mend);
    return own.length > 0 ? { ...entity, mends: [...(entity.mends ?? []), ...own] } : entity;
  });
  return blueprintOf(partsOf({ ...after, layout: { ...after.layout, entities } })) as Blueprint;
}
