import { Argument, program } from "commander";
import { startServer } from "../test/support/server.ts";
import { SUITES } from "./suites.ts";

const TUNED = {
  shared_buffers: "2GB",
  work_mem: "256MB",
  maintenance_work_mem: "1GB",
  max_wal_size: "8GB",
  max_locks_per_transaction: 512,
};

program
  .name("npm run bench --")
  .description("Times dist/cli.js beside plain SQL on a throwaway server, and checks every result.")
  .addArgument(
    new Argument("[suites...]")
      .choices(Object.keys(SUITES))
      .default(["loads", "reads", "history", "repairs", "files", "dbt"]),
  )
  .option("--rows <n>", "source rows", Number, 1_000_000)
  .option("--only <shapes...>", "these shapes only", [])
  .option("--defaults", "leave the server's settings as PostgreSQL ships them")
  .option("--server <url>", "a superuser's URL of another server, whose databases dmdl_bench* are replaced")
  .action(async (suites: (keyof typeof SUITES)[], { rows, only, defaults, server }) => {
    const own = server ? undefined : await startServer({ settings: defaults ? {} : TUNED });
    try {
      for (const suite of suites) await SUITES[suite]({ server: server ?? own?.url, rows, only });
    } finally {
      own?.stop();
    }
  });

await program.parseAsync();
