/** What the search wants. A thousand points are worth about one row of garbage. */
export const ATTACK_WEIGHTS = {
  // Earned by a placement.
  attackRow: 1000,
  single: -613,
  double: -677,
  triple: -1247,
  quad: -542,
  miniSpin: -708,
  spinSingle: -712,
  spinDouble: 15,
  spinTriple: -615,
  perfectClear: -1322,
  wastedT: -855,
  /** Thousandths of a reward that are lost for each piece that it is put off. */
  haste: -1,

  // What is in hand.
  backToBack: 773,
  combo: -48,
  heldT: -94,
  heldI: -214,

  // The stack's height, with the garbage that is on its way.
  height: -55,
  heightOver10Squared: -66,
  middleOver14Squared: -162,

  // Empty cells under blocks.
  buriedCell: -407,
  overhungCell: -108,
  rowWithHole: -653,
  blockOverHole: -155,

  // The surface, leaving out the well, which is the lowest column.
  step: -89,
  stepSquared: -37,
  flatStep: 4,
  pitOfTwo: -295,
  deepPit: -797,
  parity: 11,
  /** For each row, up to four, that only the well keeps from clearing. */
  readyRow: 86,
  wellAtWall: -115,
  wellInColumn2: -168,
  wellInColumn3: 423,
  wellInColumn4: 275,
  wellInColumn5: 432,
  /** The well's two sides are level, or one or two rows apart. */
  wellSidesLevel: 175,
  wellSidesOneApart: -93,
  wellSidesTwoApart: -44,

  // Slots that a T can spin into, by the rows that it would clear.
  emptySlot: 789,
  singleSlot: 1392,
  doubleSlot: 3345,
  tripleSlot: 2996,
  /** Added for a ready slot when no T is in sight for it. */
  slotWithoutT: -1580,
};

/** Whole numbers keep the search at full speed. */
export type Weights = Readonly<typeof ATTACK_WEIGHTS>;
