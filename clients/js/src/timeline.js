// One history of a game. Events come from the stream, from polls and from the answers to moves, in
// any order and more than once. Each leaves here once, in order, with the Game just after it.

import { afterEvent, copy, needsRead } from "./replay.js";

/** @import { Game, GameEvent } from "../types/index.js" */
/** @typedef {ReturnType<typeof createTimeline>} Timeline */

/** @param {Game} first @param {(game: Game, event?: GameEvent) => void} emit */
export function createTimeline(first, emit) {
  /** The events that have not left yet, by `seq`. @type {Map<number, GameEvent>} */
  const events = new Map();
  /** The server's own Games that lie ahead, by `version`. @type {Map<number, Game>} */
  const games = new Map();

  const timeline = {
    /** After the last event that has left. */
    game: first,
    /** The last event held with none missing before it. By its time the server can tell if a restore has lost it. */
    cursor: { after: first.version, after_at: first.updated_at },
    /** Whether the next event waits for a read of the game. */
    wantsRead: false,
    isSettled: () => !events.size && !games.size,
    newest: () => games.get(Math.max(...games.keys())) ?? timeline.game,

    /** Returns false if the events are of another history. @param {GameEvent[]} news @param {Game} [game] */
    add(news, game) {
      const { after, after_at } = timeline.cursor;
      if (news.some(({ seq, at }) => seq === after && at !== after_at)) return false;
      for (const event of news) if (event.seq > after) events.set(event.seq, event);
      if (game && game.version > timeline.game.version) games.set(game.version, game);
      for (let event; (event = events.get(timeline.cursor.after + 1)); ) {
        timeline.cursor = { after: event.seq, after_at: event.at };
      }
      release();
      return true;
    },
  };

  function release() {
    timeline.wantsRead = false;
    for (let event; (event = events.get(timeline.game.version + 1)); ) {
      const { seq } = event;
      let game = games.get(seq);
      if (!game && needsRead(timeline.game, event)) {
        const later = games.get(Math.min(...games.keys()));
        timeline.wantsRead = !later;
        // Only the events up to that read can tell which of its facts were already true.
        if (!later || later.version > timeline.cursor.after) return;
        const between = [...events.values()].filter((other) => other.seq > seq && other.seq <= later.version);
        game = afterEvent(timeline.game, event, { game: later, events: between });
      }
      timeline.game = game ?? afterEvent(timeline.game, event);
      events.delete(seq);
      games.delete(seq);
      emit(copy(timeline.game), event); // a copy, since an app may well sort its hand in place
    }
  }

  return timeline;
}
