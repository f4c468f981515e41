export function codeBlocks(markdown: string, languages: RegExp): string[] {
  const blocks = [...markdown.matchAll(/^( *)(`{3,})(\w*).*\n([\s\S]*?)^\1\2$/gm)];
  return blocks.flatMap(([, indent, , language, body]) =>
    languages.test(language) ? body.replace(new RegExp(`^${indent}`, "gm"), "") : [],
  );
}

/** The arguments of each `dmdl` command in a shell script. */
export function dmdlCommands(script: string): string[][] {
  const word = String.raw`(?:'[^']*'|"[^"]*"|[^\s'"#|;&<>][^\s'";|]*)`;
  const commands = script
    .replaceAll("\\\n", " ")
    .matchAll(new RegExp(`(?:^|&&|\\$ )\\s*(?:\\w+=\\S+ )*dmdl((?: +${word})+)`, "gm"));
  return [...commands].map(([, words]) =>
    words.match(new RegExp(word, "g")).map((one) => one.replace(/^(['"])(.*)\1$/s, "$2")),
  );
}
