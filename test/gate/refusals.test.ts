import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { formatLock } from "../../src/migrations/chain/lock.ts";
import { blueprintAfter, parseMigration, seal } from "../../src/migrations/chain/migration.ts";
import { writeMigration } from "../../src/migrations/chain/write.ts";
import { runLoad } from "../../src/postgres/load.ts";
import { runAction } from "../fake-github/runner.ts";
import { createDatabase, freshDatabase, hasServer, PASSWORD, type TestDatabase } from "../support/database.ts";
import { HOSTS, onGitHub } from "./hosts.ts";
import {
  APPROVED,
  adding,
  addingSql,
  deployTree,
  fingerprint,
  firstVersion,
  generated,
  lastHash,
  lastMigration,
  replacing,
  SOURCE,
  type Tree,
  withAttribute,
} from "./shop.ts";

const NO_APPROVAL = /#1 has no approval from a person with write access/;
const CHANGED = /writer approved #1 at \w+, and its changes are no longer the same/;
const BY_ENVIRONMENT = { proofs: "environment", environment: "production" };
const BY_HASH = { proofs: "plan-hash" };

/** Slips SQL into a generated migration, and makes its hash and the lock agree. */
function doctored(tree) {
  const path = lastMigration(tree);
  const { name, hash, text } = parseMigration(path.slice("migrations/".length, -".sql".length), tree[path]);
  const forged = seal(
    name,
    text.replaceAll(hash, "0".repeat(64)).replace("-- Down Migration", "DELETE FROM s.items;\n$&"),
  );
  return { ...tree, [path]: forged.text, "dmdl.lock.json": tree["dmdl.lock.json"].replace(hash, forged.hash) };
}

/** Generates the last migration again from a layout that a person wrote, and makes the lock agree. */
function relaidOut(tree, edit) {
  const paths = Object.keys(tree).filter((path) => path.startsWith("migrations/"));
  const chain = paths
    .sort()
    .map((path) => parseMigration(path.slice("migrations/".length, -".sql".length), tree[path]));
  const earlier = chain.slice(0, -1);
  const after = blueprintAfter(chain);
  edit(after.layout);
  const forged = writeMigration(earlier, { name: chain.at(-1).name, intent: chain.at(-1).intent, after }).migration;
  return { ...tree, [paths.at(-1)]: forged.text, "dmdl.lock.json": formatLock([...earlier, forged], after) };
}

