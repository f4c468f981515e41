/** A file's path or a branch's name as part of a URL, with its slashes kept. */
export function encodePath(path: string): string {
  return path.split("/").map(encodeURIComponent).join("/");
}
