import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  BLANK_MIGRATION,
  chainHandWritten,
  changesOf,
  outdatedObjects,
  renameHint,
  warehouseOf,
  writeMigration
} from "./chunk-Q6V6BR4N.js";
import {
  MAX_COLUMNS,
  blueprintAfter,
  pathOf,
  reference
} from "./chunk-ZN4VJFJU.js";
import {
  LOCK_FILE,
  formatLock
} from "./chunk-VNF2UMT5.js";
import {
  nextBlueprint,
  relationshipName,
  withoutEmptyContexts
} from "./chunk-IBAXHUH6.js";
import {
  groupBy
} from "./chunk-3LYPFI5W.js";
import {
  changedParts,
  partsOf
} from "./chunk-VDVQGK65.js";
import {
  DEFAULT_SCHEMAS
} from "./chunk-UEHZUV52.js";
import {
  Refusal
} from "./chunk-AUAKGQKR.js";
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/report/migrations.ts
init_define_navigator();
function renderChanges(changes) {
  return changes.flatMap((change) => [
    `  ${change.class.padEnd(9)} ${change.summary}${change.id ? ` [${change.id}]` : ""}`,
    ...renameHint(change).map((hint) => `            ${hint}`)
  ]).join("\n");
}
function renderGenerated({ written, removed, changes, unusedAccepts }, displayPath) {
  const lines = [
    ...unusedAccepts.map((id) => `warning: --accept ${id} matches no change`),
    ...removed.map((path) => `Removed ${displayPath(path)}`),
    ...written.map((path) => `Wrote ${displayPath(path)}`)
  ];
  return [...lines, written.length + removed.length === 0 ? "The migrations are up to date" : renderChanges(changes)].join("\n").trimEnd();
}
function renderDeployment({ written, applied, drift }, displayPath) {
  return [
    ...written.map((path) => `Wrote ${displayPath(path)}`),
    ...applied.length > 0 ? applied.map(({ name }) => `Applied ${name}`) : ["No migration is pending"],
    ...drift.map((one) => `warning: ${describeDrift(one)}`),
    "Deployment completed successfully"
  ].join("\n");
}
function describeDrift({ object, problem }) {
  return `${object} ${{ changed: "was changed", missing: "was dropped or renamed", added: "was added" }[problem]} by hand`;
}

// src/migrations/generate.ts
init_define_navigator();

// src/migrations/cleanup.ts
init_define_navigator();
function cleanedUp(before, next, asked, replaced) {
  const wanted = (option) => [...new Set([asked, ...replaced.map(({ intent }) => intent)].flatMap((one) => one[option] ?? []))].sort();
  const purge = wanted("purge").filter((subject) => purged(next.layout, subject));
  const rebuild = wanted("rebuild").filter((id) => canRebuild(before, next.layout, id));
  const notRemoved = asked.purge?.find((subject) => !purge.includes(subject));
  if (notRemoved !== void 0) {
    throw new Refusal(`--purge ${notRemoved} names no removed attribute or relationship`, {
      help: "Give it as ENTITY.id, and take it out of the model first."
    });
  }
  const unknown = asked.rebuild?.find((id) => !rebuild.includes(id));
  if (unknown !== void 0) {
    const known = before?.definition.entities.map(({ id }) => id).join(", ");
    throw new Refusal(`--rebuild ${unknown} names no entity that an earlier migration created`, {
      help: known && `Give one of these: ${known}.`
    });
  }
  const layout = purge.reduce((layout2, subject) => purged(layout2, subject) ?? layout2, next.layout);
  const entities = layout.entities.map(
    (entity) => rebuild.includes(entity.id) ? { ...entity, purged: void 0 } : entity
  );
  return { after: { ...next, layout: { ...layout, entities } }, rebuild, purge };
}
function purged(layout, subject) {
  const [entityId, id] = subject.split(".");
  const entity = layout.entities.find((entity2) => entity2.id === entityId);
  if (!entity) return void 0;
  const groups = entity.contexts.filter((context) => context.removed && context.id === id).map(({ typeKey }) => typeKey);
  const columns = entity.columns.filter(
    (column) => !(column.removed && (column.id === id || groups.includes(column.typeKey)))
  );
  const relationships = layout.relationships.filter(
    (link) => !(link.removed && link.source === entityId && [link.id, relationshipName(link)].includes(id ?? ""))
  );
  if (columns.length === entity.columns.length) {
    return relationships.length === layout.relationships.length ? void 0 : { ...layout, relationships };
  }
  const smaller = { ...entity, ...withoutEmptyContexts({ ...entity, columns }), purged: true };
  return { ...layout, relationships, entities: layout.entities.map((other) => other === entity ? smaller : other) };
}
function canRebuild(before, after, id) {
  const entity = after.entities.find((entity2) => entity2.id === id);
  return Boolean(before?.layout.entities.some(({ key }) => key === entity?.key));
}

