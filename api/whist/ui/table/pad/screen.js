// Keeping score for a game with real cards.

import { confirmThen, go, openDialog } from "../dialogs.js";
import { button, byId, el, fill, iconButton, range, redraw } from "../dom.js";
import { untilAnswered } from "../following.js";
import { t } from "../i18n.js";
import { houseRules, presetName, whoWins } from "../names.js";
import { link } from "../screens/parts.js";
import { isProblem, whist } from "../session.js";
import { allowedAt, completeRounds, dealerOf, entryAt, hookedBid, indexOf, isFull, loadPad, placeOf, scoresheetRequest, storePad, withEntry } from "./pad.js";
import { padSetupScreen } from "./setup.js";
import { padSheet } from "./sheet.js";

/** @import {Pad, Place} from "./pad.js" */
/** @typedef {{round: number, kind: "bids" | "tricks"}} Fault */

/** The scores as far as the first round that the server refuses.
 * @param {Pad} pad @param {number} count @param {AbortSignal} signal
 * @returns {Promise<{sheet: Schemas["KeptScoresheet"], fault?: Fault}>} */
async function score(pad, count, signal) {
  try {
    return { sheet: await whist.api.keepScoresheet(scoresheetRequest(pad, count), { signal }) };
  } catch (error) {
    const field = isProblem(error, "invalid_request") ? error.problem.errors?.[0].field : undefined;
    const [, round, kind] = /^rounds\.(\d+)\.(bids|tricks)/.exec(field ?? "") ?? [];
    if (!kind) throw error;
    const fault = { round: Number(round), kind: /** @type {Fault["kind"]} */ (kind) };
    return { fault, ...(await score(pad, fault.round, signal)) };
  }
}

/** @param {Pad} pad @param {Place} place */
function roundLine(pad, { round }) {
  const bids = pad.names.reduce((sum, _, seat) => sum + (entryAt(pad, { round, kind: "bid", seat }) ?? 0), 0);
  return [
    t("round", { number: round + 1, count: pad.rules.schedule.length }),
    t("cards", { count: pad.rules.schedule[round] }),
    t("bids", { count: bids }),
    `${t("dealer")}: ${pad.names[dealerOf(pad, round)]}`,
  ].map((text) => [el("span", text), " "]);
}

/** @param {Pad} pad */
const ending = ({ names, winners }) => (winners ? whoWins(winners.map((seat) => names[seat])) : t("pad.over"));

/** @param {Pad} pad */
function openMenu({ rules }) {
  const clear = () => {
    storePad();
    location.replace("#pad=setup");
  };
  return openDialog(t("menu"),
    el("p", [presetName(rules.preset), ...houseRules(rules)].join(" · ")),
    el("p.muted", t("pad.key")),
    el("div.actions",
      button(t("pad.edit"), "edit-pad", () => go("pad=setup")),
      button(t("pad.new"), "new-pad", () => confirmThen(t("pad.new"), t("pad.new.about"), clear))));
}

