import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { stringify } from "yaml";
import { renderCatalogue } from "../../src/report/catalogue/page.ts";
import { definitionOf, edited } from "../language/support.ts";
import { createDatabase, hasServer, type TestDatabase } from "../support/database.ts";
import { runCli, scratchProject } from "../support/project.ts";
import { findProgram } from "../support/server.ts";

const HOSTILE = `</td></script><!--<script><img src=x onerror="document.title='x'">`;
const LONG = "PREFERRED_DELIVERY_ADDRESS_POSTAL_CODE_AND_REGION_NAME";

const described = (id, more = {}) => ({ id, name: id, definition: "Something", ...more });
const text = (id, more = {}) => described(id, { type: "STRING", ...more });
const link = (name, from, to) => ({ name, definition: HOSTILE, source_entity_id: from, target_entity_id: to });
const values = (expressions) =>
  Object.entries(expressions).map(([id, transformation_expression]) => ({ id, transformation_expression }));
const mapping = (entity_id, table, name, target) => ({
  entity_id,
  mapping_groups: [
    {
      name: "all",
      tables: [table],
      relationships: [{ id: name, source_table: table.table, target_transformation_expression: target }],
    },
  ],
});

const QUERIES = {
  "takings.sql": `
    WITH view_order AS (SELECT "TOTAL", "CONTACT" FROM f_order_with_rel())
    SELECT "CONTACT", sum("TOTAL") AS total, '</pre><img src=x>' AS note FROM view_order GROUP BY 1`,
  "order.sql": "SELECT total, (SELECT max(h.select) FROM view_customer_hist h) FROM takings",
};
const MARTS = [
  { id: "Order", definition: HOSTILE, sql: "order.sql" },
  { id: "takings", definition: "Sums", sql: "takings.sql", materialized: true, tests: { total: ["not_null"] } },
];

const FILES = {
  "connections.yaml": { connections: { dev: { type: "postgresql", target_schema: "${DW_SCHEMA:-unused}" } } },
  "workflow.yaml": {
    workflow: described("W", { model: "model.yaml", mappings: ["mappings/*"], connection: "dev", marts: MARTS }),
  },
  "model.yaml": {
    model: described("SHOP", {
      entities: [
        described("CUSTOMER", {
          description: `Each has an email. ${HOSTILE}`,
          attributes: [text("NAME"), text("CONTACT"), text("select"), text(LONG)],
        }),
        described("ORDER", { attributes: [text("NAME"), described("TOTAL", { type: "NUMBER", tests: ["not_null"] })] }),
      ],
      relationships: [link("IS_PLACED_BY", "ORDER", "CUSTOMER"), link("WAS_SENT_BY", "CUSTOMER", "CUSTOMER")],
    }),
  },
  "mappings/customer.yaml": mapping(
    "CUSTOMER",
    {
      table: "crm.people",
      primary_keys: ["id"],
      entity_effective_timestamp_expression: "changed",
      attributes: values({ NAME: "name", CONTACT: "lower(email)", select: "'</script>'", [LONG]: "name" }),
    },
    "WAS_SENT_BY",
    "id",
  ),
  "mappings/order.yaml": mapping(
    "ORDER",
    {
      table: "crm.orders",
      primary_keys: ["id"],
      attributes: values({ NAME: "id", TOTAL: "(select sum(l.price) from crm.lines l where l.order_id = orders.id)" }),
    },
    "IS_PLACED_BY",
    "person",
  ),
};

it("describes the upgraded warehouse of a project whose lock is of the first format", async () => {
  const project = scratchProject();
  project.copy("test/fixtures/formats/lock-1-metadata-1");
  expect(await project.dmdl("docs")).toMatchObject({ status: 0 });
  expect(project.read("catalogue.html").replaceAll("<wbr>", "")).toContain("row_deleted\nFROM daana_dw.view_item_hist");
});

