// What the player prefers. It is kept in this browser, and in their `settings` for their other devices.

import { api, hasToken } from "./session.js";
import { recall, remember } from "./stored.js";

const NAMES = /** @type {const} */ (["language", "pace", "auto_play"]);
let saving = Promise.resolve();

/** Other apps share the player's settings, so ours have a key of their own. @param {Me} me */
const storedIn = ({ settings }) => /** @type {Record<string, unknown>} */ (settings?.web_table ?? {});

/** Sends the preferences that are marked unsaved. The mark outlasts a page that is closed too soon. */
function save() {
  saving = saving.catch(() => {}).then(async () => {
    const changes = NAMES.filter((name) => recall(`unsaved.${name}`)).map((name) => [name, recall(name) ?? ""]);
    if (!changes.length) return;
    const me = await api.getMe();
    const settings = { ...me.settings, web_table: { ...storedIn(me), ...Object.fromEntries(changes) } };
    await api.renameMe({ settings });
    for (const [name, value] of changes) if (recall(name) === value) remember(`unsaved.${name}`, "");
  });
}

/** @param {(typeof NAMES)[number]} name @param {string} value */
export function prefer(name, value) {
  remember(name, value);
  if (!hasToken()) return;
  remember(`unsaved.${name}`, "yes");
  save();
}

/** Take over the player's preferences, and give them those that only this browser has. @param {Me} me */
export function adoptPreferences(me) {
  for (const name of NAMES) {
    const value = storedIn(me)[name];
    if (typeof value === "string" && !recall(`unsaved.${name}`)) remember(name, value);
    else if (recall(name)) remember(`unsaved.${name}`, "yes");
  }
  save();
}
