import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/postgres/database.ts
init_define_navigator();

// src/sql/server-message.ts
init_define_navigator();
var FIXED_TEXTS = new Set(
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
    "ExecScanSubPlan ExecSetParamPlan ExecOpenScanRelation"
  ].flatMap((names) => names.split(" "))
);
function isBeyondCitus({ routine = "" }) {
  return /^(DeferErrorIf|JoinOrderList$)/.test(routine);
}
var OF_THE_STATEMENT = /^(42|0A|3F)/;
var OF_THE_CLIENT = /^(08|40|57)/;
function holdsNoData(origin) {
  const { code, routine, position, where } = origin;
  if (routine === void 0) return OF_THE_CLIENT.test(code);
  if (FIXED_TEXTS.has(routine) || isBeyondCitus(origin)) return true;
  return OF_THE_STATEMENT.test(code) && position !== void 0 && where === void 0;
}

// src/postgres/database.ts
var ServerError = class extends Error {
  constructor(message, code, fields = {}) {
    super(message);
    this.code = code;
    this.fields = fields;
  }
  code;
  fields;
  /** Whether its message and hint may go to a CI log, a report, a comment or the run log. */
  get isFreeOfData() {
    return holdsNoData({ code: this.code, ...this.fields });
  }
  /** What those may be told. */
  get publicMessage() {
    return this.isFreeOfData ? this.message : `SQLSTATE ${this.code}`;
  }
  /** The rest of what it says, which only a terminal may show. */
  get privateText() {
    const { detail, hint } = this.fields;
    return (this.isFreeOfData ? [detail] : [this.message, detail, hint]).filter(Boolean).join("\n") || void 0;
  }
  get endedSession() {
    return /^(08|57P|25P0[34])/.test(this.code);
  }
  /** Lost connections, cancels, shutdowns, disk faults and exhausted resources: no project or data explains them. */
  get isCircumstantial() {
    return /^(08|53|57|58)/.test(this.code);
  }
  /** Whether the statement gave up waiting for a lock, or was chosen to end a deadlock. */
  get wasBlocked() {
    return this.code === "55P03" || this.code === "40P01";
  }
  /** By a time limit or an administrator. A signal to us cancels with the same code, but its error is of our own making. */
  get wasCancelledByServer() {
    return this.code === CANCELLED && this.fields.routine !== void 0;
  }
  get wasCancelledBySignal() {
    return this.code === CANCELLED && !this.wasCancelledByServer;
  }
  get isBeyondCitus() {
    return isBeyondCitus(this.fields);
  }
  /** Whether a row-level security policy would have hidden rows. */
  get isRowSecurity() {
    return this.fields.routine === "check_enable_rls";
  }
  get isOutOfLocks() {
    return this.fields.hint?.includes("max_locks_per_transaction") ?? false;
  }
};
var CONNECTION_LOST = "08006";
var COMMIT_OUTCOME_UNKNOWN = "08007";
var CANCELLED = "57014";

export {
  ServerError,
  CONNECTION_LOST,
  COMMIT_OUTCOME_UNKNOWN,
  CANCELLED
};
