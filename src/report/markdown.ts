// Text from a project enters Markdown only through `text`, `message`, `code` and `fenced`.

const WORD_JOINER = "\u2060";

/** Line ends could start a block or a GitLab quick action, and direction marks could disguise an expression. */
function oneLine(value: string): string {
  return value
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ")
    .replace(/\p{Bidi_Control}/gu, "\uFFFD")
    .trim();
}

function escapeMarkup(value: string): string {
  return value
    .replace(/[\\`*_[\]~$!%@]|^[-+=#/]|(?<=^\d+)[.)]|:(?=\S)|(?<=www)\./gi, "\\$&")
    .replace(/[&<>|]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Hosts look for mentions and references after rendering, so only an invisible character defuses them. */
function inert(line: string): string {
  return escapeMarkup(line.replace(/[@#](?=\w)|\bGH-(?=\d)/gi, `$&${WORD_JOINER}`));
}

export function text(value: string): string {
  return inert(oneLine(value));
}

/** One of our messages, which may quote a project: as `text`, but what it has in backticks stays code. */
export function message(value: string): string {
  const pieces = oneLine(value).split(/(?<!`)`([^`]+)`(?!`)/);
  return pieces.map((piece, index) => (index % 2 === 1 ? code(piece) : inert(piece))).join("");
}

/** Inline code, which is safe in a table cell too. */
export function code(value: string): string {
  const line = oneLine(value);
  return line === "" || /[`|<]/.test(line) ? `<code>${escapeMarkup(line)}</code>` : `\`${line}\``;
}

/** A code block. It must start its own line, outside any list or quote. */
export function fenced(content: string, info = ""): string {
  const longestRun = (content.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
  const fence = "`".repeat(longestRun + 1);
  return `${fence}${info}\n${content === "" || content.endsWith("\n") ? content : `${content}\n`}${fence}`;
}

export function link(label: string, url: string | undefined): string {
  return url === undefined ? label : `[${label}](<${url}>)`;
}

/** Cells are Markdown. A heading that ends in `:` aligns its column to the right. */
export function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const titles = headings.map((heading) => heading.replace(/:$/, ""));
  const rules = headings.map((heading) => (heading.endsWith(":") ? "--:" : "---"));
  return [titles, rules, ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** `title` is HTML, and never a project's text. */
export function folded(title: string, body: string): string {
  return `<details><summary>${title}</summary>\n\n${body}\n\n</details>`;
}

/** Joins the blocks that are there. */
export function blocks(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}
