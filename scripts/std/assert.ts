// Stands in for `@std/assert` where JSR can't be reached: Node's assertions under std's names.
import strict from "node:assert/strict";

type ErrorClass = abstract new (...args: never[]) => Error;

export const assert: (value: unknown, message?: string) => asserts value = strict.ok;
export const assertEquals: <T>(actual: T, expected: T, message?: string) => void =
  strict.deepStrictEqual;
export const assertNotEquals: <T>(actual: T, expected: T, message?: string) => void =
  strict.notDeepStrictEqual;
export const assertMatch: (actual: string, expected: RegExp, message?: string) => void =
  strict.match;

function matching(errorClass: ErrorClass, text: string): (error: unknown) => boolean {
  return (error) => error instanceof errorClass && error.message.includes(text);
}

export function assertThrows(fn: () => unknown, errorClass: ErrorClass, text = ""): void {
  strict.throws(fn, matching(errorClass, text));
}

export function assertRejects(
  fn: () => Promise<unknown>,
  errorClass: ErrorClass,
  text = "",
): Promise<void> {
  return strict.rejects(fn, matching(errorClass, text));
}
