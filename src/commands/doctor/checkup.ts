// What a host tells the doctor of its own setup.
import type { Check } from "../../report/doctor.ts";

export interface HostCheck extends Omit<Check, "status"> {
  /** `open` is for a way around the gate, which matters less where one person's word is enough anyway. */
  readonly status: Check["status"] | "open";
}

export interface Checkup {
  readonly checks: readonly HostCheck[];
  /** Why a proof that the host has cannot work in this repository. */
  readonly obstacles?: { readonly review?: string; readonly environment?: string };
}

/** Makes the checks of one subject. */
export function checksOf(subject: string) {
  return (status: HostCheck["status"], finding: string, advice?: string): HostCheck => ({
    subject,
    status,
    finding,
    advice,
  });
}
