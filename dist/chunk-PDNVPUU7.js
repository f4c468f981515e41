import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  mendLines
} from "./chunk-CCWVLDWD.js";
import {
  BLANK_MIGRATION,
  chainHandWritten,
  changesOf,
  outdatedObjects,
  regenerateLast,
  writeMigration
} from "./chunk-J7VJIHVE.js";
import {
  adviceOn,
  knownTables,
  renameHint,
  tablesOf
} from "./chunk-ZSLPUUXW.js";
import {
  upgraded
} from "./chunk-AYLKHYVX.js";
import {
  warehouseOf
} from "./chunk-NCOL6ZNP.js";
import {
  nextBlueprint,
  relationshipName,
  withoutEmptyContexts
} from "./chunk-Y5GCYTNN.js";
import {
  modelOf
} from "./chunk-TEPGVHW2.js";
import {
  METADATA_FORMAT,
  liveById,
  tableName
} from "./chunk-VFSKRRV7.js";
import {
  MAX_COLUMNS
} from "./chunk-TJZMHQJK.js";
import {
  builtInName,
  lastName,
  nodesOf,
  parseTableName,
  parser
} from "./chunk-CG5OHJHY.js";
import {
  DEFAULT_SCHEMAS,
  blueprintAfter,
  describeHazard,
  formatAfter,
  groupBy,
  halves,
  nextNumber,
  pathOf,
  reference,
  some,
  spanIn,
  withoutOpeningCalls
} from "./chunk-6I7CVRPZ.js";
import {
  LOCK_FILE,
  Refusal,
  applyChanges,
  blueprintOf,
  canonicalJson,
  changedParts,
  digest,
  formatLock,
  partsOf
} from "./chunk-M4AH3HLL.js";
import {
  join
} from "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/report/migrations.ts
init_define_navigator();
function renderChanges(changes) {
  return changes.flatMap((change) => [
    `  ${change.class.padEnd(9)} ${change.summary}${change.id ? ` [${change.id}]` : ""}`,
    ...[...change.using ? [`Each becomes: ${change.using}`] : [], ...renameHint(change), ...adviceOn(change)].map(
      (hint) => `            ${hint}`
    )
  ]).join("\n");
}
function renderGenerated({ written, removed, changes, unusedAccepts, warnings, hazards }, displayPath) {
  const lines = [
    ...unusedAccepts.map((id) => `warning: --accept ${id} matches no change`),
    ...warnings.map((warning) => `warning: ${warning}`),
    ...removed.map((path) => `Removed ${displayPath(path)}`),
    ...written.map((path) => `Wrote ${displayPath(path)}`),
    ...hazards.map((hazard) => `warning: ${displayPath(hazard.path)}:${hazard.line}: ${describeHazard(hazard)}`)
  ];
  return [...lines, written.length + removed.length === 0 ? "The migrations are up to date" : renderChanges(changes)].join("\n").trimEnd();
}
function renderDeployment({ written, applied, drift, mended }, displayPath) {
  return [
    ...written.map((path) => `Wrote ${displayPath(path)}`),
    ...applied.length > 0 ? applied.map(({ name }) => `Applied ${name}`) : ["No migration is pending"],
    ...mendLines(mended),
    ...drift.map((one) => `warning: ${describeDrift(one)}`),
    "Deployment completed successfully"
  ].join("\n");
}
function describeDrift({ object, problem }) {
  return `${object} ${{ changed: "was changed", missing: "was dropped or renamed", added: "was added" }[problem]} by hand`;
}

// src/migrations/mends/repairs.ts
init_define_navigator();

