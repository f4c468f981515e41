import type {
  Attribute,
  Column,
  DataTest,
  Entity,
  MappedAttribute,
  MappedTable,
  Relationship,
} from "../../language/definition.ts";
import { entityNames, relationshipNames } from "../../language/names.ts";
import { bareColumn, inputsOf } from "../../sql/expression.ts";
import type { Expression } from "../../sql/quote.ts";
import { diagram } from "./diagram.ts";
import { type Html, html } from "./html.ts";

/** `relationships` are those that it has an end of. */
export function entitySection(
  entity: Entity,
  relationships: readonly Relationship[],
  historyViews: ReadonlyMap<string, string>,
  withDiagram: boolean,
): Html {
  const { id, name, definition, description, attributes, tables } = entity;
  const { view, historyView, withRelView, asOfFunction, withRelFunction } = entityNames(id);
  const neighbours = [...new Set(relationships.flatMap(({ source, target }) => [source, target]))];
  return html`<section id="${id}">
    <header><h2>${id} ${name !== id && html`<small>${name}</small>`}</h2>${prose(definition, description)}</header>
    <p class="views">${[view, historyView, withRelView, `${asOfFunction}(time)`, `${withRelFunction}(time)`].map((object) => html`<code>${object}</code> `)}</p>
    ${withDiagram && relationships.length > 0 && diagram(neighbours, relationships, id)}
    ${table(
      ["Attribute", "Definition", "Comes from"],
      attributes.flatMap((attribute) => attribute.columns.map((column) => columnRow(entity, attribute, column))),
    )}
    ${table(
      ["Relationship", "Definition", "Comes from"],
      relationships
        .filter(({ source }) => source === id)
        .map((relationship) => relationshipRow(entity, relationship, historyViews.get(relationship.id))),
    )}
    ${table(["Source table", "Key", "How it is read"], tables.map(tableRow))}
  </section>`;
}

export function prose(definition: string, description: string | undefined): Html {
  return html`<p>${definition}</p>${description && html`<p class="more">${description}</p>`}`;
}

function table(headings: readonly string[], rows: readonly Html[]): Html | false {
  const head = headings.map((heading) => html`<th>${heading}</th>`);
  return rows.length > 0 && html`<table><thead><tr>${head}</tr></thead><tbody>${rows}</tbody></table>`;
}

function columnRow(entity: Entity, attribute: Attribute, column: Column): Html {
  const feeds = entity.tables.flatMap((table) => {
    const mapped = table.attributes.find((candidate) => candidate.attribute === attribute.id);
    const value = mapped?.values.find((candidate) => candidate.column === column.id);
    return mapped && value ? lineage(table, value.expression, conditions({ priority: table.priority, ...mapped })) : [];
  });
  const tags = [column.type, attribute.isGroup ? `in ${attribute.id}` : [], column.tests.map(testName)].flat();
  return html`<tr id="${entity.id}.${column.id}">
    <td><code>${column.id}</code>${column.name !== column.id && html`<p class="more">${column.name}</p>`}
      <p>${tags.map((tag) => html`<span class="tag">${tag}</span> `)}</p></td>
    <td>${prose(column.definition, column.description)}${attribute.isGroup && html`<p class="more">${attribute.id}: ${attribute.definition}</p>`}</td>
    <td>${orUnmapped(feeds)}</td></tr>`;
}

function relationshipRow(
  entity: Entity,
  { id, name, target, definition, description }: Relationship,
  historyView?: string,
): Html {
  const { view, asOfFunction } = relationshipNames(id);
  const feeds = entity.tables.flatMap((table) =>
    table.links
      .filter((link) => link.relationship === id)
      .map((link) => lineage(table, link.target, conditions({ priority: table.priority, ...link }))),
  );
  return html`<tr>
    <td><code>${name}</code> → <a href="#${target}">${target}</a><p class="more">${[view, historyView, `${asOfFunction}(time)`].map((object) => html`<code>${object}</code> `)}</p></td>
    <td>${prose(definition, description)}</td>
    <td>${orUnmapped(feeds)}</td></tr>`;
}

function tableRow(table: MappedTable): Html {
  const separator = table.key.kind === "identifiers" ? " or " : ", ";
  return html`<tr>
    <td><code>${table.name.join(".")}</code></td>
    <td>${table.key.parts.map((part, index) => html`${index > 0 && separator}<code>${part}</code>`)}</td>
    <td>${conditions(table)}${table.watermark && html`<p class="more">past <code>${table.watermark}</code></p>`}
      ${table.validTo && html`<p class="more">until <code>${table.validTo}</code></p>`}
      ${table.deletedWhen && html`<p class="more">deleted when <code>${table.deletedWhen}</code></p>`}
      ${table.historyOf && html`<p class="more">earlier history of <code>${table.historyOf.join(".")}</code></p>`}
      ${table.onMissing === "close" && html`<p class="more">keys that vanish are closed</p>`}</td></tr>`;
}

function lineage({ name, historyOf }: MappedTable, expression: Expression, notes: readonly Html[]): Html {
  const { columns, tables } = inputsOf(expression);
  const inputs = [...columns.map((column) => [...name, column].join(".")), ...tables];
  return html`<div class="feed">
    ${(inputs.length > 0 ? inputs : [name.join(".")]).map((input) => html`<code class="source">${input}</code> `)}
    ${bareColumn(expression) === undefined && html`<p><code>${expression}</code></p>`}${historyOf && html`<span class="tag">earlier history</span>`}${notes}</div>`;
}

function conditions({
  strategy,
  clock,
  where,
  priority,
}: Pick<MappedAttribute, "strategy" | "clock" | "where" | "priority">): Html[] {
  return [
    strategy && html`<span class="tag">${strategy}</span>`,
    priority !== undefined && html`<span class="tag">priority ${String(priority)}</span>`,
    clock && html`<p class="more">as of ${clock === "load" ? "the load" : html`<code>${clock.expression}</code>`}</p>`,
    where && html`<p class="more">where <code>${where}</code></p>`,
  ].flatMap((note) => note || []);
}

function orUnmapped(feeds: readonly Html[]): Html {
  return feeds.length > 0 ? html`${feeds}` : html`<span class="tag unmapped">not mapped</span>`;
}

function testName(test: DataTest): string {
  return test.kind === "accepted_values" ? `one of ${test.values.join(", ")}` : test.kind;
}
