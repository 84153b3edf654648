import { assert, assertEquals } from "@std/assert";
import { Board } from "../../src/core/board.ts";
import { pieceOn } from "../../src/core/piece.ts";

Deno.test("all outside a board is solid, above it too", () => {
  const board = Board.from([], 20);
  assert(board.isFree(0, 0) && board.isFree(9, 19));
  for (const [x, y] of [[-1, 5], [10, 5], [4, -1], [4, 20]] as const) assert(!board.isFree(x, y));
  assert(Board.from([], 40).isFree(4, -20));
});

Deno.test("clearing rows moves the rest down, and empties the top row", () => {
  const rows = [
    "T.........",
    ...Array(16).fill(".J........"),
    "##########",
    "..L.......",
    "IIIIIIIIII",
  ];
  const board = Board.from(rows, 20);
  assertEquals(board.fullRows(), [17, 19]);
  const cleared = board.withoutRows([17, 19]).toRows();
  assertEquals(cleared.slice(0, 3), ["..........", "..........", "T........."]);
  assertEquals(cleared.slice(-2), [".J........", "..L......."]);
});

Deno.test("a board never changes, and its blocks keep their tiles", () => {
  const empty = Board.from([], 20);
  const piece = { ...pieceOn({ shape: "S", cells: [[0, 19]] }), tile: 4 };
  const raised = empty.withPiece(piece).withGarbage([2, 7]);
  assertEquals(raised.toRows(17), ["S.........", "GG.GGGGGGG", "GGGGGGG.GG"]);
  assertEquals([raised.tileAt(0, 17), raised.stackHeight(), empty.stackHeight()], [4, 3, 0]);
});