// src/migrations/mends/fed.ts
init_define_navigator();
function fedColumns(blueprint, written) {
  if (!blueprint) return /* @__PURE__ */ new Map();
  const all = (written ?? blueprint.definition).entities.flatMap(({ id, tables }) => {
    const entity = liveById(blueprint.layout.entities, id);
    return tables.flatMap(
      (table, index) => table.attributes.flatMap(({ values }) => values).map((value) => ({
        ...value,
        entity,
        table: tableName(table),
        dataKey: Number(entity.dataKeys[index]),
        column: liveById(entity.columns, value.column)
      }))
    );
  });
  return new Map(all.map((fed) => [`${fed.dataKey} ${fed.column.key}`, fed]));
}
function expressionsAlong(chain, keys) {
  const found = new Map(keys.map((key) => [key, /* @__PURE__ */ new Map()]));
  let parts = /* @__PURE__ */ new Map();
  for (const migration of keys.length > 0 ? chain : []) {
    parts = applyChanges([parts, migration.parts]);
    const fed = fedColumns(blueprintOf(parts));
    for (const [key, byMigration] of found) {
      const expression = fed.get(key)?.expression;
      if (expression !== void 0) byMigration.set(migration.name, expression);
    }
  }
  return found;
}
function subjectOf({ entity, column }) {
  return `${entity.id}.${column.id}`;
}

// src/migrations/mends/repairs.ts
var NO_REPAIR = "value";
function repairsOf(chain, after, written) {
  const changed = changedExpressions(chain, after, written).filter(({ fed }) => asksForRepair(fed));
  const histories = expressionsAlong(
    chain,
    changed.map(({ key }) => key)
  );
  return changed.flatMap(({ key, fed, replaced }) => {
    const history = [...histories.get(key) ?? []];
    const wrong = history.filter(([, expression]) => expression === replaced).map(([name]) => name);
    const earlier = earlierRepairs(fed);
    const same = earlier.filter(({ using }) => using === fed.repairUsing);
    if (same.length > 0 && !same.some(({ migrations }) => migrations.some((name) => wrong.includes(name)))) return [];
    const mended = new Set(earlier.flatMap(({ migrations }) => migrations));
    return { ...fed, migrations: wrong.filter((name) => !mended.has(name)) };
  });
}
function requireKeptRepairs(chain, after, written, replaced) {
  const earlier = replaced.flatMap(({ intent }) => Object.entries(intent.repair ?? {}));
  const changed = earlier.length > 0 ? changedExpressions(chain, after, written) : [];
  for (const [subject, using] of earlier) {
    const own = changed.filter(({ fed }) => subjectOf(fed) === subject);
    if (own.length === 0 || own.some(({ fed }) => fed.repairUsing)) continue;
    throw new Refusal(`${subject} has lost the repair_using of the migration that this replaces: ${using}`, {
      help: `Put it back in the mapping. To repair nothing instead, write repair_using: ${NO_REPAIR}`
    });
  }
}
function idleRepairs(before, after, written) {
  const was = fedColumns(before);
  return [...fedColumns(after, written)].flatMap(([key, fed]) => {
    if (!asksForRepair(fed)) return [];
    const subject = `The \`repair_using\` of ${subjectOf(fed)} in ${fed.table}`;
    const same = earlierRepairs(fed).filter(({ using }) => using === fed.repairUsing);
    if (same.length === 0) {
      return `${subject} does nothing, since it acts only in the migration that changes the expression beside it. If that is written already, replace it with \`--base\` or \`--supersede\`. Otherwise remove the line`;
    }
    const old = was.get(key);
    const isSpent = old && old.expression !== fed.expression && earlierRepairs(old).length === earlierRepairs(fed).length;
    return isSpent ? `${subject} has acted before, so it does nothing in this change. Remove it or, to apply it once more, put it in parentheses` : [];
  });
}
function asksForRepair({ repairUsing }) {
  return repairUsing !== void 0 && repairUsing !== NO_REPAIR;
}
function earlierRepairs({ entity, dataKey, column }) {
  return (entity.mends ?? []).flatMap(
    (mend) => mend.kind === "repair" && mend.dataKey === dataKey && mend.column === column.key ? mend : []
  );
}
function changedExpressions(chain, after, written) {
  const before = fedColumns(blueprintAfter(chain));
  return [...fedColumns(after, written)].flatMap(([key, fed]) => {
    const replaced = before.get(key)?.expression;
    return replaced === void 0 || replaced === fed.expression ? [] : { key, fed, replaced };
  });
}

