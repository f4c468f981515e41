import { describe, expect, it } from "vitest";
import { changesMade } from "../../src/commands/gate/same-changes.ts";
import { plan } from "../../src/commands/migrating/plan.ts";
import { blueprintAfter } from "../../src/migrations/chain/migration.ts";
import { hasOwnLayout } from "../../src/migrations/chain/own-layout.ts";
import { handWrittenSql, writeMigration } from "../../src/migrations/chain/write.ts";
import { planMigrations } from "../../src/migrations/plan.ts";
import { renderPlan } from "../../src/report/plan.ts";
import { changesSection } from "../../src/report/review/changes.ts";
import { projectOf, refusalOf } from "../migrations/world.ts";

/** `amount` is mapped right in 0001, and wrong in 0002 and 0003. */
async function mistaken() {
  const project = projectOf();
  const map = (from, repair = undefined, options = {}) => {
    Object.assign(project.column("amount"), { from, repair });
    return project.migrate(options);
  };
  await project.migrate();
  await map("amount * 10", undefined, { name: "wrong" });
  project.column("label").text = "Another text";
  await project.migrate({ name: "text" });
  const chain = async () => (await project.history()).chain;
  const mends = async () => blueprintAfter(await chain()).layout.entities.find(({ id }) => id === "ITEM").mends;
  return { ...project, map, chain, mends };
}

describe("repair_using", () => {
  it("needs consent, says what it rewrites, and covers each migration that had the replaced expression", async () => {
    const project = await mistaken();
    Object.assign(project.column("amount"), { from: "amount", repair: "value / 10" });
    project.save();
    expect(await refusalOf(project.generate())).toContain("--accept repair:ITEM.amount");
    const text = renderPlan(await plan(await project.open()));
    expect(text).toContain("Rewrite each value of ITEM.amount that s.items loaded under 0002_wrong and 0003_text");
    expect(text).toContain("Each becomes: value / 10");
    expect(text).not.toContain("stays");
    expect(changesSection(await project.plan(), 10)).toContain("Each becomes `value / 10`");

    await project.migrate();
    expect(await project.mends()).toMatchObject([
      { kind: "repair", type: "NUMBER", using: "value / 10", migrations: ["0002_wrong", "0003_text"] },
    ]);
    const chain = await project.chain();
    expect(chain.at(-1).text).toMatch(/accepted: repair:ITEM.amount.*hazard +Changes the history of ITEM.amount/s);
    expect([handWrittenSql(chain), hasOwnLayout(chain)]).toEqual([undefined, true]);
  });

  it("acts once, and may stay or go", async () => {
    const project = await mistaken();
    await project.map("amount", "value / 10");
    for (const repair of [undefined, "value / 10"]) {
      expect(await project.map("amount", repair)).toMatchObject({ written: [], warnings: [] });
    }
    expect((await project.map("amount + 0", "value / 10")).warnings).toEqual([expect.stringContaining("acted before")]);
    await project.map("amount + 0.0", "value / 10");
    expect(await project.mends()).toHaveLength(1);
    await project.map("amount", "(value / 10)");
    expect(await project.mends()).toHaveLength(2);
  });

  it("mends the same mistake again, and not what it has mended", async () => {
    const project = await mistaken();
    await project.map("amount", "value / 10");
    await project.map("amount * 10", "value / 10", { name: "again" });
    await project.map("amount", "value / 10");
    expect((await project.mends()).map(({ migrations }) => migrations)).toEqual([
      ["0002_wrong", "0003_text"],
      ["0005_again"],
    ]);
  });

  it("warns when it comes after its migration, which can then be replaced", async () => {
    const project = await mistaken();
    const { changes } = await project.map("amount");
    expect(changes[0].stays).toMatch(/stays.*repair_using.*--restate ITEM:s\.items/);
    expect(await project.map("amount", "value / 10")).toMatchObject({
      written: [],
      warnings: [expect.stringContaining("does nothing")],
    });
    expect((await project.generate({ supersede: 4, accept: ["repair:ITEM.amount"] })).warnings).toEqual([]);
    expect(await project.mends()).toHaveLength(1);
  });

  it("is not lost silently when its migration is superseded", async () => {
    const project = await mistaken();
    await project.map("amount", "value / 100");
    const [[first], merged] = [await project.mends(), await project.chain()];
    const options = { supersede: 4, accept: ["repair:ITEM.amount"] };
    await project.map("amount", "value / 10", options);
    expect(await project.mends()).toEqual([{ ...first, id: expect.not.stringMatching(first.id), using: "value / 10" }]);
    const { changes } = planMigrations(merged, await project.chain(), (await project.open()).definition);
    expect(changes).toMatchObject([{ id: "repair:ITEM.amount", using: "value / 10" }]);

    expect(await refusalOf(project.map("amount", undefined, options))).toContain("has lost the repair_using");
    await project.map("amount", "value", options);
    expect(await project.mends()).toBeUndefined();
  });

  it("is part of what an approval covers", async () => {
    const project = await mistaken();
    const base = await project.chain();
    await project.map("amount", "value / 10");
    const approved = await project.chain();
    const seen = changesMade(base, approved, (await project.open()).definition);
    expect(changesMade(base, approved)).toBe(seen);
    await project.map("amount", "value / 7", { supersede: 4, accept: ["repair:ITEM.amount"] });
    expect(changesMade(base, await project.chain())).not.toBe(seen);

    const after = blueprintAfter(approved);
    after.layout.entities.find(({ mends }) => mends).mends[0].migrations.push("0001_initial");
    const { migration } = writeMigration(base, { ...approved.at(-1), after });
    expect(hasOwnLayout([...base, migration])).toBe(false);
  });
});

describe("--restate", () => {
  it("is its own consent, needs no other change, and is carried over", async () => {
    const project = await mistaken();
    const { changes } = await project.generate({ restate: ["ITEM:S.Items"] });
    expect(changes).toMatchObject([{ class: "breaking", id: "restate:ITEM" }]);
    const [[first], chain] = [await project.mends(), await project.chain()];
    expect(chain.at(-1).text).toMatch(/hazard +At the next load, withdraws all that came from s\.items/);
    expect([handWrittenSql(chain), hasOwnLayout(chain)]).toEqual([undefined, true]);

    const replacement = await project.map("amount", undefined, { supersede: 4 });
    expect(replacement.changes.map(({ kind, stays }) => [kind, stays])).toEqual([
      ["remap", undefined],
      ["restate", undefined],
    ]);
    expect(await project.mends()).toEqual([{ ...first, id: expect.not.stringMatching(first.id) }]);
  });

  it.each(["ITEM", "ITEM:s.owners", "ITEM:", "NOPE:s.items"])("refuses %s, and lists the choices", async (given) => {
    const project = projectOf();
    await project.migrate();
    expect(await refusalOf(project.generate({ restate: [given] }))).toMatch(/names no table.*ITEM:s\.items/s);
  });
});
