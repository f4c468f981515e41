// Commits, trees and blobs, and the GraphQL endpoint, which runs on GitHub's published schema.
import { readFileSync } from "node:fs";
import { buildClientSchema, graphql } from "graphql";
import { ApiError, type FakeGitHub } from "./server.ts";

const schemaFile = "node_modules/@octokit/graphql-schema/schema.json";
let schema: ReturnType<typeof buildClientSchema>;

const GRAPHQL_ERRORS = { 403: "FORBIDDEN", 404: "NOT_FOUND", 422: "UNPROCESSABLE" };

/** Gives the resolvers and limits, for other parts of the fake to add to and tests to lower. */
export function serveRepository(github: FakeGitHub) {
  const { origin } = github;
  const limits = { treeEntries: 100_000, graphqlText: 512_000 };
  const git = (...args: string[]) => {
    try {
      return origin.git(args);
    } catch {
      throw new ApiError(404, "Not Found");
    }
  };

  github.route("GET git/commits/:sha", "contents:read", ({ params }) => {
    const [sha, ...parents] = git("rev-list", "--parents", "-1", params.sha).trim().split(" ");
    return { sha, parents: parents.map((parent) => ({ sha: parent })) };
  });
  github.route("GET compare/*range", "contents:read", ({ params }) => ({
    merge_base_commit: { sha: git("merge-base", ...params.range.split("...")).trim() },
  }));
  github.route("GET git/trees/:sha", "contents:read", ({ params, query }) => {
    const lines = git("ls-tree", "-lz", ...(query.has("recursive") ? ["-rt"] : []), params.sha).split("\0");
    const tree = lines.filter(Boolean).map((line) => {
      const [, mode, type, sha, size, path] = /^(\d+) (\w+) (\w+) +(\S+)\t(.+)/s.exec(line);
      return { path, mode, type, sha, size: type === "blob" ? Number(size) : undefined };
    });
    return { tree: tree.slice(0, limits.treeEntries), truncated: tree.length > limits.treeEntries };
  });
  github.route("GET git/blobs/:sha", "contents:read", ({ params }) => ({
    encoding: "base64",
    content: Buffer.from(git("cat-file", "blob", params.sha))
      .toString("base64")
      .replace(/.{60}/g, "$&\n"),
  }));

  const repository = {
    object({ oid }) {
      github.require("contents:read");
      return { __typename: "Blob", text: git("cat-file", "blob", oid).slice(0, limits.graphqlText) };
    },
  };
  const rootValue = { repository };
  github.route("POST /api/graphql", undefined, async ({ body }) => {
    schema ??= buildClientSchema(JSON.parse(readFileSync(schemaFile, "utf8")), { assumeValid: true });
    // So that tests can count writes.
    if (body.query.startsWith("mutation")) github.requests.push(`${github.requests.pop()} mutation`);
    const { data, errors } = await graphql({ schema, rootValue, source: body.query, variableValues: body.variables });
    return {
      data,
      errors: errors?.map(({ message, originalError }) => ({ message, type: GRAPHQL_ERRORS[originalError?.status] })),
    };
  });
  return { limits, rootValue };
}
