// What runs in the catalogue page.

/** `find` gives the entries that match every word, the best first. */
const FIND = String.raw`
const { entries, shared } = JSON.parse(document.getElementById("-index").textContent);
const plain = (text) => text.toLowerCase().replaceAll('"', "");
for (const entry of entries) {
  entry.reads = [...entry.reads, ...entry.tables.flatMap((table) => shared[table])].map(([name, role]) => ({ name, role, path: "." + plain(name) }));
  entry.own = plain(entry.name);
  entry.text = plain([entry.name, entry.definition, entry.more].join(" "));
}

// A word that is a source column's whole name finds no longer names. Only a word with a dot is compared with tables.
function readerOf(word) {
  const isWhole = ({ path }) => path.endsWith("." + word);
  if (entries.some(({ reads }) => reads.some(isWhole))) return isWhole;
  return ({ path }) => (word.includes(".") ? path : path.slice(path.lastIndexOf("."))).includes(word);
}

function find(query) {
  const words = plain(query).split(/\s+/).filter(Boolean).map((word) => ({ word, isRead: readerOf(word) }));
  const found = entries.flatMap((entry) => {
    const scores = words.map(({ word, isRead }) => {
      const reads = entry.reads.filter(isRead);
      if (entry.own === word || plain(entry.anchor) === word) return 6;
      if (reads.some(({ role }) => role === "value")) return 5;
      if (entry.own.includes(word)) return 4;
      if (entry.text.includes(word)) return 3;
      if (reads.length > 0) return 2;
      // An entity's id narrows a search, and alone finds none of its attributes.
      return plain(entry.entity).includes(word) ? 1 : 0;
    });
    if (scores.includes(0) || Math.max(...scores) < 2) return [];
    const reads = entry.reads.filter((read) => words.some(({ isRead }) => isRead(read)));
    return { entry, reads, score: scores.reduce((sum, score) => sum + score) };
  });
  return found.sort((a, b) => b.score - a.score);
}
`;

/** A search has an address of its own, `#?words`, so the box, the page and the Back button always agree. */
const NAVIGATE = `
const input = document.querySelector("nav input");
const menu = document.querySelector("nav button");
const results = document.getElementById("-results");
const MAX_SHOWN = 300;
const places = new Map();
let visit;

function add(parent, tag, text = "", className = "") {
  const element = parent.appendChild(Object.assign(document.createElement(tag), { className }));
  for (const part of text.split(/(?<=[_.])/).filter(Boolean)) element.append(part, document.createElement("wbr"));
  return element;
}

function address() {
  try { return decodeURIComponent(location.hash.slice(1)); } catch { return ""; }
}

function show() {
  const query = address().startsWith("?") ? address().slice(1) : "";
  if (input.value.trim() !== query) input.value = query;
  const found = query ? find(query) : [];
  results.replaceChildren();
  for (const { entry, reads } of found.slice(0, MAX_SHOWN)) {
    const link = Object.assign(add(add(results, "li"), "a"), { href: "#" + entry.anchor });
    const prefix = { attribute: entry.entity + ".", relationship: entry.entity + " " }[entry.kind] ?? "";
    add(link, "code", prefix + entry.name, "name");
    add(link, "span", entry.kind === "source table" ? "source table of " + entry.entity : entry.kind, "tag");
    add(link, "p", entry.definition);
    const reasons = new Set(reads.map(({ name, role }) => "Its " + role + " comes from " + name));
    for (const reason of [...reasons].slice(0, 3)) add(link, "p", reason, "source");
  }
  const count = found.length + (found.length === 1 ? " match" : " matches");
  document.querySelector("output").value = !query ? "" : found.length > MAX_SHOWN ? count + ". These are the first " + MAX_SHOWN : count;
  document.getElementById("-model").hidden = query !== "";
  menu.ariaExpanded = "false";
}

function arrive() {
  if (!history.state?.visit) history.replaceState({ visit: Math.random() + 1 }, "");
  visit = history.state.visit;
  show();
  const target = document.getElementById(address());
  document.querySelector(".marked")?.classList.remove("marked");
  target?.classList.add("marked");
  if (target?.matches(".continued")) target.nextElementSibling.querySelector("details").open = true;
  const place = places.get(visit) ?? history.state.place;
  if (place === undefined && target) target.scrollIntoView();
  else scrollTo(0, place ?? 0);
}

function leave() {
  places.set(visit, scrollY);
}

history.scrollRestoration = "manual";
addEventListener("scroll", leave);
addEventListener("click", leave, true);
addEventListener("pagehide", () => history.replaceState({ visit, place: scrollY }, ""));
addEventListener("popstate", arrive);
arrive();

// All the typing of one search is one step in the history, and an empty box returns to where it began.
let origin = { hash: "#", place: 0 };
input.addEventListener("input", () => {
  const query = input.value.trim();
  const wasSearching = address().startsWith("?");
  if (!wasSearching && !query) return;
  if (!wasSearching) {
    leave();
    origin = { hash: location.hash || "#", place: scrollY };
  }
  const state = query ? null : { visit: Math.random() + 1, place: origin.place };
  history[wasSearching ? "replaceState" : "pushState"](state, "", query ? "#?" + encodeURIComponent(query) : origin.hash);
  arrive();
});
input.addEventListener("keydown", ({ key }) => key === "Enter" && results.querySelector("a")?.click());
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === input) return;
  event.preventDefault();
  input.focus({ preventScroll: true });
});
menu.addEventListener("click", () => (menu.ariaExpanded = String(menu.ariaExpanded !== "true")));
`;

const POINT = `
// A page that is served over plain HTTP has no navigator.clipboard.
function copy(text, control) {
  const write = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
    control.classList.add("copied");
    setTimeout(() => control.classList.remove("copied"), 1500);
  };
  addEventListener("copy", write, { once: true });
  document.execCommand("copy");
  removeEventListener("copy", write);
}

addEventListener("click", ({ target }) => {
  if (target.matches(".query button")) copy(target.parentElement.querySelector("pre").textContent, target);
  if (target.matches(".permalink")) copy(target.href, target);
  if (target.closest("nav a")) menu.ariaExpanded = "false";
});
document.querySelector(".overview")?.addEventListener("mouseover", ({ target, currentTarget }) => {
  const entity = target.closest("a")?.dataset.entity;
  for (const path of currentTarget.querySelectorAll("path")) path.classList.toggle("lit", path.dataset.ends.split(" ").includes(entity));
});
`;

export const SCRIPT = `{${FIND}${NAVIGATE}${POINT}}`;
