import type { Span } from "../diagnostics/finding.ts";

/** A value as written, with any `${VAR}` unexpanded. Numbers are text too, since a variable may stand for one. */
export interface Setting {
  readonly text: string;
  readonly span: Span;
}

export const SETTING_NAMES = [
  "url",
  "host",
  "port",
  "user",
  "password",
  "database",
  "sslmode",
  "sslrootcert",
  "connect_timeout",
  "application_name",
  "path",
  "location",
  "endpoint",
  "region",
  "target_schema",
  "stage_schema",
  "metadata_schema",
] as const;

export type SettingName = (typeof SETTING_NAMES)[number];

export interface Profile {
  readonly name: string;
  /** Of its name. */
  readonly span: Span;
  /** In lower case: "postgresql" (also for `postgres`), "embedded", "files", or another system's, which cannot be opened. */
  readonly type: string;
  /** No defaults are filled in. Empty strings are left out, and so is everything of another system's profile. */
  readonly settings: Readonly<Partial<Record<SettingName, Setting>>>;
  readonly readers: readonly Setting[];
  /** Whether it is meant that row-level security hides rows from this role. */
  readonly rowSecurity: boolean;
  readonly distributed: boolean;
}

export interface Profiles {
  /** The connections file, relative to the project folder. A project need not have one. */
  readonly file?: string;
  readonly byName: ReadonlyMap<string, Profile>;
}
