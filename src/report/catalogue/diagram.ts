import { graphlib, layout } from "@dagrejs/dagre";
import type { Relationship } from "../../language/definition.ts";
import { type Html, html } from "./html.ts";

// Labels are set in a fixed-width font, so their sizes are known without a browser.
const BOX_CHARACTER = 7.9;
const LINE_CHARACTER = 6.7;
const LINE_HEIGHT = 16;

interface Point {
  readonly x: number;
  readonly y: number;
}

/** Boxes that link to their entities, and an arrow for each relationship. One to the same entity is listed in its box. */
export function diagram(entities: readonly string[], relationships: readonly Relationship[], focus?: string): Html {
  const graph = new graphlib.Graph({ multigraph: true });
  graph.setGraph({ rankdir: "LR", nodesep: 24, ranksep: 56, marginx: 8, marginy: 8 });
  // The layout keeps nodes in plain objects, where an id such as `constructor` is taken.
  const node = (id: string) => `:${id}`;
  const loopsOf = (id: string) =>
    relationships.filter(({ source, target }) => source === id && target === id).map(({ name }) => `↻ ${name}`);
  for (const id of entities) {
    const loops = loopsOf(id);
    const width = Math.max(id.length * BOX_CHARACTER, ...loops.map((loop) => loop.length * LINE_CHARACTER)) + 28;
    graph.setNode(node(id), { width, height: 36 + loops.length * LINE_HEIGHT });
  }
  const arrows = relationships.filter(({ source, target }) => source !== target);
  for (const { id, name, source, target } of arrows) {
    const label = { width: name.length * LINE_CHARACTER, height: LINE_HEIGHT, labelpos: "c" };
    graph.setEdge(node(source), node(target), label, id);
  }
  layout(graph);

  const lines = arrows.map(({ id, name, source, target, definition }) => {
    const { points, x, y, width } = graph.edge(node(source), node(target), id);
    return html`<g><title>${definition}</title><path d="${curve(points)}"/>
      <rect class="behind" x="${Math.round(x - width / 2 - 3)}" y="${Math.round(y) - 8}" width="${Math.round(width + 6)}" height="${LINE_HEIGHT}"/>
      <text class="link" x="${Math.round(x)}" y="${Math.round(y) + 4}">${name}</text></g>`;
  });
  const boxes = entities.map((id) => {
    const { x, y, width, height } = graph.node(node(id));
    return html`<a href="#${id}" class="${id === focus && "focus"}" transform="translate(${Math.round(x)} ${Math.round(y - height / 2)})">
      <rect x="${-Math.round(width / 2)}" width="${Math.round(width)}" height="${height}" rx="6"/><text y="23">${id}</text>
      ${loopsOf(id).map((loop, index) => html`<text class="link" y="${40 + index * LINE_HEIGHT}">${loop}</text>`)}</a>`;
  });
  const [width, height] = [graph.graph().width, graph.graph().height].map(Math.ceil) as [number, number];
  return html`<figure><svg width="${width}" viewBox="0 0 ${width} ${height}" style="min-width: ${Math.round(width * 0.7)}px" role="group" aria-label="Diagram">${lines}${boxes}</svg></figure>`;
}

/** Rounds each corner between the middles of its two sides. */
function curve(points: readonly Point[]): string {
  const at = ({ x, y }: Point) => `${Math.round(x)} ${Math.round(y)}`;
  const steps = points.map((point, index) => {
    const next = points[index + 1];
    if (index === 0 || !next) return `${index === 0 ? "M" : "L"}${at(point)}`;
    return `Q${at(point)} ${at({ x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 })}`;
  });
  return steps.join("");
}
