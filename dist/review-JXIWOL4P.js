import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  describeMartDiff,
  otherDatabases,
  planMigrations,
  sqlDiff,
  withoutSubstance
} from "./chunk-YEZQZHZF.js";
import {
  diffArrays,
  diffLines,
  parsePatch
} from "./chunk-OXD5VBL4.js";
import {
  marker
} from "./chunk-D5ZPXYOD.js";
import {
  explain
} from "./chunk-PDNVPUU7.js";
import "./chunk-CCWVLDWD.js";
import {
  blocks,
  code,
  fenced,
  folded,
  link,
  message,
  table,
  writeJsonReport
} from "./chunk-G3VD5TTW.js";
import {
  deployPlanHash
} from "./chunk-W6V2O74T.js";
import "./chunk-J7VJIHVE.js";
import {
  adviceOn,
  change,
  either,
  generateCommand,
  matchBy,
  renameHint,
  sides,
  touchedEntities
} from "./chunk-ZSLPUUXW.js";
import "./chunk-AYLKHYVX.js";
import "./chunk-NCOL6ZNP.js";
import "./chunk-Y5GCYTNN.js";
import {
  modelOf
} from "./chunk-TEPGVHW2.js";
import {
  changedLines
} from "./chunk-3GAEELFJ.js";
import {
  HostError
} from "./chunk-LKHZIDR6.js";
import {
  originsOfColumn,
  originsOfLink
} from "./chunk-VFSKRRV7.js";
import {
  hasErrors,
  readProject
} from "./chunk-TJZMHQJK.js";
import {
  Lines,
  isDataFile
} from "./chunk-CG5OHJHY.js";
import "./chunk-J7MBPBO7.js";
import {
  MAX_GENERATED_BYTES,
  MIGRATIONS_FOLDER,
  counted,
  describeHazard,
  figure,
  groupBy,
  pathOf,
  readHistory,
  some
} from "./chunk-6I7CVRPZ.js";
import {
  LOCK_FILE,
  countErrors,
  diskFiles,
  startOfLine
} from "./chunk-M4AH3HLL.js";
import "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// lazy:src/commands/review/review.ts
init_define_navigator();

// src/commands/review/review.ts
init_define_navigator();

// src/report/review/comment.ts
init_define_navigator();

// src/report/review/changes.ts
init_define_navigator();
import { posix } from "node:path";