/** Each case prepares the host and gives how the run starts. `v1` is deployed, and `v2` adds an attribute. */
const ON_BOTH = [
  ["no approval", NO_APPROVAL, ({ forge, v2 }) => void forge.open(v2).review("writer", "COMMENTED").merge()],
  ["the author's own approval", NO_APPROVAL, ({ forge, v2 }) => void forge.open(v2).review("author").merge()],
  [
    "a stranger's and a reader's approval",
    NO_APPROVAL,
    ({ forge, v2 }) => void forge.open(v2).review("stranger").review("reader").merge(),
  ],
  ["a bot's approval", NO_APPROVAL, ({ forge, v2 }) => void forge.open(v2).review("robot").merge()],
  [
    "an approval of earlier content",
    CHANGED,
    async ({ forge, v1, v2 }) =>
      void forge
        .open(v2)
        .review("writer")
        .push(await adding(v1, "city", "color"))
        .merge(),
  ],
  [
    "changes requested",
    /admin requested changes to #1/,
    ({ forge, v2 }) => void forge.open(v2).review("admin", "CHANGES_REQUESTED").review("writer").merge(),
  ],
  [
    "a direct push, whose pull request is approved but open",
    /did not come in through a merged pull request/,
    ({ forge, v2 }) => void forge.origin.git(["update-ref", "refs/heads/main", forge.open(v2).review("writer").head]),
  ],
  [
    "a hash that was added to a description after its approval",
    /#2 names its hash, but writer approved #2 before its description was edited/,
    ({ forge, v2 }) => {
      forge.open(v2).merge();
      forge.open({ "README.md": "Hello" }).review("writer").describe(lastHash(v2)).merge();
    },
  ],
  [
    "a hash that was added after the approval by an edit that also ticks a box",
    /writer approved #1 before its description was edited/,
    ({ forge, v2 }) => {
      const pull = forge.open({ "README.md": "Hello" }, "- [ ] Tested").review("writer");
      pull.merge();
      forge.push(v2, "author");
      pull.describe(`- [x] Tested\n\n${lastHash(v2)}`);
    },
  ],
  [
    "an approval from before a stacked pull request was moved to the default branch",
    /0002_city: writer approved #2 against a base that already held it(?!.*0003_color:)/s,
    async ({ forge, v2 }) => {
      const onto = forge.open(v2);
      forge
        .open(await adding(v2, "color"), "", { onto })
        .review("writer")
        .retarget()
        .merge("squash");
    },
  ],
  [
    "the same, with the two migrations made into one afterwards",
    /writer approved #2 at \w+, and its changes are no longer the same/,
    async ({ forge, v1, v2 }) => {
      const pull = forge.open(await adding(v2, "color"), "", { onto: forge.open(v2) }).review("writer");
      pull
        .retarget({ automatic: true })
        .forcePush(await generated(withAttribute(withAttribute(v1, "city"), "color")))
        .merge();
    },
  ],
  [
    "an approved pull request that only touches the file of an unapproved migration",
    /writer approved #2 against a base that already held it/,
    ({ forge, v2 }) => {
      const path = lastMigration(v2);
      forge.open(v2).merge();
      forge
        .open({ [path]: v2[path].replaceAll("\n", "\r\n") })
        .review("writer")
        .merge();
    },
  ],
  [
    "an approval by the person who pushed the migration to another's pull request",
    /writer approved #1 and also pushed some of its changes/,
    ({ forge, v2 }) => void forge.open({ "README.md": "Hello" }).push(v2, "writer").review("writer").merge(),
  ],
  [
    "one approval of a bot's pull request",
    /nobody is known to be behind robot, so #1 needs two approvals/,
    ({ forge, v2 }) => void forge.open(v2, "", { author: "robot" }).review("writer").merge(),
  ],
  [
    "a request for changes that the author took off after another's approval",
    /admin requested changes to #1/,
    ({ forge, v2 }) =>
      void forge.open(v2).review("writer").review("admin", "CHANGES_REQUESTED").clearReview("author").merge(),
  ],
  [
    "a ratification that the migration's author approved",
    /author approved #2 and also wrote it/,
    ({ forge, v2 }) => {
      forge.open(v2).merge();
      forge.open({ "README.md": "Hello" }, lastHash(v2), { author: "writer" }).review("author").merge();
    },
  ],
  [
    "a ratification of a direct push that its pusher approved",
    /admin approved #1 and also wrote it/,
    ({ forge, v2 }) => {
      forge.push(v2, "admin");
      forge.push({ "NOTES.md": "Hello" }, "writer");
      forge.open({ "README.md": "Hello" }, lastHash(v2)).review("admin").merge();
    },
  ],
  [
    "a ratification over a request for changes",
    /admin requested changes to #1 and has not approved #2/,
    ({ forge, v2 }) => {
      forge.open(v2).review("admin", "CHANGES_REQUESTED").merge();
      forge.open({ "README.md": "Hello" }, lastHash(v2)).review("writer").merge();
    },
  ],
  [
    "an undo whose hash was approved by the person who starts it",
    /writer approved #1 and also started this run/,
    async ({ forge, run }) => {
      const how = { event: "manual", actor: "writer", inputs: { mode: "undo" } };
      forge.open({}, (await run(how)).outputs["plan-hash"]).review("writer");
      return how;
    },
  ],
  [
    "a stale plan hash",
    /the one given is not this plan's/,
    async ({ forge, v2, run }) => {
      forge.open(v2).merge();
      const { outputs } = await run({ inputs: BY_HASH });
      forge.open(await adding(v2, "color")).merge();
      return { event: "manual", inputs: { ...BY_HASH, "plan-hash": outputs["plan-hash"] } };
    },
  ],
  [
    "another branch",
    /only the default branch .* on 'change-1'/,
    ({ forge, v2 }) => ({ event: "manual", branch: forge.open(v2).review("writer").branch }),
  ],
  [
    "an API outage",
    /Start the run again once the API answers/,
    ({ forge, v2, failEverything }) => {
      forge.open(v2).review("writer").merge();
      failEverything(503);
    },
  ],
];

