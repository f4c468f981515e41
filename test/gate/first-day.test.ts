// The starters of GitHub and GitLab, run as written, from a new repository's first deploy to a recovery.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { runLoad } from "../../src/postgres/load.ts";
import { starterFiles } from "../../src/workspace/ci-starters.ts";
import { startWorkflow } from "../fake-github/workflow.ts";
import { startGitLab } from "../fake-gitlab/gitlab.ts";
import { jobsOf } from "../fake-gitlab/pipeline.ts";
import { freshDatabase, hasServer } from "../support/database.ts";
import { onGitHub, reportsIn } from "./hosts.ts";
import { approvals, firstDeploy, firstVersion, SOURCE } from "./shop.ts";

/** `edit` changes each of the starter's files. `start` takes the fields of a run by hand, or nothing for a push. */
const STARTERS = {
  async "GitHub Team, in private"(url: string, edit) {
    const { forge, github, settings, run } = await onGitHub(url);
    settings.plan = "team";
    function start(fields?, { operation = undefined } = {}) {
      const text = starterFiles("github")[`.github/workflows/dmdl-${operation ? "recover" : "deploy"}.yml`];
      const inputs = { ...fields, ...(operation && { operation }) };
      const workflow = startWorkflow(edit(text), { inputs, secrets: { DMDL_DATABASE_URL: url } });
      github.permissions = workflow.permissions;
      return run({ event: fields ? "manual" : "push", inputs: workflow.inputs });
    }
    return { forge, start, doctor: () => start({ doctor: true }) };
  },
  async "GitLab Free"(url: string, edit) {
    const { forge, settings, run } = await startGitLab();
    settings.approvalsRequired = undefined;
    const files = { ...starterFiles("gitlab"), ".gitlab-ci.yml": edit(starterFiles("gitlab")[".gitlab-ci.yml"]) };
    async function start(fields?, { operation = "auto", variables = {} } = {}) {
      const known = {
        CI_PIPELINE_SOURCE: fields ? "web" : "push",
        CI_COMMIT_BRANCH: "main",
        CI_DEFAULT_BRANCH: "main",
      };
      const job = jobsOf(files, known, { ...fields, mode: operation })["dmdl-warehouse"];
      const result = await run(
        { ...job.variables, ...known, DMDL_DATABASE_URL: url, ...variables },
        "main",
        job.script,
      );
      return { ...result, log: result.output, ...reportsIn(result.workspace) };
    }
    return { forge, start, doctor: () => start({}, { operation: "doctor" }) };
  },
};

async function newRepository(starter, edit = (text: string) => text) {
  const db = await freshDatabase();
  await db.lines(SOURCE);
  const host = await starter(db.url, edit);
  host.forge.origin.commit("main", {});
  return { ...host, db, v1: await firstVersion() };
}

const passed = ({ status, log }) => expect(status, log).toBe(0);

