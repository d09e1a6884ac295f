// The score pad's paper: the rounds so far, with a button on every entry to correct it.

import { el, range } from "../dom.js";
import { scoredCell, sheetHead } from "../game/scoresheet.js";
import { dealerMark } from "../game/seat.js";
import { t } from "../i18n.js";
import { completeRounds, dealerOf, entryAt, indexOf } from "./pad.js";

/** @import {Pad, Place} from "./pad.js" */

/** @param {Pad} pad @param {number} round @param {number} seat @param {(index: number) => void} correct */
function cell(pad, round, seat, correct) {
  const bid = entryAt(pad, { round, kind: "bid", seat });
  const tricks_won = entryAt(pad, { round, kind: "tricks", seat });
  if (bid === undefined) return seat === dealerOf(pad, round) && dealerMark();
  const content = tricks_won === undefined ? bid : scoredCell(pad.scored[round]?.results[seat] ?? { bid, tricks_won });
  const onclick = () => correct(indexOf(pad, { round, kind: "bid", seat }));
  return el("button", { "data-action": `correct-${seat}`, onclick },
    el("span.unseen", t("pad.correct", { number: round + 1, name: pad.names[seat] }), " "), content);
}

/** @param {Pad} pad @param {Place | undefined} cursor @param {number | undefined} faultyRound @param {(index: number) => void} correct */
export function padSheet(pad, cursor, faultyRound, correct) {
  const { names, rules: { schedule } } = pad;
  const rounds = range(Math.min(completeRounds(pad) + 1, schedule.length));
  return el(`table.columns-${names.length}`,
    sheetHead(names),
    el("tbody", rounds.map((round) =>
      el(round === faultyRound ? "tr.faulty" : "tr", { "data-key": round + 1 },
        el("th", { scope: "row" }, schedule[round]),
        names.map((_, seat) =>
          el(round === cursor?.round && seat === cursor.seat ? "td.current" : "td", cell(pad, round, seat, correct)))))));
}
