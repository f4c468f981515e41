import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { rollback } from "../../src/commands/migrating/rollback.ts";
import { isGated } from "../../src/postgres/approvals.ts";
import { runLoad } from "../../src/postgres/load.ts";
import { projectFiles, SHOP_SOURCES, shop } from "../migrations/world.ts";
import { freshDatabase, hasServer } from "../support/database.ts";
import { scratchProject } from "../support/project.ts";
import { HOSTS, onGitHub } from "./hosts.ts";
import {
  APPROVED,
  adding,
  addingSql,
  applied,
  approvals,
  deployTree,
  fingerprint,
  firstVersion,
  generated,
  lastHash,
  replacing,
  SOURCE,
  withAttribute,
} from "./shop.ts";

/** The first version is on `main` and deployed, and `v2` adds an attribute. */
async function start(on = onGitHub) {
  const db = await freshDatabase();
  const host = await on(db.url);
  const v1 = await firstVersion();
  await db.lines(SOURCE);
  await deployTree(db.target, v1, { pipeline: { ...APPROVED, gated: false } });
  host.forge.origin.commit("main", v1);
  const passes = async (how?) => {
    const result = await host.run(how);
    expect(result.status, result.log).toBe(0);
    return result;
  };
  return { ...host, db, passes, v1, v2: await adding(v1, "city") };
}

describe.skipIf(!hasServer).each(Object.entries(HOSTS))("on %s", (_, on) => {
  it("migrates, loads, records the approval and reports on the merged pull request", async () => {
    const { forge, db, v2, passes, commentsOn } = await start(on);
    const pull = forge.open(v2).review("writer").review("writer", "COMMENTED").review("stranger", "CHANGES_REQUESTED");
    const commit = pull.merge();
    const { summary, outputs } = await passes();

    expect(await db.lines("SELECT city FROM daana_dw.view_item ORDER BY 1")).toEqual(["Bern", "Oslo"]);
    expect(await approvals(db)).toEqual(["deploy|0002_city|review|writer|1"]);
    expect(
      await db.lines("SELECT commit_sha, ci_run LIKE '%/1001', actor FROM daana_metadata.approvals WHERE gated"),
    ).toEqual([`${commit}|t|author`]);
    expect(outputs).toMatchObject({ applied: "1", "rows-written": "6", errors: "0" });
    expect(JSON.parse(readFileSync(outputs.report, "utf8")).load.entities[0].entity).toBe("ITEM");
    expect(summary).toContain("Applied 1 migration and wrote 6 rows");
    expect(summary).toContain("| `0002_city` | 1 additive | writer approved pull request 1 |");
    expect(summary).toContain("| `ITEM` | 2 | 6 |");
    const comments = commentsOn(pull);
    expect(comments).toEqual([expect.stringContaining(summary.trim())]);

    expect((await passes({ attempt: 2 })).outputs).toMatchObject({ applied: "0", "rows-written": "0" });
    expect(commentsOn(pull)).toEqual(comments);
    expect(await approvals(db)).toHaveLength(1);
  });

  it("keeps an approval through a rebase that renumbers the migration, whichever run comes first", async () => {
    const { forge, db, v1, v2, passes, commentsOn } = await start(on);
    const first = forge.open(v2).review("admin");
    const second = forge.open(await addingSql(await adding(v1, "color"), "SELECT 1;")).review("writer");
    const early = first.merge("squash");
    second.forcePush(await addingSql(await adding(v2, "color"), "SELECT 1;")).merge("rebase");

    await passes();
    expect(await approvals(db)).toEqual([
      "deploy|0002_city|review|admin|1",
      "deploy|0003_color|review|writer|2",
      "deploy|0004_by_hand|review|writer|2",
    ]);
    expect([first, second].map((pull) => commentsOn(pull).length)).toEqual([1, 1]);
    const before = await fingerprint(db);
    expect((await passes({ commit: early })).summary).toContain("Nothing to do");
    expect(await fingerprint(db)).toEqual(before);
  });

  it("loads the warehouse's definition while a change waits, and deploys it once it is ratified", async () => {
    const { forge, db, v2, run, passes, commentsOn } = await start(on);
    const unreviewed = forge.open(v2);
    unreviewed.merge();
    expect((await run()).status).toBe(1);
    forge.origin.commit("main", { "model.yaml": "model: [" });
    expect((await passes({ event: "schedule" })).said).toContain("0002_city is pending");
    expect(await db.lines("SELECT * FROM daana_dw.view_item ORDER BY 1")).toEqual(["k-4711|Lamp", "k-4712|Desk"]);

    forge
      .open(v2, `This ratifies \`${lastHash(v2)}\`.`)
      .review("admin")
      .merge();
    await passes();
    expect(await approvals(db)).toEqual(["deploy|0002_city|ratification|admin|2"]);
    expect(commentsOn(unreviewed)).toEqual([expect.stringContaining("✅ Applied 1 migration")]);
  });

  it("keeps the approvals of a stack that is merged from the bottom, and of a reviewer who updated a branch", async () => {
    const { forge, db, v2, passes } = await start(on);
    const v3 = await adding(v2, "color");
    const onto = forge.open(v2);
    const top = forge.open(v3, "", { onto }).review("admin");
    forge.push({ "README.md": "Hello" }, "admin");
    onto.update("writer").review("writer").merge("squash");
    top.retarget({ automatic: true }).forcePush(v3).merge();
    await passes();
    expect(await approvals(db)).toEqual(["deploy|0002_city|review|writer|1", "deploy|0003_color|review|admin|2"]);
  });

  it("takes two approvals of a bot's pull request, and objections that were settled", async () => {
    const { forge, db, v2, passes } = await start(on);
    const v3 = await adding(v2, "color");
    const v4 = await addingSql(v3, "SELECT 1;");
    forge.open(v2, "", { author: "robot" }).review("writer").review("admin").merge();
    forge.open(v3).review("admin", "CHANGES_REQUESTED").clearReview("author").review("writer").merge();
    forge.open(v4).review("admin", "CHANGES_REQUESTED").merge();
    forge.open({}, lastHash(v4)).review("admin").merge();
    await passes();
    expect(await approvals(db)).toEqual([
      "deploy|0002_city|review|writer, admin|1",
      "deploy|0003_color|review|writer|2",
      "deploy|0004_by_hand|ratification|admin|4",
    ]);
  });

  it("applies a migration that was rolled back in a new run, and not in a re-run", async () => {
    const { forge, db, v2, run, passes } = await start(on);
    forge.open(v2).review("writer").merge();
    await deployTree(db.target, v2, { pipeline: APPROVED });
    await rollback(db.target, { folder: scratchProject(v2).folder, pipeline: APPROVED });
    expect((await run({ attempt: 2 })).said).toContain("0002_city was rolled back");
    expect((await passes({ inputs: { mode: "migrate" } })).outputs.applied).toBe("1");
  });

  it("takes a plan hash from a person who works alone, and an undo's hash only once", async () => {
    const { forge, db, v2, run, passes } = await start(on);
    forge.open(v2).merge();
    const confirmed = async (mode: string) => {
      const inputs = { mode, proofs: "plan-hash" };
      const { outputs } = await run({ event: "manual", inputs });
      const again = { event: "manual", inputs: { ...inputs, "plan-hash": outputs["plan-hash"] } };
      await passes(again);
      return again;
    };
    await confirmed("deploy");
    await db.lines("UPDATE s.items SET city = 'WRONG'");
    await runLoad(db.target);
    expect((await run(await confirmed("undo"))).said).toContain("the one given is not this plan's");
    expect(await db.lines("SELECT city FROM daana_dw.view_item ORDER BY 1")).toEqual(["Bern", "Oslo"]);
    expect(await approvals(db)).toEqual(["deploy|0002_city|plan-hash|author|NULL", "undo|run 2|plan-hash|author|NULL"]);
  });
});

