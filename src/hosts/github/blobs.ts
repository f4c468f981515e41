// Reads files' contents in as few requests as possible, since a workflow's token has only 1,000 an hour.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { FileSource } from "../../language/files.ts";
import { blobHash } from "../blob-hash.ts";
import type { GitHubApi } from "./api.ts";

const BLOBS_PER_QUERY = 100;

export interface Blob {
  readonly path: string;
  readonly sha: string;
  readonly size: number;
}

export type BlobReader = (blob: Blob) => Promise<string>;

/** Blobs that are asked for together are fetched together, and those that the checkout holds are not fetched. */
export function blobReader(api: GitHubApi, checkout: FileSource): BlobReader {
  const texts = new Map<string, string>();
  let batch: { readonly blobs: Blob[]; readonly done: Promise<void> } | undefined;

  /** The hash rejects an edited file, and a text that GraphQL cut short or re-encoded. */
  function keepIfExact({ sha }: Blob, text: string | null | undefined): void {
    if (typeof text === "string" && blobHash(text) === sha) texts.set(sha, text);
  }

  async function load(blobs: readonly Blob[]): Promise<void> {
    const lacking = () => blobs.filter(({ sha }) => !texts.has(sha));
    for (const blob of blobs) {
      const local = await checkout.read(blob.path, blob.size);
      if (local.kind === "text") keepIfExact(blob, local.text);
    }
    for (const wanted = lacking(); wanted.length > 0; ) {
      const some = wanted.splice(0, BLOBS_PER_QUERY);
      const found = await queryBlobs(api, some);
      for (const [index, blob] of some.entries()) keepIfExact(blob, found[`b${index}`]?.text);
    }
    for (const { sha } of lacking()) {
      const { content } = await api.get<{ content: string }>(`git/blobs/${sha}`);
      texts.set(sha, Buffer.from(content, "base64").toString());
    }
  }

  function startBatch() {
    const blobs: Blob[] = [];
    const done = nextTurn().then(() => {
      batch = undefined;
      return load(blobs);
    });
    return { blobs, done };
  }

  return async (blob) => {
    if (!texts.has(blob.sha)) {
      batch ??= startBatch();
      batch.blobs.push(blob);
      await batch.done;
    }
    return texts.get(blob.sha) ?? "";
  };
}

async function queryBlobs(api: GitHubApi, blobs: readonly Blob[]) {
  const fields = blobs.map(({ sha }, index) => `b${index}: object(oid: "${sha}") { ... on Blob { text } }`);
  const { repository } = await api.graphql<{ repository: Record<string, { text: string | null } | null> }>(
    `query($owner: String!, $name: String!) { repository(owner: $owner, name: $name) { ${fields.join(" ")} } }`,
    { owner: api.owner, name: api.name },
  );
  return repository;
}
