export const SHAPES = ["I", "O", "T", "J", "L", "S", "Z"] as const;
export type Shape = typeof SHAPES[number];

/** `[x, y]`: x grows right and y grows down from the well's top left visible cell. */
export type Cell = readonly [x: number, y: number];

/** A piece is a box at (x, y) with some of its cells filled. */
export interface Piece {
  readonly shape: Shape;
  /** The filled cells, relative to the box's top left corner. */
  readonly box: readonly Cell[];
  readonly x: number;
  readonly y: number;
  /** Clockwise quarter turns made since the shape's first box, 0 to 3. */
  readonly rotation: number;
  /** Which tile picture its blocks wear, where that does not follow from the shape. */
  readonly tile: number;
}

export function isShape(letter: unknown): letter is Shape {
  return SHAPES.includes(letter as Shape);
}

/** Reads a box drawn as rows of `X` and `.`, with spaces between the rows. */
export function boxFrom(picture: string): Cell[] {
  return picture.split(" ").flatMap((row, y) =>
    [...row].flatMap((mark, x): Cell[] => mark === "X" ? [[x, y]] : [])
  );
}

export function turnBoxClockwise(box: readonly Cell[], size: number): Cell[] {
  return box.map(([x, y]) => [size - 1 - y, x]);
}

export function moved(piece: Piece, dx: number, dy: number): Piece {
  const { shape, box, x, y, rotation, tile } = piece;
  return { shape, box, x: x + dx, y: y + dy, rotation, tile };
}

/** The well cells that a piece covers, sorted by y and then x. */
export function cellsOf(piece: Piece): Cell[] {
  return sortCells(piece.box.map(([x, y]) => [piece.x + x, piece.y + y]));
}

/** A piece that is only to be shown, and so has no box to turn in. */
export function pieceOn({ shape, cells }: { shape: Shape; cells: readonly Cell[] }): Piece {
  return { shape, box: cells, x: 0, y: 0, rotation: 0, tile: 0 };
}

export function sortCells(cells: readonly Cell[]): Cell[] {
  return [...cells].sort((a, b) => a[1] - b[1] || a[0] - b[0]);
}
