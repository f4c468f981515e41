import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The licences of the packages that esbuild's metafile shows in the bundle. */
export function noticesFor(metafile) {
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const notices = new Set([...folders].map(noticeOf).sort());
  return `${["The files in this folder bundle the following packages.", ...notices].join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
}

function noticeOf(folder) {
  const read = (file) => readFileSync(join(folder, file), "utf8").replaceAll("\r\n", "\n").trim();
  const { name, version, license, author } = JSON.parse(read("package.json"));
  const files = readdirSync(folder).sort();
  const texts = files.filter((file) => /^(licen[cs]e|copying|notice)/i.test(file)).map(read);
  if (texts.length === 0) {
    // Some packages keep their licence at the end of their README.
    const readme = files.filter((file) => /^readme/i.test(file)).map(read)[0] ?? "";
    texts.push(
      /^#+ licen[cs]e\s+([\s\S]*copyright[\s\S]*)/im.exec(readme)?.[1] ??
        `By ${author?.name ?? author ?? "its authors"}.`,
    );
  }
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}