// src/migrations/chain/explain.ts
init_define_navigator();

// src/sql/effects.ts
init_define_navigator();
function effectsOf(script) {
  const bytes = Buffer.from(script);
  const created = /* @__PURE__ */ new Set();
  let [position, linesAbove] = [0, 0];
  return statementsOf(script).flatMap(({ stmt, stmt_location = 0 }) => {
    if (!stmt) return [];
    linesAbove += bytes.toString("latin1", position, stmt_location).split("\n").length - 1;
    position = stmt_location;
    const effects = nodesOf(stmt, (node) => !isDefinition(node)).flatMap(effectsOfNode).map(({ kind, objects }) => ({ kind, objects: objects.filter((name2) => !created.has(name2)) })).filter(({ objects }) => objects.length > 0);
    const name = createdBy(stmt);
    if (name !== void 0) created.add(name);
    return effects.map((effect) => ({ ...effect, linesAbove }));
  });
}
function statementsOf(script) {
  try {
    return parser().parseSync(`${script}
;`).stmts ?? [];
  } catch (error) {
    if (!parser().hasSqlDetails(error)) throw error;
    return [];
  }
}
function isDefinition(node) {
  return "CreateFunctionStmt" in node || "RuleStmt" in node;
}
function createdBy(node) {
  if ("CreateStmt" in node && !node.CreateStmt.if_not_exists) return nameOf(node.CreateStmt.relation);
  if ("CreateTableAsStmt" in node && !node.CreateTableAsStmt.if_not_exists)
    return nameOf(node.CreateTableAsStmt.into?.rel);
  return "ViewStmt" in node && !node.ViewStmt.replace ? nameOf(node.ViewStmt.view) : void 0;
}
function effectsOfNode(node) {
  if ("DropStmt" in node) return ofDrop(node.DropStmt);
  if ("DeleteStmt" in node) return on("deletes", node.DeleteStmt.relation);
  if ("UpdateStmt" in node) return on("updates", node.UpdateStmt.relation);
  if ("MergeStmt" in node) return on("updates", node.MergeStmt.relation);
  if ("IndexStmt" in node) return on("scans", node.IndexStmt.relation);
  if ("ClusterStmt" in node) return on("rewrites", node.ClusterStmt.relation);
  if ("RefreshMatViewStmt" in node) {
    const { concurrent, relation } = node.RefreshMatViewStmt;
    return on(concurrent ? "updates" : "rewrites", relation);
  }
  if ("RenameStmt" in node) {
    const { relation, subname } = node.RenameStmt;
    return [{ kind: "renames", objects: [[nameOf(relation), subname].filter(Boolean).join(".") || "an object"] }];
  }
  if ("AlterObjectSchemaStmt" in node) return on("renames", node.AlterObjectSchemaStmt.relation);
  if ("ViewStmt" in node) return node.ViewStmt.replace ? on("locks", node.ViewStmt.view) : [];
  if ("LockStmt" in node) {
    const { mode, relations } = node.LockStmt;
    return mode === ACCESS_EXCLUSIVE ? [{ kind: "locks", objects: relationNames(relations) }] : [];
  }
  if ("TruncateStmt" in node) {
    const objects = relationNames(node.TruncateStmt.relations);
    return [{ kind: "deletes", objects }, ...cascade(node.TruncateStmt, objects)];
  }
  if ("AlterTableStmt" in node) {
    const { relation, cmds = [] } = node.AlterTableStmt;
    return cmds.flatMap((one) => "AlterTableCmd" in one ? ofAlteration(one.AlterTableCmd, nameOf(relation)) : []);
  }
  if ("DoStmt" in node) return [{ kind: "hides", objects: ["a DO block"] }];
  return [];
}
var ACCESS_EXCLUSIVE = 8;
function ofDrop(drop) {
  const objects = (drop.objects ?? []).map((object) => {
    if ("List" in object) return dotted(object.List.items);
    if ("ObjectWithArgs" in object) return dotted(object.ObjectWithArgs.objname);
    return dotted("TypeName" in object ? object.TypeName.names : [object]);
  });
  const cascades = cascade(drop, objects);
  const holdsRows = drop.removeType === "OBJECT_TABLE" || drop.removeType === "OBJECT_SCHEMA" && cascades.length > 0;
  if (holdsRows) return [{ kind: "deletes", objects }, ...cascades];
  return cascades.length > 0 ? cascades : [{ kind: "drops", objects }];
}
var REWRITING = ["AT_AlterColumnType", "AT_SetLogged", "AT_SetUnLogged", "AT_SetTableSpace", "AT_SetAccessMethod"];
function ofAlteration(command, table) {
  const { subtype = "", def, name } = command;
  const only = (kind) => [{ kind, objects: [table] }];
  if (subtype === "AT_DropColumn") {
    const objects = [`${table}.${name}`];
    return [{ kind: "deletes", objects }, ...cascade(command, objects)];
  }
  if (REWRITING.includes(subtype)) return only("rewrites");
  const constraints = (def ? nodesOf(def) : []).flatMap((node) => "Constraint" in node ? [node.Constraint] : []);
  if (subtype === "AT_AddColumn" && (isSerial(def) || constraints.some(fillsEachRow))) return only("rewrites");
  return only(subtype === "AT_SetNotNull" || constraints.some(checksEachRow) ? "scans" : "locks");
}
function isSerial(column) {
  const type = column && "ColumnDef" in column ? lastName(column.ColumnDef.typeName?.names) : void 0;
  return /^(small|big)?serial[248]?$/.test(type ?? "");
}
function fillsEachRow({ contype, raw_expr }) {
  if (contype === "CONSTR_IDENTITY" || contype === "CONSTR_GENERATED") return true;
  const nodes = contype === "CONSTR_DEFAULT" && raw_expr ? nodesOf(raw_expr) : [];
  return nodes.some((node) => "FuncCall" in node && builtInName(node.FuncCall) !== "now");
}
var CHECKED = ["CONSTR_CHECK", "CONSTR_FOREIGN", "CONSTR_PRIMARY", "CONSTR_UNIQUE", "CONSTR_EXCLUSION"];
function checksEachRow({ contype, skip_validation, indexname }) {
  return CHECKED.includes(String(contype)) && !skip_validation && !indexname;
}
function cascade({ behavior }, objects) {
  return behavior === "DROP_CASCADE" ? [{ kind: "cascades", objects }] : [];
}
function on(kind, relation) {
  return [{ kind, objects: [nameOf(relation) || "an object"] }];
}
function relationNames(nodes = []) {
  return nodes.flatMap((node) => "RangeVar" in node ? nameOf(node.RangeVar) : []);
}
function nameOf(relation) {
  return [relation?.schemaname, relation?.relname].filter(Boolean).join(".");
}
function dotted(parts = []) {
  return parts.map((part) => lastName([part])).join(".");
}

