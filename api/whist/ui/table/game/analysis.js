// The coach's account of a whole game: how well the viewer played, and where the points went.

import { avatar } from "../avatars.js";
import { cardBack, smallCard } from "../cards.js";
import { openDialog } from "../dialogs.js";
import { button, el, fill } from "../dom.js";
import { percent, t, total } from "../i18n.js";
import { levelName, seatName } from "../names.js";
import { explain } from "../notices.js";
import { api } from "../session.js";
import { blindView } from "./prompt.js";
import { finishedRounds, isMistake, openReview, option } from "./review.js";
import { trumpCard } from "./table.js";

/** @typedef {Schemas["Analysis"]["mistakes"][number]} Mistake */

/** @param {Schemas["Analysis"]} analysis */
function verdict({ plays_like, lost_in_bidding, lost_in_play }) {
  const [bidding, play] = [lost_in_bidding, lost_in_play].map((lost) => Number(lost.toFixed(1))); // so that they add up as shown
  return [
    el("p.verdict", plays_like ? t("coach.level", { level: levelName(plays_like) }) : t("coach.too_short")),
    el("p", t("coach.lost", { total: total(bidding + play), bidding: total(bidding), play: total(play) })),
    el("p.muted", t("review.about")),
  ];
}

/** A bar for each round that cost something. @param {DealtGame} game @param {Schemas["Analysis"]} analysis */
function losses(game, { rounds }) {
  const costly = rounds.slice(0, finishedRounds(game)).filter(isMistake);
  const most = Math.max(...costly.map(({ points_lost }) => points_lost));
  return costly.length > 0 && [el("h3", t("coach.rounds")), el("div.losses", costly.map(({ number, points_lost }) => {
    const bar = el("span.bar");
    bar.style.width = `${(100 * points_lost) / most}%`;
    const parts = [el("span", t("coach.round", { number })), el("span", bar), el("b", total(points_lost))];
    return button(parts, "review-round", () => openReview(game, number));
  }))];
}

/** The table just before the move, with nothing that the viewer could not see then.
 * @param {Table} game @param {number} me @param {Round} round @param {Mistake} mistake */
function position(game, me, round, { trick, made }) {
  /** @template {{seat: number}} T @param {T[]} moves */
  const beforeMine = (moves) => moves.slice(0, moves.findIndex(({ seat }) => seat === me));
  const earlier = round.tricks.slice(0, trick ? trick - 1 : 0);
  const bids = trick ? round.bids : beforeMine(round.bids);
  const plays = trick ? round.tricks[trick - 1].plays : [];
  const view = !trick && blindView(round);
  const gone = new Set(earlier.flatMap((each) => each.plays.map(({ card }) => card)));
  const hand = round.hands[me].cards.filter((card) => !gone.has(card));

  /** @param {{seat: number}} mover */
  function row({ seat }) {
    const bid = bids.find((each) => each.seat === seat)?.tricks;
    const won = earlier.filter(({ winner }) => winner === seat).length;
    const card = view === "forehead" && seat !== me ? round.hands[seat].cards[0] : beforeMine(plays).find((each) => each.seat === seat)?.card;
    const state = trick ? t("review.count", { bid, won }) : bid !== undefined && t("bid.named", { tricks: bid });
    return el(seat === me ? "li.winning" : "li",
      el("div", el("span.players", el("span", avatar(game.seats[seat]), el("bdi", seatName(game, seat))), el("small", state))),
      card && smallCard(card));
  }

  return [
    el("figure.trump", trumpCard(round), view && el("b", t(`blind.${view}`))),
    el("ul.rows.replay", (trick ? plays : round.bids).map(row)),
    el("div.dealt", { role: "group", "aria-label": t("hand") },
      view ? cardBack() : hand.map((card) => el(card === made.card ? "span.chosen" : "span", smallCard(card)))),
  ];
}

/** @param {string} label @param {Schemas["RatedMove"]} move */
const choice = (label, move) =>
  el("div", el("small", label), option(move), el("small", t("coach.chance", { chance: percent(move.exact_chance) })));

/** @param {Table} game @param {number} me @param {Mistake} mistake */
async function mistakeCard(game, me, mistake) {
  const round = await api.getRound({ game_id: game.id, round: mistake.round });
  return el("section.mistake",
    el("h4", t("coach.round", round), " · ", mistake.trick ? t("review.trick", mistake) : t("coach.bid")),
    position(game, me, round, mistake),
    el("div.compared", choice(t("coach.made"), mistake.made), choice(t("coach.best"), mistake.best),
      el("div", el("small", t("review.lost")), el("b.missed", total(mistake.points_lost)))));
}

/** @param {DealtGame} game @param {number} me */
async function report(game, me) {
  const analysis = await api.getAnalysis({ game_id: game.id }, { timeoutMs: 30_000 });
  // The round in which a game was abandoned never shows its hands.
  const mistakes = analysis.mistakes.filter((mistake) => isMistake(mistake) && mistake.round <= finishedRounds(game));
  const cards = await Promise.all(mistakes.map((mistake) => mistakeCard(game, me, mistake)));
  return [verdict(analysis), cards.length > 0 && [el("h3", t("coach.mistakes")), cards], losses(game, analysis)];
}

/** @param {DealtGame} game @param {number} me */
export async function openAnalysis(game, me) {
  const body = el("div.reviewed", el("p.muted", { role: "status" }, t("coach.thinking")));
  await openDialog(t("coach"), body);
  fill(body, await report(game, me).catch((error) => el("p.fault", { role: "alert" }, explain(error))));
}