describe.skipIf(!hasServer)("on GitHub alone", () => {
  const inputs = { environment: "Production" };

  it("keeps an approval through a squash of iterations, and waits for a lagging list of pull requests", async () => {
    const { forge, db, v1, v2, lag, passes } = await start();
    const iterations = await adding(v2, "color");
    const squashed = await generated(withAttribute(withAttribute(v1, "city"), "color"), { name: "both" });
    const pull = forge.open(iterations).review("writer", "CHANGES_REQUESTED").review("writer");
    pull.push(replacing(iterations, squashed)).merge();
    lag.requests = 1;
    await passes();
    expect(await approvals(db)).toEqual(["deploy|0002_both|review|writer|1"]);
  });

  it("keeps an approval of YAML whose migration was committed afterwards", async () => {
    const { forge, db, v1, v2, passes } = await start();
    forge.open(withAttribute(v1, "city")).review("writer").push(v2).merge();
    await passes({ inputs: { mode: "migrate" } });
    expect(await applied(db)).toEqual(["0000_install", "0001_start", "0002_city"]);
    expect(await db.lines("SELECT count(*) FROM daana_metadata.runs")).toEqual(["0"]);
  });

  it("deploys a project in a folder, after a second pull request has mended its hand-written migration", async () => {
    const { forge, db, v1, v2, run, passes } = await start();
    const inFolder = (tree) => Object.fromEntries(Object.entries(tree).map(([path, text]) => [`dw/${path}`, text]));
    const how = { inputs: { "working-directory": "./dw/" } };
    forge.origin.commit("main", replacing(v1, inFolder(v1)));
    forge
      .open(inFolder(await addingSql(v2, "SELECT nonsense;")))
      .review("writer")
      .push({ note: "" })
      .merge();
    expect((await run(how)).said).toContain("nonsense");
    expect(await applied(db)).toEqual(["0000_install", "0001_start"]);
    forge
      .open(inFolder(await addingSql(v2, "SELECT 1;")))
      .review("admin")
      .merge();
    await passes(how);
    expect(await approvals(db)).toEqual(["deploy|0002_city|review|writer|1", "deploy|0003_by_hand|review|admin|2"]);
  });

  it("takes an environment's approval for a deploy and a rollback, which a re-run does not reverse", async () => {
    const { forge, db, v2, approveRun, run, passes } = await start();
    forge.open(v2).merge();
    approveRun("admin");
    await passes({ inputs: { ...inputs, mode: "migrate" } });
    await passes({ event: "manual", inputs: { ...inputs, mode: "rollback" } });
    expect((await run({ attempt: 2, inputs })).said).toContain("0002_city was rolled back");
    expect(await applied(db)).toEqual(["0000_install", "0001_start"]);
    expect(await approvals(db)).toEqual([
      "deploy|0002_city|environment|admin|NULL",
      "rollback|0002_city|environment|admin|NULL",
    ]);
  });

  it("takes a second person's approval of Copilot's pull request, or of its run", async () => {
    const { forge, db, v2, approveRun, passes } = await start();
    const byCopilot = { author: "Copilot", requestedBy: "author" };
    forge.open(v2, "", byCopilot).review("author").review("writer").merge();
    forge.open(await adding(v2, "color"), "", byCopilot).review("author");
    await passes();
    forge.pull(2).merge();
    approveRun("author");
    approveRun("admin");
    await passes({ actor: "writer", inputs });
    expect(await approvals(db)).toEqual([
      "deploy|0002_city|review|writer|1",
      "deploy|0003_color|environment|admin|NULL",
    ]);
  });

  it("warns in a scheduled load of a public repository whose schedule will be turned off", async () => {
    const { settings, passes } = await start();
    settings.repository.pushed_at = new Date(Date.now() - 45.5 * 86_400_000).toISOString();
    expect((await passes({ event: "schedule" })).said).toBe("");
    settings.repository.private = false;
    const { said, summary } = await passes({ event: "schedule" });
    for (const shown of [said, summary]) expect(shown).toContain("Nothing has been pushed for 45 days");
  });

  it("fails a load that would close every key, until that is approved", async () => {
    const { db, approveRun, run, passes } = await start();
    await runLoad(db.target);
    await db.lines("TRUNCATE s.items");
    expect((await run({ event: "schedule" })).said).toContain("allow-mass-close");
    approveRun("writer");
    await passes({ event: "manual", inputs: { ...inputs, mode: "execute", "allow-mass-close": "true" } });
    expect(await db.lines("SELECT count(*) FROM daana_dw.view_item")).toEqual(["0"]);
    expect(await approvals(db)).toEqual(["mass-close|NULL|environment|writer|NULL"]);
  });

  it("reports a load that fails after its migration with a place and a query, and no data", async () => {
    const { forge, db, v2, run, commentsOn } = await start();
    await db.lines("INSERT INTO s.items VALUES ('k-4711', 'Secret', 'Rome')");
    const pull = forge.open(v2).review("writer");
    pull.merge();
    const { status, log, summary, annotations, outputs } = await run();
    expect([status, outputs.applied]).toEqual([1, "1"]);
    expect(annotations[0]).toMatchObject({ file: "item.yaml", message: expect.stringContaining("SELECT") });
    expect(commentsOn(pull)[0]).toContain("Applied 1 migration, but the load failed");
    expect([log, summary, commentsOn(pull), readFileSync(outputs.report)].join()).not.toMatch(/k-4711|Secret|Rome/);
  });

  it("marks a warehouse on the first gated deploy, and not on an ungated one that cannot comment", async () => {
    const { forge, github, db, v2, passes } = await start();
    forge.open(v2).merge();
    github.permissions["pull-requests"] = "read";
    expect((await passes({ inputs: { gate: "none" } })).said).toContain("not posted on the pull request");
    expect([await applied(db), await isGated(db.target)]).toEqual([["0000_install", "0001_start", "0002_city"], false]);
    await passes();
    expect(await isGated(db.target)).toBe(true);
  });
});

describe.skipIf(!hasServer)("a nightly load that keeps going", () => {
  it("commits the rest, fails the step, and puts its warnings in the summary and the output", async () => {
    const db = await freshDatabase();
    const host = await onGitHub(db.url);
    const model = shop();
    model.entities[0].columns[1].tests = [{ unique: { severity: "warn" } }];
    model.entities[0].settings = { freshness: { warn_after: "1 day" } };
    const tree = await generated(projectFiles(model));
    await db.query(`${SHOP_SOURCES} UPDATE s.items SET city = 'Secret'; DROP TABLE s.owners`);
    await deployTree(db.target, tree);
    host.forge.origin.commit("main", tree);

    const { status, summary, log, outputs } = await host.run({
      inputs: { mode: "execute", gate: "none", "keep-going": "true" },
    });
    expect([status, outputs.errors, outputs.warnings]).toEqual([1, "1", "3"]);
    expect(summary).toMatch(
      /rows in run 1, with errors.*s.owners.*OWNER failed.*s.items is stale.*ITEM.city fails its unique test for 2 rows/s,
    );
    expect(summary + log).not.toContain("Secret");
    expect(await db.lines("SELECT count(*) FROM daana_dw.view_item")).toEqual(["2"]);
  });
});
