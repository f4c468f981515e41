import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, vi } from "vitest";
import { FakeGitHub, REPOSITORY, TOKEN } from "../fake-github/server.ts";
import { serveSettings } from "../fake-github/settings.ts";

vi.mock("node:timers/promises", () => ({ setTimeout: vi.fn() }));

it("waits out GitHub's secondary rate limit, which may be a 403 with no header, and never calls it a permission", async () => {
  const github = await FakeGitHub.start();
  serveSettings(github);
  vi.stubEnv("GITHUB_API_URL", github.apiUrl);
  vi.stubEnv("GITHUB_REPOSITORY", REPOSITORY);
  const api = (await import("../../src/hosts/github/api.ts")).gitHubApi(TOKEN);
  const message = "You have exceeded a secondary rate limit. Please wait a few minutes before you try again.";

  github.fail(/./, { status: 403, message });
  expect(await api.get("")).toMatchObject({ private: true });
  expect(sleep).toHaveBeenCalledExactlyOnceWith(60_000);
  github.fail(/./, { status: 403, message, times: 3 });
  expect((await api.get("").catch((error) => error)).isForbidden).toBe(false);
  github.permissions = {};
  expect((await api.get("actions/workflows").catch((error) => error)).isForbidden).toBe(true);
});
