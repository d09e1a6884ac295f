// One game, from the waiting room to the final standings.

import { api, hasToken, player } from "../client/api.js";
import { Feed } from "../client/feed.js";
import { isProblem } from "../client/http.js";
import { button, el, fill, redraw } from "../dom.js";
import { commentary, headline } from "../game/commentary.js";
import { pacer } from "../game/pace.js";
import { createRoom } from "../game/room.js";
import { departureFrom } from "../game/seating.js";
import { createWaitingRoom } from "../game/waiting.js";
import { personName, t } from "../i18n.js";
import { announce, explain, Explained, notify } from "../notices.js";
import { recall } from "../stored.js";
import { stopLooking } from "./match.js";
import { homeLink, link } from "./parts.js";
import { signInForm } from "./signin.js";

const GAME_ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i; // a link may come with a full stop after it
const RECENT_EVENTS = 40; // enough to hold the viewer's last move

/** The finished rounds and the last events up to this Game: the server may be further on by now.
 * @param {Game} game @param {AbortSignal} signal */
async function readPast({ id, version, current_round: current }, signal) {
  if (!current) return { rounds: [], events: [] };
  const path = { game_id: id };
  const query = { after: Math.max(0, version - RECENT_EVENTS) };
  const [{ rounds }, { items }] = await Promise.all([
    api("GET /v1/games/{game_id}/scoresheet", { path, signal }),
    api("GET /v1/games/{game_id}/events", { path, query, signal }),
  ]);
  return {
    rounds: rounds.slice(0, current.number - (current.phase === "finished" ? 0 : 1)),
    events: items.filter(({ seq }) => seq <= version),
  };
}

/** Resolves when the game must be read afresh. @param {Visit} visit @param {Game} first */
async function follow({ root, signal }, first) {
  const past = await readPast(first, signal);
  const feed = new Feed(first, { show, pause: pacer(), signal });
  const stage = el("div");
  let before = first;
  /** @type {{node: HTMLElement, show: (game: any, event?: GameEvent) => void}} */
  let view;

  /** @param {Game} game @param {GameEvent} [event] */
  function show(game, event) {
    const news = event && headline(before, game, event);
    const remark = event && commentary(game, event);
    if (news) notify(news);
    else if (remark) announce(remark);
    before = game;
    redraw(stage, [Boolean(game.current_round), game.current_round && game.you?.seat], () => {
      view = game.current_round ? createRoom(game, past, feed) : createWaitingRoom(feed);
      return view.node;
    });
    view.show(game, event);
    Object.assign(document.body.dataset, { gameId: game.id, status: game.status });
    document.title = game.you?.move_url ? `${t("turn.yours")} · ${t("title")}` : t("title");
  }

  const { hash } = location; // a change of language ends the visit too, but stays here
  feed.signal.addEventListener("abort", () => location.hash === hash || stopLooking(feed.latest));
  fill(root, stage);
  show(first);
  try {
    await feed.follow();
  } catch (error) {
    if (!isProblem(error, "history_changed")) throw error;
    notify(explain(error));
  } finally {
    feed.stop();
  }
}

/** Reading a game takes a player, and a newcomer may have one already. Resolves once they have chosen.
 * @param {Visit} visit @returns {Promise<void>} */
const askWhoIsThere = ({ root }) => new Promise((resolve) => {
  fill(root, el("section.panel",
    el("h1.sentence", t(recall("deleted") ? "gone.player_deleted" : "gone.no_player")),
    signInForm(resolve),
    el("div.actions", button(t("gone.watch"), "watch", resolve), homeLink())));
});

/** @param {Visit} visit */
export async function gameScreen(visit) {
  const [game_id] = GAME_ID.exec(visit.argument) ?? [];
  if (!game_id) throw new Explained(t("gone.broken_link"));
  if (!hasToken()) await askWhoIsThere(visit);
  const { signal } = visit;
  /** @type {Game | undefined} */
  let lastSeen;
  try {
    for (;;) {
      lastSeen = await api("GET /v1/games/{game_id}", { path: { game_id }, signal });
      await follow(visit, lastSeen);
    }
  } catch (error) {
    if (!isProblem(error, "not_found")) throw error;
    const departure = await departureFrom(game_id, lastSeen);
    if (departure) throw new Explained(t(`gone.${departure}`));
    if (lastSeen) throw new Explained(t("gone.deleted"));
    throw new Explained(t("gone.private", { name: personName(player?.name ?? "") }), link(t("signin.link"), "signin"));
  }
}