// src/migrations/chain/explain.ts
function explain(migration, chain) {
  const generated = regenerateLast(chain.slice(0, chain.findIndex(({ hash }) => hash === migration.hash) + 1));
  if (!generated) {
    return { handWritten: true, hazards: hazardsInSql(migration), substance: withoutOpeningCalls(migration.text) };
  }
  const statements = generated.steps.filter(({ isBookkeeping }) => !isBookkeeping).map(({ sql }) => sql);
  const substance = String(join(statements, "\n\n"));
  return { handWritten: false, hazards: generated.hazards, substance: substance && `${substance}
` };
}
function hazardsInSql(migration) {
  const { up } = halves(migration.text);
  const { line } = spanIn(migration, up, "").start;
  return effectsOf(up).map(({ linesAbove, ...effect }) => ({ ...effect, line: line + linesAbove }));
}

// src/migrations/generate.ts
init_define_navigator();

// src/migrations/layout/cleanup.ts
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

// src/migrations/layout/limits.ts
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

// src/migrations/mends/mends.ts
init_define_navigator();
function withMends(chain, after, repairs, restatements) {
  if (repairs.length + restatements.length === 0) return after;
  const idOf = (kind, what) => `${nextNumber(chain)}-${kind}-${digest([canonicalJson(what)]).slice(0, 12)}`;
  const made = [
    ...repairs.map(({ entity, dataKey, column: { key, type }, repairUsing, migrations }) => {
      const mend = { kind: "repair", dataKey, column: key, type, using: repairUsing, migrations };
      return { entity, mend: { id: idOf("repair", mend), ...mend } };
    }),
    ...restatements.map(({ entity, table }) => ({
      entity,
      mend: { id: idOf("restate", table), kind: "restate", dataKey: table.dataKey }
    }))
  ];
  const entities = after.layout.entities.map((entity) => {
    const own = made.filter((one) => one.entity.key === entity.key).map(({ mend }) => mend);
    return own.length > 0 ? { ...entity, mends: [...entity.mends ?? [], ...own] } : entity;
  });
  return blueprintOf(partsOf({ ...after, layout: { ...after.layout, entities } }));
}

