// Your tournaments, and the form for a new one.

import { go } from "../dialogs.js";
import { el, field, fill, range, select } from "../dom.js";
import { Draft, form, submit } from "../forms.js";
import { t } from "../i18n.js";
import { levelName, LEVELS } from "../names.js";
import { createHouseRules } from "../screens/house-rules.js";
import { link, pagedList } from "../screens/parts.js";
import { api, hasToken, whist } from "../session.js";
import { duration } from "../times.js";
import { progress } from "./words.js";

const FORMATS = /** @type {const} */ (["tables", "duplicate"]);
const HEAT_LENGTHS = [1800, 3600, 7200, 86_400, 604_800];
const CLOCKS = [15, 30, 60, 300, 86_400];

/** @param {Tournament} tournament */
const row = (tournament) =>
  el("li", { "data-key": tournament.id },
    el("div", el("bdi", tournament.name), el("small", progress(tournament))),
    link(t("tournament.open"), `tournament=${tournament.id}`, "open"));

/** @param {Visit} visit */
export async function tournamentsScreen({ root, signal }) {
  const list = hasToken() &&
    (await pagedList((cursor) => api.listTournaments({ cursor }, { signal }), row, t("tournament.none")));
  fill(root, el("section.panel",
    el("h1", t("home.tournaments")),
    el("p.muted", t("tournament.about")),
    el("div.actions", link(t("organise"), "organise", "organise", "primary"), link(t("tournament.by_code"), "enter", "by-code")),
    list));
}

/** @param {Visit} visit */
export async function organiseScreen({ root, signal }) {
  const { items: presets } = await whist.api.listPresets({}, { signal });
  const draft = new Draft("organise");
  const rules = createHouseRules(presets, draft);
  const name = el("input", { name: "title", required: true, autocomplete: "off" });
  const format = select({ name: "format" }, FORMATS, (each) => t(`format.${each}`));
  const seats = select({ name: "seat_count" }, [2, 3, 4, 5, 6], String, 4);
  const heats = select({ name: "heats" }, range(10).map((index) => index + 1), String, 3);
  const length = select({ name: "heat_seconds" }, HEAT_LENGTHS, duration, 86_400);
  const clock = select({ name: "turn_seconds" }, CLOCKS, duration, 60);
  const level = select({ name: "opponents" }, LEVELS, levelName, "medium");
  const [about, clockField] = [el("p.muted"), field(t("setup.clock"), clock)];

  function adjust() {
    rules.adjust();
    fill(about, t(`format.${FORMATS[format.selectedIndex]}.about`));
    clockField.hidden = format.value === "duplicate"; // nobody waits for a player who sits alone
  }

  async function create() {
    const body = {
      name: name.value,
      format: FORMATS[format.selectedIndex],
      seat_count: Number(seats.value),
      rules: rules.request(),
      heats: Number(heats.value),
      heat_seconds: Number(length.value),
      turn_seconds: clockField.hidden ? undefined : Number(clock.value),
      opponents: LEVELS[level.selectedIndex],
    };
    const { id } = await api.createTournament(body);
    draft.set({ title: undefined });
    await go(`tournament=${id}`);
  }

  const node = form(create,
    el("div.fields", field(t("organise.name"), name), field(t("format"), format)),
    about,
    el("div.fields",
      field(t("organise.heats"), heats), field(t("organise.length"), length), field(t("organise.seats"), seats),
      field(t("organise.opponents"), level), clockField),
    rules.nodes,
    submit(t("organise.create"), "create"));
  draft.attach(node).addEventListener("input", adjust);
  adjust();
  fill(root, el("section.panel", el("h1", t("organise")), node));
}
