// The player's name. Whatever takes a seat saves it first, so that a refused name seats nobody.

import { el, field, fill } from "../dom.js";
import { guestName, personName, t } from "../i18n.js";
import { explain } from "../notices.js";
import { changePlayer, isShutOut, player } from "../session.js";

/** Typed, and not yet accepted by the server. @type {string | undefined} */
let typed;
let saving = Promise.resolve();

export const forgetTypedName = () => (typed = undefined);

export function saveName() {
  saving = saving.catch(() => {}).then(async () => {
    const name = typed;
    if (name !== undefined) await changePlayer({ name });
    if (typed === name) typed = undefined;
  });
  return saving;
}

/** @param {() => unknown} [onSaved] */
export function nameField(onSaved) {
  const fault = el("p.fault", { role: "alert" });
  const input = el("input", {
    name: "name", autocomplete: "nickname", value: typed ?? personName(player?.name ?? guestName()),
    oninput: ({ target }) => (typed = target.value), onchange,
  });

  async function onchange() {
    try {
      await saveName();
      fill(fault);
      onSaved?.();
    } catch (error) {
      if (isShutOut(error)) throw error;
      fill(fault, explain(error));
    }
    input.ariaInvalid = `${fault.hasChildNodes()}`;
  }

  if (typed !== undefined) onchange();
  return el("div.name", field(t("name"), input), fault);
}
