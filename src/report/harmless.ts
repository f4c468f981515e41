import { unicodeEscape } from "../sql/quote.ts";

const URL_PASSWORD = /(postgres(?:ql)?:\/\/[^\s:/@]*:)(?!password@|\$\{)\S+@/gi;

/** Control characters and the marks that reverse text, but not tabs and line feeds. */
const CONTROL = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Text that cannot move a terminal's cursor or hide other text. The escapes are also valid inside JSON strings. */
export function harmless(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(CONTROL, unicodeEscape);
}

/** GitHub's runner obeys `::` at the start of a line, and both it and Azure's agent obey `##…[` anywhere. */
export function withoutRunnerCommands(text: string): string {
  return text.replace(/(?<=^[^\S\n]*:):|(?<=##(?:vso)?)\[/gim, unicodeEscape);
}

export function withoutPasswords(text: string): string {
  return text.replace(URL_PASSWORD, "$1***@");
}