const ON_GITHUB = [
  [
    "a dismissed approval",
    NO_APPROVAL,
    ({ forge, v2 }) => void forge.open(v2).review("writer").clearReview("admin").merge(),
  ],
  [
    "hand-written SQL that changed after the approval",
    CHANGED,
    async ({ forge, v1 }) => {
      const pull = forge.open(await addingSql(v1, "SELECT 1;")).review("writer");
      pull.push(await addingSql(v1, "DELETE FROM s.items;")).merge();
    },
  ],
  [
    "SQL slipped into a generated migration after the approval",
    CHANGED,
    ({ forge, v2 }) => void forge.open(v2).review("writer").push(doctored(v2)).merge(),
  ],
  [
    "a layout that was edited after the approval",
    CHANGED,
    ({ forge, v2 }) => {
      const edited = relaidOut(v2, (layout) => layout.targetProfiles.push("payroll"));
      forge.open(v2).review("writer").push(edited).merge();
    },
  ],
  [
    "a hash that the rendered description hides",
    NO_APPROVAL,
    ({ forge, v2 }) => {
      forge.open(v2).merge();
      forge
        .open(
          { "README.md": "Hello" },
          '<!--\nH\n--> [a](H) <a title="H">b</a>\n\n[//]: # (H)'.replaceAll("H", lastHash(v2)),
        )
        .review("writer")
        .merge();
    },
  ],
  [
    "an old checkout, whose approved migration has been replaced",
    /This checkout is old/,
    async ({ forge, v1, v2 }) => {
      const commit = forge.open(v2).review("writer").merge();
      forge
        .open(replacing(v2, await generated(withAttribute(v1, "color"))))
        .review("writer")
        .merge();
      return { commit };
    },
  ],
  [
    "YAML that differs from the last migration",
    /generate migration/,
    ({ forge, v2 }) => void forge.open(withAttribute(v2, "color")).review("writer").merge(),
  ],
  [
    "a token that may not read pull requests",
    /Let the token read/,
    ({ forge, v2, github }) => {
      forge.open(v2).review("writer").merge();
      github.permissions = { contents: "read" };
    },
  ],
  [
    "an unprotected environment",
    /'open' has no required reviewers/,
    ({ forge, v2, approveRun }) => {
      forge.open(v2).merge();
      approveRun("writer", "open");
      return { inputs: { ...BY_ENVIRONMENT, environment: "open" } };
    },
  ],
  [
    "a run approved by its actor, by a bot, for another environment, or rejected",
    /nobody but author, who started it, has approved this run/,
    ({ forge, v2, approveRun }) => {
      forge.open(v2).merge();
      approveRun("author");
      approveRun("robot");
      approveRun("writer", "staging");
      approveRun("admin", "production", "rejected");
      return { inputs: BY_ENVIRONMENT };
    },
  ],
  [
    "the approval of the person who asked Copilot for the pull request",
    NO_APPROVAL,
    ({ forge, v2 }) => void forge.open(v2, "", { author: "Copilot", requestedBy: "writer" }).review("writer").merge(),
  ],
  [
    "an approval by the person who committed the migration to a fork's pull request",
    /writer approved #1 and also pushed/,
    ({ forge, v2 }) => {
      Object.assign(forge.open({ "README.md": "Hello" }), { fromFork: true })
        .push(v2, "writer")
        .review("writer")
        .merge();
    },
  ],
  ...Object.entries({
    "opened its pull request": ({ forge, v2 }) => forge.open(v2).merge(),
    "asked Copilot for it": ({ forge, v2 }) => forge.open(v2, "", { author: "Copilot", requestedBy: "author" }).merge(),
    "pushed it to a colleague's": ({ forge, v2 }) => forge.open({}, "", { author: "admin" }).push(v2, "author").merge(),
    "pushed it directly": ({ forge, v2 }) => forge.push(v2, "author"),
  }).map(([how, arrange]) => [
    `a run that another started, approved by the person who ${how}`,
    /author approved this run and also wrote 0002_city/,
    (host) => {
      arrange(host);
      host.approveRun("author");
      return { actor: "github-merge-queue[bot]", inputs: BY_ENVIRONMENT };
    },
  ]),
  [
    "an approved run, over a request for changes",
    /environment: 0002_city: admin requested changes to #1/,
    ({ forge, v2, approveRun }) => {
      forge.open(v2).review("admin", "CHANGES_REQUESTED").merge();
      approveRun("writer");
      return { inputs: BY_ENVIRONMENT };
    },
  ],
  [
    "an approved run of a bot's pull request",
    /nobody is known to be behind robot, so the approver may have written it/,
    ({ forge, v2, approveRun }) => {
      forge.open(v2, "", { author: "robot" }).merge();
      approveRun("writer");
      return { inputs: BY_ENVIRONMENT };
    },
  ],
  [
    "the right plan hash, where `proofs` does not list it",
    /it was given, but `proofs` does not list it/,
    async ({ forge, v2, run }) => {
      forge.open(v2).merge();
      const { outputs } = await run({ inputs: { mode: "plan" } });
      return { event: "manual", inputs: { "plan-hash": outputs["plan-hash"] } };
    },
  ],
  [
    "the right plan hash, on a push",
    /only in a run started by hand/,
    async ({ forge, v2, run }) => {
      forge.open(v2).merge();
      const { outputs } = await run({ inputs: { mode: "plan" } });
      return { inputs: { ...BY_HASH, "plan-hash": outputs["plan-hash"] } };
    },
  ],
  [
    "gate: none",
    /This warehouse is gated/,
    ({ forge, v2 }) => {
      forge.open(v2).merge();
      return { inputs: { gate: "none" } };
    },
  ],
  ["a load with gate: none", /This warehouse is gated/, () => ({ event: "schedule", inputs: { gate: "none" } })],
  ["an undo on a push", /only when started by hand/, () => ({ inputs: { mode: "undo" } })],
  [
    "a retraction on a push",
    /only when started by hand/,
    () => ({ inputs: { mode: "retract", entity: "ITEM", runs: "1" } }),
  ],
  [
    "a retraction without its runs",
    /needs runs/,
    () => ({ event: "manual", inputs: { mode: "retract", entity: "ITEM" } }),
  ],
  ["a rollback without proof", /Roll back 0001_start/, () => ({ event: "manual", inputs: { mode: "rollback" } })],
  [
    "an undo on the second attempt of an approved run",
    /only on a run's first attempt/,
    ({ approveRun }) => {
      approveRun("writer");
      return { event: "manual", attempt: 2, inputs: { ...BY_ENVIRONMENT, mode: "undo" } };
    },
  ],
  [
    "a mass close without proof",
    /closing every key/,
    () => ({ event: "schedule", inputs: { "allow-mass-close": "true" } }),
  ],
  ["an empty secret", /database URL .* is empty/, () => ({ inputs: { "database-url": "" } })],
  [
    "no database but the embedded one",
    /gone when the job ends/,
    () => ({ inputs: { "database-url": "from-profile" } }),
  ],
  ["a misspelled gate", /gate is 'requird', and must be one of/, () => ({ inputs: { gate: "requird" } })],
];

