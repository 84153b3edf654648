// Stands in for `@std/cli/parse-args` where JSR can't be reached: std's parser derives from minimist.
// deno-lint-ignore no-import-prefix
import minimistSource from "npm:minimist@1.2.8/index.js" with { type: "text" };

type ParseArgs = (
  args: readonly string[],
  options: { string: readonly string[]; boolean: readonly string[] },
) => { _: (string | number)[]; [flag: string]: unknown };

// minimist is one CommonJS file. Importing it as such starts Deno's Node layer, which would add
// 30 ms to every launch, so we hand it its `module` ourselves.
const module = { exports: undefined as unknown };
new Function("module", minimistSource)(module);

export const parseArgs = module.exports as ParseArgs;
