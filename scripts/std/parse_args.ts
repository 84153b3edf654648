// Stands in for `@std/cli/parse-args` where JSR can't be reached: std's parser derives from minimist.
// deno-lint-ignore no-import-prefix
export { default as parseArgs } from "npm:minimist@1.2.8";
