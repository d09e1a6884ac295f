// A returning player's games, and the ways to a new one.

import { cardFace } from "../cards.js";
import { api, hasToken, once, ownSeat, sendAsPlayer } from "../client/api.js";
import { repeat } from "../client/http.js";
import { button, el, fill, redraw } from "../dom.js";
import { declineButton, takeSeat } from "../game/seating.js";
import { t } from "../i18n.js";
import { pastGameRow, pastGames } from "./history.js";
import { nameField, saveName } from "./name.js";
import { gameRow, goTo, isOwnTurn, link } from "./parts.js";

async function playComputer() {
  await saveName();
  await goTo(await api("POST /v1/games", { body: { seats: ["me", "expert"] }, headers: once() }));
}

/** @param {"new" | "lobby" | "join" | "leaderboard"} name */
const choice = (name) =>
  el("a.choice", { href: `#${name}` }, el("strong", t(`home.${name}`)), t(`home.${name}.about`));

/** @param {Table} game */
const isInvitation = (game) => ownSeat(game)?.kind === "reserved";

/** @param {Table} game */
function actionsFor(game) {
  const { id } = game;
  if (isOwnTurn(game)) return link(t("turn.yours"), `game=${id}`, "open", "primary");
  if (!isInvitation(game)) return link(t("home.resume"), `game=${id}`, "open");
  const accept = async () => goTo(await takeSeat(game));
  return [button(t("accept"), "accept", accept, "primary"), declineButton(game)];
}

/** @param {Table} game */
const urgency = (game) => 2 * Number(isOwnTurn(game)) + Number(isInvitation(game));
/** @param {Table} game */
const dueAt = ({ turn }) => (turn?.deadline ? Date.parse(turn.deadline) : Number.MAX_VALUE);

/** Hands over every unfinished game, now and at each change.
 * @param {AbortSignal} signal @param {(games: GameSummary[]) => Promise<void>} show */
function followGames(signal, show) {
  /** @type {NonNullable<Call<"GET /v1/games">["query"]>} */
  const query = { status: ["waiting", "active"], limit: 100 };
  let held = {}; // once there is an ETag, the server answers when the list differs from it
  return repeat(signal, async () => {
    const { answer, etag } = await sendAsPlayer("GET /v1/games", { query, signal, ...held });
    if (!answer) return;
    /** @type {Schemas["GameSummaryPage"]} */
    let page = answer;
    const games = page.items;
    while (page.next_cursor) {
      page = await api("GET /v1/games", { query: { ...query, cursor: page.next_cursor }, signal });
      games.push(...page.items);
    }
    await show(games);
    held = { query: { ...query, wait: 25 }, headers: { "If-None-Match": etag } };
  });
}

/** @param {Visit} visit */
export async function homeScreen({ root, signal }) {
  const [unfinished, finished] = [el("div"), el("div")];
  const home = el("div.home",
    unfinished,
    el("section.felt.welcome",
      el("div.fan", { "aria-hidden": "true" }, ["TS", "JD", "QC", "KH", "AS"].map(cardFace)),
      el("h1", t("title")),
      el("p.tagline", t("home.tagline")),
      button(t("home.play"), "play", playComputer, "primary.large"),
      nameField()),
    el("nav.choices", choice("new"), choice("lobby"), choice("join"), hasToken() && choice("leaderboard")),
    finished,
    el("footer",
      !hasToken() && el("a", { href: "#signin" }, t("signin.link")),
      el("a", { href: "/docs" }, t("home.api")),
      el("p", t("translations"))));
  // A returning player's page waits for their games, which would otherwise move the buttons.
  if (!hasToken()) return void fill(root, home);

  /** @type {string | undefined} */
  let listed;
  await followGames(signal, async (games) => {
    games.sort((a, b) => urgency(b) - urgency(a) || dueAt(a) - dueAt(b));
    redraw(unfinished, games, () => games.length > 0 && el("section.panel",
      el("h2", t("home.unfinished")),
      el("ul.rows", games.map((game) => gameRow(game, actionsFor(game))))));
    const count = games.filter(isOwnTurn).length;
    document.title = count ? `(${count}) ${t("turn.yours")} · ${t("title")}` : t("title");
    if (!home.isConnected) fill(root, home);

    const ids = games.map(({ id }) => id).toSorted().join();
    if (ids === listed) return; // so no game can have ended
    const { items, next_cursor } = await pastGames({ limit: 3 }, signal);
    listed = ids;
    redraw(finished, items, () => items.length > 0 && el("section.panel",
      el("h2", t("history")),
      el("ul.rows", items.map(pastGameRow)),
      next_cursor && link(t("history.all"), "history")));
  });
}
