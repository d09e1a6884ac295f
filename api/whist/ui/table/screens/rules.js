import { openDialog } from "../dialogs.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";

const TOPICS = /** @type {const} */ (["deal", "bid", "play", "score", "house", "blind", "keys"]);

export const openRules = () =>
  openDialog(t("rules"),
    TOPICS.map((topic) => [el("h3", t(`rules.${topic}`)), el("p", t(`rules.${topic}.text`))]),
    el("p.muted", t("translations")));
