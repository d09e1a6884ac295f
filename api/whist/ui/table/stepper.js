// A pair of buttons that walks through a list.

import { button, el, icon } from "./dom.js";
import { t } from "./i18n.js";

/** @param {number} count @param {(index: number) => unknown} show @param {"round" | "trick" | "players"} what */
export function stepper(count, show, what) {
  let index = 0;
  /** @param {"previous" | "next"} way @param {number} by */
  const arrow = (way, by) =>
    button([icon(way), el("span.unseen", t(`step.${way}.${what}`))], `${way}-${what}`, () => moveTo(index + by), "arrow");
  const [back, next] = [arrow("previous", -1), arrow("next", 1)];

  /** @param {number} wanted */
  function moveTo(wanted) {
    if (wanted < 0 || wanted >= count) return undefined;
    index = wanted;
    back.ariaDisabled = `${index === 0}`; // `disabled` would drop the focus
    next.ariaDisabled = `${index === count - 1}`;
    return show(index);
  }

  return { buttons: count > 1 && [back, next], moveTo };
}