const ON_GITLAB = [
  [
    "an approval without a time",
    /at a commit that the host cannot name/,
    ({ forge, gitlab, v2 }) => {
      gitlab.features.approvedAt = false;
      forge.open(v2).review("writer").merge();
    },
  ],
  [
    "an approval in the name of the token's owner",
    /writer approved #1 but owns the pipeline's token/,
    ({ forge, settings, v2 }) => {
      settings.token.owner = "writer";
      forge.open(v2).review("writer").merge();
    },
  ],
  [
    "one approval of a merge request in the name of the token's owner",
    /nobody is known to be behind writer/,
    ({ forge, settings, v2 }) => {
      settings.token.owner = "writer";
      forge.open(v2, "", { author: "writer" }).review("author").merge();
    },
  ],
];

describe.skipIf(!hasServer)("the gate refuses, and touches nothing", () => {
  let db: TestDatabase;
  let trees: { v1: Tree; v2: Tree };
  let before: string[];
  beforeAll(async () => {
    db = await createDatabase();
  });
  afterAll(() => db.drop());

  async function prepared(start) {
    if (!trees) {
      const v1 = await firstVersion();
      trees = { v1, v2: await adding(v1, "city") };
      await db.lines(SOURCE);
      await deployTree(db.target, v1, { pipeline: APPROVED });
      await runLoad(db.target);
      before = await fingerprint(db);
    }
    const host = await start(db.url);
    host.forge.origin.commit("main", trees.v1);
    return { ...host, ...trees };
  }

  for (const [name, start] of Object.entries(HOSTS)) {
    it.each([...ON_BOTH, ...(name === "GitHub" ? ON_GITHUB : ON_GITLAB)])(
      `on ${name}: %s`,
      async (_, reason, arrange) => {
        const host = await prepared(start);
        const { status, said, log } = await host.run(await arrange(host));
        expect(said).toMatch(reason);
        expect(status).toBe(1);
        expect(log).not.toContain(encodeURIComponent(PASSWORD));
        expect(await fingerprint(db)).toEqual(before);
      },
    );
  }

  it.each(["pull_request", "pull_request_target", "merge_group"])("a %s event, even with gate: none", async (event) => {
    const { forge, github, conversation, v2 } = await prepared(onGitHub);
    const pull = forge.open(v2).review("writer");
    const inputs = { mode: "deploy", gate: "none", "database-url": db.url };
    const { status, log } = await runAction(github, { ...conversation(pull.number).event(event), inputs });
    expect([status, log]).toEqual([1, expect.stringContaining("never opened for a pull request")]);
    expect(await fingerprint(db)).toEqual(before);
  });

  it("a first deploy, and prints the plan, its hash and the ways forward", async () => {
    const empty = await freshDatabase();
    const { forge, run, commentsOn } = await onGitHub(empty.url);
    const v1 = await firstVersion();
    forge.origin.commit("main", { "README.md": "Hello" });
    const pull = forge.open(v1);
    pull.merge();
    const { status, said, summary, outputs } = await run();
    expect(status).toBe(1);
    expect(outputs).toMatchObject({ applied: "0", "plan-hash": expect.stringMatching(/^\w{16}$/) });
    for (const shown of [said, summary, commentsOn(pull)[0]]) {
      expect(shown).toContain(`Plan:\n  Apply 0000_install\n  Apply 0001_start\nPlan hash: ${outputs["plan-hash"]}`);
      expect(shown).toMatch(new RegExp(`whose description names \\w{64} and ${lastHash(v1)}`));
    }
    expect(await fingerprint(empty)).toEqual([]);
  });
});
