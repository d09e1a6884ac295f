// The JavaScript client as this page uses it, and the player that this browser is.

import { createClient, WhistError } from "/client/index.js";
import { guestName } from "./i18n.js";
import { recall, remember } from "./stored.js";

export const ownToken = () => recall("token");
export const hasToken = () => Boolean(ownToken());

/** Its own `api` creates no player. */
export const whist = createClient({
  url: location.origin,
  retryMs: Infinity, // the page says that it is trying, and a call ends when its screen is left
  storage: { getItem: ownToken, setItem: (_, token) => remember("token", token), removeItem: () => remember("token", "") },
});

/** Unknown until `loadPlayer`. @type {Me | undefined} */
export let player;
/** @type {string | undefined} */
let loadedWith;

/** Gives the player only when it has had to read them, which is once for each token. @param {AbortSignal} signal */
export async function loadPlayer(signal) {
  const token = ownToken();
  if (!token || token === loadedWith) return undefined;
  [player, loadedWith] = [await whist.api.getMe({}, { signal }), token];
  return player;
}

/** A visitor becomes a player only when they do something that needs one. */
export async function becomePlayer() {
  if (hasToken()) return;
  player = await whist.signUp({ name: guestName() });
  remember("deleted", "");
}

/** The calls that need a player. */
export const api = new Proxy(whist.api, {
  get: (calls, name) => (/** @type {unknown[]} */ ...given) => becomePlayer().then(() => Reflect.get(calls, name)(...given)),
});

/** @param {string} recovery_code */
export async function signIn(recovery_code) {
  player = await whist.signIn({ recovery_code });
  remember("deleted", "");
  return player;
}

/** Only the person may ask for this: a token that is refused could be the last way to their games. */
export function signOut() {
  player = undefined;
  return whist.signOut();
}

/** @param {{name?: string, avatar?: string}} changes */
export async function changePlayer(changes) {
  player = await api.renameMe(changes);
}

/** The seat that the player holds, or that is reserved for them. @param {Table} game */
export const ownSeat = (game) => player && game.seats.find(({ player_id }) => player_id === player?.id);

/** @type {(error: unknown, ...codes: string[]) => error is WhistError} */
export const isProblem = (error, ...codes) => error instanceof WhistError && codes.includes(error.code);

/** Whether an error means that nothing more can be done as this player. @param {unknown} error */
export const isShutOut = (error) => isProblem(error, "unauthenticated", "banned", "signup_closed");

/** @type {(error: unknown) => error is WhistError} */
export const mayPass = (error) => error instanceof WhistError && (error.status === 429 || error.status >= 500);
