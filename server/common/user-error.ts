/** A fault in what the user asked for. The command prints its message, and no stack. */
export class UserError extends Error {
  readonly exitCode: number = 1;
}

/** The call was right and the work is done, but it missed a limit. Neither Node nor a shell uses this code. */
export class GateFailure extends UserError {
  override readonly exitCode = 99;
}

const SYSTEM_CAUSES: Record<string, string> = {
  ENOENT: "it does not exist",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EISDIR: "it is a folder",
  ENOTDIR: "a file stands where a folder is needed",
  EEXIST: "a file of that name is in the way",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "a file has reached the size limit",
  EROFS: "the disk is read-only",
  EADDRINUSE: "the port is taken, so stop what uses it or choose another with --port",
  EADDRNOTAVAIL: "this machine has no such address",
  ENOTFOUND: "that host name is unknown",
  EAI_AGAIN: "that host name is unknown",
};

/** The operating system's error in words. Any other error is a bug, and is thrown again. */
export function describeSystemError(error: unknown): string {
  const { syscall, code = "" } = (error ?? {}) as NodeJS.ErrnoException;
  if (!syscall) throw error;
  return SYSTEM_CAUSES[code] ?? `the system reports ${code}`;
}

/** For `catch`: rethrows the operating system's errors as "Cannot <attempt>: <cause>.", and others as they are. */
export function rethrowAsUserError(attempt: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    throw new UserError(`Cannot ${attempt}: ${describeSystemError(error)}.`);
  };
}
