// Requests as this browser's player, who is created on first need.

import { guestName } from "../i18n.js";
import { recall, remember } from "../stored.js";
import { isProblem, send } from "./http.js";

/** Unknown until `loadPlayer`. @type {Player | undefined} */
export let player;
/** @type {Promise<string> | undefined} */
let signingUp;

export const ownToken = () => recall("token");
export const hasToken = () => Boolean(ownToken());

/** Whether an error means that nothing more can be done as this player. @param {unknown} error */
export const isShutOut = (error) => isProblem(error, "unauthenticated", "banned", "signup_closed");

/** A request that needs no token. @type {<R extends Route>(route: R, call?: Call<R>) => Promise<Answer<R>>} */
export const anonymous = async (route, call) => (await send(route, call)).answer;

/** @param {Player & {token: string}} session */
export function signIn({ token, ...signedIn }) {
  player = signedIn;
  remember("deleted", "");
  return remember("token", token);
}

/** Only the person may ask for this: a token that is refused could be the last way to their games. */
export function signOut() {
  player = undefined;
  remember("token", "");
}

function signUp() {
  signingUp ??= anonymous("POST /v1/players", { body: { name: guestName() } })
    .then(signIn)
    .finally(() => (signingUp = undefined));
  return signingUp;
}

/** @type {typeof send} */
export async function sendAsPlayer(route, request = {}) {
  const token = recall("token") ?? (await signUp());
  return send(route, { ...request, headers: { ...request.headers, Authorization: `Bearer ${token}` } });
}

/** @type {typeof anonymous} */
export const api = async (route, call) => (await sendAsPlayer(route, call)).answer;

/** @param {AbortSignal} signal */
export async function loadPlayer(signal) {
  if (hasToken()) player ??= await api("GET /v1/players/me", { signal });
}

/** @param {string} name */
export async function rename(name) {
  player = await api("PATCH /v1/players/me", { body: { name } });
}

/** Headers that make a POST open one game, however often it has to be sent. */
export const once = () => ({ "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-") });

/** The seat that the player holds, or that is reserved for them. @param {Table} game */
export const ownSeat = (game) => player && game.seats.find(({ player_id }) => player_id === player?.id);
