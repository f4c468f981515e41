// Follows docs/tutorial.md: runs each sh block, applies each diff, and looks for each text block in the last output.
import { existsSync } from "node:fs";
import { expect, it } from "vitest";
import { freshDatabase, hasServer } from "../support/database.ts";
import { CLI, ownFile, run, scratchProject } from "../support/project.ts";

it("works as written", { timeout: 300_000 }, async () => {
  const project = scratchProject();
  const who = { GIT_AUTHOR_NAME: "test", GIT_COMMITTER_NAME: "test", EMAIL: "test@example.com" };
  // A server is only quicker to open than the embedded database.
  const env = { ...who, DMDL_DATABASE_URL: hasServer ? (await freshDatabase()).url : undefined };
  const page = ownFile("docs/tutorial.md");
  const blocks = [...page.matchAll(/(?:`([\w/.-]+)`:\n\n)?```(\w+)\n([^`]*)```/g)];
  expect(blocks).toHaveLength(page.split("```").length >> 1);

  let output = "";
  for (const [, file, language, body] of blocks) {
    if (language === "text") {
      expect(output).toContain(body.trimEnd());
    } else if (language === "diff") {
      const without = (sign) => body.replace(new RegExp(`^\\${sign}.*\n`, "gm"), "").replace(/^./gm, "");
      project.edit(`shop/${file}`, without("+"), without("-"));
    } else {
      const cwd = existsSync(project.path("shop")) ? project.path("shop") : project.folder;
      const outcome = await run("bash", ["-ec", `dmdl() { "${process.execPath}" "${CLI}" "$@"; }\n${body}`], {
        cwd,
        env,
      });
      expect(outcome.status, body + outcome.output).toBe(body.includes("# fails") ? 1 : 0);
      output = outcome.output;
    }
  }
});