// src/migrations/mends/restatements.ts
init_define_navigator();
function restatementsOf(before, after, asked, replaced) {
  const known = new Set(knownTables(before).map(({ dataKey }) => dataKey));
  const possible = modelOf(after).entities.flatMap(
    (entity) => tablesOf(entity).filter(({ dataKey }) => known.has(dataKey)).map((table) => ({ subject: `${entity.id}:${tableName(table)}`, entity, table }))
  );
  const wanted = /* @__PURE__ */ new Set([
    ...asked.map((given) => subjectAmong(possible, given)),
    ...replaced.flatMap(({ intent }) => intent.restate ?? [])
  ]);
  return possible.filter(({ subject }) => wanted.has(subject));
}
function subjectAmong(possible, given) {
  const [id, ...rest] = given.split(":");
  const subjects = new Set(possible.map(({ subject: subject2 }) => subject2));
  const subject = subjects.has(given) ? given : `${id}:${parseTableName(rest.join(":"))?.join(".")}`;
  if (subjects.has(subject)) return subject;
  const own = [...subjects].filter((one) => one.startsWith(`${id}:`));
  const choices = some(own.length > 0 ? own : [...subjects], 10, "or");
  throw new Refusal(`--restate ${given} names no table that an earlier migration mapped`, {
    help: choices && `Give it as ENTITY:TABLE: ${choices}.`
  });
}

