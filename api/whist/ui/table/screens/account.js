// Your page: name, rating, recovery code, blocks and data.

import { api, ownToken, player } from "../client/api.js";
import { button, el, fill } from "../dom.js";
import { copyField } from "../game/seating.js";
import { personName, t } from "../i18n.js";
import { ratingLine } from "../names.js";
import { notify } from "../notices.js";
import { nameField } from "./name.js";
import { dataButtons } from "./own-data.js";
import { link, pagedList } from "./parts.js";
import { signInScreen } from "./signin.js";

// A second request for a code could void the one shown.
const PATIENT = { patienceMs: 40_000 };

/** Shown only once, so it outlasts a change of language. @type {Map<string, string>} */
const recoveryCodes = new Map();

/** @param {string} playerId */
function recovery(playerId) {
  const shown = el("div");
  const show = () => {
    const code = recoveryCodes.get(playerId);
    fill(shown, code && copyField(t("recovery.keep"), "recovery_code", code));
  };
  show();
  return [el("p.muted", t("recovery.about")), shown, el("div.actions",
    button(t("recovery.make"), "recovery-code", async () => {
      recoveryCodes.set(playerId, (await api("POST /v1/players/me/recovery-code", PATIENT)).code);
      show();
      shown.querySelector("input")?.focus();
    }),
    link(t("signin.link"), "signin"))];
}

/** @param {Schemas["Block"]} block */
function blockRow({ player_id, name }) {
  const unblock = async () => {
    await api("DELETE /v1/players/me/blocks/{player_id}", { path: { player_id } });
    row.remove();
  };
  /** @type {HTMLElement} */
  const row = el("li", el("div", el("bdi", personName(name))), button(t("block.undo"), "unblock", unblock));
  return row;
}

/** @param {Visit} visit */
export async function accountScreen(visit) {
  if (!player) return signInScreen(visit);
  const { root, signal } = visit;
  const [profile, stats, blocks] = await Promise.all([
    api("GET /v1/players/{player_id}", { path: { player_id: player.id }, signal }),
    api("GET /v1/players/me/stats", { signal }),
    pagedList((cursor) => api("GET /v1/players/me/blocks", { query: { cursor }, signal }), blockRow, t("block.none")),
  ]);
  const [data, token] = [el("div"), ownToken() ?? ""];
  const showData = () => player && fill(data, dataButtons({ ...player, token }, () => location.replace("#")));
  const onRenamed = () => {
    notify(t("name.saved"));
    showData();
  };
  showData();
  fill(root,
    el("section.panel", el("h1", t("account")),
      nameField(onRenamed),
      el("p", ratingLine(profile)),
      el("p.muted", t("account.stats", stats)),
      el("div.actions", link(t("history"), "history"), link(t("home.leaderboard"), "leaderboard"))),
    el("section.panel", el("h2", t("recovery")), recovery(profile.id)),
    el("section.panel", el("h2", t("block.list")), blocks),
    el("section.panel", el("h2", t("account.data")), data));
}
