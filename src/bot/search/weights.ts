/** What the search wants. A thousand points are worth about one row of garbage. */
export const ATTACK_WEIGHTS = {
  // Earned by a placement.
  attackRow: 1000,
  single: -900,
  double: -1500,
  triple: -1900,
  quad: -500,
  miniSpin: -500,
  spinSingle: -400,
  spinDouble: 0,
  spinTriple: -300,
  perfectClear: -1000,
  wastedT: -1200,
  /** Thousandths of a reward that are lost for each piece that it is put off. */
  haste: 10,

  // What is in hand.
  backToBack: 900,
  combo: 50,
  heldT: 300,
  heldI: 100,

  // The stack's height, with the garbage that is on its way.
  height: -30,
  heightOver10Squared: -30,
  middleOver14Squared: -200,

  // Empty cells under blocks.
  buriedCell: -500,
  overhungCell: -250,
  rowWithHole: -400,
  blockOverHole: -70,

  // The surface, leaving out the well, which is the lowest column.
  step: -70,
  stepSquared: -12,
  flatStep: 0,
  pitOfTwo: -100,
  deepPit: -300,
  parity: -20,
  /** For each row, up to four, that only the well keeps from clearing. */
  readyRow: 150,
  wellAtWall: -100,
  wellInColumn2: -150,
  wellInColumn3: 150,
  wellInColumn4: 150,
  wellInColumn5: 150,
  /** The well's two sides are level, or one or two rows apart. */
  wellSidesLevel: 100,
  wellSidesOneApart: 0,
  wellSidesTwoApart: 50,

  // Slots that a T can spin into, by the rows that it would clear.
  emptySlot: 300,
  singleSlot: 900,
  doubleSlot: 2600,
  tripleSlot: 3000,
  /** Added for a ready slot when no T is in sight for it. */
  slotWithoutT: -700,
};

/** Whole numbers keep the search at full speed. */
export type Weights = Readonly<typeof ATTACK_WEIGHTS>;
