import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { runAction } from "../fake-github/runner.ts";
import { CUSTOMER, inFolder, MODEL, mapped, ORDER, openThreads, repository, SHOP, writes } from "./repository.ts";

/** A branch that adds a mapped attribute, and a main that has since gained a change of its own. */
async function diverged() {
  const shop = await repository();
  shop.addAttribute("phone", "phone", "phone");
  const pull = shop.open("phone");
  shop.edit("main", ORDER, mapped("status"), mapped("status", "upper(status)"));
  await shop.migrate("main");
  return { ...shop, pull };
}

describe("events", () => {
  it.each([
    ["pull_request_target", () => ({ event: "pull_request_target" })],
    ["a checkout of the head", () => ({ checkout: "phone" })],
    ["a runner without git", () => ({ env: { PATH: "" } })],
  ])("shows only the pull request's own change under %s", async (_, overrides) => {
    const { pull } = await diverged();
    await pull.run(overrides());
    expect(pull.comments[0].body).toContain("**Model:** Adds `CUSTOMER.phone`.");
  });

  it("reviews a merge queue and a pushed branch without comments", async () => {
    const { github, origin } = await diverged();
    const queued = await runAction(github, {
      event: "merge_group",
      commit: origin.merge("main", "phone"),
      ref: "refs/heads/gh-readonly-queue/main/pr-1",
      payload: { merge_group: { base_sha: origin.sha("main") } },
    });
    const pushed = await runAction(github, { event: "push", commit: "phone", ref: "refs/heads/phone" });
    for (const run of [queued, pushed]) {
      expect([run.status, writes(run)]).toEqual([1, []]);
      expect(run.summary).toContain("**Model:** Adds `CUSTOMER.phone`.");
    }
  });

  it("leaves the comments to the newer run when the branch has moved on", async () => {
    const { github, pull, addAttribute } = await diverged();
    const stale = pull.event();
    addAttribute("phone", "fax");
    const run = await runAction(github, stale);
    expect([run.status, writes(run)]).toEqual([1, []]);
  });
});

describe("bases", () => {
  it("reviews a first pull request, whose base has no project", async () => {
    const { origin, open, migrate } = await repository({ "README.md": "Soon\n" }, { migrated: [] });
    origin.commit("first", SHOP);
    await migrate("first");
    const pull = open("first");
    expect((await pull.run()).status).toBe(0);
    expect(pull.comments[0].body).toContain("Add entity `CUSTOMER`");
  });

  it("passes the repair of a base that does not validate", async () => {
    const { open, edit } = await repository();
    edit("main", MODEL, "entities:", "entities: [");
    edit("repair", MODEL, "entities: [", "entities:");
    const pull = open("repair");
    expect((await pull.run()).status).toBe(0);
    expect(pull.comments[0].body).toContain("**Model:** No change to the model or its mappings.");
  });

  it("notices a deleted mapping, and fails on an edited migration", async () => {
    const { origin, open, edit } = await repository();
    origin.commit("deleted", { [ORDER]: null });
    edit("edited", "migrations/0001_initial.sql", "-- Down Migration", "SELECT 1;\n-- Down Migration");
    const [deleted, edited] = [open("deleted"), open("edited")];
    await deleted.run();
    expect(deleted.comments[0].body).toContain("Stop reading `ORDER`");
    expect((await edited.run()).annotations).toMatchObject([{ title: "migration-edited" }]);
    expect(edited.comments[0].body).not.toContain("Add entity");
  });

  it("reads a repository too large to list, and files too large for GraphQL", async () => {
    const others = Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`app/${index}`, ""]));
    const shop = await repository({ ...others, ...inFolder("data/dw", SHOP) }, { migrated: ["data/dw"] });
    Object.assign(shop.limits, { treeEntries: 20, graphqlText: 100 });
    shop.edit("upper", `data/dw/${CUSTOMER}`, mapped("city"), mapped("city", "upper(city)"));
    await shop.migrate("upper", "data/dw");
    const run = await shop.open("upper").run({ inputs: { "working-directory": "data/dw" } });
    expect(run.summary).toContain("| `city` from `shop.customers` | `upper(city)` from `shop.customers` |");
  });

  it.each(["pull_request", "pull_request_target"])("follows no link out of the repository under %s", async (event) => {
    const { origin, open } = await repository();
    const outside = join(origin.newFolder(), "notes.yaml");
    writeFileSync(outside, "private_words: 1\n");
    origin.commit("link", {
      [CUSTOMER]: { link: outside },
      [ORDER]: { link: "../order.txt" },
      "order.txt": SHOP[ORDER],
    });
    const run = await open("link").run({ event });
    expect(run.annotations).toMatchObject([{ title: "unknown-file", message: expect.stringContaining(CUSTOMER) }]);
    expect(run.log + run.summary).not.toContain("private_words");
  });
});

