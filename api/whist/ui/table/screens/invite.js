// Joining by an invite link, or by typing its code.

import { api, ownSeat } from "../client/api.js";
import { isProblem } from "../client/http.js";
import { go } from "../dialogs.js";
import { el, field, fill } from "../dom.js";
import { Draft, form, submit } from "../forms.js";
import { t } from "../i18n.js";
import { rulesSummary } from "../names.js";
import { explain, Explained } from "../notices.js";
import { nameField, saveName } from "./name.js";
import { link, seatList } from "./parts.js";

const CODE = /^[2-9A-HJKMNP-Z]{8}$/i;
const MOST_GUESSES = 3; // wrong codes are rate limited

/** What could be a code in a link or a message, likeliest first: "Thursday" could. @param {string} text */
function codesIn(text) {
  const plain = text.replace(/(%[\da-f]{2})+/gi, (escaped) => new URLSearchParams(`_=${escaped}`).get("_") ?? "")
    .normalize("NFKC").replace(/\p{Cf}/gu, "");
  const words = plain.split("join=").at(-1)?.match(/[\p{L}\d]+/gu) ?? [];
  const halves = words.map((word, index) => word + words[index + 1]);
  /** @param {string} code */
  const likelihood = (code) => Number(/\d/.test(code)) + Number(code === code.toUpperCase());
  const codes = new Set([...words, ...halves, words.join("")].filter((word) => CODE.test(word)));
  return [...codes].toSorted((a, b) => likelihood(b) - likelihood(a)).slice(0, MOST_GUESSES);
}

/** @param {string} text @param {AbortSignal} signal */
async function findInvite(text, signal) {
  const codes = codesIn(text);
  for (const code of codes) {
    try {
      return { code, game: await api("GET /v1/invites/{code}", { path: { code }, signal }) };
    } catch (error) {
      if (isProblem(error, "game_not_waiting") && error.body.game_id) return { code, startedId: error.body.game_id, error };
      if (!isProblem(error, "not_found")) throw error;
    }
  }
  throw new Explained(t(codes.length ? "invite.unknown" : "invite.malformed"));
}

/** @param {Visit} visit @param {string} [fault] Why the link that led here found nothing. */
function codeForm({ root, argument, signal }, fault) {
  const input = el("input", { name: "code", required: true, autocomplete: "off", autocapitalize: "characters" });
  const draft = new Draft(`join=${argument}`);
  const find = async () => {
    const [gameLink] = /(?<=#)game=\S+/.exec(input.value) ?? [];
    const fragment = gameLink ?? `join=${(await findInvite(input.value, signal)).code}`;
    draft.set({ code: undefined });
    await go(fragment);
  };
  input.value = argument;
  const node = form(find, field(t("invite.code"), input), submit(t("lobby.find"), "find"));
  fill(root, el("section.panel", el("h1", t("home.join")), draft.attach(node)));
  node.querySelector(".fault")?.append(fault ?? "");
}

/** The invitation leaves the history, or Back would bounce straight to the game again. @param {Table} game */
const enter = (game) => location.replace(`#game=${game.id}`);

/** @param {Visit} visit */
export async function inviteScreen(visit) {
  if (!visit.argument) return codeForm(visit);
  const found = await findInvite(visit.argument, visit.signal).catch((error) => {
    if (!(error instanceof Explained)) throw error;
    codeForm(visit, error.message);
  });
  if (!found) return;
  const { code, game } = found;
  if (!game) throw new Explained(explain(found.error), link(t("lobby.watch"), `game=${found.startedId}`, "watch", "primary"));
  if (ownSeat(game)?.kind === "human") return enter(game);
  const accept = async () => {
    await saveName();
    enter(await api("POST /v1/invites/{code}/accept", { path: { code } }).catch((error) => {
      throw isProblem(error, "not_found") ? new Explained(t("invite.unknown")) : error;
    }));
  };
  fill(visit.root, el("section.panel",
    el("h1", t("invite.title")),
    el("p.muted", rulesSummary(game)),
    seatList(game),
    form(accept, nameField(), submit(t("join"), "join"))));
}
