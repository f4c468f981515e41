import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Ajv } from "ajv";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { withDisplayPaths } from "../../src/report/findings.ts";
import { renderJunit } from "../../src/report/junit.ts";
import { renderSarif } from "../../src/report/sarif.ts";
import { edited, read, SHIP } from "../language/support.ts";
import { findProgram } from "../support/server.ts";

async function someFindings() {
  const { findings } = await read(edited([SHIP, "id: flag", "id: flags # TODO <b>&\u0001 {0} [a](b)"]));
  return withDisplayPaths(findings, (file) => `my dw/${file}`);
}

it("writes SARIF that its schema accepts", async () => {
  const path = createRequire(import.meta.url).resolve("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json");
  const { $schema, id, ...schema } = JSON.parse(readFileSync(path, "utf8"));
  const validate = new Ajv({ strict: false, validateFormats: false, unicodeRegExp: false }).compile(schema);
  const log = JSON.parse(renderSarif(await someFindings()));
  expect([validate(log), validate(JSON.parse(renderSarif([]))), validate({ ...log, runs: [{}] })]).toEqual([
    true,
    true,
    false,
  ]);
  expect(log.runs[0].results).toMatchObject([
    {
      ruleId: "unknown-attribute",
      level: "error",
      locations: [
        {
          physicalLocation: {
            artifactLocation: { uri: "my%20dw/mappings/ship.yaml" },
            region: { startLine: 10, startColumn: 17, endColumn: 22 },
          },
        },
      ],
      fixes: [{ artifactChanges: [{ replacements: [{ insertedContent: { text: "flag" } }] }] }],
    },
    { level: "warning", message: { text: expect.stringContaining("{{0}} \\[a\\](b)") } },
  ]);
});

describe.skipIf(!findProgram("chromium"))("in a browser", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findProgram("chromium") });
  });
  afterAll(() => browser.close());

  it("JUnit reports parse as XML", async () => {
    const page = await browser.newPage();
    const outcomes = (xml) =>
      page.evaluate((text) => {
        const report = new DOMParser().parseFromString(text, "text/xml");
        const cases = [...report.querySelectorAll("parsererror, testcase")].map(
          ({ firstElementChild: child }) => child?.tagName ?? "passed",
        );
        return [report.documentElement.getAttribute("failures"), ...cases];
      }, xml);
    const findings = await someFindings();
    expect(await outcomes(renderJunit(findings))).toEqual(["1", "failure", "skipped"]);
    expect(await outcomes(renderJunit(findings, true))).toEqual(["2", "failure", "failure"]);
    expect(await outcomes(renderJunit([]))).toEqual(["0", "passed"]);
  });
});
