// Downloading and deleting an account. Each is done with the token of the account that it names,
// which need not be the one that this browser plays as.

import { confirmThen } from "../dialogs.js";
import { button, el } from "../dom.js";
import { personName, t } from "../i18n.js";
import { notify } from "../notices.js";
import { ownToken, player, signOut, whist } from "../session.js";
import { remember } from "../stored.js";

/** @typedef {{id: string, name: string, token: string}} Account */

/** @param {Account} account */
async function download({ token }) {
  const data = await whist.api.exportMe({}, { token, timeoutMs: 40_000 });
  const href = URL.createObjectURL(new Blob([JSON.stringify(data, undefined, 2)], { type: "application/json" }));
  el("a", { href, download: "whist.json" }).click();
}

/** @param {Account} account */
async function erase({ id, token }) {
  await whist.api.deleteMe({}, { token });
  if (token !== ownToken() && id !== player?.id) return;
  remember("deleted", "yes");
  await signOut();
}

/** @param {Account} account @param {() => void} onDeleted */
export function dataButtons(account, onDeleted) {
  const named = { name: personName(account.name) };
  const confirmed = async () => {
    await erase(account);
    notify(t("account.deleted", named));
    onDeleted();
  };
  return el("div.actions",
    button(t("account.export", named), "export", () => download(account)),
    button(t("account.delete", named), "delete", () =>
      confirmThen(t("account.delete", named), t("account.delete.about", named), confirmed)));
}

/** A ban that names nobody is on an account that has been deleted.
 * @param {Partial<Schemas["Problem"]>} refusal @param {string} token The banned player's. @param {() => void} onDeleted */
export const banNotice = ({ player_id: id, name = "" }, token, onDeleted) => [
  el("h1.sentence", { tabindex: -1 }, id ? t("account.banned", { name: personName(name) }) : t("error.banned")),
  id && dataButtons({ id, name, token }, onDeleted),
];
