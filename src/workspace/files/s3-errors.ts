import { Refusal } from "../../diagnostics/refusal.ts";
import { changedWhileRead } from "./store.ts";

const CREDENTIALS =
  "They come from AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, AWS_PROFILE, or the role of the job or machine.";

const PERMISSIONS = { list: "s3:ListBucket", read: "s3:GetObject", write: "s3:PutObject and s3:AbortMultipartUpload" };

interface SdkError extends Error {
  readonly code?: string;
  readonly $metadata?: { readonly httpStatusCode?: number };
}

/** Says what kind of fault it was, and never repeats the service's words, which may quote a key id or a signature. */
export function explainS3(error: unknown, action: keyof typeof PERMISSIONS, bucket: string): Refusal {
  if (error instanceof Refusal) return error;
  const { name, code, $metadata } = error as SdkError;
  const status = $metadata?.httpStatusCode;
  const kind = /^\w{1,60}$/.exec(code ?? name)?.[0] ?? "Error";
  if (/^(Credentials|Token)ProviderError$/.test(name)) {
    return new Refusal("There are no credentials for S3", { help: CREDENTIALS });
  }
  if (/AccessKey|Signature|Token/.test(name)) {
    return new Refusal(`S3 does not accept the credentials (${kind})`, { help: CREDENTIALS });
  }
  if (name === "NoSuchBucket") {
    return new Refusal(`There is no bucket ${bucket}`, { help: "Correct the profile's location or endpoint." });
  }
  if (action === "read" && (status === 412 || status === 404)) return changedWhileRead();
  if (status === 403 && name !== "RequestTimeTooSkewed" && name !== "InvalidObjectState") {
    return new Refusal(`S3 does not let these credentials ${action} there (${kind})`, {
      help: `Allow them ${PERMISSIONS[action]}. ${CREDENTIALS}`,
    });
  }
  if (status !== undefined) {
    return new Refusal(`S3 answered with status ${status} (${kind})`, {
      help: "Check the profile's location, endpoint and region, and try again.",
    });
  }
  return new Refusal(`The connection to S3 failed or was cut (${kind})`, {
    help: "Check the profile's endpoint and the network, and try again.",
  });
}
