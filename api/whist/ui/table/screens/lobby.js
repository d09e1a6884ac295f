// Quick match, and the public tables.

import { button, el, fill, redraw } from "../dom.js";
import { sleep, untilAnswered } from "../following.js";
import { takeSeat } from "../game/seating.js";
import { t } from "../i18n.js";
import { api, ownSeat, whist } from "../session.js";
import { matchForm } from "./match.js";
import { gameRow, goTo, link } from "./parts.js";

const REFRESH_MS = 4000;

/** @param {Table} game */
function tableRow(game) {
  const join = async () => goTo(await takeSeat(game));
  if (ownSeat(game)?.kind === "human") return gameRow(game, link(t("home.resume"), `game=${game.id}`, "open"));
  return gameRow(game,
    game.status === "waiting" && button(t("join"), "join", join),
    link(t("lobby.watch"), `game=${game.id}`, "watch"));
}

/** @param {HTMLElement} node @param {Table[]} games @param {string} whenEmpty */
const showTables = (node, games, whenEmpty) =>
  redraw(node, games, () => (games.length ? el("ul.rows", games.map(tableRow)) : el("p.muted", whenEmpty)));

/** @param {Visit} visit */
export async function lobbyScreen({ root, signal }) {
  const { items: presets } = await whist.api.listPresets({}, { signal });
  const [waiting, running] = [el("div"), el("div")];
  fill(root,
    el("section.panel", el("h1", t("lobby.quick")), matchForm(presets)),
    el("section.panel", el("h2", t("lobby.tables")), waiting),
    el("section.panel", el("h2", t("lobby.running")), running));

  /** @param {Schemas["listLobby"]} query */
  const read = async (query) => (await untilAnswered(() => api.listLobby(query, { signal }))).items;
  for (;;) {
    showTables(waiting, await read({ limit: 100 }), t("lobby.empty"));
    showTables(running, await read({ status: "active" }), t("lobby.none_running"));
    await sleep(REFRESH_MS);
  }
}
