import type { Database } from "./database.ts";
import type { ServerSession } from "./server-session.ts";

/** GitHub's runner kills a job 10 s after its first signal. */
const GRACE_MS = 5000;
const SIGNALS = ["SIGINT", "SIGTERM"] as const;

const sessions = new Set<ServerSession>();

function interruptAll(): void {
  for (const session of sessions) session.interrupt();
  // If the server does not answer, leaving closes the sockets, and that rolls back too.
  setTimeout(() => process.exit(1), GRACE_MS).unref();
}

/** Until the session is closed, a signal cancels its statement instead of ending the process at once. */
export function interruptOnSignal(session: ServerSession): Database {
  if (sessions.size === 0) for (const signal of SIGNALS) process.on(signal, interruptAll);
  sessions.add(session);
  return {
    ...session,
    close() {
      sessions.delete(session);
      if (sessions.size === 0) for (const signal of SIGNALS) process.off(signal, interruptAll);
      return session.close();
    },
  };
}
