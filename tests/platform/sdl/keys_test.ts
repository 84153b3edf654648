import { assertEquals } from "@std/assert";
import { SDLK_SCANCODE_MASK } from "../../../src/platform/sdl/abi.ts";
import { labelFor } from "../../../src/platform/sdl/keys.ts";

Deno.test("keys are labelled as keyboards print them", () => {
  const labels = [..."aöяñ;ßµé"].map((character) => labelFor(character.codePointAt(0)!));
  assertEquals(labels.join(""), "AÖЯÑ;ßµé");
});

Deno.test("a key that types nothing visible has no label", () => {
  for (const keycode of [0, 9, 13, 32, 127, SDLK_SCANCODE_MASK | 79]) {
    assertEquals(labelFor(keycode), null);
  }
});
