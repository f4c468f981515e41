import { setTimeout as sleep } from "node:timers/promises";
import { HostError } from "../commands/ci/host.ts";

const ATTEMPTS = 3;
const FIRST_PAUSE_SECONDS = 0.5;
const LONGEST_WAIT_SECONDS = 60;

/** For a request that is safe to repeat: a read, or a write that sets something to a given value. */
export async function withRetries<T>(request: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await request();
    } catch (error) {
      await pauseOrThrow(error, attempt);
    }
  }
}

/** For a request that creates something. A server can fail after doing the work, so `exists` is asked first. */
export async function createOnce(create: () => Promise<unknown>, exists: () => Promise<boolean>): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      await create();
      return;
    } catch (error) {
      await pauseOrThrow(error, attempt);
      if (await exists()) return;
    }
  }
}

/** For a list that the host fills a moment after the event, such as a merged commit's pull requests. */
export async function untilListed<T>(list: () => Promise<T[]>): Promise<T[]> {
  for (let attempt = 1; ; attempt++) {
    const items = await list();
    if (items.length > 0 || attempt === ATTEMPTS) return items;
    await sleep(FIRST_PAUSE_SECONDS * attempt * 1000);
  }
}

export async function unlessMissing<T>(request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (error instanceof HostError && error.status === 404) return undefined;
    throw error;
  }
}

/** For what the token, its role or the account's plan may not show. */
export async function unlessHidden<T>(request: Promise<T>): Promise<T | undefined> {
  try {
    return await unlessMissing(request);
  } catch (error) {
    if (error instanceof HostError && error.isForbidden) return undefined;
    throw error;
  }
}

async function pauseOrThrow(error: unknown, attempt: number): Promise<void> {
  if (!(error instanceof HostError) || attempt === ATTEMPTS) throw error;
  const seconds = error.waitSeconds ?? (error.status >= 500 ? FIRST_PAUSE_SECONDS * attempt : Infinity);
  if (seconds > LONGEST_WAIT_SECONDS) throw error;
  await sleep(seconds * 1000);
}
