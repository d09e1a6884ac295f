// What has been written on the score pad. It is stored in the browser at every entry.
//
// The server checks and scores it. The order of entry and the hook are worked out here, because the
// pad must go on while there is no signal.

import { range } from "../dom.js";
import { recall, remember } from "../stored.js";

/**
 * @typedef {object} Pad
 * @property {string[]} names
 * @property {number} firstDealer
 * @property {Schemas["RulesRequest"]} asked The rules as the form gave them.
 * @property {Schemas["Rules"]} rules The rules as the server resolved them.
 * @property {number[]} entries In each round the bids and then the tricks, both from the dealer's left.
 * @property {ScoredRound[]} scored The rounds that the server has scored, and that have not changed since.
 * @property {number[]} [winners] Once it has scored them all.
 */
/** @typedef {{round: number, kind: "bid" | "tricks", seat: number}} Place `round` counts from 0. */

/** @returns {Pad | undefined} */
export const loadPad = () => JSON.parse(recall("pad") ?? "null") ?? undefined;
/** @param {Pad} [pad] */
export const storePad = (pad) => remember("pad", pad ? JSON.stringify(pad) : "");

/** @param {Pad} pad */
const perRound = ({ names }) => 2 * names.length;
/** @param {Pad} pad @param {number} round */
export const dealerOf = ({ firstDealer, names }, round) => (firstDealer + round) % names.length;
/** @param {Pad} pad */
export const isFull = (pad) => pad.entries.length >= perRound(pad) * pad.rules.schedule.length;
/** @param {Pad} pad */
export const completeRounds = (pad) => Math.min(Math.floor(pad.entries.length / perRound(pad)), pad.rules.schedule.length);

/** @param {Pad} pad @param {number} index @returns {Place} */
export function placeOf(pad, index) {
  const [round, count] = [Math.floor(index / perRound(pad)), pad.names.length];
  return { round, kind: index % perRound(pad) < count ? "bid" : "tricks", seat: (dealerOf(pad, round) + 1 + index) % count };
}

/** @param {Pad} pad @param {Place} place */
export function indexOf(pad, { round, kind, seat }) {
  const count = pad.names.length;
  return round * perRound(pad) + (kind === "bid" ? 0 : count) + ((seat + count - dealerOf(pad, round) - 1) % count);
}

/** @param {Pad} pad @param {Place} place @returns {number | undefined} */
export const entryAt = (pad, place) => pad.entries[indexOf(pad, place)];

/** What the other seats' entries of this kind leave of the round's cards. @param {Pad} pad @param {Place} place */
const leftFor = (pad, place) =>
  pad.names.reduce((left, _, seat) => (seat === place.seat ? left : left - (entryAt(pad, { ...place, seat }) ?? 0)), pad.rules.schedule[place.round]);

/** @param {Pad} pad @param {Place} place */
export function hookedBid(pad, place) {
  const isHooked = pad.rules.hook && place.kind === "bid" && place.seat === dealerOf(pad, place.round);
  return isHooked && leftFor(pad, place) >= 0 ? leftFor(pad, place) : undefined;
}

/** Moving a trick to another seat takes two corrections, so only a new entry has to add up.
 * @param {Pad} pad @param {number} index */
export function allowedAt(pad, index) {
  const place = placeOf(pad, index);
  const [values, left] = [range(pad.rules.schedule[place.round] + 1), Math.max(0, leftFor(pad, place))];
  if (place.kind === "bid") return values.filter((bid) => bid !== hookedBid(pad, place));
  if (index < pad.entries.length) return values;
  return place.seat === dealerOf(pad, place.round) ? [left] : range(left + 1);
}

/** With no value, takes back the entries from that one on. @param {Pad} pad @param {number} index @param {number} [value] @returns {Pad} */
export function withEntry(pad, index, value) {
  const entries = value === undefined ? pad.entries.slice(0, index) : pad.entries.toSpliced(index, 1, value);
  return { ...pad, entries, scored: pad.scored.slice(0, placeOf(pad, index).round), winners: undefined };
}

/** @param {Pad} pad @param {number} count How many rounds to send. */
export const scoresheetRequest = (pad, count) => ({
  seat_count: pad.names.length,
  first_dealer: pad.firstDealer,
  rules: pad.asked,
  rounds: range(count).map((round) => {
    const first = round * perRound(pad);
    return {
      bids: pad.names.map((_, step) => ({ seat: placeOf(pad, first + step).seat, tricks: pad.entries[first + step] })),
      tricks_won: pad.names.map((_, seat) => entryAt(pad, { round, kind: "tricks", seat }) ?? 0),
    };
  }),
});
