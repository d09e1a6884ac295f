// What can be done at a table besides moving.

import { ownSeat } from "../client/api.js";
import { confirmThen, openDialog } from "../dialogs.js";
import { button, el, field, select } from "../dom.js";
import { t } from "../i18n.js";
import { pace, PACE_NAMES, setPace } from "./pace.js";
import { openReview } from "./review.js";
import { changeSeat, leave, shareLink } from "./seating.js";

/** @param {Seat} seat @param {Feed} feed */
function autopilotButton({ autopilot }, feed) {
  const toggle = button(t("autopilot"), "autopilot", () => changeSeat(feed, { autopilot: !autopilot }));
  toggle.ariaPressed = `${autopilot}`;
  return toggle;
}

const AUTO_PLAYS = /** @type {const} */ (["never", "last_card", "forced"]);

/** @param {You} you @param {Feed} feed */
function autoPlayMenu({ auto_play }, feed) {
  const menu = select({ name: "auto_play" }, AUTO_PLAYS, (name) => t(`auto_play.${name}`), auto_play);
  menu.addEventListener("change", () =>
    changeSeat(feed, { auto_play: AUTO_PLAYS[menu.selectedIndex] }).catch((error) => {
      menu.value = auto_play;
      throw error;
    }));
  return field(t("auto_play"), menu);
}

const paceMenu = () =>
  field(t("pace"), select({ name: "pace", onchange: ({ target }) => setPace(target.value) },
    PACE_NAMES, (name) => t(`pace.${name}`), pace()));

/** @param {DealtGame} game @param {ScoredRound[]} rounds @param {Feed} feed */
export function tools(game, rounds, feed) {
  const me = game.status === "active" ? ownSeat(game) : undefined;
  // With nobody else at the table, autopilot would only pause the game.
  const hasCompany = game.seats.filter(({ kind }) => kind === "human").length > 1;
  const leaving = [t(hasCompany ? "leave.company" : "leave.alone"), game.rated ? t("leave.rated") : ""].join(" ");
  const number = rounds.length;
  return [
    game.status === "active" && paceMenu(),
    me && game.you && autoPlayMenu(game.you, feed),
    me && hasCompany && game.you?.auto_play === "forced" && el("p.muted", t("auto_play.warning")),
    number > 0 && game.status === "active" && button(t("review.open", { number }), "review", () => openReview(game, number)),
    me && (hasCompany || me.autopilot) && autopilotButton(me, feed),
    game.visibility === "public" && button(t("share"), "share", () =>
      openDialog(t("share"), shareLink(t("share.link"), `game=${game.id}`))),
    me && button(t("leave"), "leave", () => confirmThen(t("leave"), leaving, () => leave(feed))),
  ];
}
