// Bringing people to a table, and getting away from it.

import { confirmThen, go } from "../dialogs.js";
import { button, el, field } from "../dom.js";
import { t } from "../i18n.js";
import { hostName } from "../names.js";
import { notify } from "../notices.js";
import { saveName } from "../screens/name.js";
import { api, isProblem, ownSeat } from "../session.js";
import { thisTab } from "../stored.js";

/** @param {string} label @param {string} name @param {string} value */
export function copyField(label, name, value) {
  const input = el("input", { name, readonly: true, value, onfocus: ({ target }) => target.select() });
  const copy = async () => {
    input.focus();
    try {
      await navigator.clipboard.writeText(value);
      notify(t("share.copied"));
    } catch {
      notify(t("share.selected")); // a page served over plain HTTP has no clipboard
    }
  };
  return el("div.inline", field(label, input), button(t("share.copy"), "copy", copy));
}

/** @param {string} label @param {string} fragment */
export const shareLink = (label, fragment) => copyField(label, "link", `${location.origin}/#${fragment}`);

/** @param {Table} game */
export async function takeSeat(game) {
  await saveName();
  return api.joinGame({ game_id: game.id });
}

/** @param {Feed} feed @param {Schemas["SeatRequest"]} body */
export const changeSeat = async (feed, body) =>
  feed.accept(await api.setAutopilot({ game_id: feed.game.id, ...body }));

/** @param {Table} game */
export const giveUpSeat = (game) => api.leaveGame({ game_id: game.id });

/** @param {Table} game @param {() => unknown} [decline] */
export const declineButton = (game, decline = () => giveUpSeat(game)) =>
  button(t("decline"), "decline", () => confirmThen(t("decline"), t("decline.about", { name: hostName(game) }), decline));

/** Why a game has gone out of sight. Only a read of the game itself says so, and not its events.
 * @param {string} game_id @param {Game} [lastSeen] @returns {Promise<Departure | undefined>} */
export const departureFrom = (game_id, lastSeen) =>
  api.getGame({ game_id }).then(() => undefined, (error) => {
    if (!isProblem(error, "not_found")) throw error;
    const departure = /** @type {Departure | undefined} */ (error.problem.departure);
    return departure ?? (lastSeen && ownSeat(lastSeen)?.kind === "reserved" ? "replaced" : undefined);
  });

/** @param {Feed} feed */
export async function leave(feed) {
  feed.close(); // or the loss of the seat would look like a removal
  thisTab.remember("matching", "");
  try {
    await giveUpSeat(feed.game);
  } finally {
    await go("");
  }
}
