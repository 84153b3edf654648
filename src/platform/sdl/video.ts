import { PlatformError } from "../platform.ts";
import { SDL, STRUCT } from "./abi.ts";
import { readCString, type Sdl } from "./library.ts";
import { BACKGROUND_SYMBOLS } from "./symbols.ts";
import { isX11Desktop, x11Shortcuts } from "./x11_shortcuts.ts";

const APP_ID = "chute";

/** SDL falls back on these when there is no display, and the game would run unseen for ever. */
const BLIND_DRIVERS = ["offscreen", "dummy", "evdev"];

/** Sets those of `variables` that the user hasn't, for as long as `action` takes. */
async function withVariables<T>(
  variables: Record<string, string | undefined>,
  action: () => T | Promise<T>,
): Promise<T> {
  const ours = Object.keys(variables)
    .filter((name) => variables[name] !== undefined && Deno.env.get(name) === undefined);
  for (const name of ours) Deno.env.set(name, variables[name]!);
  try {
    return await action();
  } finally {
    for (const name of ours) Deno.env.delete(name);
  }
}

function noDisplay(sdl: Sdl, chosenDriver: string | undefined): PlatformError {
  if (chosenDriver) {
    return new PlatformError(
      `The display can't be opened (${sdl.lastError()}).\nUnset SDL_VIDEODRIVER to let SDL choose.`,
    );
  }
  const display = Deno.env.get("DISPLAY");
  const cause = display ? `DISPLAY is ${display}, which doesn't answer` : "DISPLAY is not set";
  return new PlatformError(
    `There is no display to open a window on${Deno.build.os === "linux" ? ` (${cause})` : ""}.\n` +
      "Run Chute from a desktop, or over ssh -X.",
  );
}

/** sdl2-compat, which is SDL3 underneath, numbers its releases from here. */
const FIRST_COMPAT_PATCH = 50;

/**
 * Starting takes dozens of round trips to an X server, and SDL2's X11 driver doesn't mind which
 * thread makes them. SDL3 and the other systems do.
 */
function startsInBackground(sdl: Sdl): boolean {
  const version = new Uint8Array(STRUCT.version.sizeof);
  sdl.core.SDL_GetVersion(version);
  return Deno.build.os === "linux" && isX11Desktop() && !Deno.env.get("SDL_VIDEODRIVER") &&
    version[STRUCT.version.patch]! < FIRST_COMPAT_PATCH;
}

/** Starts SDL's video and events, and gives the driver's name. Until then, leave SDL alone. */
export async function startVideo(sdl: Sdl, appName: string): Promise<string> {
  sdl.hint("SDL_APP_NAME", appName);
  sdl.hint("SDL_APP_ID", APP_ID);
  // Otherwise Windows stretches the window's pixels unevenly on a scaled display.
  sdl.hint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
  // Otherwise KDE turns off the whole desktop's compositing, even for a small window.
  sdl.hint("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
  sdl.hint("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0");
  // Signals are Deno's.
  sdl.hint("SDL_NO_SIGNAL_HANDLERS", "1");

  const starter = startsInBackground(sdl) ? sdl.bind(BACKGROUND_SYMBOLS) : sdl.core;
  const status = await withVariables(
    {
      SDL_VIDEO_X11_WMCLASS: APP_ID,
      SDL_VIDEO_WAYLAND_WMCLASS: APP_ID,
      // With this unset, Wayland's library prints a complaint when SDL tries it.
      XDG_RUNTIME_DIR: "/dev/null",
      ...x11Shortcuts(),
    },
    () => starter.SDL_InitSubSystem(SDL.INIT_VIDEO),
  );
  const driver = readCString(sdl.core.SDL_GetCurrentVideoDriver());
  const chosenDriver = Deno.env.get("SDL_VIDEODRIVER");
  if (status !== 0 || (!chosenDriver && BLIND_DRIVERS.includes(driver))) {
    throw noDisplay(sdl, chosenDriver);
  }

  // Otherwise the window's surface goes through OpenGL: slow to start, and no partial updates.
  if (driver === "x11") sdl.hint("SDL_FRAMEBUFFER_ACCELERATION", "0");
  sdl.core.SDL_StopTextInput();
  return driver;
}
