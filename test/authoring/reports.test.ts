import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { Ajv } from "ajv";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { renderCatalogue } from "../../src/report/catalogue/page.ts";
import { withDisplayPaths } from "../../src/report/findings.ts";
import { renderJunit } from "../../src/report/junit.ts";
import { renderSarif } from "../../src/report/sarif.ts";
import { definitionOf, edited, MODEL, read, SHIP } from "../language/support.ts";
import { scratchProject } from "../support/project.ts";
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

  async function open(definition) {
    const project = scratchProject({ "page.html": renderCatalogue(definition) });
    const page = await browser.newPage();
    const events = [];
    page.on("request", (request) => request.isNavigationRequest() || events.push(request.url()));
    page.on("pageerror", (error) => events.push(error));
    await page.goto(pathToFileURL(project.path("page.html")).href);
    return { page, events };
  }

  it("the catalogue shows lineage, searches, links from its diagram and runs nobody's text", async () => {
    const hostile = `</td></script><img src=x onerror="document.title='x'">`;
    const { page, events } = await open(
      await definitionOf(
        edited(
          [MODEL, "A vessel", JSON.stringify(hostile)],
          [MODEL, "Its berth", JSON.stringify(hostile)],
          [MODEL, "PORT}\n", "PORT}\n    - {name: TOWS, definition: d, source_entity: SHIP, target_entity: SHIP}\n"],
          [SHIP, "expression: country", "expression: coalesce(country, home, '<i>')"],
        ),
      ),
    );
    expect(await page.locator("#SHIP header p").innerText()).toBe(hostile);
    expect(await page.locator('[id="SHIP.flag"] .source').allInnerTexts()).toEqual([
      "sea.ships.country",
      "sea.ships.home",
    ]);
    expect(await page.locator("figure text").allTextContents()).toEqual(["LIES_IN", "SHIP", "↻ TOWS", "PORT"]);
    expect(await page.locator("tr", { hasText: "TOWS" }).innerText()).toContain("not mapped");

    await page.locator("figure a", { hasText: "PORT" }).click();
    expect(page.url()).toMatch(/#PORT$/);
    await page.keyboard.type("/SHIP ships.TONS");
    expect(await page.locator("tbody tr:visible").evaluateAll((rows) => rows.map((row) => row.id))).toEqual([
      "SHIP.weight",
    ]);
    expect(await page.locator("nav a:visible").allInnerTexts()).toEqual(["SHIP"]);
    await page.fill("input", "submarine");
    expect(await page.locator("output").innerText()).toBe("0 matches");
    expect(events).toEqual([]);
  });

  it("a large model has a diagram for each entity, whatever its id", async () => {
    const {
      entities: [, port],
      ...definition
    } = await definitionOf(edited());
    const ids = ["constructor", "__proto__", ...Array.from({ length: 80 }, (_, index) => `E${index}`)];
    const relationships = ids
      .slice(1)
      .map((source, index) => ({ id: source, name: "R", definition: "d", source, target: ids[index] }));
    const { page, events } = await open({ ...definition, entities: ids.map((id) => ({ ...port, id })), relationships });
    expect(await page.locator("figure").count()).toBe(ids.length);
    expect(await page.locator("#__proto__ figure a").allTextContents()).toEqual(
      ["__proto__", "constructor", "E0"].map((id) => expect.stringContaining(id)),
    );
    expect(events).toEqual([]);
  });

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