describe("a host that fails", () => {
  it("gives a fork's read-only token the annotations and the summary", async () => {
    const { github, open, addAttribute, migrate } = await repository();
    github.permissions = { contents: "read", "pull-requests": "read" };
    addAttribute("phone", "phone");
    await migrate("phone");
    const run = await open("phone", { fork: true }).run();
    expect(run).toMatchObject({ status: 0, annotations: [{ title: "unmapped-attribute" }] });
    expect(run.summary).toContain("Ready to merge, with 1 warning");
    expect(run.log).toContain("The token may not comment");
  });

  it("writes once when a 502 follows a write that succeeded, or stands in for one", async () => {
    const { github, pull } = await diverged();
    github.fail(/POST .*comments$/, { status: 502, afterHandling: true });
    github.fail(/POST .*reviews$/, { status: 502 });
    github.fail(/POST .*reviews$/, { status: 502, afterHandling: true });
    await pull.run();
    expect([pull.comments.length, pull.reviews, openThreads(pull).length]).toEqual([1, 1, 1]);
  });

  it("waits out a short rate limit, and not a long one", async () => {
    const { github, pull } = await diverged();
    github.fail(/POST .*comments$/, { status: 403, headers: { "retry-after": "0" } });
    const reset = String(Math.round(Date.now() / 1000) + 3000);
    github.fail(/reviews$/, { status: 403, headers: { "x-ratelimit-remaining": "0", "x-ratelimit-reset": reset } });
    const run = await pull.run();
    expect([pull.comments.length, pull.reviews]).toEqual([1, 0]);
    expect(run.log).toContain("comments are not up to date");
  });

  it("still judges the checkout when GitHub is down", async () => {
    const { github, pull } = await diverged();
    github.fail(/./, { status: 503, times: Infinity, headers: {} });
    const run = await pull.run();
    expect(run).toMatchObject({ status: 1, annotations: [{ title: "migration-missing" }] });
    expect(run.summary).toContain("The base could not be read");
  });
});

describe("migrations: commit", () => {
  const inputs = { migrations: "commit" };

  it("commits what the next review accepts", async () => {
    const { github, origin, open, addAttribute } = await repository();
    github.permissions.contents = "write";
    addAttribute("phone", "phone", "phone");
    const pull = open("phone");
    expect((await pull.run({ inputs })).status).toBe(0);
    expect(pull.comments[0].body).toContain("committed by this review");
    expect(origin.read("phone", "migrations/0002_add_customer_phone.sql")).toContain("Add");
    const { head } = pull;
    expect([(await pull.run({ inputs })).status, pull.head]).toEqual([0, head]);
  });

  it("commits nothing breaking, nothing on an old base, and nothing without the right to", async () => {
    const { github, open, pull, addAttribute, edit } = await diverged();
    addAttribute("fax", "fax", "fax");
    edit("retype", MODEL, "NUMBER", "STRING");
    const refusal = async (one) => {
      const { head } = one;
      const run = await one.run({ inputs });
      expect([run.status, one.head]).toEqual([1, head]);
      return run.summary;
    };
    expect(await refusal(open("fax"))).toContain("`contents: write`");
    github.permissions.contents = "write";
    expect(await refusal(pull)).toContain("the base has newer migrations");
    expect(await refusal(open("retype"))).toContain("accepted by a person");
    expect(await refusal(open("fax", { fork: true }))).toContain("fork");
  });
});
