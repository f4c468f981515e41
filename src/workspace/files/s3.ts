import { createReadStream } from "node:fs";
import { mkdtemp, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  GetObjectCommand,
  HeadObjectCommand,
  ListObjectsV2Command,
  paginateListObjectsV2,
  S3Client,
} from "@aws-sdk/client-s3";
import { Upload } from "@aws-sdk/lib-storage";
import { digest } from "../../diagnostics/digest.ts";
import type { ListedFile } from "../../load/requests.ts";
import { explainS3 } from "./s3-errors.ts";
import { type Bucket, type ByteRange, changedWhileRead, explainedLocally, type FileStore } from "./store.ts";

const CONNECT_MS = 15_000;
const SILENCE_MS = 120_000;
/** A file of up to this size arrives at once, so there is no time in which it could be replaced. */
const INSTANT_BYTES = 2 ** 18;
const PART_BYTES = 8 * 2 ** 20;
const MAX_PARTS = 10_000;

export async function openBucket({ bucket: Bucket, prefix, endpoint, region }: Bucket): Promise<FileStore> {
  // The bundle pins the SDK, so users can do nothing about the versions of Node.js that its next releases need.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true";
  const client = new S3Client({
    region: region ?? (await regionOfSdk(endpoint)),
    followRegionRedirects: true,
    requestHandler: { connectionTimeout: CONNECT_MS, socketTimeout: SILENCE_MS },
    responseChecksumValidation: "WHEN_REQUIRED",
    // Other services seldom have a host name for each bucket, or Amazon's newer checksums.
    ...(endpoint && { endpoint, forcePathStyle: true, requestChecksumCalculation: "WHEN_REQUIRED" }),
  });
  const failed = (action: "list" | "read" | "write") => (error: unknown) => {
    throw explainS3(error, action, Bucket);
  };

  async function* read({ path, size, version }: ListedFile, range?: ByteRange): AsyncIterable<Uint8Array> {
    const object = { Bucket, Key: prefix + path, IfMatch: version };
    const Range = range && `bytes=${range.start}-${range.end - 1}`;
    const requireUnchanged = () => client.send(new HeadObjectCommand(object));
    try {
      const { Body, ETag } = await client.send(new GetObjectCommand({ ...object, Range }));
      // Not every service heeds the condition.
      if (ETag?.replaceAll('"', "") !== version.replaceAll('"', "")) throw changedWhileRead();
      yield* Body as AsyncIterable<Uint8Array>;
      if (!range && size > INSTANT_BYTES) await requireUnchanged();
    } catch (error) {
      failed("read")(error);
    }
  }

  return {
    read,
    fingerprint: async ({ size, version }) => digest([size, version]),

    async check(use) {
      await client
        .send(new ListObjectsV2Command({ Bucket, Prefix: prefix, MaxKeys: 1 }))
        .catch((error) => (use === "write" && error.name === "AccessDenied") || failed("list")(error));
      return `the bucket ${Bucket}`;
    },

    async list({ start, isDeep, matches }) {
      const files: ListedFile[] = [];
      const request = { Bucket, Prefix: prefix + start, Delimiter: isDeep ? undefined : "/" };
      try {
        for await (const { Contents = [] } of paginateListObjectsV2({ client }, request)) {
          for (const { Key = "", Size = 0, LastModified = new Date(0), ETag = "" } of Contents) {
            const path = Key.slice(prefix.length);
            // Consoles keep an empty object for each folder.
            if (path.endsWith("/") || !matches(path)) continue;
            files.push({ path, size: Size, modified: LastModified.toISOString(), version: ETag });
          }
        }
      } catch (error) {
        failed("list")(error);
      }
      return files;
    },

    async stamp(path) {
      // Credentials that may only write learn nothing here, so the warehouse's own record must do.
      const version = await client.send(new HeadObjectCommand({ Bucket, Key: prefix + path })).then(
        ({ ETag }) => ETag,
        (error) => ([403, 404].includes(error.$metadata?.httpStatusCode) ? undefined : failed("write")(error)),
      );
      return digest([endpoint, Bucket, prefix + path, version]);
    },

    // An object appears only once its last part is in, and the parts of an upload that fails are removed.
    async write(path, fill) {
      const folder = await mkdtemp(join(tmpdir(), "dmdl-export-"));
      try {
        const draft = join(folder, "draft");
        await fill(draft);
        const partSize = Math.max(PART_BYTES, Math.ceil((await stat(draft)).size / MAX_PARTS));
        const params = { Bucket, Key: prefix + path, Body: createReadStream(draft) };
        await new Upload({ client, params, partSize }).done().catch(failed("write"));
      } catch (error) {
        throw explainedLocally(error);
      } finally {
        await rm(folder, { recursive: true, force: true });
      }
    },

    close: async () => client.destroy(),
  };
}

/** Amazon redirects a request that goes to the wrong region, and most other services take any. */
function regionOfSdk(endpoint?: string): Promise<string> {
  return new S3Client({ endpoint }).config.region().catch(() => "us-east-1");
}
