// The one rule for which of PostgreSQL's messages may be kept or shown where the source's data may not.

/** Where an error arose. Its SQLSTATE alone proves nothing, since a user's function can raise any code with any text. */
export interface MessageOrigin {
  /** SQLSTATE */
  readonly code: string;
  /** The server's C function that reported it. Unset when the error is the client's or a pooler's. */
  readonly routine?: string;
  /** A place in the statement that we sent. */
  readonly position?: number;
  /** The functions and inner statements that were running. */
  readonly where?: string;
}

/** Each of these has only fixed texts, with at most numbers and the names of objects that exist. */
const FIXED_TEXTS = new Set(
  [
    // Cancels, timeouts, shutdowns and conflicts.
    "ProcessInterrupts ProcessRecoveryConflictInterrupt quickdie DeadLockReport LockAcquireExtended",
    "ExecUpdate ExecDelete ExecLockRows ExecCheckTupleVisible ExecOnConflictUpdate",
    "OnConflict_CheckForSerializationFailure PreCommit_CheckForSerializationFailure exec_simple_query",
    // Privileges, row-level security and read-only servers.
    "aclcheck_error aclcheck_error_col check_enable_rls InitTempTableNamespace",
    "PreventCommandIfReadOnly PreventCommandDuringRecovery PreventInTransactionBlock CheckCmdReplicaIdentity",
    // Memory, disk and the stack.
    "AllocSetAlloc AllocSetRealloc MemoryContextAlloc MemoryContextAllocZero MemoryContextAllocationFailure palloc palloc0",
    "repalloc enlargeStringInfo ShmemAlloc SetupLockInTable dsm_impl_posix check_stack_depth",
    "mdextend mdzeroextend mdwrite mdwritev BufFileDumpBuffer FileWrite FileWriteV",
    // Names that are taken, and objects that others depend on.
    "heap_create_with_catalog index_create TypeCreate ProcedureCreate NamespaceCreate check_for_column_name_collision",
    "reportDependentObjects checkViewTupleDesc checkViewColumns",
    // Subqueries of several rows, and materialized views that were never filled.
    "ExecScanSubPlan ExecSetParamPlan ExecOpenScanRelation",
  ].flatMap((names) => names.split(" ")),
);

/** Whether Citus cannot plan the query for distributed tables. It says so in fixed texts. */
export function isBeyondCitus({ routine = "" }: Pick<MessageOrigin, "routine">): boolean {
  return /^(DeferErrorIf|JoinOrderList$)/.test(routine);
}

/** Syntax, names, types and unsupported features. Bad literals are left out, because ours include keys and watermarks. */
const OF_THE_STATEMENT = /^(42|0A|3F)/;

/** Lost connections, rollbacks and cancels. */
const OF_THE_CLIENT = /^(08|40|57)/;

/** Whether an error's message and hint are known to quote no value. Its detail and context never are. */
export function holdsNoData(origin: MessageOrigin): boolean {
  const { code, routine, position, where } = origin;
  if (routine === undefined) return OF_THE_CLIENT.test(code);
  if (FIXED_TEXTS.has(routine) || isBeyondCitus(origin)) return true;
  // The same codes arise when a value is parsed, as by a cast to regclass or regtype, but with no position or in a context.
  return OF_THE_STATEMENT.test(code) && position !== undefined && where === undefined;
}
