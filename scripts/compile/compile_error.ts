/** A build that can't go on. The message names the cause and the remedy. */
export class CompileError extends Error {}
