import { counted } from "../../diagnostics/words.ts";
import type { Definition, Relationship } from "../../language/definition.ts";
import { nextBlueprint } from "../../migrations/layout/next-blueprint.ts";
import { upgraded } from "../../migrations/layout/upgraded.ts";
import type { Blueprint } from "../../warehouse/layout.ts";
import { columnsByObject } from "../../warehouse/warehouse.ts";
import { martId } from "./anchors.ts";
import { entitySection } from "./entity.ts";
import { Html, html, prose, wrappable } from "./html.ts";
import { martSection, type ReadBy, readersAmong } from "./mart.ts";
import { martLineages } from "./mart-inputs.ts";
import { overview } from "./overview.ts";
import { SCRIPT } from "./script.ts";
import { searchIndex } from "./search-index.ts";
import { Statements } from "./statements.ts";
import { STYLE } from "./style.ts";

export const CATALOGUE_MARK = '<meta name="generator" content="dmdl docs">';

/** A kind of thing that the page has sections for, under one heading of its menu. */
interface Chapter {
  readonly title: string;
  readonly links: readonly (readonly [name: string, anchor: string])[];
  readonly sections: readonly Html[];
}

/** One page that loads nothing else. `locked` is the lock file's blueprint, which fixes the names of some columns. */
export function renderCatalogue(definition: Definition, schema: string, locked?: Blueprint): string {
  const { model, entities, relationships } = definition;
  const blueprint = nextBlueprint(upgraded(locked), definition);
  const objects = columnsByObject(blueprint);
  const statements = new Statements(definition, schema, objects);
  // The search tells tables apart by identity, and the blueprint holds a copy of the definition.
  const marts = martLineages({ ...blueprint, definition }, objects);
  const readBy = readersAmong(marts);
  const chapters: Chapter[] = [
    {
      title: "Marts",
      links: marts.map(({ mart }) => [mart.id, martId(mart.id)] as const),
      sections: marts.map((one) => martSection(one, statements, readBy)),
    },
    entityChapter(definition, statements, readBy),
  ].filter(({ links }) => links.length > 0);
  const columns = entities.flatMap((entity) => entity.attributes).flatMap((attribute) => attribute.columns);
  const sizes = [
    counted(entities.length, "entity"),
    counted(columns.length, "attribute"),
    counted(relationships.length, "relationship"),
    ...(marts.length > 0 ? [counted(marts.length, "mart")] : []),
  ];
  return html`<!doctype html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    ${new Html(CATALOGUE_MARK)}
    <title>${model.name}</title>
    <style>${new Html(STYLE)}</style>
    </head>
    <body>
    <svg width="0" height="0" class="markers"><marker id="-arrow" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="8" markerHeight="8" markerUnits="userSpaceOnUse" orient="auto"><polygon points="0 0 8 4 0 8"/></marker></svg>
    <nav>
      <input type="search" placeholder="Search (press /)" aria-label="Search names, definitions and source columns">
      <button type="button" aria-expanded="false">Contents</button>
      <div><a href="#-model">Overview</a>
      ${chapters.map(menuOf)}</div>
    </nav>
    <main>
    <output aria-live="polite"></output><ol id="-results"></ol>
    <div id="-model">
      <h1>${wrappable(model.name)}</h1>${prose(model.definition, model.description)}
      <p class="more">${sizes.join(" · ")}</p>
      ${overview(relationships)}
      ${chapters.map(({ sections }) => sections)}
    </div>
    </main>
    <script type="application/json" id="-index">${searchIndex(definition, marts)}</script>
    <script>${new Html(SCRIPT)}</script>
    </body>
    </html>
  `.text;
}

function menuOf({ title, links }: Chapter): Html {
  const sorted = links.toSorted(([one], [other]) => (one < other ? -1 : 1));
  return html`<h3>${title}</h3>${sorted.map(([name, anchor]) => html`<a href="#${anchor}">${wrappable(name)}</a>`)}`;
}

function entityChapter({ entities, relationships }: Definition, statements: Statements, readBy: ReadBy): Chapter {
  const around = new Map<string, Relationship[]>(entities.map(({ id }) => [id, []]));
  for (const relationship of relationships) {
    for (const end of new Set([relationship.source, relationship.target])) around.get(end)?.push(relationship);
  }
  return {
    title: "Entities",
    links: entities.map(({ id }) => [id, id]),
    sections: entities.map((entity) => entitySection(entity, around.get(entity.id) ?? [], statements, readBy)),
  };
}
