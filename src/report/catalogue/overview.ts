// The whole model in one picture. Its text is never shrunk to fit: a narrower drawing takes its place.
import { graphlib, layout } from "@dagrejs/dagre";
import type { Relationship } from "../../language/definition.ts";
import { type Html, html } from "./html.ts";

// Labels are set in a fixed-width font, so their sizes are known without a browser.
const BOX_CHARACTER = 7.9;
const LINE_CHARACTER = 7.3;
const LINE_HEIGHT = 16;

/** What a window of 1,280 pixels leaves for it, and a phone. */
const WIDE = 940;
const NARROW = 340;
/** Past this many entities or arrows, one picture is a tangle that takes long to lay out. */
const MAX_DRAWN = 80;

interface Point {
  readonly x: number;
  readonly y: number;
}

interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly shapes: Html;
}

export function overview(relationships: readonly Relationship[]): Html | false {
  const arrows = relationships.filter(({ source, target }) => source !== target);
  const ids = [...new Set(arrows.flatMap(({ source, target }) => [source, target]))];
  if (ids.length === 0) return false;
  if (Math.max(ids.length, arrows.length) > MAX_DRAWN) {
    return html`<p class="more">That is too many for one diagram. Each entity has its own.</p>`;
  }
  const wide = firstThatFits(ids, arrows);
  const listed = svg(arcs(ids, arrows), "narrow");
  if (!wide) return html`<figure class="overview">${listed}</figure>`;
  return html`<style>@container (min-width: ${wide.width}px) { svg.narrow { display: none } svg.wide { display: block } }</style>
    <figure class="overview">${svg(wide, "wide")}${listed}</figure>`;
}

function firstThatFits(ids: readonly string[], arrows: readonly Relationship[]): Drawing | undefined {
  for (const isLabelled of [true, false]) {
    for (const direction of ["LR", "TB"] as const) {
      const drawing = layered(ids, arrows, direction, isLabelled);
      if (drawing.width <= WIDE) return drawing;
    }
  }
  return undefined;
}

function svg({ width, height, shapes }: Drawing, kind: string): Html {
  return html`<svg class="${kind}" width="${width}" viewBox="0 0 ${width} ${height}" role="group" aria-label="Diagram of the model">${shapes}</svg>`;
}

function layered(ids: readonly string[], arrows: readonly Relationship[], rankdir: "LR" | "TB", isLabelled: boolean) {
  const graph = new graphlib.Graph({ multigraph: true });
  graph.setGraph({ rankdir, nodesep: 18, edgesep: 12, ranksep: 44, marginx: 4, marginy: 4 });
  // The layout keeps nodes in plain objects, where an id such as `constructor` is taken.
  const node = (id: string) => `:${id}`;
  for (const id of ids) graph.setNode(node(id), { width: widthOf(id), height: 32 });
  for (const { id, name, source, target } of arrows) {
    const label = { width: name.length * LINE_CHARACTER, height: LINE_HEIGHT, labelpos: "c" };
    graph.setEdge(node(source), node(target), isLabelled ? label : {}, id);
  }
  layout(graph);

  const edges = arrows.map((one) => ({ one, ...graph.edge(node(one.source), node(one.target), one.id) }));
  const labels = edges.map(
    ({ one, x, y }) =>
      isLabelled && html`<text class="link" x="${Math.round(x)}" y="${Math.round(y) + 4}">${one.name}</text>`,
  );
  const boxes = ids.map((id) => box(id, graph.node(node(id)), widthOf(id)));
  const [width, height] = [graph.graph().width, graph.graph().height].map(Math.ceil) as [number, number];
  return { width, height, shapes: html`${edges.map(({ one, points }) => arrow(one, curve(points)))}${labels}${boxes}` };
}

/** The entities one below the other, with the arrows as arcs beside them. */
function arcs(ids: readonly string[], arrows: readonly Relationship[]): Drawing {
  const left = Math.max(...ids.map(widthOf)) + 2;
  const room = Math.max(NARROW - left - 4, 30);
  const y = (id: string) => 20 + ids.indexOf(id) * 40;
  const span = ({ source, target }: Relationship) => Math.abs(y(source) - y(target));
  const longest = Math.max(...arrows.map(span), 200);
  const lines = arrows.map((one) => {
    const x = Math.round(left + (room * Math.sqrt(span(one) / longest) * 4) / 3);
    const [from, to] = [y(one.source) + 6, y(one.target) - 6];
    return arrow(one, `M${left} ${from}C${x} ${from} ${x} ${to} ${left} ${to}`);
  });
  const boxes = ids.map((id) => box(id, { x: left / 2, y: y(id) }, left - 2));
  return { width: left + room + 4, height: ids.length * 40, shapes: html`${lines}${boxes}` };
}

function widthOf(id: string): number {
  return Math.round(id.length * BOX_CHARACTER + 18);
}

function box(id: string, { x, y }: Point, width: number): Html {
  return html`<a href="#${id}" data-entity="${id}" transform="translate(${Math.round(x)} ${Math.round(y - 16)})">
    <rect x="${-width / 2}" width="${width}" height="32" rx="6"/><text y="21">${id}</text></a>`;
}

function arrow({ source, name, target }: Relationship, path: string): Html {
  return html`<path d="${path}" data-ends="${source} ${target}"><title>${source} ${name} ${target}</title></path>`;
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
