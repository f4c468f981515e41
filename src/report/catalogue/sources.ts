// Where values come from, and how each source table is read.
import type { Clock, Entity, MappedTable } from "../../language/definition.ts";
import { bareColumn } from "../../sql/expression.ts";
import { writtenName } from "../../sql/tokens.ts";
import { tableId } from "./anchors.ts";
import { code, type Html, html } from "./html.ts";
import { type Feed, sourcesOf } from "./lineage.ts";
import { STRATEGIES } from "./words.ts";

export function comesFrom(feeds: readonly Feed[]): Html {
  if (feeds.length === 0) return html`<span class="tag unmapped">not mapped</span>`;
  return html`${feeds.map(({ table, expression, own }) => {
    const sources = sourcesOf(table, expression);
    return html`<div class="feed">
      ${(sources.length > 0 ? sources : [writtenName(...table.name)]).map((source) => code(source, "source"))}
      ${bareColumn(expression) === undefined && html`<p>${code(expression)}</p>`}
      ${notes([
        table.historyOf && html`Earlier history`,
        own.strategy && html`${STRATEGIES[own.strategy]}`,
        ...conditions({ ...own, priority: own.priority ?? table.priority }),
      ])}</div>`;
  })}`;
}

export function tableRow(entity: Entity, table: MappedTable, index: number): Html {
  const { key, strategy, watermark, tieBreaker, validTo, deletedWhen, historyOf, onMissing, isLinkTable } = table;
  const { files } = table;
  const separator = key.kind === "identifiers" ? " or " : ", ";
  const vanished = onMissing === "close" ? "counts as gone" : "keeps its last values";
  return html`<tr id="${tableId(entity, index)}">
    <td>${code(writtenName(...table.name), "name")}</td>
    <td data-label="Key">${key.parts.map((part, place) => html`${place > 0 && separator}${code(part)}`)}</td>
    <td><p title="${strategy}">${STRATEGIES[strategy]}</p>${notes([
      files && html`Its rows are in ${files.pick ? "the newest of " : ""}the files ${code(files.glob)}`,
      historyOf && html`It is the past of ${code(writtenName(...historyOf))}`,
      ...conditions(table),
      watermark && html`New rows are found by ${code(watermark)}`,
      tieBreaker && html`Of two rows at one time, the higher ${code(tieBreaker)} wins`,
      validTo && html`A row holds until ${code(validTo)}`,
      deletedWhen && html`A row is gone where ${code(deletedWhen)}`,
      strategy === "FULL" && !historyOf && html`A ${isLinkTable ? "link" : "row"} that disappears ${vanished}`,
    ])}</td></tr>`;
}

function conditions({ clock, where, priority }: Feed["own"]) {
  const since = (time: Clock) => (time === "load" ? "the load that first sees it" : code(time.expression));
  return [
    clock && html`A value counts from ${since(clock)}`,
    where && html`Only rows where ${code(where)}`,
    priority !== undefined && html`Priority ${priority}: the highest that has a value wins`,
  ];
}

function notes(lines: readonly (Html | false | undefined)[]): Html[] {
  return lines.flatMap((line) => (line ? html`<p class="more">${line}</p>` : []));
}
