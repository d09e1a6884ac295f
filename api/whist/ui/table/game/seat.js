// One player's place at the table.

import { avatar } from "../avatars.js";
import { cardBack } from "../cards.js";
import { el, fill, icon, oneAtATime, range, redraw } from "../dom.js";
import { signed, t, total } from "../i18n.js";
import { seatName, seatRoles } from "../names.js";
import { countdown, roughly, secondsSince, ticking } from "../times.js";
import { streakProgress } from "./commentary.js";
import { presenceLamp } from "./company.js";
import { openSeat } from "./person.js";

const BUBBLE_MS = 4000;

/** @param {Round} round @param {number} seat */
export const bidOf = (round, seat) => round.bids.find((bid) => bid.seat === seat)?.tricks;

/** A D in every language, as on a dealer's button: the Romanian initial would look like a 1. */
export const dealerMark = () => el("span.dealer", { role: "img", "aria-label": t("dealer") }, "D");

/** @param {"bid" | "tricks" | "last" | "total"} name @param {string | number} value */
const figure = (name, value, style = "plain") =>
  el(`div.${name}.${style}`, el("dt", t(`figure.${name}`)), el(`${value}`.length > 2 ? "dd.long" : "dd", value));

/** Nobody has a trick during the bidding, so that place keeps the last round's points on show.
 * @param {Round} round @param {RoundResult | undefined} last @param {number} seat */
function middleFigure(round, last, seat) {
  if (round.phase === "bidding" && last) return figure("last", signed(last.points + last.bonus), last.points > 0 ? "exact" : "over");
  const [won, bid = Infinity] = [round.tricks_won[seat], bidOf(round, seat)];
  if (won === bid) return figure("tricks", won, "exact");
  return figure("tricks", won, won > bid ? "over" : "short");
}

/** @param {Table} game @param {Seat} seat */
function streakBadge(game, seat) {
  const { streak } = seat;
  const words = !seat.autopilot && streakProgress(game, seat); // there is no room beside "Autopilot"
  return words && el(streak > 0 ? "span.streak.exact" : "span.streak.over", { role: "img", title: words, "aria-label": words },
    `${streak > 0 ? "▲" : "▼"}${Math.abs(streak)}/${game.rules.streak_length}`);
}

/** The deadline tells when the turn began, unless it is a first turn, which has longer.
 * @param {Table} game @param {number} bankSeconds */
function turnAge({ turn, turn_seconds = Infinity, updated_at }, bankSeconds) {
  const byDeadline = turn?.deadline ? Math.min(turn_seconds, bankSeconds) + secondsSince(turn.deadline) : 0;
  return Math.max(byDeadline, secondsSince(updated_at));
}

/** It runs down during the seat's own turn. @param {Table} game @param {Seat} seat */
function bank(game, { seat, seconds_left = 0 }) {
  const left = () => roughly(seconds_left - (game.turn?.seat === seat ? turnAge(game, seconds_left) : 0));
  return el("small.bank", { title: t("seat.bank") }, icon("bank"), el("span.unseen", t("seat.bank")),
    ticking(el("span"), (node) => redraw(node, left(), left)));
}

/** @param {number} number @param {Feed} feed */
export function createSeat(number, feed) {
  const cards = el("div.held");
  const facts = el("div.facts");
  const opener = el("button", { "data-action": "seat", onclick: oneAtATime(() => openSeat(feed, number)) });
  const bubble = el("span.bubble");
  const plaque = el("div.plaque", facts, presenceLamp(feed, number), bubble, opener);
  const node = el("div.seat", { role: "group", "data-seat": number }, cards, plaque);
  let bubbleEnds = 0;

  /** @param {string} words */
  function say(words) {
    fill(bubble, words);
    clearTimeout(bubbleEnds);
    bubbleEnds = setTimeout(() => fill(bubble), BUBBLE_MS);
  }

  /** @param {DealtGame} game @param {ScoredRound[]} rounds */
  function show(game, rounds) {
    const { current_round: round, turn, you } = game;
    const seat = game.seats[number];
    const [name, [role], bid] = [seatName(game, number), seatRoles(game, number), bidOf(round, number)];
    const deadline = turn?.seat === number && turn.deadline;
    node.ariaLabel = opener.ariaLabel = opener.title = name;
    node.classList.toggle("on-turn", turn?.seat === number);
    redraw(facts, [name, role, seat, round.number, round.phase, bid, round.tricks_won[number], deadline], () => [
      el("div.who", avatar(seat), el("bdi", name),
        round.dealer === number && dealerMark()),
      el("div.role",
        seat.seconds_left === undefined || seat.autopilot || seat.forfeit ? el("small", role) : bank(game, seat),
        deadline ? countdown(deadline) : streakBadge(game, seat)),
      el("dl", figure("bid", bid ?? "–"), middleFigure(round, rounds.at(-1)?.results[number], number), figure("total", total(seat.score))),
    ]);

    const played = round.tricks.filter(({ plays }) => plays.some((play) => play.seat === number));
    const count = number === you?.seat || you?.visible_hands.length ? 0 : round.hand_size - played.length;
    redraw(cards, [round.number, count], () => range(count).map(cardBack));
  }

  return { node, show, say };
}