// src/report/review/pieces.ts
init_define_navigator();
var ROWS_IN_VIEW = 12;
var LONGEST = { name: 160, sentence: 1e3 };
function clipped(text, length) {
  return text.length <= length ? text : `${text.slice(0, length).replace(new RegExp("\\p{Cs}$", "u"), "")}\u2026`;
}
function name(text) {
  return code(clipped(text, LONGEST.name));
}
function sentence(text) {
  return message(clipped(text, LONGEST.sentence).replace(/(?<=\brun: )dmdl [^`]*$/i, "`$&`"));
}
function whereIs({ span, url }) {
  return link(name(`${span.file}:${span.start.line}`), url && url.length < LONGEST.sentence ? url : void 0);
}
function describeFinding({ message: message2, help }) {
  return [sentence(message2).replace(/(?<![.?)])$/, help ? "." : ""), help && sentence(help)].filter(Boolean).join(" ");
}
function longList(rows, most, render) {
  const inView = rows.slice(0, Math.min(most, ROWS_IN_VIEW));
  const rest = rows.slice(inView.length, most);
  return blocks(
    inView.length > 0 && render(inView),
    rest.length > 0 && folded(`${figure(rest.length)} more`, render(rest)),
    rows.length > most && `${figure(rows.length - most)} more did not fit. The job's summary or JSON report has them.`
  );
}
function longTable(headings, rows, most) {
  return longList(rows, most, (part) => table(headings, part));
}
function section(title2, body) {
  return body && `#### ${title2}

${body}`;
}

// src/report/review/changes.ts
var BADGES = {
  breaking: "\u{1F534}&nbsp;**breaking**",
  reload: "\u{1F7E1}&nbsp;reload",
  additive: "\u{1F7E2}&nbsp;additive",
  cosmetic: "\u26AA&nbsp;cosmetic"
};
var NAMES = /\b(?:\w+(?:[._]\w+)+|[A-Z][A-Z0-9]+)\b(?!\))/g;
var MOST_ORIGINS = 4;
var LONGEST_EXPRESSION = 600;
function changesSection({ changes }, most) {
  const rows = Object.entries(BADGES).flatMap(
    ([kind, badge]) => changes.filter((change2) => change2.class === kind).map((change2) => [
      badge,
      [
        sentence(change2.summary.replace(NAMES, "`$&`")),
        ...change2.using ? [`Each becomes ${expression(change2.using)}`] : [],
        ...adviceOn(change2).map((advice) => `\u{1F4A1} ${sentence(advice)}`)
      ].join("<br>")
    ])
  );
  return section("Model changes", longTable(["Class", "Change"], rows, most));
}
function hazardsSection({ migrations }, most) {
  const rows = migrations.flatMap(
    ({ path, hazards }) => hazards.map((hazard) => [
      name(`${posix.basename(path)}${hazard.line ? `:${hazard.line}` : ""}`),
      describeHazard(hazard, name)
    ])
  );
  return section("Hazards of the deploy", longTable(["Migration", "Hazard"], rows, most));
}
function mappingSection({ mappings, coverage }, most) {
  const todos = new Set(coverage.flatMap(({ entity, todo }) => todo.map((id) => `${entity}.${id}`)));
  const byEntity = groupBy(mappings.mapped, (pair) => either(pair).entity);
  const mapped = [...byEntity.values()].flat().map((pair) => {
    const { before, after } = pair;
    const { entity, id, type } = either(pair);
    const side = (own, other) => [
      other && other.id !== own.id && `as ${name(own.id)}`,
      other && other.type !== own.type && own.type,
      ...originLines(own.origins)
    ].filter(Boolean).join("<br>");
    const todo = todos.has(`${entity}.${id}`) ? "\u{1F4DD} **TODO:** " : "";
    return [
      name(type === "relationship" ? id : `${entity}.${id}`),
      before ? side(before, after) : "*new*",
      after ? todo + side(after, before) : "*removed*"
    ];
  });
  const rows = [...mapped, ...mappings.tables.flatMap(tableRows)];
  return section("Model to mapping", longTable(["Model", "Before", "After"], rows, most));
}
function expression(text) {
  return code(clipped(text, LONGEST_EXPRESSION));
}
function originLines(origins) {
  if (origins.length === 0) return ["\u26A0\uFE0F **unmapped**"];
  const lines = origins.slice(0, MOST_ORIGINS).map(
    (origin) => [`${expression(origin.expression)} from ${name(origin.table)}`, ...origin.settings.map(expression)].join(", ")
  );
  return origins.length > MOST_ORIGINS ? [...lines, `and ${origins.length - MOST_ORIGINS} more`] : lines;
}
function tableRows({ entity, table: table2, status, settings }) {
  const side = (which) => settings.filter(({ setting }) => status === "changed" || !["table", "connection"].includes(setting)).flatMap(
    ({ setting, [which]: value }) => value === void 0 ? [] : `${sentence(setting)}: ${expression(value)}`
  ).join("<br>") || "*not set*";
  const subject = `${name(entity)} from ${name(table2)}`;
  return [[subject, status === "added" ? "*new*" : side("before"), status === "removed" ? "*removed*" : side("after")]];
}
function coverageSection({ coverage, changes }, most) {
  const touched = touchedEntities(changes);
  const entities = coverage.map((one) => ({ ...one, mapped: one.all - one.unmapped.length - one.todo.length }));
  const rank = ({ entity, mapped, all }) => 2 * Number(mapped === all) + Number(!touched.has(entity));
  const rows = entities.sort((one, other) => rank(one) - rank(other)).map(({ entity, mapped, all, unmapped, todo }) => [
    name(entity),
    `${mapped} of ${all}`,
    some(unmapped.map(name), 5),
    some(todo.map(name), 5)
  ]);
  const total = (field) => figure(entities.reduce((sum, one) => sum + one[field], 0));
  return folded(
    `Coverage: ${total("mapped")} of ${total("all")} attributes and relationships are mapped`,
    longTable(["Entity", "Mapped:", "Unmapped", "TODO"], rows, most)
  );
}

// src/report/review/diagram.ts
init_define_navigator();
var MOST = { entities: 20, unfolded: 8, relationships: 40, attributes: 6, letters: 40 };
function statusOf({ before, after }, differs2) {
  if (!before || !after) return after ? "added" : "removed";
  return differs2 ? "changed" : "same";
}
function changeGraph({ before, after, changes, mappings }) {
  const [from, to] = [modelOf(before), modelOf(after)];
  const touched = touchedEntities(changes);
  const members = groupBy(mappings.mapped, (pair) => either(pair).entity);
  const remapped = new Set(mappings.mapped.map(either).flatMap(({ id, type }) => type === "relationship" ? id : []));
  const all = sides(matchBy(from.entities, to.entities, ({ key }) => key));
  const idOf = new Map(all.map(either).map(({ key, id }) => [key, id]));
  const relationships = sides(matchBy(from.relationships, to.relationships, ({ typeKey }) => typeKey)).map((pair) => {
    const link2 = either(pair);
    const [source = "", target = ""] = [idOf.get(link2.from.key), idOf.get(link2.to.key)];
    return { source, target, name: link2.defined.name, status: statusOf(pair, remapped.has(link2.id)) };
  }).filter(({ source, target }) => touched.has(source) || touched.has(target));
  const neighbours = new Set(relationships.flatMap(({ source, target }) => [source, target]));
  const entities = all.map((pair) => {
    const { id } = either(pair);
    const attributes = (members.get(id) ?? []).filter((member) => either(member).type !== "relationship").map((member) => ({ id: either(member).id, status: statusOf(member, true) }));
    return { id, status: statusOf(pair, touched.has(id)), attributes };
  });
  return {
    entities: [
      ...entities.filter(({ status }) => status !== "same"),
      ...entities.filter(({ id, status }) => status === "same" && neighbours.has(id))
    ],
    relationships
  };
}
var NOTES = { added: " (new)", changed: " (changed)", removed: " (removed)", same: "" };
var SIGNS = { added: "+", changed: "#126;", removed: "\u2212", same: "" };
var ARROWS = { added: "==>", changed: "==>", removed: "-.->", same: "-->" };
var STYLES = [
  "classDef added fill:#dafbe1,stroke:#1a7f37,color:#1f2328",
  "classDef changed fill:#fff8c5,stroke:#9a6700,color:#1f2328",
  "classDef removed fill:#ffebe9,stroke:#cf222e,color:#1f2328",
  "classDef same fill:#f6f8fa,stroke:#8c959f,color:#59636e"
];
function renderDiagram(graph) {
  const entities = graph.entities.slice(0, MOST.entities);
  if (entities.length === 0) return "";
  const nodes = new Map(entities.map(({ id }, index) => [id, `n${index}`]));
  const edges = graph.relationships.filter(({ source, target }) => nodes.has(source) && nodes.has(target)).slice(0, MOST.relationships).map(({ source, target, name: name2, status }) => {
    const text = label(name2) + NOTES[status];
    return `${nodes.get(source)} ${ARROWS[status]}|"${text}"| ${nodes.get(target)}`;
  });
  const hidden = graph.entities.length - entities.length;
  const lines = [
    ...entities.map((entity) => `${nodes.get(entity.id)}("${nodeText(entity)}"):::${entity.status}`),
    ...hidden > 0 ? [`more("and ${hidden} more"):::same`] : [],
    ...edges,
    ...STYLES
  ];
  const diagram = fenced(["flowchart LR", ...lines].join("\n  "), "mermaid");
  return entities.length > MOST.unfolded ? folded("Diagram", diagram) : diagram;
}
function nodeText({ id, status, attributes }) {
  const title2 = `<b>${label(id)}</b>${status === "changed" ? "" : NOTES[status]}`;
  if (status !== "changed") return title2;
  const listed = attributes.slice(0, MOST.attributes).map((one) => `${SIGNS[one.status]} ${label(one.id)}`);
  const hidden = attributes.length - listed.length;
  return [title2, ...listed, ...hidden > 0 ? [`and ${hidden} more`] : []].join("<br/>");
}
function label(text) {
  return clipped(text, MOST.letters).replace(/[^a-z0-9]/giu, (character) => `#${character.codePointAt(0)};`);
}

// src/report/review/impact.ts
init_define_navigator();
function differs({ added, changed, cleared }) {
  return added + changed + cleared > 0;
}
function impactInBrief(impact) {
  const effects = impact.flatMap(effectsOn).sort(([rank, count], other) => rank - other[0] || other[1] - count);
  const words = effects.map((effect) => effect[2]);
  return words.length > 0 ? `This change ${some(words, 3)}.` : "The rehearsal loaded the same data before and after.";
}
function effectsOn({ entity, instances, history, attributes, relationships }) {
  const { before, after, added, cleared } = instances;
  const effects = [
    [0, cleared, `stops loading ${figure(cleared)} of ${figure(before)} ${name(entity)} instances`],
    [1, added, `adds ${figure(added)} ${name(entity)} instances`]
  ];
  for (const { id, added: added2, changed, cleared: cleared2 } of before > 0 && after > 0 ? attributes : []) {
    const of = (count, all) => `${name(`${entity}.${id}`)} for ${figure(count)} of ${figure(all)}`;
    const alters = `alters ${of(changed, before)}${cleared2 > 0 ? ` (and clears ${figure(cleared2)})` : ""}`;
    effects.push([1, changed + cleared2, changed > 0 ? alters : `clears ${of(cleared2, before)}`]);
    effects.push([2, added2, `fills ${of(added2, after)}`]);
  }
  for (const { id, added: added2, cleared: cleared2 } of relationships) {
    effects.push([1, cleared2, `ends ${figure(cleared2)} ${name(id)} links`]);
    effects.push([2, added2, `adds ${figure(added2)} ${name(id)} links`]);
  }
  const found = effects.filter(([, count]) => count > 0);
  return found.length === 0 && differs(history) ? [[1, 1, `dates the history of ${name(entity)} differently`]] : found;
}
function impactSection({ impact = [], scenarios }, most) {
  const row = (subject, { before, after, added, changed, cleared }) => [
    subject,
    figure(before),
    figure(after),
    ...[added, changed, cleared].map((count) => count > 0 ? `**${figure(count)}**` : "")
  ];
  const rows = impact.flatMap(({ entity, instances, history, attributes, relationships }) => [
    row(`${name(entity)} instances`, instances),
    ...attributes.filter(differs).map((counts) => row(`${name(`${entity}.${counts.id}`)} values`, counts)),
    ...relationships.filter(differs).map((counts) => row(`${name(counts.id)} links`, counts)),
    ...differs(history) ? [row(`${name(entity)} history rows`, history)] : []
  ]);
  return section(
    "Data impact, from a rehearsal",
    blocks(
      longTable(["Counted", "Before:", "After:", "Added:", "Changed:", "Cleared:"], rows, most),
      scenarios && scenarios.all > 0 && `${scenarios.passed} of ${counted(scenarios.all, "scenario")} passed.`
    )
  );
}

// src/report/review/marts.ts
init_define_navigator();
var MOST_DIFFS = 20;
var LONGEST_LINE = 300;
function martsSection({ marts }, rehearsal, most) {
  const counts = new Map(rehearsal?.marts?.map(({ id, rows: rows2 }) => [id, figure(rows2)]));
  const headings = ["Mart", "Change", ...counts.size > 0 ? ["Rows in the rehearsal:"] : []];
  const rows = marts.map(
    (mart) => [name(mart.id), describeMartDiff(mart, name), counts.get(mart.id) ?? ""].slice(0, headings.length)
  );
  const diffs = marts.filter(({ status }) => status !== "touched").slice(0, Math.min(most, MOST_DIFFS)).map((mart) => {
    const lines = sqlDiff(mart);
    const shown = lines.slice(0, most).map((line) => clipped(line, LONGEST_LINE));
    const left = lines.length > most && `${figure(lines.length - most)} more lines did not fit.`;
    return folded(
      `SQL of the mart <code>${clipped(mart.id, 100)}</code>`,
      blocks(fenced(shown.join("\n"), "diff"), left)
    );
  });
  return section("Marts", blocks(longTable(headings, rows, most), ...diffs));
}

// src/report/review/report.ts
init_define_navigator();
function isTodo({ rule }) {
  return rule.startsWith("todo-");
}
function breakingChanges(plan) {
  return plan?.changes.filter((change2) => change2.class === "breaking") ?? [];
}

// src/report/review/verdict.ts
init_define_navigator();
function blocksMerge({ failOn }, { severity }) {
  return severity === "error" || failOn === "warning";
}
function headline(report) {
  if (!report.passed) return `\u274C Not ready to merge: ${counted(steps(report).length, "thing")} to do`;
  if (!report.touched) return "\u2705 The warehouse does not change";
  const breaking = breakingChanges(report.plan).length;
  if (breaking > 0) return `\u26A0\uFE0F Ready to merge, with ${counted(breaking, "breaking change")}`;
  const warnings = report.findings.length;
  return `\u2705 Ready to merge${warnings > 0 ? `, with ${counted(warnings, "warning")}` : ""}`;
}
function title(report) {
  return `<sub>dmdl review${report.folder === "." ? "" : ` of ${name(report.folder)}`}</sub>

### ${headline(report)}`;
}
function verdict(report, most) {
  const { plan, rehearsal, notices } = report;
  const facts = [
    ["Model", plan ? changesInBrief(plan) : "Its changes can be shown once the errors below are fixed."],
    ["Safety", plan && safety(plan)],
    ["Data", rehearsal?.impact && impactInBrief(rehearsal.impact)]
  ];
  const cautions = [
    ...report.connectionsChanged ? [CONNECTIONS] : [],
    ...plan?.replaced.length ? [replaced(plan.replaced)] : [],
    ...notices.map(sentence)
  ];
  return blocks(
    title(report),
    facts.flatMap(([label2, fact]) => fact ? `- **${label2}:** ${fact}` : []).join("\n"),
    longList(cautions, most, (part) => part.map((caution) => `> \u26A0\uFE0F ${caution}`).join("\n>\n")),
    section(
      "To do",
      longList(steps(report), most, (part) => part.join("\n"))
    )
  );
}
var CONNECTIONS = "**The connections file changes.** It decides where deploys write and which secrets they send, so read its diff.";
function replaced(names) {
  return `**Merged migrations are replaced:** ${some(names.map(name), 3)}. A warehouse that applied one must roll it back first.`;
}
var VERBS = {
  purge: "deletes the history of",
  remove: "removes",
  rekey: "changes the key of",
  rebuild: "rebuilds",
  restate: "restates a table of",
  repair: "repairs the history of",
  retype: "changes the type of",
  regroup: "regroups",
  rename: "renames",
  remap: "changes the mapping of",
  add: "adds",
  restore: "brings back",
  describe: "changes the description of",
  upgrade: "upgrades"
};
function changesInBrief({ changes, migrations }) {
  const phrases = Object.entries(VERBS).flatMap(([kind, verb]) => {
    const subjects = new Set(
      changes.filter((change2) => change2.kind === kind && !isMartEdit(change2)).map(subjectWithNewName)
    );
    return subjects.size > 0 ? `${verb} ${some([...subjects], 3)}` : [];
  });
  const marts = [...new Set(changes.filter(isMartEdit).map(subjectOf))];
  if (marts.length > 0) phrases.push(`changes the ${marts.length > 1 ? "marts" : "mart"} ${some(marts, 3)}`);
  const byHand = migrations.filter(({ handWritten }) => handWritten).length;
  if (byHand > 0) phrases.push(`runs ${counted(byHand, "hand-written migration")}`);
  return `${phrases.join("; ").replace(/^./, (first) => first.toUpperCase()) || "No change to the model or its mappings"}.`;
}
function isMartEdit({ isMart, kind }) {
  return Boolean(isMart) && kind !== "add" && kind !== "remove";
}
function subjectWithNewName(change2) {
  return change2.formerly ? `${name(change2.formerly)} to ${subjectOf(change2)}` : subjectOf(change2);
}
function subjectOf({ subject, place }) {
  return subject === "" ? "the project" : name(place?.kind === "relationship" ? place.id : subject);
}
var CONVERSION = "A new type must fit every stored value, those the source no longer has too, or the deploy stops: `convert_using` can mend them.";
var REPAIR = "**Stored values are rewritten**, and `p_ver_tmstp` still shows the earlier ones. A rollback takes that back.";
var RESTATEMENT = "**A table's history is withdrawn and read anew**, so check that the source still has all of it.";
function safety(plan) {
  const breaking = breakingChanges(plan);
  const byHand = plan.migrations.some(({ handWritten }) => handWritten);
  const subjects = some(
    [...new Set(breaking.map((change2) => change2.formerly ? name(change2.formerly) : subjectOf(change2)))],
    3
  );
  const cautions = [
    breaking.length > 0 && `**Breaking.** Queries and reports that use ${subjects} may fail or give other results.`,
    breaking.some(({ kind }) => kind === "purge") && "**Stored history is deleted for good.**",
    breaking.some(({ kind }) => kind === "retype") && CONVERSION,
    breaking.some(({ kind }) => kind === "repair") && REPAIR,
    breaking.some(({ kind }) => kind === "restate") && RESTATEMENT,
    plan.marts.some(({ status }) => status === "changed") && "A mart's SQL changes, and its columns may with it: check what reads it.",
    byHand && "**Hand-written SQL runs as it is written**, so read it."
  ].filter(Boolean);
  if (cautions.length > 0) return cautions.join(" ");
  if (plan.changes.length === 0) return void 0;
  const reload = plan.changes.some((change2) => change2.class === "reload") ? " The next load may change values." : "";
  return `Nothing breaks: every view keeps its columns, and no stored history is lost.${reload}`;
}
function steps(report) {
  const { findings, plan, passed } = report;
  if (passed) return [];
  const fixes = findings.filter((finding) => blocksMerge(report, finding) && finding.rule !== "migration-missing").map((finding) => `${whereIs(finding)} ${describeFinding(finding)}`);
  if (plan?.migrations.some(({ state }) => state === "missing")) fixes.push(migrationStep(plan, fixes.length > 0));
  return fixes.map((step, index) => `${index + 1}. ${step}`);
}
var MOST_ACCEPTED = 50;
function migrationStep({ changes, accept }, isLast) {
  const renames = changes.filter(({ id = "" }) => accept.includes(id)).flatMap(renameHint);
  const command = code(generateCommand(accept.slice(0, MOST_ACCEPTED).map((id) => id.slice(0, 200))));
  return [
    ...renames.slice(0, 3).map((hint) => `${sentence(hint.replace(/renamed_from: \w+$/, "`$&`"))}.`),
    renames.length > 0 ? "Otherwise run" : isLast ? "Then run" : "Run",
    `${command}, and commit the migration and the lock file.`
  ].join(" ");
}

// src/report/review/comment.ts
var ROW_LIMITS = [5e3, 1e3, 300, 100, 50, 25, 12, 5, 1];
var MOST_MIGRATIONS = 10;
function renderReview(report, room) {
  if (report.passed && !report.touched) return title(report);
  for (const most of ROW_LIMITS) {
    const above = blocks(verdict(report, most), ...details(report, most));
    const below = report.plan && onMerge(report, report.plan);
    const migrations = report.plan?.migrations.slice(0, MOST_MIGRATIONS) ?? [];
    const spare = room - Buffer.byteLength(blocks(above, ...migrations.map((one) => migrationBlock(one, 0)), below));
    if (spare < 0) continue;
    const whole = blocks(above, ...migrations.map((one) => migrationBlock(one, spare / migrations.length)), below);
    if (Buffer.byteLength(whole) <= room) return whole;
  }
  return title(report);
}
function details(report, most) {
  const { plan, rehearsal, findings } = report;
  const list = (items) => longList(items, most, (part) => part.map((one) => `- ${whereIs(one)} ${describeFinding(one)}`).join("\n"));
  const advice = findings.filter((finding) => !blocksMerge(report, finding));
  const query = findings.find((finding) => finding.query)?.query;
  return [
    query && folded("The query that finds the rows at fault", fenced(clipped(query, 4e3), "sql")),
    section("TODO comments", list(advice.filter(isTodo).map((todo) => ({ ...todo, help: void 0 })))),
    plan && changesSection(plan, most),
    plan && hazardsSection(plan, most),
    plan && mappingSection(plan, most),
    plan && martsSection(plan, rehearsal, most),
    rehearsal && impactSection(rehearsal, most),
    plan && renderDiagram(plan.graph),
    section("Warnings", list(advice.filter((finding) => !isTodo(finding)))),
    plan && coverageSection(plan, most)
  ];
}
var STATES = { written: "", missing: " (not written yet)", committed: " (committed by this review)" };
function migrationBlock({ path, state, substance: sql, handWritten, hazards }, room) {
  const longestFence = (sql.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
  const start = Buffer.from(sql).subarray(0, Math.max(0, room - 2 * longestFence)).toString();
  const shown = start.slice(0, start.lastIndexOf("\n") + 1);
  const left = sql.slice(shown.length).split("\n").length - 1;
  const heading = `SQL of <code>${clipped(/\w*\.sql$/.exec(path)?.[0] ?? "", 100)}</code>${STATES[state]}`;
  if (sql === "") return folded(heading, withoutSubstance(hazards));
  return folded(
    heading,
    blocks(
      fenced(shown, "sql"),
      left > 0 && `${counted(left, "more line")} did not fit.`,
      !handWritten && "The file also holds dmdl's bookkeeping and the down part, exactly as dmdl generates them."
    )
  );
}
function onMerge({ gate }, { migrations, otherDatabases: otherDatabases2, hash }) {
  if (migrations.length === 0) return void 0;
  const needs = {
    review: "an approval of this pull request, as it is now, from someone with write access who did not write it",
    environment: gate.environment && `a reviewer's approval of the run for the environment ${name(gate.environment)}`,
    "plan-hash": `a manual run with ${hash ? `the plan hash ${code(hash)}` : "the plan's hash"}`
  };
  const ways = gate.proofs.flatMap((proof) => needs[proof] || []).join(", or ");
  const profiles = [...new Set(otherDatabases2.map(({ profile }) => profile))].map(name);
  return [
    `**On merge,** a deploy applies ${counted(migrations.length, "migration")}.`,
    gate.required ? `The gate will need ${ways || "a proof, and `proofs` lists none that can be given"}.` : "The gate is off.",
    profiles.length > 0 && `Loads also read other databases: ${some(profiles, 5)}.`
  ].filter(Boolean).join(" ");
}

// src/commands/review/comments.ts
init_define_navigator();

// src/commands/review/anchors.ts
init_define_navigator();
import { posix as posix2 } from "node:path";

// src/report/review/thread.ts
init_define_navigator();
var LONGEST_BLOCK = 8e3;
function threadText(finding, view) {
  const label2 = finding.severity === "error" ? "\u274C" : isTodo(finding) ? "\u{1F4DD}" : "\u26A0\uFE0F";
  return blocks(
    `${label2} ${sentence(finding.message)}`,
    view.isCause && `This change causes it, at ${whereIs(finding)}.`,
    finding.help && sentence(finding.help),
    finding.query && fenced(clipped(finding.query, LONGEST_BLOCK), "sql"),
    editText(view)
  );
}
function editText({ edit, suggestionFence }) {
  if (!edit || [...edit.before, ...edit.after].join("\n").length > LONGEST_BLOCK) return void 0;
  if (suggestionFence) return fenced(edit.after.map((line) => `${line}
`).join(""), suggestionFence);
  const lines = diffArrays([...edit.before], [...edit.after]).flatMap(
    ({ value, added, removed }) => value.map((line) => `${added ? "+" : removed ? "-" : " "}${line}`)
  );
  return blocks(`In ${name(edit.path)}, at line ${edit.firstLine}:`, fenced(lines.join("\n"), "diff"));
}
function fixedText(firstLine) {
  return `\u2705 Fixed: ~~${firstLine.replace(/^\S+ /, "")}~~`;
}

// src/commands/review/causes.ts
init_define_navigator();

// src/commands/review/line-diff.ts
init_define_navigator();
var MAX_CHANGED_LINES = 2e3;
function changedBlocks(before, after) {
  const parts = diffLines(before, after, { stripTrailingCr: true, maxEditLength: MAX_CHANGED_LINES });
  if (parts === void 0) {
    return [{ oldStart: 1, oldCount: before.split("\n").length, newStart: 1, newCount: after.split("\n").length }];
  }
  const blocks2 = [];
  let block = { oldStart: 1, oldCount: 0, newStart: 1, newCount: 0 };
  for (const { added, removed, count } of parts) {
    if (added) block.newCount += count;
    else if (removed) block.oldCount += count;
    else {
      blocks2.push(block);
      const oldStart = block.oldStart + block.oldCount + count;
      block = { oldStart, oldCount: 0, newStart: block.newStart + block.newCount + count, newCount: 0 };
    }
  }
  return [...blocks2, block].filter(({ oldCount, newCount }) => oldCount + newCount > 0);
}
function movedLine(blocks2, line) {
  const last = blocks2.findLast(({ oldStart }) => oldStart <= line);
  if (last === void 0) return line;
  const past = line - (last.oldStart + last.oldCount);
  return past < 0 ? void 0 : last.newStart + last.newCount + past;
}
function withBlockUndone(before, after, block) {
  const original = before.split("\n").slice(block.oldStart - 1, block.oldStart - 1 + block.oldCount);
  const lines = after.split("\n");
  return [...lines.slice(0, block.newStart - 1), ...original, ...lines.slice(block.newStart - 1 + block.newCount)].join(
    "\n"
  );
}
function patchLines(patch) {
  const shown = /* @__PURE__ */ new Map();
  for (const [hunk, { oldStart, newStart, lines }] of (parsePatch(patch)[0]?.hunks ?? []).entries()) {
    let [oldLine, newLine] = [oldStart, newStart];
    for (const [sign] of lines) {
      if (sign === "-") oldLine++;
      if (sign === "+") shown.set(newLine++, { hunk });
      if (sign === " ") shown.set(newLine++, { hunk, oldLine: oldLine++ });
    }
  }
  return shown;
}

// src/commands/review/causes.ts
var TRIALS = { most: 20, bytes: 5e5 };
function gist({ rule, span, message: message2 }) {
  return JSON.stringify([rule, span.file, message2.replace(/(?<=\bline |\w:)\d+/g, "")]);
}
async function findCauses(findings, { proposal, reading, base }) {
  const causes = /* @__PURE__ */ new Map();
  const size = [...reading.sources.values()].reduce((sum, text) => sum + text.length, 0);
  const trials = Math.min(TRIALS.most, Math.ceil(TRIALS.bytes / size));
  const sought = findings.filter((finding) => reading.findings.includes(finding));
  if (sought.length === 0) return causes;
  for (const { file, before, after, block } of edits(reading, base).slice(0, trials)) {
    const text = withBlockUndone(before, after, block);
    const trial = await readProject({
      list: (folder) => proposal.list(folder),
      read: async (path, maxBytes) => path === file ? { kind: "text", text } : proposal.read(path, maxBytes)
    });
    if (trial.findings.some(({ rule }) => rule === "yaml-syntax")) continue;
    const remaining = new Set(trial.findings.map(gist));
    for (const finding of sought.filter((one) => !causes.has(one) && !remaining.has(gist(one)))) {
      causes.set(finding, { file, lines: [block.newStart, block.newStart - 1] });
    }
    if (causes.size === sought.length) break;
  }
  return causes;
}
function edits({ sources }, { changed }) {
  const all = [...changed].flatMap(([file, before]) => {
    const after = sources.get(file);
    if (before === void 0 || after === void 0) return [];
    return changedBlocks(before, after).map((block) => ({ file, before, after, block }));
  });
  return all.sort((one, other) => Math.sign(other.block.oldCount) - Math.sign(one.block.oldCount));
}

// src/commands/review/anchors.ts
function deservesComment(finding) {
  return finding.severity === "error" || isTodo(finding) || finding.rule.startsWith("unmapped-");
}
async function remarksFor(pullRequest, { folder, files, reading, base }, findings, headLine) {
  const wanted = [...findings].filter(([finding]) => deservesComment(finding));
  if (wanted.length === 0) return [];
  const anchor = await anchorsIn(pullRequest, folder, headLine);
  const lines = new Map([...reading.sources].map(([file, text]) => [file, new Lines(text)]));
  const ownLine = ({ span }) => anchor(span.file, span.start.line);
  const outside = [...findings.keys()].filter((finding) => finding.severity === "error" && !ownLine(finding));
  const causes = base && await findCauses(outside, { proposal: files, reading, base });
  return wanted.map(([finding, shown]) => {
    const { rule, fix, span, severity } = finding;
    const source = fix && lines.get(fix.span.file);
    const edit = source && { ...changedLines(source, fix), path: posix2.join(folder, fix.span.file) };
    const suggestible = fix?.span.file === span.file ? edit : void 0;
    const identity = JSON.stringify([gist(finding), suggestible?.before]);
    const own = ownLine(finding);
    if (severity === "warning" && (!own || own.oldLine !== void 0)) return { rule, identity };
    const range = own && suggestible && anchor(span.file, suggestible.firstLine, suggestible.before.length);
    const cause = causes?.get(finding);
    const at = range ?? own ?? cause?.lines.map((line) => anchor(cause.file, line)).find(Boolean);
    const suggestionFence = range && pullRequest.suggestionFence(range.line - range.startLine + 1);
    const thread = at && { ...at, body: threadText(shown, { edit, isCause: !own }) };
    const suggestion = suggestionFence && threadText(shown, { edit, suggestionFence });
    return { rule, identity, thread, suggestion };
  });
}
async function anchorsIn(pullRequest, folder, headLine) {
  const changed = new Map((await pullRequest.changedFiles()).map((file) => [file.path, file]));
  const parsed = /* @__PURE__ */ new Map();
  return (file, first, count = 1) => {
    const { path, oldPath, patch } = changed.get(posix2.join(folder, file)) ?? {};
    const startLine = headLine(file, first);
    if (!path || !oldPath || !patch || startLine === void 0) return void 0;
    const shown = parsed.get(path) ?? patchLines(patch);
    parsed.set(path, shown);
    const hunk = shown.get(startLine)?.hunk;
    for (let offset = 0; offset < count; offset++) {
      const isInPlace = headLine(file, first + offset) === startLine + offset;
      if (!isInPlace || hunk === void 0 || shown.get(startLine + offset)?.hunk !== hunk) return void 0;
    }
    const line = startLine + count - 1;
    return { path, oldPath, startLine, line, oldLine: shown.get(line)?.oldLine };
  };
}

// src/commands/review/threads.ts
init_define_navigator();
var MAX_OPEN_THREADS = 50;
var FIXED = "<!-- fixed -->";
var SUGGESTS = "<!-- suggests -->";
function threadChanges(threads, remarks, folder, wasChecked) {
  const ofProject = marker("thread", folder);
  const ours = threads.filter(({ body }) => body.startsWith(ofProject)).map(parseThread);
  ours.sort((one, other) => Number(one.fixed) - Number(other.fixed) || Number(one.outdated) - Number(other.outdated));
  const unclaimed = groupBy(ours, ({ tag }) => tag);
  const additions = [];
  const edits2 = [];
  let open = 0;
  const anchoredFirst = remarks.toSorted((one, other) => Number(!one.thread) - Number(!other.thread));
  for (const { rule, identity, thread, suggestion } of anchoredFirst) {
    const tag = ofProject + marker(rule, identity);
    const posted = unclaimed.get(tag)?.shift();
    if (posted) open++;
    if (!thread) continue;
    const suggests = posted?.suggests ?? suggestion !== void 0;
    const body = suggests ? `${tag}${SUGGESTS}
${suggestion ?? thread.body}` : `${tag}
${thread.body}`;
    if (!posted) additions.push({ ...thread, body });
    else if (posted.fixed) edits2.push({ id: posted.id, body, resolved: false });
    else if (!saysTheSame(posted.body, body)) edits2.push({ id: posted.id, body });
  }
  for (const { id, head, rule, title: title2, fixed } of [...unclaimed.values()].flat()) {
    if (fixed) continue;
    if (wasChecked(rule)) edits2.push({ id, body: `${head}${FIXED}
${fixedText(title2)}`, resolved: true });
    else open++;
  }
  return { additions: additions.slice(0, Math.max(0, MAX_OPEN_THREADS - open)), edits: edits2 };
}
function parseThread(thread) {
  const [head = "", title2 = ""] = thread.body.split(/\r?\n/);
  const tag = head.replace(FIXED, "").replace(SUGGESTS, "");
  const rule = /--><!-- dmdl:(\S+)/.exec(tag)?.[1] ?? "";
  return { ...thread, head, title: title2, tag, rule, fixed: head.includes(FIXED), suggests: head.includes(SUGGESTS) };
}
function saysTheSame(one, other) {
  const plain = (body) => body.replace(/(?<=\/blob\/)[0-9a-f]{40}|\r/g, "").trim();
  return plain(one) === plain(other);
}

// src/commands/review/comments.ts
async function comment({ pullRequest, log }, conversation, reviewed) {
  const { report, proposal, placed, headLine, wasChecked } = reviewed;
  if (conversation.latestCommit !== pullRequest?.headCommit) {
    log("The branch has moved on, so the comments are left to the review of its newest commit.");
    return;
  }
  await updateSummary(pullRequest, conversation.comments, report);
  if (!headLine) return;
  const remarks = report.touched ? await remarksFor(pullRequest, proposal, placed, headLine) : [];
  const { additions, edits: edits2 } = threadChanges(conversation.threads, remarks, report.folder, wasChecked);
  await pullRequest.editThreads(edits2);
  if (additions.length > 0) await pullRequest.addThreads(additions);
}
async function updateSummary(pullRequest, comments, report) {
  const tag = marker("review", report.folder);
  const posted = comments.find(({ body: body2 }) => body2.startsWith(tag));
  if (!posted && !report.touched) return;
  const body = `${tag}
${renderReview(report, pullRequest.commentLimit - tag.length - 1)}`;
  if (!posted) await pullRequest.addComment(body);
  else if (!saysTheSame(posted.body, body)) await pullRequest.editComment(posted.id, body);
}

// src/commands/review/commit-migration.ts
init_define_navigator();
import { posix as posix4 } from "node:path";

// src/commands/review/revisions.ts
init_define_navigator();
import { posix as posix3 } from "node:path";
async function textOf(files, path) {
  const file = await files.read(path, MAX_GENERATED_BYTES);
  return file.kind === "text" ? file.text : void 0;
}
async function readBase(base, proposal, reading) {
  const changed = await differences(base, proposal, await projectPaths([base, proposal], reading));
  const history = await readHistory(base);
  return { history, changed: new Map([...changed].map(([path, { one }]) => [path, one])) };
}
async function projectPaths(sides2, { syntax }) {
  const { mappings, queries = [], unread } = syntax.read;
  const folders = /* @__PURE__ */ new Set(["mappings", "tests", MIGRATIONS_FOLDER, ...mappings.map(({ path }) => posix3.dirname(path))]);
  const own = [...folders].filter((folder) => !folder.startsWith("."));
  const listed = (await Promise.all(sides2.flatMap((side) => own.map((folder) => side.list(folder))))).flat();
  return [
    ...[...syntax.files, ...queries, ...unread].map(({ path }) => path),
    ...listed.filter((path) => isDataFile(path) || path.startsWith(`${MIGRATIONS_FOLDER}/`)),
    "connections.yaml",
    LOCK_FILE
  ];
}
async function differences(first, second, paths) {
  const distinct = [...new Set(paths)];
  const read = (files) => Promise.all(distinct.map((path) => textOf(files, path)));
  const [ones, others] = await Promise.all([read(first), read(second)]);
  const pairs = distinct.map((path, index) => [path, { one: ones[index], other: others[index] }]);
  const plain = (text) => text?.replaceAll("\r\n", "\n");
  return new Map(pairs.filter(([, { one, other }]) => one !== other && plain(one) !== plain(other)));
}
async function headLines(proposal, head, paths) {
  const changed = [...await differences(proposal, head, paths)];
  const blocks2 = new Map(changed.map(([path, { one = "", other = "" }]) => [path, changedBlocks(one, other)]));
  return (file, line) => movedLine(blocks2.get(file) ?? [], line);
}

// src/commands/review/commit-migration.ts
async function commitMigration({ pullRequest, repository }, { folder, files }, missing) {
  if (missing.breaking.length > 0) return "a breaking change has to be accepted by a person.";
  if (!pullRequest?.commit || !repository)
    return "only the branch of a pull request that is not from a fork can be written to.";
  try {
    const head = repository.filesAt(pullRequest.headCommit, folder);
    if ((await differences(files, head, [LOCK_FILE])).size > 0) {
      return "the base has newer migrations. Merge it into this branch, or rebase, first.";
    }
    const changes = [...missing.files].map(([path, text]) => ({ path: posix4.join(folder, path), text }));
    await pullRequest.commit(`Add ${pathOf(missing.migration)}`, changes);
    return void 0;
  } catch (error) {
    if (!(error instanceof HostError)) throw error;
    return error.isForbidden ? "the token may not write to the repository (`contents: write`)." : error.message;
  }
}

// src/commands/review/describe.ts
init_define_navigator();
import { posix as posix5 } from "node:path";
function placeFindings({ event, pullRequest, repository }, folder, findings, headLine) {
  const sorted = findings.toSorted((one, other) => one.severity.localeCompare(other.severity));
  return new Map(
    sorted.map((finding) => {
      const { fix, span, ...rest } = finding;
      const file = posix5.join(folder, span.file);
      const inHead = headLine(span.file, span.start.line);
      const line = inHead ?? span.start.line;
      const end = { ...span.end, line: span.end.line + line - span.start.line };
      const commit = inHead !== void 0 && pullRequest?.headCommit || event.commit;
      const url = repository?.lineUrl?.(commit, file, line);
      return [finding, { ...rest, span: { file, start: { ...span.start, line }, end }, url }];
    })
  );
}
function describePlan(proposal, plan, committed) {
  const { folder, reading } = proposal;
  const { changes, mappings, marts, missing } = plan;
  const pending = [...plan.migrations, ...missing?.migrations ?? []];
  const unwritten = committed ? "committed" : "missing";
  const isFinal = pending.length > 0 && (!missing || committed);
  const { entities } = modelOf(plan.after);
  const placeholders = new Set(
    reading.findings.filter(({ rule }) => rule === "todo-placeholder").map(({ span }) => lineOf(span))
  );
  const isPlaceholder = (place) => placeholders.size > 0 && placeholders.has(lineOf(reading.draft?.locate(place)));
  return {
    changes,
    mappings,
    marts,
    coverage: entities.map((entity) => coverageOf(entity, isPlaceholder)),
    graph: changeGraph(plan),
    otherDatabases: otherDatabases(plan.after),
    migrations: pending.map((migration) => ({
      path: posix5.join(folder, pathOf(migration)),
      hash: migration.hash,
      state: plan.migrations.includes(migration) ? "written" : unwritten,
      ...explain(migration, plan.chain),
      sql: migration.text
    })),
    accept: missing?.breaking ?? [],
    replaced: plan.replaced.map(({ name: name2 }) => name2),
    hash: isFinal ? deployPlanHash(pending[0]?.parent, pending) : void 0
  };
}
function lineOf(span) {
  return `${span?.file}:${span?.start.line}`;
}
function coverageOf(model, isPlaceholder) {
  const entity = model.id;
  const todo = model.defined.tables.flatMap(({ attributes, links }, table2) => [
    ...attributes.flatMap(({ values }) => values.map(({ column }) => column)).filter((column) => isPlaceholder({ kind: "mapped-column", entity, table: table2, column })),
    ...links.map(({ relationship }) => relationship).filter((relationship) => isPlaceholder({ kind: "mapped-link", entity, table: table2, relationship }))
  ]);
  const unmapped = [
    ...model.shown.filter((column) => originsOfColumn(model, column).length === 0),
    ...model.outgoing.filter((link2) => originsOfLink(link2).length === 0)
  ];
  return {
    entity,
    all: model.shown.length + model.outgoing.length,
    unmapped: unmapped.map(({ id }) => id),
    todo: [...new Set(todo)]
  };
}

// src/commands/review/proposal.ts
init_define_navigator();
import { join } from "node:path";
var MEANING_STANDS = /* @__PURE__ */ new Set([
  "todo-placeholder",
  "unknown-attribute",
  "unknown-relationship",
  "attribute-clock",
  "unknown-column",
  "unknown-relation"
]);
async function readProposal(host, folder) {
  const { repository, pullRequest } = host;
  const files = pullRequest?.privileged && repository ? repository.filesAt(pullRequest.headCommit, folder) : diskFiles(join(host.root, folder));
  const [reading, history] = await Promise.all([readProject(files), readHistory(files)]);
  const notices = [];
  let base;
  try {
    const commit = await repository?.baseCommit();
    if (repository && commit) base = await readBase(repository.filesAt(commit, folder), files, reading);
  } catch (error) {
    if (!(error instanceof HostError)) throw error;
    notices.push(`The base could not be read, so only changes without a migration are shown. ${error.message}`);
  }
  const [baseFault] = base?.history.findings ?? [];
  if (baseFault) notices.push(`In the base, ${baseFault.message}. Changes are shown from its last sound migration.`);
  const plan = planOf(reading, history, base);
  notices.push(...(plan?.warnings ?? []).map((warning) => `${warning}.`));
  return { folder, files, reading, history, base, notices, plan };
}
function planOf({ draft, findings }, history, base) {
  const isClear = findings.every(({ severity, rule }) => severity === "warning" || MEANING_STANDS.has(rule));
  if (!draft || !isClear) return void 0;
  const baseChain = (base?.history ?? history).chain;
  if (history.findings.length > 0)
    return { ...planMigrations(baseChain, baseChain, draft.definition), missing: void 0 };
  const plan = planMigrations(baseChain, history.chain, draft.definition);
  return { ...plan, changes: [...plan.changes, ...detours(plan)] };
}
function detours({ changes, migrations }) {
  const shown = new Set(changes.map(({ id }) => id));
  return migrations.flatMap(
    ({ name: name2, intent }) => (intent.accepted ?? []).flatMap((id) => {
      const [kind, subject = ""] = id.split(":");
      if (shown.has(id) || kind !== "retype" && kind !== "regroup") return [];
      return change(kind, subject, `Convert ${subject} in ${name2}, which a later migration changes again`);
    })
  );
}
function isTouched({ base }) {
  return base === void 0 || base.changed.size > 0;
}
function missingMigration({ reading: { project }, plan }) {
  if (!project || !plan?.missing) return [];
  const place = plan.changes.find((change2) => change2.place)?.place;
  const span = (place && project.locate(place)) ?? startOfLine(LOCK_FILE);
  const { breaking } = plan.missing;
  const [rename] = plan.changes.filter(({ id = "" }) => breaking.includes(id)).flatMap(renameHint);
  const run = rename ? `${rename.replace(/renamed_from: \w+$/, "`$&`")}. Otherwise run` : "Run";
  const help = `${run} \`${generateCommand(breaking)}\`, and commit what it writes.`;
  return [{ rule: "migration-missing", severity: "error", span, message: "This change has no migration yet", help }];
}

// src/commands/review/review.ts
var SUMMARY_BYTES = 1e6;
async function review(host, settings) {
  const { pullRequest, repository } = host;
  const { folder, failOn, gate } = settings;
  const proposal = await readProposal(host, folder);
  const { reading, history, plan } = proposal;
  const rehearsal = await rehearseIfAsked(host, proposal, settings);
  const findings = [...reading.findings, ...history.findings, ...rehearsal?.findings ?? []];
  const notices = [...proposal.notices, ...rehearsal?.notices ?? [], ...await host.cautions?.() ?? []];
  const conversation = await unlessRefused(host, async () => pullRequest?.conversation());
  let committed = false;
  if (settings.migrations === "commit" && plan?.missing && isTouched(proposal) && !hasErrors(findings)) {
    const obstacle = await commitMigration(host, proposal, plan.missing);
    if (obstacle) notices.push(`The migration was not committed: ${obstacle}`);
    committed = !obstacle;
  }
  if (!committed) findings.push(...missingMigration(proposal));
  const files = [...findings.map(({ span }) => span.file), ...hasErrors(findings) ? reading.sources.keys() : []];
  const head = pullRequest && repository?.filesAt(pullRequest.headCommit, folder);
  const headLine = head ? await unlessRefused(host, () => headLines(proposal.files, head, files)) : sameLine;
  const placed = placeFindings(host, folder, findings, headLine ?? sameLine);
  const report = {
    folder,
    passed: failOn === "warning" ? findings.length === 0 : !hasErrors(findings),
    touched: isTouched(proposal),
    failOn,
    findings: [...placed.values()],
    notices,
    connectionsChanged: proposal.base?.changed.has(reading.profiles.file ?? "connections.yaml") ?? false,
    plan: plan && describePlan(proposal, plan, committed),
    rehearsal: rehearsal && { impact: rehearsal.impact, scenarios: rehearsal.scenarios, marts: rehearsal.marts },
    gate: { required: gate.required, proofs: gate.proofs, environment: gate.environment }
  };
  await reportToJob(host, report);
  if (conversation) {
    const wasChecked = (rule) => !report.touched || checkedBy(rule, proposal, rehearsal, settings);
    await unlessRefused(host, () => comment(host, conversation, { report, proposal, placed, headLine, wasChecked }));
  }
  return report.passed;
}
function checkedBy(rule, { reading, plan }, rehearsal, { rehearsalUrl }) {
  const stage = /^(source|scenario|load)\b/.exec(rule)?.[0];
  if (stage) return !rehearsalUrl || (rehearsal?.stages.includes(stage) ?? false);
  if (rule === "migration-missing") return reading.project !== void 0 || plan !== void 0 && !plan.missing;
  return reading.findings.every((finding) => finding.rule !== "yaml-syntax");
}
var sameLine = (_file, line) => line;
async function rehearseIfAsked(host, proposal, { rehearsalUrl: url, rehearsalMinutes: minutes, connection }) {
  const { files, reading, plan } = proposal;
  if (!url || !reading.project || !plan || !isTouched(proposal)) return void 0;
  if (host.pullRequest?.privileged) {
    const notice = `There is no rehearsal under ${host.event.name}, where a change's SQL must not run.`;
    return { findings: [], notices: [notice], stages: [] };
  }
  const { rehearse } = await import("./rehearse-LBDUJW5V.js");
  const profile = reading.profiles.byName.get(connection ?? reading.project.definition.connection);
  return rehearse({ url, rowSecurity: profile?.rowSecurity, minutes, host, files, project: reading.project, plan });
}
async function reportToJob(host, report) {
  const { findings } = report;
  await host.annotate(
    findings.map(({ severity, rule, message: message2, help, span }) => ({
      severity,
      title: rule,
      message: help ? `${message2}
${help}` : message2,
      span
    }))
  );
  host.log([...report.notices, headline(report)].join("\n"));
  await host.summarize(renderReview(report, SUMMARY_BYTES));
  const errors = countErrors(findings);
  await host.setOutputs({
    errors,
    warnings: findings.length - errors,
    todos: findings.filter(isTodo).length,
    breaking: breakingChanges(report.plan).length,
    migration: report.plan?.migrations.at(-1)?.path ?? "",
    "plan-hash": report.plan?.hash ?? "",
    report: await writeJsonReport(host, report)
  });
}
async function unlessRefused(host, request) {
  try {
    return await request();
  } catch (error) {
    if (!(error instanceof HostError)) throw error;
    const cause = error.isForbidden ? "The token may not comment: that needs `pull-requests: write`, which a fork never gets" : error.message;
    host.log(`The pull request's comments are not up to date. ${cause}. The job summary has the whole review.`);
    return void 0;
  }
}
export {
  review
};
