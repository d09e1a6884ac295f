// The player's games and a tournament, each kept up to date by one conditional long poll.

import { createLive } from "./live.js";
import { sleep } from "./waiting.js";

/** @import { FollowOptions, GamesUpdate, Live, TournamentUpdate } from "../types/index.js" */
/** @import { Input, Operation } from "./http.js" */
/** @import { Context, Read } from "./live.js" */

const WAIT_SECONDS = 25;
const LARGEST_PAGE = 100;
const REST_MS = 250; // between polls, so that a burst of changes costs few requests
const UNTAGGED_REST_MS = 5000; // a poll cannot be held where a proxy strips `ETag`

/**
 * @template Update
 * @param {Context} context @param {FollowOptions} options @param {Operation} operation @param {Input} input
 * @param {(answer: any, read: Read) => Update | Promise<Update>} toUpdate @returns {Live<Update>}
 */
function followAnswer(context, options, operation, input, toUpdate) {
  /** @type {string | undefined} */
  let etag;
  /** @type {{live: Live<Update>, publish: (update: Update) => void}} */
  const { live, publish } = createLive(context, options, async (read, signal) => {
    for (let wait = 0; ; wait = WAIT_SECONDS) {
      const found = await read(operation, { ...input, wait }, { etag });
      if (found.answer) {
        publish(await toUpdate(found.answer, read));
        etag = found.etag;
      }
      await sleep(etag ? REST_MS : UNTAGGED_REST_MS, signal);
    }
  });
  return live;
}

/** @type {(context: Context, query: Input, options: FollowOptions) => Live<GamesUpdate>} */
export const followGames = (context, query, options) =>
  followAnswer(context, options, "listGames", query, ({ items, ...page }) => ({ games: items, ...page }));

/** @type {(context: Context, tournament_id: string, options: FollowOptions) => Live<TournamentUpdate>} */
export const followTournament = (context, tournament_id, options) =>
  followAnswer(context, options, "getTournament", { tournament_id }, async (tournament, read) => {
    const standings = [];
    let cursor;
    do {
      const { answer } = await read("listStandings", { tournament_id, cursor, limit: LARGEST_PAGE });
      standings.push(...answer.items);
      cursor = answer.next_cursor;
    } while (cursor);
    return { tournament, standings };
  });
