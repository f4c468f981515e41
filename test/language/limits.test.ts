import { expect, it } from "vitest";
import { parseFile } from "../../src/language/yaml/parse.ts";

const MODEL = "model: {id: M, name: M, definition: d, entities: [{id: E, name: E, definition: d, attributes: []}]}\n";
const lines = (count, line) => Array.from({ length: count }, (_, index) => `${line(index)}\n`).join("");
const faultsOf = (text, kind = "model") => parseFile(kind, "a.yaml", text).faults.map(({ message }) => message);

it.each([
  ["a block list", () => `x-a:\n${"- a\n".repeat(200_000)}`, "100,000 items"],
  ["a flow list", () => `x-a: [${"1,".repeat(200_000)}]`, "100,000 items"],
  ["a map", () => lines(110_000, (n) => `x-${n}:`), "100,000 items"],
  ["many short lists", () => `x-a:\n${`- [${"1,".repeat(1000)}]\n`.repeat(1600)}`, "3 million"],
  ["nested block lists", () => `x-a:\n${"- ".repeat(100_000)}a\nx-b: 1`, "100 levels"],
  ["nested block maps", () => lines(2000, (n) => `${" ".repeat(n)}x-a:`), "100 levels"],
  ["nested keys", () => "? ".repeat(100_000), "100 levels"],
  ["nested brackets", () => `x-a: ${"[".repeat(100_000)}`, "100 levels"],
  ["aliases of short values", () => `x-a: &a [${"1,".repeat(2000)}]\nx-b: [${"*a,".repeat(2000)}]`, "1.5 million"],
  ["bad escapes", () => `x-a: "${"\\q".repeat(2e5)}"`, "Invalid escape"],
  ["stray brackets", () => "]".repeat(1e6), "Invalid YAML"],
  ["documents", () => "---\n".repeat(500_000), "second YAML document"],
])("refuses too much in %s", (_, text, message) => {
  expect(faultsOf(text())).toEqual([expect.stringContaining(message)]);
});

it("takes what is at the limits", () => {
  expect(faultsOf(`${MODEL}x-a: [${"1,".repeat(99_999)}1]\nx-b: ${"[".repeat(99)}1${"]".repeat(99)}`)).toEqual([]);
});

it("reports only the first errors of a file that is full of them", () => {
  const file = parseFile("model", "a.yaml", MODEL + lines(20_000, (n) => `k${n}: 1`));
  expect([file.root, file.violations.length]).toEqual([undefined, 100]);
  expect(file.faults).toMatchObject([{ message: expect.stringContaining("only the first 100") }]);
  expect(faultsOf(MODEL + "x-a: 1\n".repeat(20_000))).toHaveLength(100);
});
