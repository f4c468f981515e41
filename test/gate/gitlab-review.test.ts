import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { startGitLab } from "../fake-gitlab/gitlab.ts";
import { TOKEN } from "../fake-gitlab/server.ts";
import { reportsIn } from "./hosts.ts";
import { adding, firstVersion, lastMigration, withAttribute } from "./shop.ts";

const writes = ({ requests }) => requests.filter((line) => !line.startsWith("GET"));
const codeQuality = ({ workspace }) => JSON.parse(readFileSync(`${workspace}/dmdl-reports/code-quality.json`, "utf8"));

async function start() {
  const gitlab = await startGitLab();
  const v1 = await firstVersion();
  gitlab.forge.origin.commit("main", v1);
  const misspelled = withAttribute(v1, "city");
  misspelled["item.yaml"] = misspelled["item.yaml"].replace("id: city", "id: cty");
  return { ...gitlab, v1, misspelled };
}

it("takes a merge request from red to green by its suggestion and a committed migration", async () => {
  const { forge, review, comments, threads, applySuggestion, misspelled } = await start();
  const pull = forge.open(misspelled);
  const red = await review(pull);
  expect(red.status, red.output).toBe(1);
  expect(red.output).not.toContain(TOKEN);
  expect(codeQuality(red)).toContainEqual(
    expect.objectContaining({ severity: "major", location: { path: "item.yaml", lines: { begin: 10 } } }),
  );
  expect(writes(await review(pull))).toEqual([]);

  const [typo] = threads(pull).filter(({ body }) => body.includes("cty"));
  applySuggestion(typo);
  await review(pull, { DMDL_MIGRATIONS: "commit" });
  expect(forge.origin.read(pull.branch, "dmdl.lock.json")).toContain("0002_");
  const green = await review(pull);
  expect(green.status, green.output).toBe(0);
  expect(typo.resolved).toBe(true);
  expect(comments(pull)).toEqual([expect.objectContaining({ body: expect.stringContaining("city") })]);
});

it("posts once, past pages of other notes, a forged marker, a rate limit and failures after writes", async () => {
  const { api, forge, review, comments, threads, commentAs, misspelled } = await start();
  const model = forge.open(misspelled);
  await review(model);
  const pull = forge.open(misspelled);
  for (let n = 0; n < 120; n++) commentAs(7, pull, comments(model)[0].body);
  api.fail(/GET .*diffs/, { status: 429, headers: { "retry-after": "0" } });
  api.fail(/POST .*notes/, { status: 502, afterHandling: true });
  api.fail(/POST .*discussions/, { status: 502, afterHandling: true });
  await review(pull);
  expect([comments(pull).length, threads(pull).length]).toEqual([121, threads(model).length]);
  expect(threads(pull).length).toBeGreaterThan(0);
  expect(writes(await review(pull))).toEqual([]);
});

it("anchors a finding on an unchanged line, and gives equal findings their own fingerprints", async () => {
  const { forge, review, threads, v1 } = await start();
  const todos = v1["item.yaml"].replace("[id]", "[id] # TODO check").replace("s.items", "s.items # TODO check");
  forge.origin.commit("main", { "item.yaml": todos });
  const pull = forge.open({ "item.yaml": todos.replace("on_missing: close", "on_missing: keep") });
  const items = codeQuality(await review(pull)).filter(({ check_name }) => check_name === "todo-comment");
  expect(items[0].description).toBe(items[1].description);
  expect(items[0].fingerprint).not.toBe(items[1].fingerprint);
  // The missing migration is reported at the table that changed, whose own line did not.
  expect(threads(pull)).toMatchObject([
    { body: expect.stringContaining("migration"), position: { old_line: 5, new_line: 5 } },
  ]);
});

it("anchors to the source branch's lines in a merged-results pipeline, and posts nothing from a merge train", async () => {
  const { forge, review, threads, v1, misspelled } = await start();
  const pull = forge.open(misspelled);
  const target = forge.origin.commit("main", { "item.yaml": `# One line more\n${v1["item.yaml"]}` });
  const merged = forge.origin.merge("main", pull.branch);
  const variables = (type: string) => ({
    CI_MERGE_REQUEST_EVENT_TYPE: type,
    CI_MERGE_REQUEST_SOURCE_BRANCH_SHA: pull.head,
    CI_MERGE_REQUEST_TARGET_BRANCH_SHA: target,
  });
  const train = await review(pull, variables("merge_train"), merged);
  expect([train.status, writes(train)]).toEqual([1, []]);
  await review(pull, variables("merged_result"), merged);
  expect(threads(pull).find(({ body }) => body.includes("cty")).position).toMatchObject({
    head_sha: pull.head,
    new_line: 10,
  });
});

it("reviews without a token, reading the base from git, and says why it posts nothing", async () => {
  const { forge, review, v1 } = await start();
  const v2 = await adding(v1, "city");
  const result = await review(forge.open(v2), { DMDL_GITLAB_TOKEN: undefined });
  expect([result.status, result.requests], result.output).toEqual([0, []]);
  const { summary, outputs } = reportsIn(result.workspace);
  expect(summary).toContain("additive");
  for (const shown of [summary, result.output]) expect(shown).toContain("clear its Protect variable box");
  expect(lastMigration(v2)).toContain(outputs.migration);
});