// src/migrations/generate.ts
function draftMigrations(base, definition, request = {}) {
  const { replacing = [], supersedes = [] } = request;
  const before = blueprintAfter(base);
  const from = (start2) => cleanedUp(start2, nextBlueprint(start2, definition), request, replacing);
  const { after: unupgraded, rebuild, purge } = from(before);
  const restatements = restatementsOf(before, unupgraded, request.restate ?? [], replacing);
  requireKeptRepairs(base, unupgraded, definition, replacing);
  const chain = [...base];
  const changes = [];
  const nameFor = (words) => `${nextNumber(chain)}_${slugOf(words)}`;
  const generate = (words, blueprint, intent) => chain.push(writeMigration(chain, { name: nameFor(words), after: blueprint, intent }).migration);
  const carry = ({ name, text }) => chain.push(chainHandWritten(nameFor(name.replace(/^\d+_/, "")), chain.at(-1)?.hash, text));
  const firstGenerated = replacing.findIndex(({ handWritten, intent }) => !handWritten && !isUpgrade(intent));
  const byHand = replacing.filter(({ handWritten }) => handWritten);
  const leading = before ? byHand.filter((one) => replacing.indexOf(one) < firstGenerated) : [];
  const trailing = byHand.slice(leading.length);
  const blank = request.empty ? [{ name: request.name ?? "by_hand", text: BLANK_MIGRATION }] : [];
  const blankLeads = before !== void 0 && supersedes.length > 0;
  [...leading, ...blankLeads ? blank : []].forEach(carry);
  const needsStandIn = supersedes.length > 0 && byHand.length + blank.length === 0;
  const changesModel = needsStandIn || rebuild.length + restatements.length > 0 || changedParts(partsOf(before), partsOf(unupgraded)).size > 0;
  const upgradesViews = request.upgrade || replacing.some(({ intent }) => intent.upgrade);
  const runtime = {
    format: formatAfter(base) < METADATA_FORMAT && (changesModel || upgradesViews) ? METADATA_FORMAT : void 0,
    upgrade: upgradesViews ? unlessEmpty(
      outdatedObjects(
        base.map(({ text }) => halves(text).up),
        before
      )
    ) : void 0
  };
  const start = runtime.format ? upgraded(before) : before;
  const next = start === before ? unupgraded : from(start).after;
  if (isUpgrade(runtime)) {
    changes.push(...changesOf({ before, after: start, intent: runtime }));
    generate(chain.length === 0 ? "install" : "upgrade", start, runtime);
  }
  const repairs = repairsOf(chain, next, definition);
  const after = withMends(chain, next, repairs, restatements);
  if (changesModel) {
    checkLimits(after);
    const own = changesOf({ before, after, intent: { rebuild } });
    changes.push(...own);
    generate((request.empty ? void 0 : request.name) ?? (before ? describe(own) : "initial"), after, {
      accepted: unlessEmpty([...new Set(own.flatMap(({ id }) => id ?? []))].sort()),
      convert: conversions(definition, own, replacing),
      repair: unlessEmpty(repairs) && Object.fromEntries(repairs.map((one) => [subjectOf(one), one.repairUsing])),
      restate: unlessEmpty([...new Set(restatements.map(({ subject }) => subject))].sort()),
      rebuild: unlessEmpty(rebuild),
      purge: unlessEmpty(purge),
      supersedes: unlessEmpty(supersedes)
    });
  }
  [...trailing, ...blankLeads ? [] : blank].forEach(carry);
  return { chain, added: chain.slice(base.length), blueprint: after, changes };
}
function isUpgrade({ format, upgrade }) {
  return format !== void 0 || upgrade !== void 0;
}
function filesOf({ chain, blueprint }, migrations) {
  return new Map([
    ...migrations.map((one) => [pathOf(one), one.text]),
    [LOCK_FILE, formatLock(chain, blueprint)]
  ]);
}
function conversions(definition, changes, replaced) {
  const retyped = new Set(changes.filter(({ kind }) => kind === "retype").map(({ subject }) => subject));
  const used = definition.entities.flatMap(
    (entity) => entity.attributes.flatMap(({ columns }) => columns).flatMap(({ id, convertUsing }) => convertUsing ? [[`${entity.id}.${id}`, convertUsing]] : []).filter(([subject]) => retyped.has(subject))
  );
  const earlier = replaced.flatMap(({ intent }) => Object.entries(intent.convert ?? {}));
  const lost = earlier.find(([subject]) => retyped.has(subject) && !used.some(([other]) => other === subject));
  if (lost) {
    throw new Refusal(`${lost[0]} has lost the convert_using of the migration that this replaces: ${lost[1]}`, {
      help: "Put it back in the model. For a plain cast instead, write convert_using: value"
    });
  }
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
  withMends,
  repairsOf,
  idleRepairs,
  restatementsOf,
  explain,
  hazardsInSql,
  draftMigrations,
  filesOf
};
