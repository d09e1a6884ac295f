import { createHttp } from "./http.js";
import { followGames, followTournament } from "./lists.js";
import { OPERATIONS } from "./operations.js";
import { createSession } from "./session.js";
import { followGame } from "./table.js";

export { WhistError } from "./http.js";

/** @import { Api, CallOptions, Client, ClientOptions } from "../types/index.js" */
/** @import { Operation } from "./http.js" */
/** @import { Follower } from "./live.js" */

/** @param {ClientOptions} options @returns {Client} */
export function createClient(options) {
  const http = createHttp(options);
  /** @type {Set<Follower>} */
  const followers = new Set();

  /** @param {Operation} operation */
  const callOf = (operation) => async (input = {}, /** @type {CallOptions} */ callOptions = {}) => {
    const token = callOptions.token ?? (await session.getToken());
    return (await http.send(operation, input, { ...callOptions, token })).answer;
  };
  const names = /** @type {Operation[]} */ (Object.keys(OPERATIONS));
  const api = /** @type {Api & Record<string, any>} */ (Object.fromEntries(names.map((name) => [name, callOf(name)])));

  // What one player follows must not go on under the next player's token.
  const session = createSession(options, api, () => followers.forEach((follower) => follower.close()));
  const context = { http, getToken: session.getToken, followers };

  /** @param {boolean} isPaused */
  function setPaused(isPaused) {
    http.setPaused(isPaused);
    followers.forEach((follower) => follower.restart());
  }

  return {
    ...session,
    api,
    follow: (gameId, followOptions = {}) => followGame(context, gameId, followOptions),
    followGames: (query = {}, followOptions = {}) => followGames(context, query, followOptions),
    followTournament: (tournamentId, followOptions = {}) => followTournament(context, tournamentId, followOptions),
    pause: () => setPaused(true),
    resume: () => setPaused(false),
    get connection() {
      return http.connection;
    },
    onConnection: http.onConnection,
    now: http.now,
  };
}
