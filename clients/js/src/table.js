// A followed game: fetching its events, and sending the player's moves.

import { WhistError } from "./http.js";
import { createLive, TIMEOUT_MS } from "./live.js";
import { createPacer } from "./pacing.js";
import { copy, isOver } from "./replay.js";
import { readStream } from "./stream.js";
import { createTimeline } from "./timeline.js";
import { onAbort, sleep, wakeAll } from "./waiting.js";

/** @import { FollowOptions, Game, GameEvent, Table, TableUpdate } from "../types/index.js" */
/** @import { Context, Read } from "./live.js" */
/** @import { Timeline } from "./timeline.js" */

const MOST_MISSED = 1000;
const OWN_TURN_REST_MS = 1500;
const RECONNECT_MS = 200;
const LONGEST_STREAM_BACKOFF_MS = 600_000;
const ANSWER_GRACE_MS = 250;

/** @param {Context} context @param {string} game_id @param {FollowOptions & {pace?: number}} options @returns {Table} */
export function followGame(context, game_id, { pace = 1, ...options }) {
  const { http, getToken } = context;
  /** Undefined only before the first read. @type {Timeline} */
  let timeline;
  /** Why the game must be read and drawn afresh, if it must. @type {TableUpdate["reason"]} */
  let staleBecause = "first";
  let wantsRefresh = false;
  /** The loops that rest until something is learnt. @type {Set<() => void>} */
  const sleepers = new Set();
  /** Each move in flight looks out for its own event. @type {Set<(event: GameEvent) => void>} */
  const lookouts = new Set();
  /** @type {string | undefined} */
  let lastMoveUrl;
  let lastEventAt = 0;

  const { live, publish, restart } = createLive(context, options, follow,
    /** @returns {TableUpdate} */ ({ game }) => ({ game, reason: "first" }));
  const pacer = createPacer(pace, http.now, publish);
  onAbort(live.signal, pacer.clear);

  /** @param {Game} game @param {GameEvent} [event] */
  function enqueue(game, event) {
    lastEventAt = Date.now();
    if (event) lookouts.forEach((lookout) => lookout(event));
    pacer.add(event ? { game, event } : { game, reason: "refreshed" });
  }

  /** @param {TableUpdate["reason"]} reason */
  function startAfresh(reason) {
    staleBecause = reason;
    restart();
  }

  /** @param {GameEvent[]} events @param {Game} [game] */
  function take(events, game) {
    if (staleBecause || live.signal.aborted) return;
    if (!timeline.add(events, game)) return startAfresh("history_changed");
    wakeAll(sleepers);
    pacer.showDue();
  }

  /** @param {Game} game */
  function accept(game) {
    if (game.id !== timeline?.game.id || staleBecause) return;
    // What changed with no event is missing from every Game since, if this one has been overtaken.
    wantsRefresh = game.version < timeline.game.version;
    if (game.version === timeline.game.version) enqueue(copy((timeline.game = copy(game))));
    take([], copy(game));
  }

  /** @param {Read} read @param {AbortSignal} signal */
  async function follow(read, signal) {
    const reason = staleBecause;
    if (reason) {
      const { answer: game } = await read("getGame", { game_id });
      timeline = createTimeline(game, enqueue);
      staleBecause = lastMoveUrl = undefined;
      pacer.clear();
      pacer.add({ game: copy(game), reason });
      pacer.skip();
    }
    await Promise.all([fetchEvents(read, signal, Boolean(reason)), fetchGames(read, signal)]).catch((error) => {
      if (error.code !== "history_changed") throw error;
      startAfresh("history_changed");
    });
  }

  /** Reads the game whenever an event says too little. @param {Read} read @param {AbortSignal} signal */
  async function fetchGames(read, signal) {
    while (!signal.aborted) {
      if (timeline.wantsRead || wantsRefresh) {
        const held = timeline.cursor.after;
        const { answer: game } = await read("getGame", { game_id });
        if (game.version < held) startAfresh("history_changed");
        else if (wantsRefresh) accept(game);
        else take([], game);
      } else await sleep(60_000, signal, sleepers);
    }
  }

  /** @param {Read} read @param {AbortSignal} signal @param {boolean} isCaughtUp */
  async function fetchEvents(read, signal, isCaughtUp) {
    const token = await getToken();
    // A dead connection is noticed only by its silence, and that must leave time to move.
    const clockSeconds = timeline.game.turn_seconds ?? Infinity;
    const quietMs = Math.max(TIMEOUT_MS, 1000 * Math.min(18, clockSeconds / 2));
    let streamAt = 0;
    let backoffMs = RECONNECT_MS;
    let hasStreamed = false;

    while (!signal.aborted) {
      const { game, cursor } = timeline;
      const restMs = Math.min(OWN_TURN_REST_MS, lastEventAt + OWN_TURN_REST_MS - Date.now());
      // A stream ends with its game, so only a poll can bring the offer of a rematch.
      if (isCaughtUp && http.canStream && !isOver(game) && Date.now() >= streamAt) {
        const outcome = await readStream(http, { game_id, ...cursor }, { token, signal, quietMs }, take);
        hasStreamed ||= outcome === "heard";
        const isHeldBack = outcome === "silent" && !hasStreamed;
        backoffMs = outcome === "heard" ? RECONNECT_MS : Math.min(isHeldBack ? Infinity : 2 * backoffMs, LONGEST_STREAM_BACKOFF_MS);
        streamAt = Date.now() + backoffMs / 2;
        isCaughtUp = false;
        await sleep(RECONNECT_MS * (1 + Math.random()), signal);
      } else if (isCaughtUp && restMs > 0 && game.you?.move_url && timeline.isSettled()) {
        // The next event will most likely be our own move, whose answer brings it with no poll.
        const before = lastEventAt;
        await sleep(restMs, signal, sleepers);
        if (lastEventAt === before) lastEventAt = 0;
      } else {
        const wait = isCaughtUp ? Math.ceil(isOver(game) ? 25 : Math.min(25, clockSeconds / 4)) : 0;
        const { answer } = await read("listEvents", { game_id, ...cursor, wait });
        if (answer.version - cursor.after > MOST_MISSED) startAfresh("behind");
        else take(answer.items);
        isCaughtUp = true;
      }
    }
  }

  /** @param {"makeBid" | "playCard"} operation @param {{tricks?: number, card?: string}} choice */
  async function move(operation, choice) {
    if (!timeline) await live.ready;
    if (live.signal.aborted) {
      await live.closed;
      throw new WhistError({ code: "closed", detail: "This table is closed. Follow the game again." });
    }
    // The move is for the turn that the player sees, so that a late tap cannot land on a later one.
    const shown = /** @type {Game} */ (pacer.game);
    const seesTurn = shown.you?.move_url && shown.you.move_url !== lastMoveUrl;
    const game = seesTurn ? shown : timeline.newest();
    if (isOver(game)) throw new WhistError({ code: "game_not_active", detail: `The game is ${game.status}.` }, 409);
    if (!seesTurn && game.you?.move_url) pacer.skip();
    const { round = 1, trick = 1 } = game.turn ?? {};
    const place = operation === "makeBid" ? { round } : { round, trick };
    const sentIn = timeline;

    const done = new AbortController();
    const forget = onAbort(live.signal, () => done.abort());
    /** @type {(event: GameEvent) => void} */
    let lookout = () => {};
    let isStored = false;
    // Its event shows that the move is stored, even if every answer is lost.
    const seen = new Promise((resolve) => {
      const wanted = Object.entries({ ...place, ...choice, seat: game.you?.seat });
      lookouts.add((lookout = (event) => {
        if (!wanted.every(([name, value]) => event[/** @type {keyof GameEvent} */ (name)] === value)) return;
        isStored = true;
        sleep(ANSWER_GRACE_MS, done.signal).then(resolve);
      }));
    });
    const answered = getToken().then(async (token) => {
      const tireless = { token, until: done.signal, retryMs: Infinity, bugTries: 3, isPatient: true, timeoutMs: TIMEOUT_MS };
      const { answer } = await http.send(operation, { game_id, ...place, ...choice }, tireless);
      if (timeline !== sentIn) return;
      lastMoveUrl = game.you?.move_url;
      take(answer.events, answer.game);
    });
    try {
      await Promise.race([seen, answered]);
    } catch (error) {
      wakeAll(sleepers); // a refusal often means that there are events to fetch
      if (!isStored) throw error;
    } finally {
      lookouts.delete(lookout);
      forget();
      done.abort();
    }
  }

  return {
    ...live,
    get game() {
      return pacer.game;
    },
    get latest() {
      return timeline && copy(timeline.game);
    },
    get pace() {
      return pacer.pace;
    },
    set pace(value) {
      pacer.pace = value;
      pacer.showDue();
    },
    skip: pacer.skip,
    accept,
    bid: (tricks) => move("makeBid", { tricks }),
    play: (card) => move("playCard", { card }),
  };
}
