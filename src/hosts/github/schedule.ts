import { HostError } from "../../commands/ci/host.ts";
import type { GitHubApi } from "./api.ts";

/** GitHub turns off a public repository's schedules after this long without activity. */
export const IDLE_DAYS = 60;
const NOTICE_DAYS = 21;
const DAY_MS = 86_400_000;

/** A schedule that was turned off runs nothing, so the last runs before that are the only ones that can say so. */
export async function idleSchedule(api: GitHubApi): Promise<string[]> {
  try {
    const repository = await api.get<{ private: boolean; pushed_at: string }>("");
    const idle = Math.floor((Date.now() - Date.parse(repository.pushed_at)) / DAY_MS);
    if (repository.private || idle < IDLE_DAYS - NOTICE_DAYS) return [];
    return [
      `Nothing has been pushed for ${idle} days. After ${IDLE_DAYS}, GitHub turns off a public repository's schedules, ` +
        "and loads stop. Push a commit.",
    ];
  } catch (error) {
    if (error instanceof HostError) return [];
    throw error;
  }
}
