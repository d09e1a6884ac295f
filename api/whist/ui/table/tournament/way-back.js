// What follows a tournament's game, where another game would offer a rematch.

import { go } from "../dialogs.js";
import { el } from "../dom.js";
import { watch } from "../following.js";
import { t } from "../i18n.js";
import { link } from "../screens/parts.js";
import { isProblem, whist } from "../session.js";
import { callToTable, ownGame } from "./own-game.js";

const TIME_TO_READ_MS = 6000;

/** @param {string} id The tournament's. @param {Feed} feed */
export function createWayBack(id, { signal }) {
  const node = el("div.actions.rematch", link(t("tournament.back"), `tournament=${id}`, "tournament", "primary"));
  let isFollowing = false;

  /** Whoever taps or types in the meantime wants to stay. */
  function returnSoon() {
    const timer = setTimeout(() => go(`tournament=${id}`), TIME_TO_READ_MS);
    const stay = () => clearTimeout(timer);
    for (const type of ["click", "keydown"]) addEventListener(type, stay, { signal });
    signal.addEventListener("abort", stay);
  }

  /** @param {Game} game @param {GameEvent} [event] */
  function show({ you }, event) {
    if (isFollowing) return;
    isFollowing = true;
    if (you && event) returnSoon();
    // Someone who stays to study this game must not miss the next heat.
    watch(whist.followTournament(id, { signal }), async ({ tournament }) => {
      const next = await ownGame(tournament, signal);
      if (next) await callToTable(next);
    }).catch((error) => {
      if (!isProblem(error, "not_found")) throw error;
    });
  }

  return { node, show };
}
