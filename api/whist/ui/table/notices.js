// Saying what happened: notices above the page, and commentary for screen readers.

import { Problem } from "./client/http.js";
import { byId, el, fill } from "./dom.js";
import { lookUp, t } from "./i18n.js";
import { roughly } from "./times.js";

let fading = 0;

/** @param {string} text */
export function notify(text) {
  const notice = fill(byId("notice"), text);
  clearTimeout(fading);
  fading = setTimeout(() => fill(notice), 7000);
}

/** @param {string} text */
export function announce(text) {
  const log = byId("commentary");
  log.append(el("p", text));
  if (log.childElementCount > 30) log.firstChild?.remove();
}

/** A failure whose cause the page knows better than an error code says. */
export class Explained extends Error {
  /** @param {string} message @param {Child} [wayOn] A link to offer, where the failure fills the screen. */
  constructor(message, wayOn) {
    super(message);
    this.wayOn = wayOn;
  }
}

/** Words for a failure. Anything but a refusal is a bug, and is thrown on. @param {unknown} error */
export function explain(error) {
  if (error instanceof Explained) return error.message;
  if (!(error instanceof Problem)) throw error;
  const { code, body, retryAfter } = error;
  if (body.game_status === "abandoned") return t("gone.closed");
  if (body.game_status === "finished") return t("gone.finished");
  if (body.auto) return t("error.already_moved.auto");
  const [fault] = body.errors ?? [];
  if (fault) {
    const field = fault.field.replace(/\.\d+$/, ""); // any item of a list
    const label = field !== "rules.schedule" && lookUp(`option.${field.replace("rules.", "")}`);
    if (label && !lookUp(`invalid.${field}`)) return `${label}: ${fault.message}`;
    return lookUp(`invalid.${field}`, fault) ?? `${t("error.invalid_request")} ${fault.field}: ${fault.message}`;
  }
  return lookUp(`error.${code}`, { time: roughly(retryAfter || 60) }) ?? body.detail ?? t("error.internal_error");
}
