// Forms that keep what was typed, and say beside it why it was refused.

import { all, el, fill, oneAtATime } from "./dom.js";
import { explain } from "./notices.js";
import { isShutOut } from "./session.js";
import { thisTab } from "./stored.js";

/** @param {() => unknown} work @param {Child[]} content The last is the button. */
export function form(work, ...content) {
  const fault = el("p.fault", { role: "alert" });
  const onsubmit = oneAtATime(async () => {
    fill(fault);
    try {
      await work();
    } catch (error) {
      if (isShutOut(error)) throw error;
      fill(fault, explain(error));
    }
  });
  return el("form", { onsubmit }, content.slice(0, -1), fault, content.at(-1));
}

/** @param {string} label @param {string} action */
export const submit = (label, action) => el("button.button.primary", { "data-action": action }, label);

/** @param {string} label @param {HTMLInputElement} box */
export const tick = (label, box) => el("label.tick", box, label);

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

/** @param {Control} control @returns {control is HTMLInputElement} */
const isCheckbox = (control) => control.type === "checkbox";

/** @param {Control} control */
export function valueOf(control) {
  if (isCheckbox(control)) return control.checked;
  return control.type === "number" ? Number(control.value) : control.value;
}

/** @param {Control} control @param {unknown} value */
export function setValue(control, value) {
  if (isCheckbox(control)) control.checked = Boolean(value);
  else if (!("options" in control) || [...control.options].some((option) => option.value === `${value}`)) {
    control.value = `${value}`;
  }
}

/** What the person has changed in a form. It outlasts Back, a reload and a change of language. */
export class Draft {
  /** @param {string} name */
  constructor(name, store = thisTab) {
    this.store = store;
    this.key = `draft.${name}`;
    /** By the control's name. @type {Record<string, unknown>} */
    this.changes = JSON.parse(store.recall(this.key) ?? "{}");
  }

  /** Fill the form in from the draft, and note each change from now on. @param {HTMLElement} node */
  attach(node) {
    for (const control of /** @type {Control[]} */ (all(node, "[name]:not([name=name])"))) {
      if (control.name in this.changes) setValue(control, this.changes[control.name]);
      control.addEventListener("input", () => this.set({ [control.name]: valueOf(control) }));
    }
    return node;
  }

  /** An undefined value forgets a change. @param {Record<string, unknown>} changes */
  set(changes) {
    this.changes = JSON.parse(this.store.remember(this.key, JSON.stringify({ ...this.changes, ...changes })));
  }
}
