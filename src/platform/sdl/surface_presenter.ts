import type { Framebuffer, Rect } from "../../gfx/framebuffer.ts";
import { SDL, STRUCT } from "./abi.ts";
import { cRects, type Sdl } from "./library.ts";
import type { Presenter } from "./presenter.ts";
import {
  enlarge,
  letterbox,
  type Size,
  type Viewport,
  wholeOf,
  type WindowPixels,
} from "./viewport.ts";

/** Lends a picture to SDL as a surface, for as long as `use` takes. False if that fails. */
export function withSurface(
  sdl: Sdl,
  picture: Framebuffer,
  format: number,
  use: (surface: Deno.PointerObject) => boolean,
): boolean {
  const { width, height } = picture;
  const pixels = picture.pixels as Uint32Array<ArrayBuffer>;
  const surface = sdl.core
    .SDL_CreateRGBSurfaceWithFormatFrom(pixels, width, height, 32, width * 4, format);
  if (surface === null) return false;
  const worked = use(surface);
  sdl.core.SDL_FreeSurface(surface);
  // Reading the pixels here keeps them from being collected while SDL holds their address.
  return worked && pixels.length > 0;
}

/** A surface's pixels, unless they are of an unusual kind. */
function memoryOf(surface: Deno.UnsafePointerView): WindowPixels | null {
  const address = surface.getPointer(STRUCT.Surface.pixels);
  const format = new Deno.UnsafePointerView(surface.getPointer(STRUCT.Surface.format)!);
  if (!address || format.getUint32(STRUCT.PixelFormat.format) !== SDL.PIXELFORMAT_RGB888) {
    return null;
  }
  const pitch = surface.getInt32(STRUCT.Surface.pitch);
  const length = pitch * surface.getInt32(STRUCT.Surface.h);
  const bytes = Deno.UnsafePointerView.getArrayBuffer(address, length);
  return { pixels: new Int32Array(bytes), pixelsPerRow: pitch / 4 };
}

/** Writes only what changed, straight into the window's memory. It never waits for the display. */
export class SurfacePresenter implements Presenter {
  pixelSize: Size = { width: 0, height: 0 };
  readonly #sdl: Sdl;
  readonly #window: Deno.PointerObject;
  #viewport: Viewport = { x: 0, y: 0, width: 0, height: 0, scale: 1 };
  /** Null if SDL has to shrink or convert the frame. It lasts until a resize, which repaints all. */
  #memory: WindowPixels | null = null;

  constructor(sdl: Sdl, window: Deno.PointerObject) {
    this.#sdl = sdl;
    this.#window = window;
  }

  present(frame: Framebuffer, dirty: readonly Rect[] | "all"): boolean {
    return dirty !== "all" && this.#patch(frame, dirty) || this.#repaint(frame);
  }

  /** The surface belongs to the window, and goes with it. */
  close(): void {
    this.#memory = null;
  }

  #patch(frame: Framebuffer, dirty: readonly Rect[]): boolean {
    if (!this.#memory) return false;
    const shown = [];
    for (let index = 0; index < dirty.length; index++) {
      shown[index] = enlarge(frame, dirty[index]!, this.#memory, this.#viewport);
    }
    const { SDL_UpdateWindowSurfaceRects } = this.#sdl.frame;
    return SDL_UpdateWindowSurfaceRects(this.#window, cRects(shown), shown.length) === 0;
  }

  #repaint(frame: Framebuffer): boolean {
    const { core } = this.#sdl;
    this.#memory = null;
    const surface = core.SDL_GetWindowSurface(this.#window);
    if (surface === null) return false;
    const fields = new Deno.UnsafePointerView(surface);
    const width = fields.getInt32(STRUCT.Surface.w);
    const height = fields.getInt32(STRUCT.Surface.h);
    this.pixelSize = { width, height };
    const viewport = this.#viewport = letterbox(frame, this.pixelSize);
    if (viewport.scale >= 1) this.#memory = memoryOf(fields);
    if (viewport.width < width || viewport.height < height) core.SDL_FillRect(surface, null, 0);
    // SDL is slow to enlarge but quick to copy, and it needs no warming up for the first frame.
    if (this.#memory && viewport.scale > 1) enlarge(frame, wholeOf(frame), this.#memory, viewport);
    else if (!this.#blit(frame, surface, viewport)) return false;
    return core.SDL_UpdateWindowSurface(this.#window) === 0;
  }

  #blit(frame: Framebuffer, surface: Deno.PointerObject, viewport: Viewport): boolean {
    const { core } = this.#sdl;
    return withSurface(
      this.#sdl,
      frame,
      SDL.PIXELFORMAT_BGR888,
      (source) => core.SDL_UpperBlitScaled(source, null, surface, cRects([viewport])) === 0,
    );
  }
}
