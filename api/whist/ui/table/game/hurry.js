// Putting a clock on an absent friend's turn.

import { confirmThen } from "../dialogs.js";
import { button } from "../dom.js";
import { t } from "../i18n.js";
import { shortName } from "../names.js";
import { api } from "../session.js";
import { hasCome, ticking } from "../times.js";

/** Shows itself from the time that the server names. @param {Feed} feed */
export function hurryButton(feed) {
  const hurry = async () => feed.accept(await api.hurryTurn({ game_id: feed.game.id }));
  const ask = () =>
    confirmThen(t("hurry"), t("hurry.about", { name: shortName(feed.latest, feed.latest.turn?.seat ?? 0) }), hurry);
  return ticking(button(t("hurry"), "hurry", ask), (node) => (node.hidden = !hasCome(feed.latest.you?.can_hurry_at)));
}
