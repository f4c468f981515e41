import { execFileSync } from "node:child_process";
import type { TestProject } from "vitest/node";
import { serverBinaries, startServer } from "./server.ts";

export default async function setUp(project: TestProject) {
  execFileSync(process.execPath, ["scripts/bundle.mjs"], { stdio: "inherit" });
  // Commands that run in the tests' own process would otherwise work on the database of whoever runs them.
  delete process.env.DMDL_DATABASE_URL;
  const { isCluster } = project.getProvidedContext();
  const given = process.env[isCluster ? "DMDL_TEST_CITUS_URL" : "DMDL_TEST_DATABASE_URL"];
  if (isCluster && !given) throw new Error("Set DMDL_TEST_CITUS_URL to a superuser's URL of a Citus coordinator.");
  const settings = { fsync: "off", synchronous_commit: "off", full_page_writes: "off", max_connections: 200 };
  const server = !given && serverBinaries() ? await startServer({ settings }) : undefined;
  project.provide("serverUrl", given || server?.url || "");
  if (!given && !server) console.log("No PostgreSQL server was found, so the tests use the embedded database.");
  return () => server?.stop();
}
