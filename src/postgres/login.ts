// What libpq checks while it logs in, and pg does not.
import { readFileSync } from "node:fs";
import type pg from "pg";
import type { Server, ServerAddress } from "./address.ts";

interface Message {
  readonly name: string;
  readonly mechanisms?: readonly string[];
}

const METHODS: Readonly<Record<string, string>> = {
  authenticationCleartextPassword: "password",
  authenticationMD5Password: "md5",
  authenticationSASL: "scram-sha-256",
};

/** Hangs up on a server that asks for a weaker login than the address allows, before the password is sent. */
export async function logIn(client: pg.Client, { channelBinding, loginMethods }: ServerAddress): Promise<void> {
  let method = "none";
  let isBound = false;
  let isProven = false;
  let objection: Error | undefined;

  function objectionTo({ name, mechanisms }: Message): string | undefined {
    // A server that is ready has let us in, whether or not it has said so.
    if (!name.startsWith("authentication") && name !== "readyForQuery") return undefined;
    method = METHODS[name] ?? method;
    isBound ||= Boolean(client.ssl && mechanisms?.includes("SCRAM-SHA-256-PLUS"));
    isProven ||= name === "authenticationSASLFinal";
    if (channelBinding === "require" && !isBound) {
      return "channel_binding=require needs TLS and a SCRAM password on the server";
    }
    if (!loginMethods.includes(method)) return `require_auth does not allow the server's login method, ${method}`;
    const isCutShort = name === "readyForQuery" && method === "scram-sha-256" && !isProven;
    return isCutShort ? "the server did not finish the SCRAM login" : undefined;
  }

  const check = (message: Message) => {
    const cause = objectionTo(message);
    if (!cause) return;
    objection ??= new Error(cause);
    client.connection.stream.destroy(objection);
  };
  client.connection.on("message", check);
  await client.connect();
  client.connection.off("message", check);
  if (objection) throw objection;
}

/** The first line of `host:port:database:user:password` that fits. A field may be `*`, and `\` escapes. */
export function passwordIn(file: string, { host, port }: Server, { database, user }: pg.Client): string | undefined {
  const wanted = [host.startsWith("/") ? "localhost" : host, String(port), database, user];
  const unescaped = (field: string) => field.replace(/\\(.)/g, "$1");
  for (const line of readFileSync(file, "utf8").split(/\r?\n/)) {
    const fields = [...`${line}:`.matchAll(/((?:\\.|[^\\:])*):/g)].map(([, field = ""]) => field);
    const fits = wanted.every((value, index) => fields[index] === "*" || unescaped(fields[index] ?? "") === value);
    if (fits && fields[4] !== undefined) return unescaped(fields[4]);
  }
  return undefined;
}
