const EXPLANATIONS = {
  crashed: "stopped running",
  hung: "did not answer in time",
  flooded: "wrote too much output",
  unreadable: "wrote something that is not a protocol message",
  refused: "refused the rules",
  "impossible-move": "named no possible move",
};

export type ForfeitReason = keyof typeof EXPLANATIONS;

/** A bot can't play on. The message completes "The bot ...", in English. */
export class Forfeit extends Error {
  readonly reason: ForfeitReason;
  /** The bot's own last words or its move, short and safe to print; often empty. */
  readonly detail: string;

  constructor(reason: ForfeitReason, detail = "") {
    super(EXPLANATIONS[reason] + (detail && `: ${detail}`));
    this.reason = reason;
    this.detail = detail;
  }
}
