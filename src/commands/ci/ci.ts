// What the Action and `dmdl ci` do. Each mode's code is loaded only when it runs.
import { failureAnnotations } from "./ci-failure.ts";
import { type Inputs, readSettings } from "./ci-settings.ts";
import type { Host } from "./host.ts";

/** Gives whether the job passed. It reports its own failures. */
export async function ci(host: Host, inputs: Inputs): Promise<boolean> {
  let folder = ".";
  try {
    const settings = readSettings(inputs, host.event);
    folder = settings.folder;
    for (const url of [settings.databaseUrl, settings.rehearsalUrl]) if (url) host.mask(url);
    if (settings.mode === "doctor") return await (await import("../doctor/doctor.ts")).doctor(host, settings);
    if (settings.mode !== "review") return await (await import("../delivery/deliver.ts")).deliver(host, settings);
    return await (await import("../review/review.ts")).review(host, settings);
  } catch (error) {
    await host.annotate(failureAnnotations(error, folder));
    return false;
  }
}
