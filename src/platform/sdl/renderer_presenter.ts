import type { Framebuffer, Rect } from "../../gfx/framebuffer.ts";
import { SDL } from "./abi.ts";
import { cRects, type Sdl } from "./library.ts";
import type { Presenter } from "./presenter.ts";
import { RENDERER_SYMBOLS } from "./symbols.ts";
import { letterbox, type Size, wholeOf } from "./viewport.ts";

/** Shows frames through the graphics card, which can wait for the display. Null if there is none. */
export function openRendererPresenter(
  sdl: Sdl,
  window: Deno.PointerObject,
  { frameSize, vsync }: { frameSize: Size; vsync: boolean },
): Presenter | null {
  const gpu = sdl.bind(RENDERER_SYMBOLS);
  gpu.SDL_DestroyWindowSurface?.(window);
  const flags = SDL.RENDERER_ACCELERATED | (vsync ? SDL.RENDERER_PRESENTVSYNC : 0);
  const renderer = gpu.SDL_CreateRenderer(window, -1, flags);
  if (renderer === null) return null;
  const texture = gpu.SDL_CreateTexture(
    renderer,
    SDL.PIXELFORMAT_BGR888,
    SDL.TEXTUREACCESS_STREAMING,
    frameSize.width,
    frameSize.height,
  );
  if (texture === null) {
    gpu.SDL_DestroyRenderer(renderer);
    return null;
  }
  gpu.SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
  const [width, height] = [new Int32Array(1), new Int32Array(1)];

  function upload(frame: Framebuffer, rect: Rect): boolean {
    const pixels = frame.pixels.subarray(rect.y * frame.width + rect.x) as Uint32Array<ArrayBuffer>;
    return gpu.SDL_UpdateTexture(texture, cRects([rect]), pixels, frame.width * 4) === 0;
  }

  return {
    get pixelSize(): Size {
      return { width: width[0]!, height: height[0]! };
    },
    present(frame: Framebuffer, dirty: readonly Rect[] | "all"): boolean {
      const rects = dirty === "all" ? [wholeOf(frame)] : dirty;
      const drawn = rects.every((rect) => upload(frame, rect)) &&
        gpu.SDL_GetRendererOutputSize(renderer, width, height) === 0 &&
        gpu.SDL_RenderClear(renderer) === 0 &&
        gpu.SDL_RenderCopy(renderer, texture, null, cRects([letterbox(frame, this.pixelSize)])) ===
          0;
      if (drawn) gpu.SDL_RenderPresent(renderer);
      return drawn;
    },
    close: () => gpu.SDL_DestroyRenderer(renderer),
  };
}
