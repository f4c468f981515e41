// The changed entities and their neighbours, as a Mermaid flowchart: the oldest kind, which every host draws.

import { groupBy } from "../../diagnostics/collections.ts";
import { touchedEntities } from "../../migrations/diff/change.ts";
import { either, matchBy, type Pair, sides } from "../../migrations/diff/match.ts";
import type { MigrationPlan } from "../../migrations/plan.ts";
import { modelOf } from "../../warehouse/model.ts";
import { fenced, folded } from "../markdown.ts";
import { clipped } from "./pieces.ts";
import type { Graph, GraphEntity, Status } from "./report.ts";

/** Past these a diagram is too small to read. */
const MOST = { entities: 20, unfolded: 8, relationships: 40, attributes: 6, letters: 40 };

function statusOf({ before, after }: Partial<Pair<unknown>>, differs: boolean): Status {
  if (!before || !after) return after ? "added" : "removed";
  return differs ? "changed" : "same";
}

export function changeGraph({ before, after, changes, mappings }: MigrationPlan): Graph {
  const [from, to] = [modelOf(before), modelOf(after)];
  const touched = touchedEntities(changes);
  const members = groupBy(mappings.mapped, (pair) => either(pair).entity);
  const remapped = new Set(mappings.mapped.map(either).flatMap(({ id, type }) => (type === "relationship" ? id : [])));
  const all = sides(matchBy(from.entities, to.entities, ({ key }) => key));
  const idOf = new Map(all.map(either).map(({ key, id }) => [key, id]));

  const relationships = sides(matchBy(from.relationships, to.relationships, ({ typeKey }) => typeKey))
    .map((pair) => {
      const link = either(pair);
      const [source = "", target = ""] = [idOf.get(link.from.key), idOf.get(link.to.key)];
      return { source, target, name: link.defined.name, status: statusOf(pair, remapped.has(link.id)) };
    })
    .filter(({ source, target }) => touched.has(source) || touched.has(target));
  const neighbours = new Set(relationships.flatMap(({ source, target }) => [source, target]));

  const entities = all.map((pair) => {
    const { id } = either(pair);
    const attributes = (members.get(id) ?? [])
      .filter((member) => either(member).type !== "relationship")
      .map((member) => ({ id: either(member).id, status: statusOf(member, true) }));
    return { id, status: statusOf(pair, touched.has(id)), attributes };
  });
  return {
    entities: [
      ...entities.filter(({ status }) => status !== "same"),
      ...entities.filter(({ id, status }) => status === "same" && neighbours.has(id)),
    ],
    relationships,
  };
}

const NOTES = { added: " (new)", changed: " (changed)", removed: " (removed)", same: "" };
const SIGNS = { added: "+", changed: "#126;", removed: "−", same: "" };
const ARROWS = { added: "==>", changed: "==>", removed: "-.->", same: "-->" };

/** Text has a colour of its own, so that it reads on light and dark pages alike. */
const STYLES = [
  "classDef added fill:#dafbe1,stroke:#1a7f37,color:#1f2328",
  "classDef changed fill:#fff8c5,stroke:#9a6700,color:#1f2328",
  "classDef removed fill:#ffebe9,stroke:#cf222e,color:#1f2328",
  "classDef same fill:#f6f8fa,stroke:#8c959f,color:#59636e",
];

export function renderDiagram(graph: Graph): string {
  const entities = graph.entities.slice(0, MOST.entities);
  if (entities.length === 0) return "";
  // Ids such as `end` are Mermaid's keywords, so nodes are numbered.
  const nodes = new Map(entities.map(({ id }, index) => [id, `n${index}`]));
  const edges = graph.relationships
    .filter(({ source, target }) => nodes.has(source) && nodes.has(target))
    .slice(0, MOST.relationships)
    .map(({ source, target, name, status }) => {
      const text = label(name) + NOTES[status];
      return `${nodes.get(source)} ${ARROWS[status]}|"${text}"| ${nodes.get(target)}`;
    });
  const hidden = graph.entities.length - entities.length;
  const lines = [
    ...entities.map((entity) => `${nodes.get(entity.id)}("${nodeText(entity)}"):::${entity.status}`),
    ...(hidden > 0 ? [`more("and ${hidden} more"):::same`] : []),
    ...edges,
    ...STYLES,
  ];
  const diagram = fenced(["flowchart LR", ...lines].join("\n  "), "mermaid");
  return entities.length > MOST.unfolded ? folded("Diagram", diagram) : diagram;
}

function nodeText({ id, status, attributes }: GraphEntity): string {
  const title = `<b>${label(id)}</b>${status === "changed" ? "" : NOTES[status]}`;
  if (status !== "changed") return title;
  const listed = attributes.slice(0, MOST.attributes).map((one) => `${SIGNS[one.status]} ${label(one.id)}`);
  const hidden = attributes.length - listed.length;
  return [title, ...listed, ...(hidden > 0 ? [`and ${hidden} more`] : [])].join("<br/>");
}

/** Labels are read as Markdown and as HTML, so all but letters and digits go as character codes. */
function label(text: string): string {
  return clipped(text, MOST.letters).replace(/[^a-z0-9]/giu, (character) => `#${character.codePointAt(0)};`);
}
