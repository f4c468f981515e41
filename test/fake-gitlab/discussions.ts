// A merge request's diff, notes and discussions, refusing the positions that GitLab refuses.
import { parsePatch } from "diff";
import { ApiError } from "../fake-github/server.ts";
import type { Forge, Pull } from "../gate/forge.ts";
import type { Api } from "./server.ts";
import { systemNotes } from "./system-notes.ts";

export function serveDiscussions(api: Api, forge: Forge, viewer) {
  const { origin } = forge;
  const all = [];
  const notesOf = (number) => all.filter((note) => note.pull === Number(number));
  const linesAt = (commit: string, path: string) =>
    origin.git(["ls-tree", commit, path]) === "" ? [] : origin.read(commit, path).split("\n");

  function diffs({ base, head }) {
    const sections = origin.git(["diff", "-M", base, head]).split(/^diff --git /m);
    return sections.slice(1).map((section) => {
      const [, old_path, new_path] = /^a\/(.+) b\/(.+)/.exec(section);
      return { old_path, new_path, diff: /^@@.*/ms.exec(section)?.[0] ?? "" };
    });
  }

  /** An added line takes `new_line` alone, and an unchanged one needs its `old_line` too. */
  function checkPosition(pull: Pull, position) {
    const version = pull.versions.find(({ head }) => head === position.head_sha);
    const shasMatch = version?.base === position.base_sha && version?.base === position.start_sha;
    const file = shasMatch && diffs(version).find(({ new_path }) => new_path === position.new_path);
    for (const hunk of file && file.old_path === position.old_path ? parsePatch(file.diff)[0].hunks : []) {
      let [oldLine, newLine] = [hunk.oldStart, hunk.newStart];
      for (const [mark] of hunk.lines) {
        const expected = mark === " " ? oldLine : undefined;
        if (" +".includes(mark) && position.new_line === newLine && position.old_line === expected) return;
        if (" -".includes(mark)) oldLine++;
        if (" +".includes(mark)) newLine++;
      }
    }
    throw new ApiError(400, 'Note {:line_code=>["must be a valid line code"]}');
  }

  function add(pull: number, body: string, more = {}) {
    if (!body || body.length > 1_000_000) throw new ApiError(400, "Note is blank or too long");
    if (/^\//m.test(body.replace(/^(`{3,}).*?^\1$/gms, ""))) throw new ApiError(400, "The note holds a quick action");
    const id = all.length + 1;
    all.push({ id, pull, body: body.trim(), author: viewer(), system: false, created_at: forge.now(), ...more });
    return all.at(-1);
  }

  /** Follows its line to the newest version, and stays behind once the line has changed. */
  function traced(note) {
    if (!note.position) return note;
    const { head } = forge.pull(note.pull);
    const { head_sha, new_path, new_line } = note.position;
    const wanted = linesAt(head_sha, new_path)[new_line - 1];
    const found = linesAt(head, new_path).flatMap((line, index) => (line === wanted ? [index + 1] : []));
    const [nearest] = found.sort((a, b) => Math.abs(a - new_line) - Math.abs(b - new_line));
    return nearest ? { ...note, position: { ...note.position, head_sha: head, new_line: nearest } } : note;
  }

  function edit({ params, body }) {
    const note = notesOf(params.iid).find(({ id }) => id === Number(params.note));
    if (Object.keys(body).length !== 1) throw new ApiError(400, "body, resolved are mutually exclusive");
    if (note?.author.id !== viewer().id) throw new ApiError(403, "403 Forbidden");
    return Object.assign(note, body, body.body && { body: body.body.trim() });
  }

  api.route("GET merge_requests/:iid/diffs", ({ params }) => diffs(forge.pull(params.iid).versions.at(-1)));
  api.route("GET merge_requests/:iid/discussions", ({ params }) =>
    notesOf(params.iid).map((note) => ({ id: `d${note.id}`, notes: [traced(note)] })),
  );
  api.route("GET merge_requests/:iid/notes", ({ params }) =>
    [...notesOf(params.iid), ...systemNotes(forge.pull(params.iid))].sort((a, b) =>
      b.created_at.localeCompare(a.created_at),
    ),
  );
  api.route("POST merge_requests/:iid/notes", ({ params, body }) => add(Number(params.iid), body.body));
  api.route("POST merge_requests/:iid/discussions", ({ params, body }) => {
    checkPosition(forge.pull(params.iid), body.position);
    return add(Number(params.iid), body.body, { position: body.position, resolved: false });
  });
  api.route("PUT merge_requests/:iid/notes/:note", edit);
  api.route("PUT merge_requests/:iid/discussions/:discussion/notes/:note", edit);

  return {
    comments: (pull: Pull) => notesOf(pull.number).filter(({ position }) => !position),
    threads: (pull: Pull) => notesOf(pull.number).filter(({ position }) => position),
    commentAs: (id: number, pull: Pull, body: string) => add(pull.number, body, { author: { id } }),
    /** The "Apply suggestion" button. */
    applySuggestion(thread) {
      const [, , above, below, text] = /^(`{3,})suggestion:-(\d+)\+(\d+)\n(.*?)^\1$/ms.exec(thread.body);
      const { head_sha, new_path, new_line } = traced(thread).position;
      const lines = linesAt(head_sha, new_path);
      lines.splice(new_line - 1 - Number(above), Number(above) + Number(below) + 1, ...text.split("\n").slice(0, -1));
      forge.pull(thread.pull).push({ [new_path]: lines.join("\n") });
    },
  };
}
