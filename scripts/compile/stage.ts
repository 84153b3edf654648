import { Buffer } from "node:buffer";
import { cpSync } from "node:fs";
import { CompileError } from "./compile_error.ts";

const SOURCE = ["deno.json", "deno.lock", "main.ts", "src", "assets", "scripts/std"];

/** How a shared library starts on each system, in hexadecimal, and what it is called. */
const LIBRARY_KINDS = [
  { system: "linux", magic: /^7f454c46/, fileName: "libSDL2-2.0.so.0" },
  { system: "windows", magic: /^4d5a/, fileName: "SDL2.dll" },
  { system: "darwin", magic: /^(cffaedfe|cafebabe)/, fileName: "libSDL2-2.0.0.dylib" },
];

/** Copies all that the game is made of into `stage`. */
export function stageSource(root: string, stage: string): void {
  for (const path of SOURCE) cpSync(`${root}/${path}`, `${stage}/${path}`, { recursive: true });
}

function readLibrary(path: string): Buffer<ArrayBuffer> {
  try {
    return Buffer.from(Deno.readFileSync(path));
  } catch (error) {
    throw new CompileError(`--sdl: ${(error as Error).message}`);
  }
}

/** Puts an SDL2 library into the staged source, as the module that says there is none. */
export async function embedLibrary(stage: string, path: string, target: string): Promise<void> {
  const bytes = readLibrary(path);
  const kind = LIBRARY_KINDS.find(({ magic }) => magic.test(bytes.toString("hex", 0, 4)));
  if (!kind || !bytes.includes("SDL_CreateRGBSurfaceWithFormatFrom")) {
    throw new CompileError(`--sdl: ${path} is not an SDL2 shared library (.so, .dll or .dylib).`);
  }
  if (!target.includes(kind.system)) {
    throw new CompileError(`--sdl: ${path} is for ${kind.system}, but the target is ${target}.`);
  }
  const hash = Buffer.from(await crypto.subtle.digest("SHA-256", bytes)).toString("hex", 0, 8);
  const folder = `${stage}/src/platform/sdl`;
  Deno.writeTextFileSync(`${folder}/bytes.js`, `export default "${bytes.toString("base64")}";`);
  Deno.writeTextFileSync(
    `${folder}/embedded_library.ts`,
    `export const EMBEDDED_LIBRARY = {
      cacheName: "sdl-${hash}/${kind.fileName}",
      byteLength: ${bytes.length},
      base64: async () => (await import("./bytes.js")).default,
    };`,
  );
}
