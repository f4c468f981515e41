/** Why a CI system runs the job. */
export interface CiEvent {
  readonly kind: "pull-request" | "merge-queue" | "push" | "manual" | "schedule" | "other";
  /** The system's own word for it, for messages. */
  readonly name: string;
  readonly commit: string;
  /** Unset for a tag and for a pull request. */
  readonly branch?: string;
  readonly defaultBranch?: string;
  readonly actor: string;
  readonly run: { readonly id: string; readonly attempt: number; readonly url?: string };
}
