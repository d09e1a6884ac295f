// Your page: name, rating, recovery code, blocks and data.

import { AVATARS, picture } from "../avatars.js";
import { confirmThen } from "../dialogs.js";
import { button, el, fill, redraw } from "../dom.js";
import { copyField } from "../game/seating.js";
import { lookUp, personName, t } from "../i18n.js";
import { ratingLine } from "../names.js";
import { notify } from "../notices.js";
import { api, changePlayer, ownToken, player } from "../session.js";
import { dateAndTime } from "../times.js";
import { nameField } from "./name.js";
import { dataButtons } from "./own-data.js";
import { link, pagedList } from "./parts.js";
import { signInScreen } from "./signin.js";

// A second request for a code could void the one shown.
const PATIENCE_MS = 40_000;

/** Shown only once, so it outlasts a change of language. @type {Map<string, string>} */
const recoveryCodes = new Map();

/** @param {Me} me */
function recovery(me) {
  const node = el("div.stack");

  async function reread() {
    show(await api.getMe());
    node.querySelector("input")?.focus();
  }

  async function make() {
    recoveryCodes.set(me.id, (await api.createRecoveryCode({}, { timeoutMs: PATIENCE_MS })).code);
    await reread();
  }

  async function revoke() {
    await api.deleteRecoveryCode();
    recoveryCodes.delete(me.id);
    await reread();
  }

  /** @param {Me} state */
  function show({ has_recovery_code: exists, recovery_code_created_at: madeAt }) {
    const code = exists && recoveryCodes.get(me.id);
    const state = madeAt ? t("recovery.made", { time: dateAndTime(madeAt) }) : t(exists ? "recovery.exists" : "recovery.none");
    redraw(node, [state, code], () => [
      el("p", state),
      code && copyField(t("recovery.keep"), "recovery_code", code),
      el("div.actions",
        exists ? [
          button(t("recovery.replace"), "recovery-code", () => confirmThen(t("recovery.replace"), t("recovery.voids"), make)),
          button(t("recovery.delete"), "delete-code", () => confirmThen(t("recovery.delete"), t("recovery.voids"), revoke)),
        ] : button(t("recovery.make"), "recovery-code", make),
        link(t("signin.link"), "signin")),
    ]);
  }

  show(me);
  return [el("p.muted", t("recovery.about")), node];
}

/** @param {string} [chosen] */
function avatarChoice(chosen = "") {
  let saving = Promise.resolve(); // arrow keys make several choices in a row, and the last must arrive last
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => (saving = saving.catch(() => {}).then(() => changePlayer({ avatar: target.value })));
  return el("fieldset.avatars", { onchange }, el("legend", t("avatar")), ["", ...Object.keys(AVATARS)].map((value) =>
    el("label",
      el("input", { type: "radio", name: "avatar", value, checked: value === chosen, "aria-label": lookUp(`avatar.${value || "none"}`) }),
      picture(value))));
}

/** @param {Schemas["Block"]} block */
function blockRow({ player_id, name }) {
  const unblock = async () => {
    await api.unblockPlayer({ player_id });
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
  const [me, profile, stats, blocks] = await Promise.all([
    api.getMe({}, { signal }),
    api.getPlayer({ player_id: player.id }, { signal }),
    api.getMyStats({}, { signal }),
    pagedList((cursor) => api.listBlocks({ cursor }, { signal }), blockRow, t("block.none")),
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
      avatarChoice(me.avatar),
      el("p", ratingLine(profile)),
      el("p.muted", t("account.stats", stats)),
      el("div.actions", link(t("history"), "history"), link(t("home.leaderboard"), "leaderboard"))),
    el("section.panel", el("h2", t("recovery")), recovery(me)),
    el("section.panel", el("h2", t("block.list")), blocks),
    el("section.panel", el("h2", t("account.data")), data));
}
