import { type Profile, type Profiles, SETTING_NAMES, type Setting } from "../profiles.ts";
import { PROFILE_TYPES } from "../schemas/connections.ts";
import type { Field, YamlFile } from "../yaml/file.ts";

export function profileFields(file: YamlFile | undefined): Field | undefined {
  return file?.root?.get("connections", "connection_profiles");
}

export function readProfiles(file: YamlFile | undefined): Profiles {
  const entries = [...(profileFields(file)?.contents.entries ?? [])].filter(([name]) => !name.startsWith("x-"));
  return { file: file?.path, byName: new Map(entries.map(([name, field]) => [name, readProfile(name, field)])) };
}

function readProfile(name: string, field: Field): Profile {
  const type = field.get("type")?.text.toLowerCase() ?? "postgresql";
  const own = PROFILE_TYPES.includes(type) || type === "files" ? field : undefined;
  const setting = ({ text, span }: Field): Setting => ({ text, span });
  const isOn = (key: string) => /^(on|true)$/i.test(own?.get(key)?.text ?? "");
  const settings = SETTING_NAMES.flatMap((key) => {
    const value = own?.get(key);
    return value ? [[key, setting(value)]] : [];
  });
  return {
    name,
    span: field.keySpan,
    type: type === "postgres" ? "postgresql" : type,
    settings: Object.fromEntries(settings),
    readers: own?.list("readers").map(setting) ?? [],
    rowSecurity: isOn("row_security"),
    distributed: isOn("distributed"),
  };
}
