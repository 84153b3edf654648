// Writes the game as one file. See `deno task compile --help`.
import { parseArgs } from "@std/cli/parse-args";
import { basename, dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { CompileError } from "./compile/compile_error.ts";
import { compileSource } from "./compile/routes.ts";
import { embedLibrary, stageSource } from "./compile/stage.ts";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

const USAGE = `Usage: deno task compile [--target TARGET] [--sdl FILE] [--output FILE]

  --target TARGET  another system, as deno compile names it: x86_64-pc-windows-msvc, ...
  --sdl FILE       an SDL2 library for that system, to carry inside the binary
  --output FILE    where to write it (default: dist/chute, or dist/chute.exe for Windows)`;

const OPTIONS = ["target", "sdl", "output"] as const;
type Options = Partial<Record<typeof OPTIONS[number], string>>;

function refuse(problem: string): never {
  console.error(`${problem}\n\n${USAGE}`);
  Deno.exit(2);
}

function readOptions(): Options {
  const { _: operands, help, ...options } = parseArgs(Deno.args, {
    string: OPTIONS,
    boolean: ["help"],
  });
  if (help) {
    console.log(USAGE);
    Deno.exit(0);
  }
  if (operands.length > 0) refuse(`Unexpected argument: ${operands[0]}`);
  for (const [name, value] of Object.entries(options)) {
    if (!OPTIONS.some((option) => option === name)) refuse(`Unknown flag: ${name}`);
    if (typeof value !== "string" || value === "") refuse(`--${name} needs one value.`);
  }
  return options as Options;
}

/** `deno task` runs in the project's root, but the user typed the path somewhere else. */
function typedPath(path: string): string {
  return resolve(Deno.env.get("INIT_CWD") ?? ".", path);
}

async function compile({ target = Deno.build.target, sdl, output }: Options): Promise<void> {
  let binary = output ? typedPath(output) : resolve(ROOT, "dist/chute");
  if (target.includes("windows") && !binary.endsWith(".exe")) binary += ".exe";

  // Some files are swapped for a build, so it works on a copy. The binary appears whole or not at all.
  const stage = Deno.makeTempDirSync({ prefix: "chute-compile-" });
  const partial = resolve(dirname(binary), `.partial-${basename(binary)}`);
  try {
    stageSource(ROOT, stage);
    if (sdl) await embedLibrary(stage, typedPath(sdl), target);
    Deno.mkdirSync(dirname(binary), { recursive: true });
    await compileSource({ stage, target, output: partial });
    // The older Deno leaves it writable by anyone.
    if (Deno.build.os !== "windows") Deno.chmodSync(partial, 0o755);
    Deno.renameSync(partial, binary);
  } finally {
    Deno.removeSync(stage, { recursive: true });
    await Deno.remove(partial).catch(() => {});
  }
  console.log(`Wrote ${binary} (${Math.round(Deno.statSync(binary).size / 1e6)} MB)`);
}

if (import.meta.main) {
  try {
    await compile(readOptions());
  } catch (error) {
    const isExpected = error instanceof CompileError || (error instanceof Error && "code" in error);
    if (!isExpected) throw error;
    console.error(error.message);
    Deno.exit(1);
  }
}
