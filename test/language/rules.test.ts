import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import * as rules from "../../src/language/rules/index.ts";
import { ownFile, ROOT } from "../support/project.ts";
import { CASES } from "./rule-cases.ts";
import { edited, read, startOf, unmarked, withFix } from "./support.ts";

it("has a file, failing and passing cases and a docs entry for each rule", () => {
  const ids = Object.values(rules)
    .map((rule) => rule.id)
    .sort();
  const files = readdirSync(`${ROOT}/src/language/rules`).map((file) => file.replace(".ts", ""));
  expect(files.filter((name) => !["index", "rule"].includes(name)).sort()).toEqual(ids);
  const tested = Object.keys(CASES).filter((id) => CASES[id].fails.length > 0 && CASES[id].passes.length > 0);
  expect(tested.sort()).toEqual(ids);
  const docs = ownFile("docs/findings.md");
  const sections = { error: docs.split("## Errors")[1], warning: docs.split("## Warnings")[1] };
  for (const { id, severity } of Object.values(rules))
    expect(sections[severity].split("\n## ")[0]).toContain(`| \`${id}\``);
});

describe.each(Object.entries(CASES))("%s", (id, { fails, passes, leaves }) => {
  it.each(fails.map(([says, ...edits], index) => ({ index, says, edits })))(
    "finds case $index: $says",
    async ({ says, edits }) => {
      const { at, files } = unmarked(edited(...edits));
      const { findings, project } = await read(files);
      expect(findings.map((finding) => `${finding.rule} ${startOf(finding)}`)).toEqual([`${id} ${at}`]);
      const [{ message, help, fix, severity }] = findings;
      expect(`${message}\n${help}`).toContain(says);
      expect(project === undefined).toBe(severity === "error");
      if (fix)
        expect((await read(withFix(files, fix))).findings.map(({ rule }) => rule)).toEqual(leaves ? [leaves] : []);
    },
  );

  it.each(passes.map((edits, index) => ({ index, edits })))("passes case $index", async ({ edits }) => {
    expect((await read(edited(...edits))).findings).toEqual([]);
  });
});