// src/migrations/limits.ts
init_define_navigator();
var MAX_VIEW_COLUMNS = 1600;
function checkLimits(blueprint) {
  for (const { id, columns, withRel } of blueprint.layout.entities) {
    if (columns.length > MAX_COLUMNS) {
      const removed = columns.filter((column) => column.removed).map((column) => `${id}.${column.id}`);
      throw new Refusal(
        `${id} would have ${columns.length} columns with its removed ones, and at most ${MAX_COLUMNS} fit`,
        {
          help: `Delete the rows of removed attributes with --purge: ${removed.join(", ")}.`
        }
      );
    }
    if (withRel.length >= MAX_VIEW_COLUMNS) {
      throw new Refusal(
        `${id} and the targets of its relationships have more than the ${MAX_VIEW_COLUMNS} columns that fit in a view`,
        {
          help: "Turn some of its relationships around, so that the other entity is their source."
        }
      );
    }
  }
  const { entities, relationships } = blueprint.layout;
  if (![...entities, ...relationships].some(({ removed }) => removed)) return;
  const { tableSets, derived } = warehouseOf(blueprint, DEFAULT_SCHEMAS);
  const objects = [...tableSets.flatMap(({ tables }) => tables), ...derived];
  for (const [first, second] of groupBy(objects, (object) => String(reference(object))).values()) {
    if (!second) continue;
    throw new Refusal(`The name ${first.name} is still taken by the rows of a removed entity or relationship`, {
      help: "Choose another id, or continue the removed one: give it its old id, or that id as renamed_from."
    });
  }
}

// src/migrations/generate.ts
function draftMigrations(base, definition, request = {}) {
  const { replacing = [], supersedes = [] } = request;
  const before = blueprintAfter(base);
  const { after, rebuild, purge } = cleanedUp(before, nextBlueprint(before, definition), request, replacing);
  const chain = [...base];
  const changes = [];
  const nameFor = (words) => `${String(chain.length + 1).padStart(4, "0")}_${slugOf(words)}`;
  const generate = (words, from, intent) => chain.push(writeMigration({ name: nameFor(words), parent: chain.at(-1)?.hash, before: from, after, intent }));
  const carry = ({ name, text }) => chain.push(chainHandWritten(nameFor(name.replace(/^\d+_/, "")), chain.at(-1)?.hash, text));
  const firstGenerated = replacing.findIndex(({ handWritten }) => !handWritten);
  const leading = before ? replacing.slice(0, Math.max(0, firstGenerated)) : [];
  const trailing = replacing.slice(leading.length).filter(({ handWritten }) => handWritten);
  leading.forEach(carry);
  const needsStandIn = supersedes.length > 0 && leading.length + trailing.length === 0 && !request.empty;
  if (needsStandIn || rebuild.length > 0 || changedParts(partsOf(before), partsOf(after)).size > 0) {
    checkLimits(after);
    changes.push(...changesOf({ before, after, intent: { rebuild } }));
    generate((request.empty ? void 0 : request.name) ?? (before ? describe(changes) : "initial"), before, {
      accepted: unlessEmpty([...new Set(changes.flatMap(({ id }) => id ?? []))].sort()),
      convert: conversions(definition, changes),
      rebuild: unlessEmpty(rebuild),
      purge: unlessEmpty(purge),
      supersedes: unlessEmpty(supersedes)
    });
  }
  const upgrade = request.upgrade || replacing.some(({ intent }) => intent.upgrade) ? outdatedObjects(chain, after) : [];
  if (upgrade.length > 0) {
    changes.push(...changesOf({ before: after, after, intent: { upgrade } }));
    generate("upgrade", after, { upgrade });
  }
  trailing.forEach(carry);
  if (request.empty) carry({ name: request.name ?? "by_hand", text: BLANK_MIGRATION });
  return { chain, added: chain.slice(base.length), blueprint: after, changes };
}
function filesOf({ chain, blueprint }, migrations) {
  return new Map([
    ...migrations.map((one) => [pathOf(one), one.text]),
    [LOCK_FILE, formatLock(chain, blueprint)]
  ]);
}
function conversions(definition, changes) {
  const retyped = new Set(changes.filter(({ kind }) => kind === "retype").map(({ subject }) => subject));
  const used = definition.entities.flatMap(
    (entity) => entity.attributes.flatMap(({ columns }) => columns).flatMap(({ id, convertUsing }) => convertUsing ? [[`${entity.id}.${id}`, convertUsing]] : []).filter(([subject]) => retyped.has(subject))
  );
  return used.length > 0 ? Object.fromEntries(used) : void 0;
}
function describe(changes) {
  const first = changes.find((one) => one.class === "breaking") ?? changes.find((one) => one.class !== "cosmetic") ?? changes[0];
  return first ? `${first.kind} ${first.subject || "project"}${changes.length > 1 ? " and more" : ""}` : "withdraw";
}
function slugOf(text) {
  const words = text.toLowerCase().match(/[a-z0-9]+/g) ?? ["migration"];
  return words.join("_").slice(0, 60);
}
function unlessEmpty(items) {
  return items.length > 0 ? items : void 0;
}

export {
  renderChanges,
  renderGenerated,
  renderDeployment,
  describeDrift,
  cleanedUp,
  draftMigrations,
  filesOf
};
