// How the catalogue page looks.

export const STYLE = `
:root { color-scheme: light dark; --ink: #1c2330; --soft: #566070; --line: #dde1e8; --page: #fff; --panel: #f5f7fa; --accent: #1d5fc4; --source: #17694f; --warn: #9a4a00; --mark: #fff2b8; scroll-padding-top: 1rem }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e4e8ef; --soft: #9aa5b5; --line: #333c4a; --page: #14181f; --panel: #1c222c; --accent: #7db1ff; --source: #7fd6b4; --warn: #ffb86b; --mark: #453a12 }
}
* { box-sizing: border-box }
[hidden] { display: none !important }
body { margin: 0; display: flex; font: 15px/1.45 system-ui, sans-serif; color: var(--ink); background: var(--page); overflow-wrap: anywhere }
a { color: var(--accent); text-decoration: none }
p { margin: .15em 0 }
code, pre, svg text, .around, nav a { font: 13px/1.5 ui-monospace, Menlo, Consolas, monospace }
button { padding: .2rem .6rem; font: inherit; font-size: 13px; color: var(--accent); background: var(--page); border: 1px solid var(--line); border-radius: 6px; cursor: pointer; white-space: nowrap }
nav { position: sticky; top: 0; z-index: 2; flex: 0 0 15rem; min-width: 0; height: 100vh; display: flex; flex-direction: column; gap: .6rem; padding: 1rem; background: var(--panel); border-right: 1px solid var(--line) }
nav input { width: 100%; min-width: 0; padding: .45rem .6rem; font: inherit; font-size: 16px; border: 1px solid var(--line); border-radius: 6px }
nav button { display: none }
nav div { overflow: auto }
nav a { display: block; padding: .25rem 0 }
main { flex: 1; min-width: 0; max-width: 80rem; padding: 1rem 2rem 60vh }
h1 { margin: .3em 0 }
h2 { margin: 0 0 .2em }
h3 { margin: 1.6rem 0 .3rem; font-size: 16px }
h2 small, .more, output { color: var(--soft); font-weight: normal }
.more { font-size: 13.5px; white-space: pre-line }
.name { font-weight: 600 }
section { margin-top: 3rem; padding-top: 1rem; border-top: 2px solid var(--line) }
table { width: 100%; table-layout: fixed; border-collapse: collapse }
th { text-align: left; font-size: 12px; letter-spacing: .04em; text-transform: uppercase; color: var(--soft) }
th:first-child { width: 29% }
th, td { padding: .45rem .5rem; vertical-align: top }
tr { border-bottom: 1px solid var(--line) }
tr.continued { border: 0 }
tr.marked { background: var(--mark); box-shadow: inset 4px 0 var(--warn) }
.tag { display: inline-block; padding: 0 .45em; font-size: 12px; color: var(--soft); background: var(--panel); border: 1px solid var(--line); border-radius: 4px }
.unmapped { color: var(--warn) }
.source { display: block; color: var(--source) }
.feed + .feed { margin-top: .5em }
.permalink { padding: 0 .4em; opacity: 0; user-select: none }
:is(tr, h2):hover .permalink, .permalink:focus, tr.marked .permalink { opacity: 1 }
@media (hover: none) { .permalink { opacity: 1 } }
.copied::after { content: " ✓" }
summary { cursor: pointer }
.query { position: relative; border-top: 1px solid var(--line) }
.query summary { display: flex; gap: .4rem; padding: .45rem 4.8rem .45rem .5rem }
.query summary::before { content: "▸"; color: var(--soft) }
.query [open] > summary::before { content: "▾" }
.query summary b { flex: 0 0 9.5rem }
.query summary .more { display: block }
.query button { position: absolute; top: .4rem; right: 0 }
.queries > summary { margin-top: -.2rem; padding-bottom: .2rem; font-size: 13.5px; color: var(--accent) }
pre { margin: 0 0 .6rem; padding: .7rem; white-space: pre-wrap; background: var(--panel); border-radius: 6px }
#-results { margin: 0; padding: 0; list-style: none }
#-results a { display: block; padding: .6rem .5rem; color: inherit; border-bottom: 1px solid var(--line) }
#-results a:hover { background: var(--panel) }
#-results .name { margin-right: .6em; color: var(--accent) }
#-results .source { font-size: 13.5px }
figure { margin: 1rem 0; padding: .5rem; background: var(--panel); border-radius: 8px }
.overview { container-type: inline-size; overflow-x: auto }
.overview svg { margin: auto }
:where(svg.narrow) { display: block }
:where(svg.wide) { display: none }
svg rect { fill: var(--page); stroke: var(--accent) }
svg a:hover rect, svg path.lit { stroke: var(--accent); stroke-width: 2.2 }
svg text { fill: var(--ink); text-anchor: middle }
svg .link { font-size: 12px; fill: var(--soft); stroke: var(--panel); stroke-width: 6; stroke-linejoin: round; paint-order: stroke }
svg path { fill: none; stroke: var(--soft); marker-end: url(#-arrow) }
.markers { position: absolute; fill: var(--soft) }
.around { display: flex; justify-content: center; padding: .8rem }
.around div { display: grid; grid-template-columns: auto auto; align-content: center; align-items: center; row-gap: .4rem }
.around p { display: contents }
.box { padding: .3rem .6rem; text-align: center; color: var(--ink); background: var(--page); border: 1px solid var(--accent); border-radius: 6px }
b.box { display: grid; place-content: center; border-width: 2px }
.arrow { position: relative; min-width: 4rem; padding: 0 1rem; text-align: center; font-size: 12px; color: var(--soft); border-bottom: 1px solid; align-self: start }
.arrow::after { content: ""; position: absolute; right: 0; bottom: -4.5px; border: 4px solid transparent; border-left: 8px solid; border-right: 0 }
@media (max-width: 56rem) {
  :root { scroll-padding-top: 4.5rem }
  body { display: block }
  nav { height: auto; flex-flow: row wrap; padding: .6rem 1rem; border: 0; border-bottom: 1px solid var(--line) }
  nav input { flex: 1; width: 0 }
  nav button { display: block }
  nav div { display: none; position: absolute; top: 100%; left: 0; width: 100%; max-height: 70vh; padding: 0 1rem .5rem; background: var(--panel); border-bottom: 1px solid var(--line) }
  nav [aria-expanded="true"] + div { display: block }
  nav a { padding: .55rem 0 }
  main { padding: 1rem 1rem 60vh }
  thead { display: none }
  table, tbody, tr, td { display: block }
  tr { padding: .4rem 0 }
  td { padding: .1rem .5rem }
  td[data-label]::before { content: attr(data-label) ": "; color: var(--soft) }
  .query summary { flex-wrap: wrap; padding-inline: 0 }
  .query summary > span { flex: 0 0 100%; min-width: 0 }
  .around { flex-direction: column; gap: .5rem }
  .around div { display: block }
  .around p { display: flex; flex-wrap: wrap; row-gap: .3rem; margin: .4rem 0 }
  .around .to .box { margin-left: auto }
  .arrow { flex: 1 1 auto; padding: 0 .6rem }
}
@media print { nav, button, .permalink { display: none } main { padding: 0 } }
`;
