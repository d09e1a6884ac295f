// A tournament in a line or two.

import { t } from "../i18n.js";
import { levelName, rulesSummary } from "../names.js";

/** @param {Tournament} tournament */
export function progress({ status, heat, heats, entrant_count }) {
  if (status === "finished") return t("tournament.finished");
  if (!heat) return t("tournament.waiting", { count: entrant_count });
  const which = t("heat.of", { number: heat.number, count: heats });
  return `${which} · ${heat.games_left ? t("heat.games_left", { count: heat.games_left }) : t("heat.over")}`;
}

/** @param {Tournament} tournament */
export const settings = (tournament) => [
  t(`format.${tournament.format}`),
  `${t("organise.heats")}: ${tournament.heats}`,
  `${t("organise.seats")}: ${tournament.seat_count}`,
  `${t("seat.computer")}: ${levelName(tournament.opponents)}`,
  rulesSummary(tournament),
].join(" · ");
