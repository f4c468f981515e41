import type { Attribute, Column, Entity, Relationship } from "../../language/definition.ts";
import { entityNames } from "../../language/names.ts";
import { relationshipId } from "./anchors.ts";
import { neighbourhood } from "./diagram.ts";
import { code, type Html, html, permalink, prose, query, table, wrappable } from "./html.ts";
import { feedsOfColumn, feedsOfLink } from "./lineage.ts";
import type { ReadBy } from "./mart.ts";
import { comesFrom, tableRow } from "./sources.ts";
import { columnName, type Statements } from "./statements.ts";
import { traitsOf } from "./words.ts";

/** `relationships` are those that it has an end of. */
export function entitySection(
  entity: Entity,
  relationships: readonly Relationship[],
  statements: Statements,
  readBy: ReadBy,
): Html {
  const { id, name, definition, description, attributes, tables } = entity;
  const outgoing = relationships.filter(({ source }) => source === id);
  const incoming = relationships.filter(({ source, target }) => target === id && source !== id);
  return html`<section id="${id}">
    <header><h2>${wrappable(id)} ${name.toUpperCase() !== id.toUpperCase() && html`<small>${name}</small>`} ${permalink(id)}</h2>
    ${prose(definition, description)}${readBy(id)}</header>
    ${relationships.length > 0 && neighbourhood(id, incoming, outgoing)}
    <h3>Queries</h3>
    ${statements.ofEntity(entity, outgoing.length > 0).map((one, index) => query(one, index === 0))}
    ${table(
      "Columns",
      ["Column", "Definition", "Comes from"],
      [
        keyRow(entity),
        ...attributes.flatMap((one) => one.columns.map((column) => columnRow(entity, one, column, readBy))),
      ],
    )}
    ${table(
      "Points to",
      ["Relationship", "Definition", "Comes from"],
      outgoing.map((relationship) => outgoingRow(entity, relationship, statements, readBy)),
    )}
    ${table("Pointed to by", ["Relationship", "Definition", "Queries"], incoming.map(incomingRow))}
    ${table(
      "Source tables",
      ["Table", "Key", "How it is read"],
      tables.map((one, index) => tableRow(entity, one, index)),
    )}
  </section>`;
}

function keyRow({ id, tables }: Entity): Html {
  const key = entityNames(id).keyColumn;
  const isJoined = tables.some(({ key }) => key.kind === "composite" && key.parts.length > 1);
  const first = tables[0];
  return html`<tr id="${id}.${key}"><td>${code(columnName(key), "name")} ${permalink(`${id}.${key}`)}
    <p><span class="tag">text</span> <span class="tag">key</span></p></td>
    <td><p>Identifies each one, in every view.${isJoined && html` Its parts are joined by ${code("|")}.`}</p></td>
    <td>${comesFrom(first?.key.parts.map((expression) => ({ table: first, expression, own: {} })) ?? [])}</td></tr>`;
}

function columnRow(entity: Entity, attribute: Attribute, column: Column, readBy: ReadBy): Html {
  const anchor = `${entity.id}.${column.id}`;
  const lowerCase = column.id.toLowerCase();
  return html`<tr id="${anchor}">
    <td>${code(columnName(column.id), "name")} ${permalink(anchor)}
      ${lowerCase !== column.id && html`<p class="more">In the history: ${code(columnName(lowerCase))}</p>`}
      <p>${traitsOf(column).map((trait) => html`<span class="tag">${trait}</span> `)}</p></td>
    <td>${column.name.toLowerCase() !== lowerCase && html`<b>${wrappable(column.name)}</b>`}${prose(column.definition, column.description)}
      ${attribute.isGroup && html`<p class="more">Changes together with the rest of ${code(attribute.id)}: ${attribute.definition}</p>`}${readBy(anchor)}</td>
    <td>${comesFrom(feedsOfColumn(entity, column.id))}</td></tr>`;
}

function outgoingRow(entity: Entity, relationship: Relationship, statements: Statements, readBy: ReadBy): Html {
  const { id, name, target, definition, description } = relationship;
  const anchor = relationshipId(relationship);
  return html`<tr id="${anchor}" class="continued">
    <td>${code(name, "name")} → <a href="#${target}">${wrappable(target)}</a> ${permalink(anchor)}</td>
    <td>${prose(definition, description)}${readBy(anchor)}</td>
    <td>${comesFrom(feedsOfLink(entity, id))}</td></tr>
    <tr><td colspan="3"><details class="queries"><summary>Its join, its history, and its links on a date</summary>
      ${statements.ofRelationship(relationship).map((one) => query(one, true))}</details></td></tr>`;
}

function incomingRow(relationship: Relationship): Html {
  const { source, name, definition, description } = relationship;
  return html`<tr><td><a href="#${source}">${wrappable(source)}</a> ${code(name, "name")} →</td>
    <td>${prose(definition, description)}</td>
    <td><a href="#${relationshipId(relationship)}">Its join and history, under ${wrappable(source)}</a></td></tr>`;
}
