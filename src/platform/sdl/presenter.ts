import type { Framebuffer, Rect } from "../../gfx/framebuffer.ts";
import type { Size } from "./viewport.ts";

/** One way of getting a frame into the window. */
export interface Presenter {
  /** The window's size in the display's own pixels, as of the last `present`. */
  readonly pixelSize: Size;
  /** Shows `dirty`, which lies inside the frame, or repaints the whole window. False if it can't. */
  present(frame: Framebuffer, dirty: readonly Rect[] | "all"): boolean;
  close(): void;
}
