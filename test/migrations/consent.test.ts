import { expect, it } from "vitest";
import { firstVersion, generated } from "../gate/shop.ts";

async function helpFor(options: object): Promise<string> {
  const tree = await firstVersion();
  const retyped = { ...tree, "model.yaml": tree["model.yaml"].replace("STRING", "NUMBER") };
  return (await generated(retyped, options).catch((error) => error)).details.help;
}

it("spells out the command that accepts a change", async () => {
  expect(await helpFor({ accept: [] })).toBe("To accept them, run dmdl generate migration --accept retype:ITEM.label");
});

it("suggests no command that would drop the options given", async () => {
  expect(await helpFor({ name: "again" })).toBe(
    "To accept them, run the command again, adding --accept retype:ITEM.label",
  );
});

it("names an --accept that matches no change", async () => {
  expect(await helpFor({ accept: ["ITEM.label"] })).toContain("--accept ITEM.label matches no change.");
});
