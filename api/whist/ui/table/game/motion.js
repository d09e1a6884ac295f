// Cards in flight. The page is already right without any of this.

import { pace, PACES } from "./pace.js";

const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {Element} node @param {Keyframe[] | PropertyIndexedKeyframes} keyframes */
function animate(node, keyframes, delay = 0) {
  const scale = prefersStillness() ? 0 : Math.max(PACES[pace()], 0.5);
  return node.animate(keyframes, { duration: 280 * scale, delay: delay * scale, easing: "ease-out", fill: "backwards" });
}

/** @param {DOMRect} place @param {Element} node */
function offsetTo(place, node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return `${place.x + place.width / 2 - x - width / 2}px ${place.y + place.height / 2 - y - height / 2}px`;
}

/** Bring a node from a place to where it now lies. @param {Element} node @param {DOMRect} place */
export function arrive(node, place, delay = 0) {
  animate(node, [{ translate: offsetTo(place, node), opacity: 0, offset: 0 }, { opacity: 1, offset: 0.3 }], delay);
}

/** Carry a node off to a place, and remove it. @param {Element} node @param {DOMRect} place */
export function depart(node, place) {
  animate(node, { translate: offsetTo(place, node), scale: 0.5, opacity: 0 }).onfinish = () => node.remove();
}
