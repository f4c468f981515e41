import { counted } from "../../diagnostics/words.ts";
import type { Definition, Relationship } from "../../language/definition.ts";
import { linkHistoryNames } from "../../language/names.ts";
import { SEARCH, STYLE } from "./assets.ts";
import { diagram } from "./diagram.ts";
import { entitySection, prose } from "./entity.ts";
import { Html, html } from "./html.ts";

export const CATALOGUE_MARK = '<meta name="generator" content="dmdl docs">';

/** Past this many relationships one diagram is a tangle that takes long to lay out, so each entity gets its own. */
const MAX_IN_ONE_DIAGRAM = 80;

/** One page that loads nothing else. */
export function renderCatalogue(definition: Definition): string {
  const { model, entities, relationships } = definition;
  const historyViews = linkHistoryNames(definition);
  const ids = entities.map(({ id }) => id);
  const around = new Map<string, Relationship[]>(ids.map((id) => [id, []]));
  for (const relationship of relationships) {
    for (const end of new Set([relationship.source, relationship.target])) around.get(end)?.push(relationship);
  }
  const inOne = relationships.length <= MAX_IN_ONE_DIAGRAM;
  const drawn = ids.length <= MAX_IN_ONE_DIAGRAM ? ids : ids.filter((id) => around.get(id)?.length);
  const columns = entities.flatMap((entity) => entity.attributes).flatMap((attribute) => attribute.columns);
  const sizes = [
    counted(ids.length, "entity"),
    counted(columns.length, "attribute"),
    counted(relationships.length, "relationship"),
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
    <svg width="0" height="0" class="markers"><marker id="-arrow" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="7" markerHeight="7" orient="auto"><polygon points="0 0 8 4 0 8"/></marker></svg>
    <nav>
      <input type="search" placeholder="Search (press /)" aria-label="Search names, definitions and source columns">
      <output aria-live="polite"></output>
      ${ids.map((id) => html`<a href="#${id}">${id}</a>`)}
    </nav>
    <main>
    <div class="overview">
      <h1>${model.name}</h1>${prose(model.definition, model.description)}
      <p class="more">${sizes.join(" · ")}</p>
      ${inOne && drawn.length > 0 && diagram(drawn, relationships)}
    </div>
    ${entities.map((entity) => entitySection(entity, around.get(entity.id) ?? [], historyViews, !inOne))}
    </main>
    <script>${new Html(SEARCH)}</script>
    </body>
    </html>
  `.text;
}
