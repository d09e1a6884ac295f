// The small picture beside a name.

import { el, icon, svg } from "./dom.js";
import { t } from "./i18n.js";

/** Each avatar's name, and its symbol in index.html. */
export const AVATARS = {
  spade: "suit-S", heart: "suit-H", diamond: "suit-D", club: "suit-C", crown: "avatar-crown", star: "avatar-star",
  moon: "avatar-moon", fir: "avatar-fir", cat: "avatar-cat", fish: "avatar-fish", tulip: "avatar-tulip",
};

/** An avatar that another app chose may be one that we cannot draw. @param {string} [name] */
export function picture(name = "") {
  if (!Object.hasOwn(AVATARS, name)) return undefined;
  return svg("svg.picture", { "aria-hidden": "true", "data-avatar": name }, svg("use", { href: `#${Reflect.get(AVATARS, name)}` }));
}

/** In the seat's colour: a person's picture or a dot, or else a robot that no person can choose.
 * @param {{seat: number, kind?: string, avatar?: string}} seat */
export function avatar({ seat, kind, avatar: name }) {
  if (kind === "bot") return el(`span.robot.colour-${seat}`, { role: "img", "aria-label": t("seat.computer") }, icon("robot"));
  const chosen = picture(name);
  return el(`span.${chosen ? "pictured" : "avatar"}.colour-${seat}`, chosen);
}
