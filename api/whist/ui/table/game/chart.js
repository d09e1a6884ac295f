// The totals over a game, a line for each player.

import { avatar } from "../avatars.js";
import { el, range, svg } from "../dom.js";
import { t, total } from "../i18n.js";
import { seatName } from "../names.js";

/** Only the lines are stretched to fit, so that the labels keep the page's font size.
 * @param {Table} game @param {ScoredRound[]} rounds */
export function chart(game, rounds) {
  const lines = game.seats.map(({ seat }) => [0, ...rounds.map(({ results }) => results[seat].total)]);
  const [least, most] = [Math.min(...lines.flat()), Math.max(...lines.flat(), 1)];
  const step = [2, 5, 10, 20, 50, 100, 500].find((size) => most - least <= 4 * size) ?? 2000;
  const [low, high] = [Math.floor(least / step), Math.ceil(most / step)];
  /** In percent, as is `y`. @param {number} round */
  const x = (round) => (100 * round) / rounds.length;
  /** @param {number} points */
  const y = (points) => (100 * (high - points / step)) / (high - low);
  const levels = range(high - low + 1).map((index) => (low + index) * step);
  const labelled = rounds.filter(({ number }) => number % Math.ceil(rounds.length / 6) === 0);
  return el("figure.chart",
    el("figcaption", t("over.chart")),
    svg("svg.plot", { role: "img", "aria-label": t("over.chart") },
      levels.map((points) => [
        svg("line", { x2: "100%", y1: `${y(points)}%`, y2: `${y(points)}%` }),
        svg("text", { x: -6, y: `${y(points)}%`, dy: ".35em", "text-anchor": "end" }, total(points)),
      ]),
      labelled.map(({ number }) => svg("text", { x: `${x(number)}%`, y: "100%", dy: "1.4em", "text-anchor": "middle" }, number)),
      svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, lines.map((totals, seat) =>
        svg(`polyline.colour-${seat}`, { points: totals.map((points, round) => `${x(round)},${y(points)}`).join(" ") })))),
    el("div.players", game.seats.map((seat) => el("span", avatar(seat), el("bdi", seatName(game, seat.seat))))));
}
