// examples/customer-orders, as its README and its workflow have it.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { parquetReadObjects } from "hyparquet";
import { describe, expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { runAction } from "../fake-github/runner.ts";
import { FakeGitHub } from "../fake-github/server.ts";
import { freshDatabase, hasServer } from "../support/database.ts";
import { codeBlocks, dmdlCommands } from "../support/markdown.ts";
import { scratchProject } from "../support/project.ts";
import { hasS3, S3_ENV, useS3 } from "../support/s3.ts";

const EXPORT = "model/customer_orders.parquet";
const EXPECTED = [
  ["1", "Amber", 3n, new Date("2024-01-08"), new Date("2024-03-14")],
  ["2", "Basil", 2n, new Date("2024-01-19"), new Date("2024-03-15")],
  ["3", "Coral", 1n, new Date("2024-02-27"), new Date("2024-02-27")],
  ["4", "Dune", 0n, null, null],
];

async function rowsIn(bytes) {
  const rows = await parquetReadObjects({ file: new Uint8Array(bytes).buffer });
  return rows
    .map((row) => [
      row.customer_id,
      row.first_name,
      row.number_of_orders,
      row.first_order_date,
      row.most_recent_order_date,
    ])
    .sort();
}

async function example() {
  const db = await freshDatabase();
  const project = scratchProject();
  project.copy("examples/customer-orders");
  project.env.DMDL_DATABASE_URL = db.url;
  const passes = async (...args) => {
    const { status, output } = await project.dmdl(...args);
    expect(status, output).toBe(0);
    return output;
  };
  return { db, project, passes };
}

/** Runs the step of the example's workflow that uses the Action. */
async function nightly(project, db, env = {}) {
  const github = await FakeGitHub.start();
  const paths = readdirSync(project.folder, { recursive: true }).filter((path) =>
    statSync(project.path(path)).isFile(),
  );
  github.origin.commit("main", Object.fromEntries(paths.map((path) => [path, project.read(path)])));
  const { steps } = parse(project.read(".github/workflows/nightly.yml")).jobs.load;
  const inputs = { ...steps.find(({ uses }) => uses === "./.dmdl-ci").with, "database-url": db.url };
  const result = await runAction(github, { event: "schedule", commit: "main", inputs, env });
  expect(result.status, result.log).toBe(0);
  expect(result.summary.replaceAll("\\", "")).toContain(`${EXPORT} on profile 'lake': 4 rows written`);
  return result;
}

describe.skipIf(!hasServer)("from a folder", () => {
  it("gives the result in one load, and keeps it when a test fails", async () => {
    const { project, passes } = await example();
    for (const args of codeBlocks(project.read("README.md"), /sh/).flatMap(dmdlCommands)) await passes(...args);
    await passes("test", "-p", "dev");
    project.edit("lake/shop/customers.csv", "Dune,", ",");
    expect(await project.dmdl("execute")).toMatchObject({ status: 1, stderr: expect.stringContaining("not_null") });
    expect(await rowsIn(readFileSync(project.path(`lake/${EXPORT}`)))).toEqual(EXPECTED);
  });

  it("does the same in the Action", async () => {
    const { db, project, passes } = await example();
    await passes("deploy", "--frozen");
    const { workspace } = await nightly(project, db);
    expect(await rowsIn(readFileSync(join(workspace, "lake", EXPORT)))).toEqual(EXPECTED);
  });
});

describe.skipIf(!hasServer || !hasS3)("from S3", () => {
  const s3 = useS3();

  it("takes one changed profile, in the Action and on the command line", async () => {
    const { db, project, passes } = await example();
    for (const file of ["shop/customers.csv", "shop/orders.csv"]) await s3.put(file, project.read(`lake/${file}`));
    const { lake } = parse(codeBlocks(project.read("README.md"), /yaml/)[0]).connections;
    const { dev } = parse(project.read("connections.yaml")).connections;
    const location = lake.location.replace("your-bucket", s3.bucket);
    project.write({
      "connections.yaml": stringify({ connections: { dev, lake: { ...lake, location, endpoint: s3.url } } }),
    });
    await passes("deploy", "--frozen");
    const { log, summary } = await nightly(project, db, S3_ENV);
    expect(log + summary).not.toContain(S3_ENV.AWS_SECRET_ACCESS_KEY);
    expect(await rowsIn((await s3.get(EXPORT)).bytes)).toEqual(EXPECTED);

    // The bundle must hold the rest of the SDK's chain of credentials too.
    const { AWS_ACCESS_KEY_ID: id, AWS_SECRET_ACCESS_KEY: secret, ...env } = S3_ENV;
    project.write({ credentials: `[shop]\naws_access_key_id = ${id}\naws_secret_access_key = ${secret}\n` });
    Object.assign(project.env, env, { AWS_PROFILE: "shop", AWS_SHARED_CREDENTIALS_FILE: project.path("credentials") });
    await s3.put("shop/orders.csv", `${project.read("lake/shop/orders.csv")}107,4,2024-04-01,placed\n`);
    await passes("execute");
    expect((await rowsIn((await s3.get(EXPORT)).bytes))[3].slice(0, 3)).toEqual(["4", "Dune", 1n]);
  });
});
