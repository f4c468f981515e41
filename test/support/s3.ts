// A real S3 server: the one that DMDL_TEST_S3_URL names, or else a throwaway MinIO.
import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  CreateBucketCommand,
  GetObjectCommand,
  ListBucketsCommand,
  PutObjectCommand,
  S3Client,
} from "@aws-sdk/client-s3";
import { afterAll, beforeAll, vi } from "vitest";
import { listen } from "./listen.ts";
import { findProgram, freePort } from "./server.ts";

/** As in docker-compose.yml. */
const credentials = { accessKeyId: "dmdl-test-user", secretAccessKey: "dmdl-test-secret" };
const given = process.env.DMDL_TEST_S3_URL;

export const hasS3 = Boolean(given || findProgram("minio"));

/** Leaves the SDK no other credentials to find, and nowhere else to look. */
export const S3_ENV = {
  AWS_ACCESS_KEY_ID: credentials.accessKeyId,
  AWS_SECRET_ACCESS_KEY: credentials.secretAccessKey,
  AWS_EC2_METADATA_DISABLED: "true",
  AWS_CONFIG_FILE: join(import.meta.dirname, "absent"),
  AWS_SHARED_CREDENTIALS_FILE: join(import.meta.dirname, "absent"),
};

async function startMinio() {
  const folder = mkdtempSync(join(tmpdir(), "dmdl-minio-"));
  const address = `127.0.0.1:${await freePort()}`;
  const env = {
    HOME: folder,
    MINIO_ROOT_USER: credentials.accessKeyId,
    MINIO_ROOT_PASSWORD: credentials.secretAccessKey,
    MINIO_BROWSER: "off",
    MINIO_UPDATE: "off",
  };
  const child = spawn(findProgram("minio"), ["server", "--address", address, join(folder, "data")], {
    env,
    stdio: "ignore",
  });
  return {
    url: `http://${address}`,
    async stop() {
      if (child.kill("SIGKILL")) await once(child, "exit");
      rmSync(folder, { recursive: true });
    },
  };
}

/** One bucket for all tests of a file or `describe`, with its credentials in this process's environment. */
export function useS3() {
  const bucket = `dmdl-test-${randomBytes(4).toString("hex")}`;
  let stop = async () => {};
  const s3 = {
    bucket,
    url: "",
    client: undefined,
    put: (Key, Body) =>
      s3.client.send(new PutObjectCommand({ Bucket: bucket, Key, Body, ContentLength: Buffer.byteLength(Body) })),
    async get(Key) {
      const { Body, ETag } = await s3.client.send(new GetObjectCommand({ Bucket: bucket, Key }));
      return { bytes: await Body.transformToByteArray(), etag: ETag };
    },

    /** Passes requests on until the test ends. `meddle` may take over the answer, and then returns true. */
    async proxy(meddle = async () => false) {
      const seen = [];
      const proxy = createServer((asked, answer) => {
        const { method, headers, url } = asked;
        seen.push(`${method} ${url}`);
        const onward = request(s3.url + url, { method, headers }, async (reply) => {
          if (await meddle(`${method} ${url}`, reply, answer)) return reply.destroy();
          reply.pipe(answer.writeHead(reply.statusCode, reply.headers));
          answer.on("close", () => reply.complete || reply.destroy());
        });
        asked.pipe(onward.on("error", () => answer.destroy()));
      });
      return { seen, url: `http://${await listen(proxy)}` };
    },
  };
  beforeAll(async () => {
    for (const name of Object.keys(process.env)) if (name.startsWith("AWS_")) vi.stubEnv(name, undefined);
    for (const [name, value] of Object.entries(S3_ENV)) vi.stubEnv(name, value);
    vi.stubEnv("AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED", "true");
    if (given) s3.url = given;
    else ({ url: s3.url, stop } = await startMinio());
    s3.client = new S3Client({ endpoint: s3.url, region: "us-east-1", forcePathStyle: true, credentials });
    await vi.waitFor(() => s3.client.send(new ListBucketsCommand({})), { timeout: 60_000, interval: 200 });
    await s3.client.send(new CreateBucketCommand({ Bucket: bucket }));
  });
  afterAll(async () => {
    s3.client?.destroy();
    await stop();
    vi.unstubAllEnvs();
  });
  return s3;
}
