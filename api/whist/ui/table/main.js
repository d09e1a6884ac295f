// Picks the screen that the URL's fragment names. A fragment reaches no server's log.

import { hasToken, isShutOut, loadPlayer } from "./client/api.js";
import { connection } from "./client/http.js";
import { closeDialogs } from "./dialogs.js";
import { all, byId, el, fill, icon, iconButton, redraw, select } from "./dom.js";
import { guardAgainstDoubleTaps } from "./double-taps.js";
import { language, LANGUAGES, setLanguage, t } from "./i18n.js";
import { explain, notify } from "./notices.js";
import { accountScreen } from "./screens/account.js";
import { failureScreen } from "./screens/failure.js";
import { gameScreen } from "./screens/game.js";
import { historyScreen } from "./screens/history.js";
import { homeScreen } from "./screens/home.js";
import { inviteScreen } from "./screens/invite.js";
import { leaderboardScreen } from "./screens/leaderboard.js";
import { lobbyScreen } from "./screens/lobby.js";
import { openRules } from "./screens/rules.js";
import { setupScreen } from "./screens/setup.js";
import { signInScreen } from "./screens/signin.js";

/** @type {Map<string, (visit: Visit) => Promise<unknown>>} */
const SCREENS = new Map(Object.entries({
  game: gameScreen, history: historyScreen, join: inviteScreen, leaderboard: leaderboardScreen,
  lobby: lobbyScreen, me: accountScreen, new: setupScreen, signin: signInScreen,
}));
let current = new AbortController();

function newVisit(argument = "") {
  current.abort();
  current = new AbortController();
  Object.assign(document.body.dataset, { gameId: "", status: "" });
  document.title = t("title");
  fill(byId("shortcuts"), hasToken() && el("a.button.iconic", { href: "#me" }, icon("person"), el("span", t("account"))));
  const root = el("div.screen");
  fill(byId("main"), root);
  scrollTo(0, 0);
  return { root, argument, signal: current.signal };
}

/** @param {unknown} error */
function fail(error) {
  closeDialogs();
  failureScreen(newVisit(), error, route);
}

async function route() {
  const [, name, argument] = /^#?(\w*)=?(.*)/.exec(location.hash) ?? [];
  const visit = newVisit(argument);
  try {
    await loadPlayer(visit.signal);
    await (SCREENS.get(name) ?? homeScreen)(visit);
  } catch (error) {
    if (!visit.signal.aborted && !isAbort(error)) fail(error);
  }
}

/** @param {unknown} error */
const isAbort = (error) => error instanceof DOMException && error.name === "AbortError";

function drawMasthead() {
  document.documentElement.lang = language;
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => {
    setLanguage(target.value);
    drawMasthead();
    all(document, "[name=language]")[0].focus();
    route();
  };
  fill(byId("masthead"),
    el("a.brand", { href: "#" }, el("img", { src: "/table/icon.svg", alt: "" }), el("span", t("title"))),
    el("div", { id: "shortcuts" }),
    iconButton(t("rules"), "rules", openRules),
    el("div.button.language", el("span", { "aria-hidden": "true" }, language.toUpperCase()),
      select({ name: "language", "aria-label": t("language"), onchange },
        Object.keys(LANGUAGES), (code) => LANGUAGES[code]["language.name"], language)));
}

connection.onchange = (trouble) => redraw(byId("offline"), trouble, () => trouble && t(`offline.${trouble}`));

// A refusal of anything that the player pressed ends up here.
addEventListener("unhandledrejection", (event) => {
  if (isShutOut(event.reason)) fail(event.reason);
  else if (!isAbort(event.reason)) notify(explain(event.reason));
  event.preventDefault();
});
addEventListener("hashchange", () => {
  byId("main").focus({ preventScroll: true });
  route();
});
// Another tab has changed who this browser is.
addEventListener("storage", ({ key }) => key === "whist.token" && location.reload());
guardAgainstDoubleTaps();
drawMasthead();
route();
