/**
 * The ways of playing that the coach respects. Each is a set of weights for the bot's search, on
 * which a hole costs about 1000.
 */
import { ATTACK_WEIGHTS, type Weights } from "../search/weights.ts";

/** Keeps the stack low, flat and whole, and takes any clear that comes. */
export const TIDY: Weights = {
  ...ATTACK_WEIGHTS,
  attackRow: 0,
  single: 0,
  double: 0,
  triple: 0,
  quad: 0,
  miniSpin: 0,
  spinSingle: 0,
  spinDouble: 0,
  spinTriple: 0,
  perfectClear: 0,
  wastedT: 0,
  haste: 10,
  backToBack: 0,
  combo: 0,
  heldT: 0,
  heldI: 50,
  height: -40,
  heightOver10Squared: -30,
  middleOver14Squared: -200,
  buriedCell: -400,
  overhungCell: -200,
  rowWithHole: -550,
  blockOverHole: -80,
  step: -60,
  stepSquared: -8,
  flatStep: 0,
  pitOfTwo: -80,
  deepPit: -300,
  parity: 0,
  readyRow: 0,
  wellAtWall: 0,
  wellInColumn2: 0,
  wellInColumn3: 0,
  wellInColumn4: 0,
  wellInColumn5: 0,
  wellSidesLevel: 0,
  wellSidesOneApart: 0,
  wellSidesTwoApart: 0,
  emptySlot: 0,
  singleSlot: 0,
  doubleSlot: -700,
  tripleSlot: -1500,
  slotWithoutT: 0,
};

/** Builds beside one open column for four-row clears, and takes a T-spin that offers itself. */
export const STACKER: Weights = {
  ...TIDY,
  single: -200,
  double: -300,
  triple: -350,
  quad: 1200,
  miniSpin: -100,
  spinSingle: 300,
  spinDouble: 1300,
  spinTriple: 1600,
  perfectClear: 1000,
  backToBack: 300,
  height: -25,
  readyRow: 150,
  doubleSlot: 200,
  tripleSlot: -300,
  slotWithoutT: -300,
};

/** The stacker where a spin earns nothing. */
export const PLAIN_STACKER: Weights = {
  ...TIDY,
  single: -100,
  double: -150,
  triple: -150,
  quad: 800,
  height: -25,
  readyRow: 150,
};

/** Garbage rows are rows with a hole, so this opens and clears them before all else. */
export const DIGGER: Weights = {
  ...TIDY,
  rowWithHole: -700,
  buriedCell: -250,
  overhungCell: -150,
  blockOverHole: -100,
  heightOver10Squared: -10,
  step: -40,
  stepSquared: -5,
};
