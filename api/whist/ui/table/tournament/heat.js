// Looking into one heat: its tables, or in a duplicate heat everyone's bids and scores side by side.

import { openDialog } from "../dialogs.js";
import { el, fill } from "../dom.js";
import { scoredCell, sheetHead } from "../game/scoresheet.js";
import { t } from "../i18n.js";
import { seatName } from "../names.js";
import { everyItem, gameRow, link } from "../screens/parts.js";
import { api, ownSeat } from "../session.js";
import { stepper } from "../stepper.js";

const OTHERS_SIDE_BY_SIDE = 3;

/** In a duplicate heat each entrant has seat 0 of a game of their own. @param {Table[]} games */
async function comparison(games) {
  const sheets = await Promise.all(games.map(({ id }) => api.getScoresheet({ game_id: id })));
  return el(`table.columns-${games.length}`,
    sheetHead(games.map((game) => (ownSeat(game) ? t("seat.you") : seatName(game, 0)))),
    el("tbody", games[0].rules.schedule.map((size, round) =>
      el("tr", el("th", { scope: "row" }, size), sheets.map(({ rounds }) =>
        el("td", el("div", rounds[round] && scoredCell(rounds[round].results[0]))))))));
}

/** The viewer stays in the first column, and the others pass by, the best first. @param {Table[]} games */
async function compare(games) {
  const own = games.filter(ownSeat);
  const others = games.filter((game) => !ownSeat(game)).toSorted((a, b) => b.seats[0].score - a.seats[0].score);
  const sheet = el("div.sheet");
  let wanted = 0;
  const pages = stepper(Math.max(1, Math.ceil(others.length / OTHERS_SIDE_BY_SIDE)), async (page) => {
    wanted = page;
    const table = await comparison([...own, ...others.slice(page * OTHERS_SIDE_BY_SIDE, (page + 1) * OTHERS_SIDE_BY_SIDE)]);
    if (page === wanted) fill(sheet, table);
  }, "players");
  await pages.moveTo(0);
  return [el("p.muted", t("heat.compare.about")), el("div.stepper", pages.buttons), sheet];
}

/** @param {Table[]} games */
const tables = (games) =>
  el("ul.rows", games.map((game) => gameRow(game, link(t(game.status === "active" ? "lobby.watch" : "history.open"), `game=${game.id}`, "watch"))));

/** @param {Tournament} tournament @param {number} heat */
export async function openHeat({ id, format }, heat) {
  const games = await everyItem((cursor) =>
    api.listTournamentGames({ tournament_id: id, heat, cursor, limit: 100 }));
  await openDialog(t("heat", { number: heat }), format === "duplicate" && games.length > 0 ? await compare(games) : tables(games));
}
