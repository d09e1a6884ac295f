// The names and rules of a score pad.

import { el, field, fill, range, select } from "../dom.js";
import { Draft, form, submit } from "../forms.js";
import { t } from "../i18n.js";
import { createHouseRules } from "../screens/house-rules.js";
import { link } from "../screens/parts.js";
import { whist } from "../session.js";
import { thisBrowser } from "../stored.js";
import { loadPad, storePad } from "./pad.js";

const SEAT_COUNTS = [2, 3, 4, 5, 6];

/** Starts a pad, or changes the one that there is and keeps its entries. @param {Visit} visit */
export async function padSetupScreen({ root, signal }) {
  const { items: presets } = await whist.api.listPresets({}, { signal });
  const draft = new Draft("pad", thisBrowser);
  const rules = createHouseRules(presets, draft);
  const isInUse = Boolean(loadPad()?.entries.length); // the entries are in the order of these seats
  const seatCount = select({ name: "seat_count", disabled: isInUse }, SEAT_COUNTS, String, 4);
  const inputs = range(6).map((seat) => el("input", { name: `player_${seat + 1}`, maxlength: 40, autocomplete: "off" }));
  const nameFields = inputs.map((input, seat) => field(t("pad.player", { number: seat + 1 }), input));
  const dealer = select({ name: "first_dealer", disabled: isInUse }, range(6), String);
  const names = () => inputs.slice(0, Number(seatCount.value)).map(({ value }, seat) => value.trim() || t("pad.player", { number: seat + 1 }));

  function adjust() {
    rules.adjust();
    nameFields.forEach((node, seat) => (node.hidden = seat >= names().length));
    if (dealer.selectedIndex >= names().length) dealer.selectedIndex = 0;
    [...dealer.options].forEach((option, seat) => Object.assign(option, { text: names()[seat] ?? "", hidden: !names()[seat], disabled: !names()[seat] }));
  }

  async function start() {
    const [asked, firstDealer] = [rules.request(), dealer.selectedIndex];
    const body = { seat_count: names().length, first_dealer: firstDealer, rules: asked, rounds: [] };
    const sheet = await whist.api.keepScoresheet(body, { signal });
    storePad({ names: names(), firstDealer, asked, rules: sheet.rules, entries: loadPad()?.entries ?? [], scored: [] });
    location.replace("#pad");
  }

  const node = form(start,
    el("div.fields", field(t("pad.players"), seatCount), nameFields, field(t("pad.first_dealer"), dealer)),
    rules.nodes,
    submit(t(isInUse ? "pad.save" : "pad.start"), "start-pad"));
  draft.attach(node).addEventListener("input", adjust);
  adjust();
  fill(root, el("section.panel", el("h1", t("home.pad")), el("p.muted", t("pad.about")), node, isInUse && link(t("pad.back"), "pad", "back")));
}
