#!/usr/bin/env node
import nodeModule from "node:module";
import { CommanderError } from "commander";
import { createProgram } from "./program.ts";

const WRONG_USAGE = 2;

// From Node.js 22 on, this saves the next run from compiling the same code.
(nodeModule as { enableCompileCache?(): unknown }).enableCompileCache?.();

// A reader that has seen enough, such as `head`, must not end a command halfway.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
}

const program = createProgram();
let verb = program;
program.hook("preAction", (_, chosen) => {
  verb = chosen;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  } else {
    (await import("./failure.ts")).printFailure(error, verb);
    process.exitCode = 1;
  }
}
