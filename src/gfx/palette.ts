/** The slots that Classic uses, of the Adventure Game Studio editor's default 256 colours. */
export const PALETTE = {
  0: 0x000000,
  8: 0x545454,
  9: 0x5454fc,
  10: 0x54fc54,
  11: 0x54fcfc,
  14: 0xfcfc54,
  15: 0xfcfcfc,
  36: 0xb88000,
  37: 0xfc00bc,
  40: 0xfc0000,
  255: 0xfc00fc,
} as const;
