// From a files profile as written to the place that it means in this environment.
import { resolve } from "node:path";
import { Refusal } from "../diagnostics/refusal.ts";
import type { Profile, SettingName } from "../language/profiles.ts";
import type { Bucket, Folder } from "../workspace/files/store.ts";
import type { Environment } from "./address.ts";
import { expand } from "./profile.ts";

/** A folder is relative to `folder`. No message quotes a URL, which may hold a secret. */
export function filesOf({ name, type, span, settings }: Profile, folder: string, env: Environment): Folder | Bucket {
  const value = (setting: SettingName) => (settings[setting] && expand(settings[setting], env).trim()) || undefined;
  const refuse = (setting: SettingName, problem: string, help: string) =>
    new Refusal(`The ${setting} of profile '${name}' ${problem}`, { span: settings[setting]?.span ?? span, help });
  if (type !== "files") {
    throw new Refusal(`Profile '${name}' is of type '${type}', and holds no files`, {
      span,
      help: "Use a profile of type files.",
    });
  }
  const location = value("location");
  const locationHelp = "Write s3://BUCKET/PREFIX, or a folder. The URL of an S3 service goes in `endpoint`.";
  if (location === undefined) throw refuse("location", "is empty", locationHelp);
  if (!location.includes("://")) return { kind: "folder", path: resolve(folder, location) };

  const [, bucket, path] = /^s3:\/\/([\w.-]+)(?:\/+(.*?)\/*)?$/i.exec(location) ?? [];
  if (bucket === undefined) throw refuse("location", "is neither a bucket nor a folder", locationHelp);
  const endpoint = value("endpoint");
  if (endpoint !== undefined && !(/^https?:\/\/[^@]+$/i.test(endpoint) && URL.canParse(endpoint))) {
    throw refuse("endpoint", "is not a URL, or holds a login", "Write it as https://s3.example.com.");
  }
  return { kind: "bucket", bucket, prefix: path ? `${path}/` : "", endpoint, region: value("region") };
}