/** @param {Visit} visit @param {Pad} pad */
function keepScore({ root, signal }, pad) {
  /** The entry that is being corrected. @type {number | undefined} */
  let correcting;
  /** @type {Fault | undefined} */
  let fault;
  let scoring = new AbortController();
  const keys = range(9).map((value) => el("button", { "data-value": value, onclick: () => enter(value) }, value));
  const [heading, prompt, others] = [el("p.round-line"), el("p.prompt.yours", { role: "status" }), el("div.actions")];
  const sheet = el("section.paper.sheet", { tabindex: 0, "aria-label": t("sheet") });
  const cursor = () => correcting ?? pad.entries.length;

  /** @param {Pad} changed */
  function change(changed) {
    storePad((pad = changed));
    correcting = undefined;
    show();
    catchUp();
  }

  /** @param {number} value */
  const enter = (value) => change(withEntry(pad, cursor(), value));
  const undo = () => pad.entries.length > 0 && change(withEntry(pad, pad.entries.length - 1));

  /** @param {number} [index] */
  function correct(index) {
    correcting = index;
    show();
    keys.find((key) => !key.disabled)?.focus();
  }

  async function catchUp() {
    scoring.abort();
    scoring = new AbortController();
    const [count, stopped] = [completeRounds(pad), AbortSignal.any([signal, scoring.signal])];
    if (fault && fault.round >= count) fault = undefined;
    if (pad.scored.length === count) return show();
    const answer = await untilAnswered(() => score(pad, count, stopped));
    const { rounds, standings, next } = answer.sheet;
    const winners = next ? undefined : standings.filter(({ place }) => place === 1).map(({ seat }) => seat);
    fault = answer.fault;
    storePad((pad = { ...pad, scored: rounds, winners }));
    show();
  }

  /** @param {Place} [place] */
  function note(place) {
    if (fault) return t(`pad.fault.${fault.kind}`, { number: fault.round + 1, count: pad.rules.schedule[fault.round] });
    const bid = place && hookedBid(pad, place);
    if (place && bid !== undefined) return t("pad.hooked", { bid, count: pad.rules.schedule[place.round] });
    return pad.scored.length < completeRounds(pad) ? t("pad.unscored") : "";
  }

  /** @param {Place} place */
  const corrections = (place) => [
    /** @type {const} */ (["bid", "tricks"]).map((kind) => {
      const toggle = button(t(`pad.${kind}`), `correct-${kind}`, () => correct(indexOf(pad, { ...place, kind })));
      return Object.assign(toggle, { ariaPressed: `${kind === place.kind}`, disabled: entryAt(pad, { ...place, kind }) === undefined });
    }),
    button(t("cancel"), "cancel", () => correct()),
  ];

  function show() {
    const place = correcting !== undefined || !isFull(pad) ? placeOf(pad, cursor()) : undefined;
    const allowed = place ? allowedAt(pad, cursor()) : [];
    const hadFocus = keys.some((key) => key === document.activeElement);
    const headline = place ? t(`pad.ask.${place.kind}`, { name: pad.names[place.seat] }) : ending(pad);
    fill(heading, place && roundLine(pad, place));
    redraw(prompt, [headline, note(place)], () => [el("strong", headline), " ", el("span", note(place))]);
    keys.forEach((key, value) => {
      key.hidden = !place || value > pad.rules.schedule[place.round];
      key.disabled = !allowed.includes(value);
      key.classList.toggle("hooked", value === (place && hookedBid(pad, place)));
      key.classList.toggle("made", value === pad.entries[cursor()]);
    });
    if (hadFocus && !allowed.some((value) => keys[value] === document.activeElement)) keys[allowed[0]]?.focus();
    redraw(others, [correcting, Boolean(place)], () => (place && correcting !== undefined
      ? corrections(place)
      : [button(t("pad.undo"), "undo", undo), !place && link(t("home"), "", "home")]));
    if (redraw(sheet, [pad, place, fault], () => padSheet(pad, place, fault?.round, correct))) {
      (sheet.querySelector(".current") ?? sheet.querySelector("tbody tr:last-child"))?.scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {KeyboardEvent} event */
  function onkeydown({ key, ctrlKey, metaKey, altKey, repeat: isHeld }) {
    if (ctrlKey || metaKey || altKey || isHeld || document.querySelector("dialog[open]")) return;
    if (/^[0-8]$/.test(key)) keys[Number(key)].click();
    else if (key === "Escape" && correcting !== undefined) correct();
  }

  document.addEventListener("keydown", onkeydown, { signal });
  // Another tab has written on the pad, and this one must not write over it.
  addEventListener("storage", ({ key }) => {
    const stored = key === "whist.pad" ? loadPad() : pad;
    if (!stored) return location.replace("#pad=setup");
    if (stored === pad) return;
    scoring.abort();
    [pad, correcting] = [stored, undefined];
    show();
  }, { signal });
  fill(byId("shortcuts"), iconButton(t("menu"), "menu", () => openMenu(pad)));
  fill(root, el("div.pad",
    el("h1.unseen", t("home.pad")),
    el("section.felt.entry", heading, prompt, el("div.bids", { role: "group", "aria-label": t("pad.keys") }, keys), others),
    sheet));
  show();
  return catchUp();
}

/** `#pad=setup` shows the names and rules. @param {Visit} visit */
export async function padScreen(visit) {
  const pad = loadPad();
  if (pad && !visit.argument) return keepScore(visit, pad);
  history.replaceState(null, "", "#pad=setup");
  return padSetupScreen(visit);
}
