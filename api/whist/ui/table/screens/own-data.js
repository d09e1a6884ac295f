// Downloading and deleting an account. Each is done with the token of the account that it names,
// which need not be the one that this browser plays as.

import { anonymous, ownToken, player, signOut } from "../client/api.js";
import { isProblem } from "../client/http.js";
import { confirmThen } from "../dialogs.js";
import { button, el } from "../dom.js";
import { personName, t } from "../i18n.js";
import { notify } from "../notices.js";
import { remember } from "../stored.js";

/** @typedef {{id: string, name: string, token: string}} Account */

/** An export can take a while. @param {Account} account */
const as = ({ token }) => ({ headers: { Authorization: `Bearer ${token}` }, patienceMs: 40_000 });

/** @param {Account} account */
async function download(account) {
  const data = await anonymous("GET /v1/players/me/export", as(account));
  const href = URL.createObjectURL(new Blob([JSON.stringify(data, undefined, 2)], { type: "application/json" }));
  el("a", { href, download: "whist.json" }).click();
}

/** @param {Account} account */
async function erase(account) {
  // Once the token is known to work, its refusal means that the answer to an earlier try was lost.
  await anonymous("GET /v1/players/me", as(account)).catch((error) => {
    if (!isProblem(error, "banned")) throw error;
  });
  await anonymous("DELETE /v1/players/me", as(account)).catch((error) => {
    if (!isProblem(error, "unauthenticated")) throw error;
  });
  if (account.token !== ownToken() && account.id !== player?.id) return;
  remember("deleted", "yes");
  signOut();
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

/** @param {Partial<Schemas["Problem"]>} refusal @param {string} token The banned player's. @param {() => void} onDeleted */
export const banNotice = ({ player_id: id = "", name = "" }, token, onDeleted) => [
  el("h1.sentence", { tabindex: -1 }, t("account.banned", { name: personName(name) })),
  dataButtons({ id, name, token }, onDeleted),
];
