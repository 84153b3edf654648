// From glibc's malloc.h.
const M_TRIM_THRESHOLD = -1;
const M_MMAP_THRESHOLD = -3;

const LARGE_BLOCK_BYTES = 32 * 1024;

/**
 * Has glibc give large freed blocks back to the system. Left alone it keeps them, for each of the
 * threads that V8 compiles on, which adds some 5 MiB to a long game.
 */
export function returnFreedMemory(): void {
  if (Deno.build.os !== "linux") return;
  try {
    const libc = Deno.dlopen("libc.so.6", {
      mallopt: { parameters: ["i32", "i32"], result: "i32" },
    });
    libc.symbols.mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES);
    libc.symbols.mallopt(M_TRIM_THRESHOLD, 2 * LARGE_BLOCK_BYTES);
    libc.close();
  } catch {
    // Another C library, with habits of its own.
  }
}
