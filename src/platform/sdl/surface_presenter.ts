import type { Framebuffer, Rect } from "../../gfx/framebuffer.ts";
import { SDL, STRUCT } from "./abi.ts";
import { cRects, type Sdl } from "./library.ts";
import type { Presenter } from "./presenter.ts";
import {
  enlarge,
  inWindow,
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

/** Writes only what changed, straight into the window's memory. It never waits for the display. */
export class SurfacePresenter implements Presenter {
  pixelSize: Size = { width: 0, height: 0 };
  readonly #sdl: Sdl;
  readonly #window: Deno.PointerObject;
  #address: Deno.PointerValue = null;
  /** Null if the window's pixels are of an unusual kind, which SDL has to convert to. */
  #memory: WindowPixels | null = null;

  constructor(sdl: Sdl, window: Deno.PointerObject) {
    this.#sdl = sdl;
    this.#window = window;
  }

  present(frame: Framebuffer, dirty: readonly Rect[] | "all"): boolean {
    const { core } = this.#sdl;
    const surface = core.SDL_GetWindowSurface(this.#window);
    if (surface === null) return false;
    const isNew = this.#follow(surface);
    const viewport = letterbox(frame, this.pixelSize);
    const partial = dirty !== "all" && !isNew;
    const hasBars = viewport.width < this.pixelSize.width ||
      viewport.height < this.pixelSize.height;
    if (!partial && hasBars) core.SDL_FillRect(surface, null, 0);

    let shown = [wholeOf(this.pixelSize)];
    // SDL is slow to enlarge but quick to copy, and it needs no warming up for the first frame.
    if (this.#memory === null || viewport.scale < 1 || (viewport.scale === 1 && !partial)) {
      if (!this.#blit(frame, surface, viewport)) return false;
    } else {
      const rects = partial ? dirty : [wholeOf(frame)];
      for (const rect of rects) enlarge(frame, rect, this.#memory, viewport);
      if (partial) shown = rects.map((rect) => inWindow(rect, viewport));
    }
    return core.SDL_UpdateWindowSurfaceRects(this.#window, cRects(shown), shown.length) === 0;
  }

  /** The surface belongs to the window, and goes with it. */
  close(): void {
    this.#memory = null;
  }

  /** SDL frees the surface when the window's size changes. True if this is another one. */
  #follow(surface: Deno.PointerObject): boolean {
    const fields = new Deno.UnsafePointerView(surface);
    const address = fields.getPointer(STRUCT.Surface.pixels);
    const width = fields.getInt32(STRUCT.Surface.w);
    const height = fields.getInt32(STRUCT.Surface.h);
    const sameSize = width === this.pixelSize.width && height === this.pixelSize.height;
    if (sameSize && Deno.UnsafePointer.equals(address, this.#address)) return false;

    this.pixelSize = { width, height };
    this.#address = address;
    this.#memory = null;
    const format = new Deno.UnsafePointerView(fields.getPointer(STRUCT.Surface.format)!);
    if (address && format.getUint32(STRUCT.PixelFormat.format) === SDL.PIXELFORMAT_RGB888) {
      const pitch = fields.getInt32(STRUCT.Surface.pitch);
      const bytes = Deno.UnsafePointerView.getArrayBuffer(address, pitch * height);
      this.#memory = { pixels: new Int32Array(bytes), pixelsPerRow: pitch / 4 };
    }
    return true;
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