describe.skipIf(!findProgram("chromium") || !hasServer)("the catalogue", { timeout: 60_000 }, () => {
  let browser: Browser;
  let database: TestDatabase;
  let folder: string;
  beforeAll(async () => {
    [browser, database] = await Promise.all([
      chromium.launch({ executablePath: findProgram("chromium") }),
      createDatabase(),
    ]);
    await database.query(`
      CREATE SCHEMA crm;
      CREATE TABLE crm.people AS SELECT 1 AS id, 'Ann' AS name, 'a@x' AS email, date '2024-01-01' AS changed;
      CREATE TABLE crm.orders AS SELECT 1 AS id, 1 AS person;
      CREATE TABLE crm.lines AS SELECT 1 AS order_id, 5 AS price;`);
    folder = mkdtempSync(join(tmpdir(), "dmdl-test-"));
    mkdirSync(join(folder, "mappings"));
    for (const [path, content] of Object.entries(FILES)) writeFileSync(join(folder, path), stringify(content));
    for (const [path, text] of Object.entries(QUERIES)) writeFileSync(join(folder, path), text);
    const env = { DMDL_DATABASE_URL: database.url, DW_SCHEMA: "Our DW" };
    for (const verb of ["deploy", "execute", "docs"]) {
      const outcome = await runCli([verb], { cwd: folder, env });
      expect(outcome.status, outcome.output).toBe(0);
    }
  }, 120_000);
  afterAll(async () => {
    await Promise.all([browser.close(), database.drop()]);
    rmSync(folder, { recursive: true });
  });

  async function open(width, place = "", file = "catalogue.html") {
    const page = await browser.newPage({ viewport: { width, height: 700 }, permissions: ["clipboard-read"] });
    const events = [];
    page.on("request", (request) => request.isNavigationRequest() || events.push(request.url()));
    page.on("pageerror", (error) => events.push(error));
    onTestFinished(async () => {
      await page.close();
      expect(events).toEqual([]);
    });
    await page.goto(pathToFileURL(join(folder, file)).href + place);
    return page;
  }
  const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
  const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  const cutWords = (page) =>
    page.locator("code, .around a, .arrow, nav a").evaluateAll((all) =>
      all
        .flatMap((code) => [...code.childNodes])
        .filter((word) => {
          const range = document.createRange();
          range.selectNode(word);
          return /^\w+$/.test(word.textContent) && range.getClientRects().length > 1;
        })
        .map((word) => word.textContent),
    );

  it("has statements that run as they are copied, and names that can be selected as shown", async () => {
    const page = await open(1280);
    const statements = await page.locator(".query pre").allTextContents();
    expect(statements).toHaveLength(18);
    for (const statement of statements) expect(await database.lines(statement), statement).toHaveLength(1);
    await page.locator("#ORDER .query button").nth(1).click();
    expect(await clipboard(page)).toBe(
      'SELECT order_key, eff_tmstp, eff_to_tmstp, name, total, row_deleted\nFROM "Our DW".view_order_hist\nORDER BY order_key, eff_tmstp;',
    );
    const names = await page.locator('tr[id^="CUSTOMER."] .name').allInnerTexts();
    const view = await page.locator("#CUSTOMER summary code").first().innerText();
    expect(await database.lines(`SELECT ${names} FROM ${view}`)).toEqual(["1|Ann|a@x|</script>|Ann"]);
    expect(await page.locator("#CUSTOMER header .more").first().innerText()).toContain(HOSTILE);
    expect(await page.locator('[id="ORDER.TOTAL"] .tag').allInnerTexts()).toEqual(["number", "never NULL"]);
    expect(await page.locator("#CUSTOMER h3:text('Pointed to by') + table").innerText()).toContain(
      "ORDER IS_PLACED_BY",
    );
  });

  it("finds what depends on a source column, and nothing else", async () => {
    const page = await open(1280);
    const find = async (words) => {
      await page.fill("input", words);
      return page.locator("li a").evaluateAll((links) => links.map((one) => one.hash.slice(1)));
    };
    const marts = ["mart-takings", "mart-Order"];
    const ofPeople = [
      ...["NAME", "CONTACT", "select", LONG].map((id) => `CUSTOMER.${id}`),
      "CUSTOMER-WAS_SENT_BY-CUSTOMER",
      "CUSTOMER-table-1",
      ...marts,
    ];
    expect(await find("email")).toEqual(["CUSTOMER.CONTACT", ...marts, "CUSTOMER"]);
    expect(await find("people.changed")).toEqual(ofPeople);
    expect(await page.locator("li").first().innerText()).toContain("Its time comes from crm.people.changed");
    expect((await find("crm.PEOPLE.id")).sort()).toEqual(ofPeople.toSorted());
    expect(await find("lines.price")).toEqual(["ORDER.TOTAL", ...marts]);
    expect(await find("people.name")).toEqual(["CUSTOMER.NAME", `CUSTOMER.${LONG}`]);
    expect(await find("customer contact")).toEqual(["CUSTOMER.CONTACT"]);
    expect(await find("submarine 100%")).toEqual([]);
    expect(await page.locator("output").innerText()).toBe("0 matches");
  });

  it("links each mart with what it reads, both ways", async () => {
    const page = await open(1280);
    const links = (within) => page.locator(`${within} a`).evaluateAll((all) => all.map((one) => one.hash.slice(1)));
    expect(await links("#mart-takings table")).toEqual([
      ...["ORDER", "ORDER.TOTAL", "ORDER-IS_PLACED_BY-CUSTOMER"],
      ...["CUSTOMER", "CUSTOMER.CONTACT"],
    ]);
    expect(await links("#mart-Order table")).toEqual(["CUSTOMER", "CUSTOMER.select", "mart-takings"]);
    expect(await links("#mart-takings header .readers")).toEqual(["mart-Order"]);
    expect(await links("#CUSTOMER header .readers")).toEqual(["mart-takings", "mart-Order"]);
    expect(await links('[id="ORDER.TOTAL"] .readers')).toEqual(["mart-takings"]);
    expect(await links('[id="ORDER.NAME"] .readers')).toEqual([]);
    expect(await page.locator("#mart-takings .queries pre").textContent()).toContain("'</pre><img src=x>'");
  });

  it.each([1280, 390])("keeps the place, the box and the results together at %i px", async (width) => {
    const page = await open(width, "#CUSTOMER.CONTACT");
    const isInSight = (id) =>
      page.locator(`[id="${id}"]`).evaluate((row) => {
        const { left, top } = row.getBoundingClientRect();
        return row.matches(".marked") && row.contains(document.elementFromPoint(left + 20, top + 2));
      });
    expect(await isInSight("CUSTOMER.CONTACT")).toBe(true);
    await page.evaluate(() => scrollBy(0, 30));
    const place = await page.evaluate(() => scrollY);
    await page.keyboard.type("/price");
    await page.locator("li a").first().click();
    await expect.poll(() => isInSight("ORDER.TOTAL")).toBe(true);
    expect(await page.inputValue("input")).toBe("");
    await page.goBack();
    await expect.poll(() => page.inputValue("input")).toBe("price");
    expect(await page.locator("li:visible").count()).toBe(3);
    await page.goBack();
    await expect.poll(() => page.evaluate(() => [scrollY, document.querySelector("input").value])).toEqual([place, ""]);

    const row = page.locator('[id="CUSTOMER.select"]');
    await row.hover();
    expect(await row.locator(".permalink").evaluate((one) => getComputedStyle(one).opacity)).toBe("1");
    await row.locator(".permalink").click();
    expect(await clipboard(page)).toMatch(/^file:.*catalogue\.html#CUSTOMER\.select$/);

    if (width === 390) await page.getByRole("button", { name: "Contents" }).click();
    await page.locator("nav a", { hasText: /^ORDER$/ }).click();
    await expect.poll(() => isInSight("ORDER")).toBe(true);
    await page.locator("details").evaluateAll((all) => all.forEach((one) => void one.setAttribute("open", "")));
    expect(await overflow(page)).toBe(0);
    expect(await cutWords(page)).toEqual([]);
  });

  it.each([1280, 390])("draws 15 entities whole and unshrunk at %i px, whatever their ids", async (width) => {
    const { entities, ...definition } = await definitionOf(edited());
    const ids = [
      "constructor",
      "__proto__",
      ...Array.from({ length: 13 }, (_, index) => `SALESTERRITORYHISTORY${index}`),
    ];
    const relationships = ids.slice(1).map((source, index) => {
      const target = ids[index >> 1];
      return {
        id: `${source}_ISPARTOFTHEREGION_${target}`,
        name: "ISPARTOFTHEREGION",
        definition: "d",
        source,
        target,
      };
    });
    const many = { ...definition, entities: ids.map((id) => ({ ...entities[1], id })), relationships };
    writeFileSync(join(folder, "many.html"), renderCatalogue(many, "dw"));
    const page = await open(width, "", "many.html");
    const boxes = await page
      .locator("svg a:visible")
      .evaluateAll((all) => all.map((box) => box.getBoundingClientRect().toJSON()));
    expect(boxes.filter(({ left, right, height }) => left >= 0 && right <= width && height >= 32)).toHaveLength(15);
    expect(await cutWords(page)).toEqual([]);
    expect(await overflow(page)).toBe(0);
    expect(await page.locator("#__proto__ figure .box").allTextContents()).toEqual([
      ids[3],
      ids[4],
      "__proto__",
      "constructor",
    ]);
    await page.locator("svg a:visible", { hasText: "constructor" }).click();
    expect(page.url()).toMatch(/#constructor$/);
  });
});
