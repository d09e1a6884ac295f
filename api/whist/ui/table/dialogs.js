// Dialogs. Each has an entry in the history, so that Back closes it and stays on the page.

import { button, byId, el } from "./dom.js";
import { t } from "./i18n.js";

/** Innermost last. @type {HTMLDialogElement[]} */
const open = [];
/** @type {Promise<unknown>} */
let goingBack = Promise.resolve();

/** Emits "closed" when the last one has gone. */
export const dialogs = new EventTarget();

/** Only what is inside a modal dialog is drawn above it and read out. */
export const topLayer = () => open.at(-1) ?? document.body;

const raiseNotices = () => topLayer().append(byId("notices"));

function followHistory() {
  const depth = history.state?.dialogs ?? 0;
  const closed = open.splice(depth).toReversed();
  if (depth > open.length) history.go(open.length - depth); // after a reload, or Forward
  if (!closed.length) return;
  raiseNotices();
  for (const dialog of closed) {
    dialog.close();
    dialog.remove();
  }
  if (!open.length) dialogs.dispatchEvent(new Event("closed"));
}

export function closeDialogs(keep = 0) {
  goingBack = goingBack.then(() => open.length > keep && new Promise((resolve) => {
    addEventListener("popstate", resolve, { once: true });
    history.go(keep - open.length);
  }));
  return goingBack;
}

/** @param {string} title @param {Child[]} content */
export async function openDialog(title, ...content) {
  await goingBack;
  const onclose = () => open.includes(dialog) && closeDialogs(open.indexOf(dialog));
  /** @type {HTMLDialogElement} */
  const dialog = el("dialog.paper", { "aria-label": title, onclose },
    el("div.title", el("h2", el("bdi", title)), button(t("close"), "close", () => dialog.close())), content);
  history.pushState({ dialogs: open.push(dialog) }, "");
  document.body.append(dialog);
  raiseNotices();
  dialog.showModal();
}

/** @param {string} label @param {string} consequence @param {() => unknown} work */
export const confirmThen = (label, consequence, work) =>
  openDialog(label, el("p", consequence), button(label, "confirm", () => closeDialogs().then(work), "primary"));

/** Open another screen. @param {string} fragment */
export async function go(fragment) {
  await closeDialogs();
  location.hash = fragment;
}

addEventListener("popstate", followHistory);
followHistory();
