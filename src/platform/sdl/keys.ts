import { SDLK_SCANCODE_MASK } from "./abi.ts";

/** What is printed on a key that has this SDL keycode, or null if it types nothing visible. */
export function labelFor(keycode: number): string | null {
  const isControl = keycode <= 0x20 || (keycode >= 0x7f && keycode <= 0xa0);
  if (isControl || keycode & SDLK_SCANCODE_MASK) return null;
  const character = String.fromCodePoint(keycode);
  // Keyboards print these as they are, beside the capital letters.
  return "ßµéèçàù".includes(character) ? character : character.toUpperCase();
}
