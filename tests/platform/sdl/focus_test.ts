import { assertEquals } from "@std/assert";
import { Focus } from "../../../src/platform/sdl/focus.ts";

const LOST = [{ type: "focus", focused: false } as const];

Deno.test("focus that comes straight back while the window settles was never lost", () => {
  const focus = new Focus();
  focus.unsettle(1000);
  focus.set(false);
  assertEquals(focus.changes(1010), []);
  focus.set(true);
  assertEquals([focus.changes(1020), focus.dueMs(), focus.changes(9000)], [[], Infinity, []]);
});

Deno.test("focus that stays away is reported once the window has settled, and only once", () => {
  const focus = new Focus();
  focus.unsettle(1000);
  focus.set(false);
  assertEquals([focus.changes(focus.dueMs()), focus.changes(9000)], [LOST, []]);
});

Deno.test("in a settled window, each change is reported at once", () => {
  const focus = new Focus();
  focus.set(false);
  assertEquals(focus.changes(5), LOST);
  focus.set(true);
  assertEquals(focus.changes(5), [{ type: "focus", focused: true }]);
});
