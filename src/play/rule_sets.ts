import type { RuleSet, RulesId } from "../core/game.ts";
import { ARCADE } from "../rules/arcade/game.ts";
import { CLASSIC } from "../rules/classic/game.ts";
import { MODERN } from "../rules/modern/game.ts";

export const RULE_SETS: Readonly<Record<RulesId, RuleSet>> = {
  classic: CLASSIC,
  arcade: ARCADE,
  modern: MODERN,
};
