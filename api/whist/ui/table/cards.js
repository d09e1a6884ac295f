// Drawing and naming cards.

import { svg } from "./dom.js";
import { lookUp, t } from "./i18n.js";

// The heights of the pips in each side column, then in the middle one.
/** @type {Record<string, number[][]>} */
const PIPS = {
  3: [[], [34, 70, 106]],
  4: [[42, 98], []],
  5: [[42, 98], [70]],
  6: [[40, 70, 100], []],
  7: [[38, 72, 102], [55]],
  8: [[38, 70, 102], [54, 86]],
  9: [[34, 56, 84, 106], [70]],
  T: [[32, 58, 82, 108], [45, 95]],
};
const UPSIDE_DOWN = { transform: "rotate(180 50 70)" };

/** @param {Schemas["Suit"]} suit */
export const suitName = (suit) => t(`suit.${suit}`);
/** @param {string} card */
export const suitOf = (card) => /** @type {Schemas["Suit"]} */ (card[1]);
/** @param {string} card */
export const cardName = (card) => t(`card.${suitOf(card)}`, { rank: lookUp(`rank.${card[0]}`) });

/** @type {(suit: string, x: number, y: number, size: number) => Child} */
const pip = (suit, x, y, size) =>
  svg("use", { href: `#suit-${suit}`, x: x - size / 2, y: y - size / 2, width: size, height: size });

/** @type {(rank: string, suit: string) => Child} */
const corner = (rank, suit) => [
  rank === "T"
    ? svg("text", { x: 16, y: 29, textLength: 24, lengthAdjust: "spacingAndGlyphs" }, "10")
    : svg("text", { x: 16, y: 29 }, rank),
  pip(suit, 16, 43, 18),
];

/** @param {string} rank @param {string} suit */
function middle(rank, suit) {
  if (rank === "A") return pip(suit, 50, 70, 46);
  if (rank in PIPS) {
    const [sides, centre] = PIPS[rank];
    return [
      svg("rect.frame", { x: 30, y: 20, width: 40, height: 100, rx: 3 }),
      sides.map((y) => [pip(suit, 39.5, y, 14), pip(suit, 60.5, y, 14)]),
      centre.map((y) => pip(suit, 50, y, 14)),
    ];
  }
  const href = `#court-${rank}`;
  return [svg("use", { href }), svg("use", { href, ...UPSIDE_DOWN })];
}

/** @type {(selector: string, attributes: Attributes, ...art: Child[]) => SVGElement} */
const blank = (selector, attributes, ...art) =>
  svg(selector, { viewBox: "0 0 100 140", ...attributes },
    svg("rect.stock", { x: 0.5, y: 0.5, width: 99, height: 139, rx: 8 }), art);

/** @param {string} card */
export function cardFace(card) {
  const [rank, suit] = card;
  return blank(`svg.card.suit-${suit}`, { role: "img", "aria-label": cardName(card) },
    middle(rank, suit), corner(rank, suit), svg("g", UPSIDE_DOWN, corner(rank, suit)));
}

/** Only the rank and the suit, for where a whole face would be too small to read. @param {string} card */
export function smallCard(card) {
  const [rank, suit] = card;
  return blank(`svg.card.small.suit-${suit}`, { role: "img", "aria-label": cardName(card) },
    svg("text", { x: 50, y: 62 }, rank.replace("T", "10")), pip(suit, 50, 100, 54));
}

/** A card held up on a head, so that it cannot be taken for one that has been played.
 * @param {string} card @param {number} seat */
export function foreheadCard(card, seat) {
  const held = smallCard(card);
  for (const [name, value] of Object.entries({ x: 16, width: 68, height: 95 })) held.setAttribute(name, `${value}`);
  return svg(`svg.forehead.colour-${seat}`, { viewBox: "0 0 100 140" }, svg("use", { href: "#head" }), held);
}

export const cardBack = () =>
  blank("svg.card", { "aria-hidden": "true" },
    svg("rect", { x: 6, y: 6, width: 88, height: 128, rx: 4, fill: "url(#weave)" }));
