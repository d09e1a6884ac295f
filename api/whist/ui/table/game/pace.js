// How long the computer players' moves are left to be read, as a multiple of the client's usual pauses.

import { recall } from "../stored.js";

export const PACES = { slow: 1.8, normal: 1, fast: 0.2 };
export const PACE_NAMES = /** @type {(keyof typeof PACES)[]} */ (Object.keys(PACES));

export const pace = () => PACE_NAMES.find((name) => name === recall("pace")) ?? "normal";

/** Nobody reads a hidden page, and its title should say at once whose turn it is. @param {Pick<Feed, "pace">} feed */
export const applyPace = (feed) => (feed.pace = document.hidden ? 0 : PACES[pace()]);
