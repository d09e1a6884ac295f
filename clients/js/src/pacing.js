// Computer players answer at once, so their moves wait here to be shown one by one.

/** @import { Game, TableUpdate } from "../types/index.js" */

/** How long the table is left to be read before an event changes it, in milliseconds.
 * @type {Record<string, number | undefined>} */
const GAPS = {
  bid_made: 500, bidding_closed: 500, card_played: 450, trick_won: 750,
  round_scored: 300, round_started: 2000, game_finished: 2000,
};
const LONGEST_BACKLOG = 30;

/** @param {number} pace @param {() => number} serverNow @param {(update: TableUpdate) => void} show */
export function createPacer(pace, serverNow, show) {
  /** @type {TableUpdate[]} */
  let queue = [];
  /** How many of the queue's first updates are to be shown with no pause. */
  let overdue = 0;
  let shownAt = 0;
  let isShowing = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  /** The player's clock runs while earlier moves are shown, so these may use only a third of it. */
  function spareMs() {
    const { you, turn, turn_seconds } = queue[queue.length - 1].game;
    if (!you?.move_url || !turn?.deadline) return Infinity;
    return turn_seconds ? Date.parse(turn.deadline) - serverNow() - (2000 * turn_seconds) / 3 : 0;
  }

  function pauseMs() {
    const { game } = pacer;
    // A player's own move, and the first deal, should appear at once.
    if (overdue || !game?.current_round || game.you?.move_url || queue.length > LONGEST_BACKLOG) return 0;
    const gap = pacer.pace * (GAPS[queue[0].event?.type ?? ""] ?? 0);
    return Math.min(gap, shownAt + gap - Date.now(), spareMs() / queue.length);
  }

  /** @param {number} count */
  function showNow(count) {
    overdue = Math.max(overdue, count);
    if (isShowing) return; // a listener has called back in
    isShowing = true;
    clearTimeout(timer);
    while (queue.length) {
      const ms = pauseMs();
      if (ms > 0) {
        timer = setTimeout(showNow, ms, 1);
        break;
      }
      const [update] = queue.splice(0, 1);
      overdue = Math.max(0, overdue - 1);
      pacer.game = update.game;
      shownAt = Date.now();
      show(update);
    }
    isShowing = false;
  }

  const pacer = {
    pace,
    /** As last shown. @type {Game | undefined} */
    game: undefined,
    /** @param {TableUpdate} update */
    add: (update) => void queue.push(update),
    showDue: () => showNow(0),
    skip: () => showNow(queue.length),
    clear() {
      queue = [];
      overdue = 0;
      clearTimeout(timer);
    },
  };
  return pacer;
}
