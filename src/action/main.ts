import { ci } from "../commands/ci/ci.ts";
import { gitHubApi } from "../hosts/github/api.ts";
import { gitHubHost } from "../hosts/github/host.ts";

// Not `getInput`, which cannot tell an empty secret from an input that was left out.
const input = (name: string) => process.env[`INPUT_${name.toUpperCase()}`];

if (!(await ci(gitHubHost(gitHubApi(input("github-token")?.trim() ?? "")), input))) process.exitCode = 1;
