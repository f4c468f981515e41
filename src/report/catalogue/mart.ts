import { groupBy } from "../../diagnostics/collections.ts";
import type { Mart } from "../../language/definition.ts";
import { inputId, martId } from "./anchors.ts";
import { code, type Html, html, permalink, prose, query, table, wrappable } from "./html.ts";
import type { Input, MartLineage } from "./mart-inputs.ts";
import type { Statements } from "./statements.ts";
import { testWords } from "./words.ts";

/** The marts that read what has this address, as a line of links. */
export type ReadBy = (anchor: string) => Html | undefined;

export function readersAmong(lineages: readonly MartLineage[]): ReadBy {
  const reads = lineages.flatMap(({ mart, inputs }) => {
    const anchors = [...inputs.flatMap((one) => [inputId(one), one.entity.id]), ...mart.reads.marts.map(martId)];
    return [...new Set(anchors)].map((anchor) => ({ anchor, id: mart.id }));
  });
  const byAnchor = groupBy(reads, ({ anchor }) => anchor);
  return (anchor) => {
    const links = byAnchor.get(anchor)?.map(({ id }) => martLink(id));
    return links && html`<p class="more readers">Read by ${listed(links)}</p>`;
  };
}

export function martSection({ mart, inputs }: MartLineage, statements: Statements, readBy: ReadBy): Html {
  const { id, definition, description, reads, tests } = mart;
  const anchor = martId(id);
  const row = (source: Html, what: Html | string) => html`<tr><td>${source}</td><td>${what}</td></tr>`;
  const entities = [...groupBy(inputs, ({ entity }) => entity.id)].map(([entity, own]) => {
    const parts = own.flatMap((one) => partLink(one) ?? []);
    return row(html`<a href="#${entity}">${code(entity)}</a>`, parts.length > 0 ? listed(parts) : "Its keys");
  });
  return html`<section id="${anchor}">
    <header><h2>${wrappable(id)} <small>mart</small> ${permalink(anchor)}</h2>${prose(definition, description)}${readBy(anchor)}</header>
    <h3>Queries</h3>${query(statements.ofMart(mart), true)}
    <details class="queries"><summary>The SQL that defines it</summary><pre>${wrappable(mart.sql)}</pre></details>
    ${table(
      "Comes from",
      ["Source", "What it reads"],
      [
        ...entities,
        ...reads.marts.map((other) => row(martLink(other), "Another mart")),
        ...reads.others.map((name) => row(code(name), "A table outside the model")),
      ],
    )}
    ${table("Tests", ["Column", "Each load checks"], tests.map(testRow))}
  </section>`;
}

function testRow({ column, tests }: Mart["tests"][number]): Html {
  return html`<tr><td>${code(column)}</td><td>${tests.map((test) => html`<span class="tag">${testWords(test)}</span> `)}</td></tr>`;
}

function partLink(input: Input): Html | undefined {
  const { column, relationship } = input;
  const name = relationship ? `${relationship.name} → ${relationship.target}` : column;
  return name === undefined ? undefined : html`<a href="#${inputId(input)}">${code(name)}</a>`;
}

function martLink(id: string): Html {
  return html`<a href="#${martId(id)}">${code(id)}</a>`;
}

function listed(links: readonly Html[]): Html {
  return html`${links.map((link, index) => html`${index > 0 && ", "}${link}`)}`;
}
