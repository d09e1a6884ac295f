// Computer players answer at once, so the page spaces their moves out.

import { sleep } from "../client/http.js";
import { recall, remember } from "../stored.js";

export const PACES = { slow: 1.8, normal: 1, fast: 0.2 };
export const PACE_NAMES = /** @type {(keyof typeof PACES)[]} */ (Object.keys(PACES));

/** How long the table is left to be read before an event changes it, in milliseconds.
 * @type {Record<string, number | undefined>} */
const GAPS = {
  bid_made: 500, bidding_closed: 500, card_played: 450, trick_won: 750,
  round_scored: 300, round_started: 2000, game_finished: 2000,
};
const LONGEST_BACKLOG = 30;

export const pace = () => PACE_NAMES.find((name) => name === recall("pace")) ?? "normal";
/** @param {string} name */
export const setPace = (name) => remember("pace", name);

export function pacer() {
  let lastShown = performance.now();
  return async (/** @type {GameEvent} */ event, /** @type {Game} */ game, /** @type {number} */ backlog) => {
    const isOwnMove = game.you?.move_url !== undefined;
    const isFirstDeal = !game.current_round;
    if (!isOwnMove && !isFirstDeal && !document.hidden && backlog <= LONGEST_BACKLOG) {
      // A turn's clock is already running while the moves before it are shown.
      const scale = Math.min(PACES[pace()], (game.turn_seconds ?? Infinity) / 30);
      const wait = lastShown + scale * (GAPS[event.type] ?? 0) - performance.now();
      if (wait > 0) await sleep(wait);
    }
    lastShown = performance.now();
  };
}
