import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  HostError
} from "./chunk-LKHZIDR6.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/hosts/retry.ts
init_define_navigator();
import { setTimeout as sleep } from "node:timers/promises";
var ATTEMPTS = 3;
var FIRST_PAUSE_SECONDS = 0.5;
var LONGEST_WAIT_SECONDS = 60;
async function withRetries(request) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await request();
    } catch (error) {
      await pauseOrThrow(error, attempt);
    }
  }
}
async function createOnce(create, exists) {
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
async function untilListed(list) {
  for (let attempt = 1; ; attempt++) {
    const items = await list();
    if (items.length > 0 || attempt === ATTEMPTS) return items;
    await sleep(FIRST_PAUSE_SECONDS * attempt * 1e3);
  }
}
async function unlessMissing(request) {
  try {
    return await request;
  } catch (error) {
    if (error instanceof HostError && error.status === 404) return void 0;
    throw error;
  }
}
async function unlessHidden(request) {
  try {
    return await unlessMissing(request);
  } catch (error) {
    if (error instanceof HostError && error.isForbidden) return void 0;
    throw error;
  }
}
async function pauseOrThrow(error, attempt) {
  if (!(error instanceof HostError) || attempt === ATTEMPTS) throw error;
  const seconds = error.waitSeconds ?? (error.status >= 500 ? FIRST_PAUSE_SECONDS * attempt : Infinity);
  if (seconds > LONGEST_WAIT_SECONDS) throw error;
  await sleep(seconds * 1e3);
}

export {
  withRetries,
  createOnce,
  untilListed,
  unlessMissing,
  unlessHidden
};