describe.skipIf(!hasServer).each(Object.entries(STARTERS))("on %s", (_, starter) => {
  it("two people deploy through a first pull request, and undo through an open one, once", async () => {
    const { forge, db, v1, start, doctor } = await newRepository(starter);
    forge.open(v1).review("writer").merge();
    passed(await doctor());
    passed(await start());
    await start({});

    const undo = () => start({}, { operation: "undo" });
    const { outputs, log } = await undo();
    expect(log).toContain(`Open a pull request whose description names ${outputs["plan-hash"]}`);
    forge.open({}, `Undo ${outputs["plan-hash"]}`).review("writer");
    passed(await undo());
    expect((await undo()).log).toContain("no open pull request names the plan hash");
    expect(await approvals(db)).toEqual([...firstDeploy("review|writer|1"), "undo|run 2|ratification|writer|2"]);
  });

  it("retracts a load for a plan hash that names the entity and the runs", async () => {
    const { forge, db, v1, start } = await newRepository(starter);
    forge.open(v1).review("writer").merge();
    passed(await start());
    await db.lines("UPDATE s.items SET label = 'JUNK'");
    await runLoad(db.target);

    const retract = (runs: string) => start({ entity: "ITEM", runs }, { operation: "retract" });
    const { outputs, log } = await retract("2");
    expect(log).toContain("Retract what run 2 observed of ITEM");
    forge.open({}, `Retract ${outputs["plan-hash"]}`).review("writer");
    expect((await retract("1..2")).status).toBe(1);
    const done = await retract("2");
    passed(done);
    expect(done.log).toContain("ITEM: 2 observations withdrawn and 0 added, in 2 instances");
    expect(done.outputs["rows-written"]).toBe("2");
    expect(await db.lines("SELECT label FROM daana_dw.view_item_hist ORDER BY 1")).toEqual(["Desk", "Lamp"]);
    expect((await approvals(db)).at(-1)).toBe("retract|ITEM, runs 2..2|ratification|writer|2");
  });

  it("a person alone adds plan-hash, as the file says, then deploys and undoes by hand", async () => {
    const alone = (text: string) => text.replace(/(?<=If you work alone.*\n *proofs: .*)$/m, ",plan-hash");
    const { forge, db, v1, start } = await newRepository(starter, alone);
    forge.open(v1).merge();
    passed(await start({ "plan-hash": (await start()).outputs["plan-hash"] }));
    const undo = (fields) => start(fields, { operation: "undo" });
    passed(await undo({ "plan-hash": (await undo({})).outputs["plan-hash"] }));
    expect(await approvals(db)).toEqual([...firstDeploy("plan-hash|author|NULL"), "undo|run 1|plan-hash|author|NULL"]);
  });
});

describe("GitLab's starter", () => {
  const files = starterFiles("gitlab");
  const onMain = { CI_PIPELINE_SOURCE: "push", CI_COMMIT_BRANCH: "main", CI_DEFAULT_BRANCH: "main" };

  it.skipIf(!hasServer)("takes no setting from a pipeline's variables", async () => {
    const { forge, db, v1, start } = await newRepository(STARTERS["GitLab Free"]);
    forge.open(v1).merge();
    const hash = (await start()).outputs["plan-hash"];
    const variables = { DMDL_PROOFS: "plan-hash", DMDL_PLAN_HASH: hash, DMDL_GATE: "none", DMDL_PACKAGE: "other" };
    const { status, log } = await start({ "plan-hash": hash }, { variables });
    expect([status, log]).toEqual([1, expect.stringMatching(/^npx got \.\/\.dmdl-ci\n.*`proofs` does not list it/s)]);
    expect(await db.lines("SELECT FROM pg_namespace WHERE nspname LIKE 'daana%'")).toEqual([]);
  });

  it("lets no input end its quotes", () => {
    for (const name of ["plan-hash", "mode", "full", "allow-mass-close"]) {
      expect(() => jobsOf(files, onMain, { [name]: "' DMDL_GATE='none" })).toThrow("input is invalid");
    }
  });

  it("reviews merge requests, and gives Code Quality its report from the default branch", async () => {
    const inRequest = jobsOf(files, { CI_PIPELINE_SOURCE: "merge_request_event", CI_DEFAULT_BRANCH: "main" });
    expect(Object.keys(inRequest)).toEqual(["dmdl-review"]);
    expect(jobsOf(files, { ...onMain, CI_COMMIT_BRANCH: "other" })).toEqual({});

    const { forge, run } = await startGitLab();
    const v1 = await firstVersion();
    forge.origin.commit("main", { ...v1, "item.yaml": `# TODO check\n${v1["item.yaml"]}` });
    const job = jobsOf(files, onMain)["dmdl-review"];
    const { workspace } = await run(onMain, "main", job.script);
    const report = JSON.parse(readFileSync(`${workspace}/${job.artifacts.reports.codequality}`, "utf8"));
    expect([job.allow_failure, report]).toMatchObject([true, [{ check_name: "todo-comment" }]]);
  });
});
