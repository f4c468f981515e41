import type { Command } from "commander";
import { CONNECTION } from "../options.ts";

/** Database URLs and tokens are variables only, since other processes can read a command's arguments. */
const HELP = `
Each option is also a variable: --plan-hash is DMDL_PLAN_HASH. The warehouse's URL is DMDL_DATABASE_URL, and that of a
database to rehearse on is DMDL_REHEARSAL_DATABASE_URL.`;

export function registerCi(program: Command): void {
  program
    .command("ci")
    .description("review, deploy or load as the GitHub Action does, on whichever CI system this is")
    .option(
      "--mode <mode>",
      "auto, review, plan, deploy, migrate, execute, undo, rollback, retract or doctor (default: auto)",
    )
    .option("--working-directory <folder>", "the project, relative to the repository's root")
    .option(...CONNECTION)
    .option("--full", "read every row, whatever the watermarks say")
    .option("--keep-going", "when an entity fails, commit what does not depend on it")
    .option("--allow-mass-close", "close vanished keys however many they are")
    .option("--entity <id>", "for retract: the entity")
    .option("--runs <first[..last]>", "for retract: the loads")
    .option("--migrations <way>", "check or commit a missing migration (default: check)")
    .option("--gate <gate>", "required or none (default: required)")
    .option("--proofs <list>", "of review, environment and plan-hash (default: review,environment)")
    .option("--environment <name>", "the environment that the job deploys to")
    .option("--plan-hash <hash>", "the hash of the plan to carry out")
    .option("--fail-on <severity>", "error or warning (default: error)")
    .option("--rehearsal-minutes <n>", "the time limit of a rehearsal (default: 10)")
    .addHelpText("after", HELP)
    .action(async (_, command: Command) => {
      const [{ ci }, { detectHost }, { variableName }] = await Promise.all([
        import("../../commands/ci/ci.ts"),
        import("../../hosts/detect.ts"),
        import("../../hosts/job.ts"),
      ]);
      const input = (name: string) => {
        const option = command.options.find(({ long }) => long === `--${name}`);
        const value: unknown = option && command.getOptionValue(option.attributeName());
        return value === undefined ? process.env[`DMDL_${variableName(name)}`] : String(value);
      };
      if (!(await ci(await detectHost(process.env), input))) process.exitCode = 1;
    });
}
