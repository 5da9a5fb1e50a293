/** A failure that the user can mend. Its message names the file and the cause, and is shown without a stack. */
export class UserError extends Error {
  // On the prototype the name also heads the stack, which is all of it that survives the way out of a worker.
  static {
    this.prototype.name = 'UserError';
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
