// The rule sets that the page knows. The rules themselves are the server's, and reach the page in `next`.

/** @import { Rules } from "#protocol/types.js" */

/**
 * @typedef {object} RuleSet
 * @property {{ from: number, to: number }} levels The levels of a new game.
 * @property {number} [luckyDie] The one throw that is worth anything, if there is one.
 * @property {(level: number) => number} [missiles] How many each player starts with.
 * @property {(level: number) => number} [islands] How many each ocean has.
 * @property {number} [fuel] The moves of a level after which a ship may only sail nearer.
 */

/** What the page declares in `hello` besides its rule sets. */
export const FEATURES = ["bank_seconds", "give_back", "reopen", "turn_days", "withdraw_rematch"];

/** A server shows a client only the rule sets that its `hello` names. @type {Record<Rules, RuleSet>} */
export const RULE_SETS = {
  classic: {
    levels: { from: 1, to: 3 },
    luckyDie: 6,
  },
  missiles: {
    // Below level 4 missiles change nothing.
    levels: { from: 4, to: 6 },
    missiles: (level) => Math.ceil(level / 2),
  },
  islands: {
    levels: { from: 6, to: 8 },
    missiles: (level) => Math.ceil(level / 2),
    islands: (level) => (level < 6 ? 0 : level - 4),
    fuel: 20,
  },
};
