import type { Block } from "../../core/board.ts";
import type { Colour } from "../../gfx/colour.ts";

export type BlockColours = Readonly<Record<Block, Colour>>;

export const MODERN_COLOURS: BlockColours = {
  I: 0x22c7ee,
  O: 0xf8cc2c,
  T: 0xb257ee,
  J: 0x3f6df2,
  L: 0xf98a26,
  S: 0x4fd058,
  Z: 0xf04259,
  G: 0x6a7290,
};

/**
 * After Okabe and Ito's colours for colour-blind readers. The mirror pairs, J and L and S and Z,
 * are also far apart in brightness.
 */
export const COLOUR_BLIND_COLOURS: BlockColours = {
  I: 0x6cc4f5,
  O: 0xf0e442,
  T: 0xcc79a7,
  J: 0x1560c8,
  L: 0xe69f00,
  S: 0xc4f0e0,
  Z: 0xb8420a,
  G: 0x585c66,
};
