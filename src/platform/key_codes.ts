export { keyCodes } from "./sdl/keys.ts";
