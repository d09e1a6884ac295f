// Plays a game with the bundle at the path given, where nothing exists but what React Native has.

import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { unstreamed } from "./networks.mjs";

/** React Native's has no `reason`, and its signals have no `throwIfAborted`. */
class BareAbortController {
  signal = Object.assign(new EventTarget(), { aborted: false });

  abort() {
    if (this.signal.aborted) return;
    this.signal.aborted = true;
    this.signal.dispatchEvent(new Event("abort"));
  }
}

function bareFetch(url, { signal, ...init }) {
  const real = new AbortController();
  signal.addEventListener("abort", () => real.abort());
  return unstreamed(url, { ...init, signal: real.signal });
}

const globals = { fetch: bareFetch, AbortController: BareAbortController, setTimeout, clearTimeout };
const { createClient } = runInNewContext(`${readFileSync(process.argv[2])}; whist`, globals);

const whist = createClient({ url: process.env.WHIST_URL });
await whist.signUp({ name: "Ana" });
const { id } = await whist.api.createGame({ seats: ["me", "easy"], rules: { schedule: [2, 1] } });
const table = whist.follow(id, { pace: 0.01 });
table.subscribe(({ game: { you, status } }) => {
  whist.resume();
  if (you.move_url) void (you.legal_bids.length ? table.bid(you.legal_bids[0]) : table.play(you.legal_cards[0]));
  if (status === "finished") table.close();
});
await table.closed;
console.log(table.game.status);
