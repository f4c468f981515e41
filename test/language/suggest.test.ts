import { expect, it } from "vitest";
import { nearest } from "../../src/diagnostics/suggest.ts";

const KNOWN = ["stage.book", "stage.copy", "stage.members", "landing.visit", "mappings/ship.yaml"];

it.each([
  ["stage.loan", []],
  ["stage.member", ["stage.members"]],
  ["stge.book", ["stage.book"]],
  ["stage.visit", ["landing.visit"]],
  ["mappings/shop.yaml", ["mappings/ship.yaml"]],
  ["mappings/harbour.yaml", []],
])("suggests for %s by its own name, not by its schema or folder", (typed, suggested) => {
  expect(nearest(typed, KNOWN)).toEqual(suggested);
});
