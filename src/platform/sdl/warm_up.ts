import { EMBEDDED_LIBRARY } from "./embedded_library.ts";

export const LINUX_LIBRARY = "libSDL2-2.0.so.0";
/** A constant, so that it outlives the call that reads it. */
const C_NAME = new TextEncoder().encode(`${LINUX_LIBRARY}\0`);

/** `void *dlopen(const char *file, int mode)`, on another thread. */
const LIBC_SYMBOLS = {
  dlopen: { parameters: ["buffer", "i32"], result: "pointer", nonblocking: true },
} as const;
const RTLD_LAZY = 1;

/**
 * A Linux distribution's SDL2 pulls in some fifty libraries, which takes 10 ms. This has them load
 * while Deno loads the game. Whatever goes wrong is left for `loadSdl` to meet and to explain.
 */
export function warmUpSdl(): void {
  if (Deno.build.os !== "linux" || EMBEDDED_LIBRARY) return;
  try {
    if (Deno.env.get("DENO_SDL2_PATH")) return;
    Deno.dlopen("libc.so.6", LIBC_SYMBOLS).symbols.dlopen(C_NAME, RTLD_LAZY);
  } catch {
    // No permission, or a C library that keeps `dlopen` elsewhere.
  }
}
