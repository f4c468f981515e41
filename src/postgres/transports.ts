import { readdirSync, readFileSync } from "node:fs";
import { isIP } from "node:net";
import { join } from "node:path";
import { type ConnectionOptions, checkServerIdentity } from "node:tls";
import { Refusal } from "../diagnostics/refusal.ts";
import type { Server, Tls } from "./address.ts";

/** `false` is clear text. */
export type Transport = ConnectionOptions | false;

/** What libpq tries for each sslmode, in its order. pg gives the same words other meanings. */
export function transportsFor({ host }: Server, tls: Tls): readonly Transport[] {
  const { mode, rootCertificate } = tls;
  if (mode === "disable" || host.startsWith("/")) return [false];
  const read = (path?: string) => (path === undefined ? undefined : readFileSync(path));
  const ca = rootCertificate === "system" ? undefined : read(rootCertificate);
  if (mode === "verify-ca" && !ca) {
    throw new Refusal("sslmode verify-ca needs the file of the authority that signed the server's certificate", {
      help: "Set sslrootcert, or use verify-full, which can also rely on the public authorities.",
    });
  }
  const crl = revocationLists(tls);
  const encrypted: ConnectionOptions = {
    ca,
    crl,
    cert: read(tls.certificate),
    key: read(tls.key),
    passphrase: tls.keyPassword,
    minVersion: tls.minVersion,
    maxVersion: tls.maxVersion,
    servername: tls.sendsName && !isIP(host) ? host : undefined,
    rejectUnauthorized: mode === "verify-full" || ca !== undefined || crl !== undefined,
    checkServerIdentity: (_, certificate) =>
      mode === "verify-full" ? checkServerIdentity(host, certificate) : undefined,
  };
  if (mode === "allow") return [false, encrypted];
  return mode === "prefer" ? [encrypted, false] : [encrypted];
}

/** Node.js reads only the first list of a text, so each is given apart. */
function revocationLists({ revocationList, revocationFolder: folder }: Tls): string[] | undefined {
  if (!revocationList && !folder) return undefined;
  const inFolder = folder ? readdirSync(folder).map((name) => join(folder, name)) : [];
  const files = [revocationList ?? [], inFolder.filter((path) => /\.r\d+$/.test(path))].flat();
  const pem = /-----BEGIN X509 CRL-----[^-]+-----END X509 CRL-----/g;
  const lists = files.flatMap((path) => readFileSync(path, "utf8").match(pem) ?? []);
  if (lists.length > 0) return lists;
  throw new Refusal("sslcrl and sslcrldir lead to no revocation list", {
    help: "Give a PEM file, or a folder that `openssl rehash` has prepared.",
  });
}
