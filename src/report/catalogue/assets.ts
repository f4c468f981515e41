// What the catalogue page carries inside itself.

export const STYLE = `
:root { color-scheme: light dark; --ink: #1c2330; --soft: #5b6575; --line: #dde1e8; --page: #fff; --panel: #f5f7fa; --accent: #1d5fc4; --source: #17694f; --warn: #9a4a00 }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e4e8ef; --soft: #9aa5b5; --line: #333c4a; --page: #14181f; --panel: #1c222c; --accent: #7db1ff; --source: #7fd6b4; --warn: #ffb86b }
}
* { box-sizing: border-box }
[hidden] { display: none !important }
body { margin: 0; display: flex; font: 15px/1.45 system-ui, sans-serif; color: var(--ink); background: var(--page) }
a { color: var(--accent); text-decoration: none }
p { margin: .15em 0 }
code, svg text { font: 13px ui-monospace, Menlo, Consolas, monospace }
nav { position: sticky; top: 0; flex: 0 0 15rem; height: 100vh; overflow: auto; padding: 1rem; background: var(--panel); border-right: 1px solid var(--line) }
nav input { width: 100%; padding: .45rem .6rem; font: inherit; border: 1px solid var(--line); border-radius: 6px }
nav output { display: block; min-height: 1.8em; padding-top: .3em; font-size: 13px; color: var(--soft) }
nav a { display: block; padding: .2rem 0; overflow: hidden; text-overflow: ellipsis }
main { flex: 1; min-width: 0; max-width: 80rem; padding: 1rem 2rem 4rem }
h1 { margin: .3em 0 }
h2 { margin: 0 0 .2em }
h2 small, .more, .views { color: var(--soft); font-weight: normal }
.more { font-size: 13.5px; white-space: pre-line }
.views code { margin-right: .8em }
section { margin-top: 2rem; padding-top: 1rem; border-top: 2px solid var(--line) }
table { width: 100%; margin-top: 1rem; table-layout: fixed; border-collapse: collapse }
th { text-align: left; font-size: 12px; letter-spacing: .04em; text-transform: uppercase; color: var(--soft) }
th:first-child { width: 29% }
th, td { padding: .45rem .8rem .45rem 0; vertical-align: top; overflow-wrap: anywhere; border-bottom: 1px solid var(--line) }
td:first-child > code { font-weight: 600 }
tr:target { background: var(--panel) }
.tag { padding: .05em .45em; font-size: 11.5px; color: var(--soft); background: var(--panel); border: 1px solid var(--line); border-radius: 4px }
.unmapped { color: var(--warn) }
.source { display: block; color: var(--source) }
.feed + .feed { margin-top: .5em }
figure { margin: 1rem 0; padding: .6rem; overflow: auto; background: var(--panel); border-radius: 8px }
figure svg { display: block; max-width: 100%; margin: auto }
svg rect { fill: var(--page); stroke: var(--accent) }
svg .focus rect, svg a:hover rect { stroke-width: 2.5 }
svg text { fill: var(--ink); text-anchor: middle }
svg .link { font-size: 11px; fill: var(--soft) }
svg .behind { fill: var(--panel); stroke: none }
svg path { fill: none; stroke: var(--soft); marker-end: url(#-arrow) }
.markers { position: absolute; fill: var(--soft) }
@media (max-width: 50rem) { body { display: block } nav { height: auto; border: 0 } nav a { display: none } main { padding: 1rem } }
@media print { nav { display: none } }
`;

/** Shows the rows that hold every word typed, counting the words of their entity's heading. */
export const SEARCH = `
const input = document.querySelector("nav input");
const links = document.querySelectorAll("nav a");
const textOf = (element) => element.textContent.toLowerCase();
const sections = [...document.querySelectorAll("section")].map((section) => ({
  section,
  heading: textOf(section.querySelector("header")) + textOf(section.querySelector(".views")),
  rows: [...section.querySelectorAll("tbody tr")].map((row) => ({ row, text: textOf(row) })),
}));

function search() {
  const words = input.value.toLowerCase().split(/\\s+/).filter(Boolean);
  let found = 0;
  sections.forEach(({ section, heading, rows }, index) => {
    for (const { row, text } of rows) row.hidden = !words.every((word) => text.includes(word) || heading.includes(word));
    for (const table of section.querySelectorAll("table")) table.hidden = !table.querySelector("tbody tr:not([hidden])");
    const shown = rows.filter(({ row }) => !row.hidden).length;
    section.hidden = links[index].hidden = shown === 0;
    found += shown;
  });
  document.querySelector(".overview").hidden = words.length > 0;
  document.querySelector("nav output").value = words.length > 0 ? found + (found === 1 ? " match" : " matches") : "";
}

input.addEventListener("input", search);
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === input) return;
  event.preventDefault();
  input.focus();
});
// A link to an entity that the search has hidden ends the search.
addEventListener("hashchange", () => {
  const target = document.getElementById(location.hash.slice(1));
  if (!target?.closest("[hidden]")) return;
  input.value = "";
  search();
  target.scrollIntoView();
});
`;
