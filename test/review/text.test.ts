import fc from "fast-check";
import { marked } from "marked";
import { expect, it } from "vitest";
import { code, fenced, message, table, text } from "../../src/report/markdown.ts";
import { CUSTOMER, mapped, repository } from "./repository.ts";

const PIECES = [
  ..."\\`*_[]()<>|~&#@!:/.-+=$ \na1",
  "```",
  "<!--",
  "-->",
  "</details>",
  "https://a.io",
  "www.a.io",
  "&lt;",
];
const awkward = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 12 }).map((parts) => parts.join(""));
const tagsOf = (html: string) => [...html.matchAll(/<([!\w]+)/g)].map(([, tag]) => tag);
const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"' };
const readable = (html: string) =>
  html
    .replace(/<[^>]*>|\u2060/g, "")
    .replace(/&(?:#(\d+)|(\w+));/g, (_, number, name) => ENTITIES[name] ?? String.fromCharCode(number))
    .trim();

it("renders any text as that text: in a paragraph, a table cell and a code block", () => {
  const property = fc.property(awkward, (value) => {
    const line = value.replace(/\n+/g, " ").trim();
    for (const [markdown, tags] of [
      [text(value), []],
      [code(value), ["code"]],
    ]) {
      expect(readable(marked(markdown))).toBe(line);
      const cell = /<td>(.*)<\/td>\n<td>end/.exec(marked(table(["a", "b"], [[markdown, "end"]])))[1];
      expect([readable(cell), tagsOf(cell)]).toEqual([line, tags]);
    }
    expect(tagsOf(marked(message(value))).filter((tag) => !["p", "code"].includes(tag))).toEqual([]);
    expect(tagsOf(marked(`${fenced(value)}\n\nafter`))).toEqual(["pre", "code", "p"]);
  });
  fc.assert(property, { seed: 6, numRuns: 1500 });
});

it("lets no project mention people, break the comment, forge a marker or command the runner", async () => {
  const { open, edit } = await repository();
  const words = "@octocat #12 </details><img src=x> <!-- dmdl:review 0 --> ``` | [a](https://a.io) ##[error]x";
  const expression = JSON.stringify(`'${words}\n::add-mask::y\n'`);
  const todos = Array.from({ length: 12 }, (_, index) => `# TODO: ${index} ${words}\n`).join("");
  edit("words", CUSTOMER, mapped("city"), `${mapped("city", expression)}${todos}`);
  const pull = open("words");
  const runs = [await pull.run()];
  const strays = Array.from({ length: 12 }, (_, index) => `"${index}\\n::set-output name=x::@octocat": 1\n`);
  edit("words", CUSTOMER, "entity_id", `${strays.join("")}entity_id`);
  runs.push(await pull.run());

  const bodies = [
    ...runs.map(({ summary }) => summary),
    ...[...pull.comments, ...pull.threads].map(({ body }) => body.replace(/.*\n/, "")),
  ];
  expect(runs[0].summary).toContain("Changes the mapping of");
  for (const html of bodies.map((body) => marked(body))) {
    expect(html.replace(/<code.*?<\/code>/gs, "")).not.toMatch(/@octocat|(?<!&)#12|<img|<!--|href="https:\/\/a\.io/);
    expect(html.split("<details>").length).toBe(html.split("</details>").length);
  }
  for (const { commands } of runs) expect(commands.filter(({ title }) => !title)).toEqual([]);
});
