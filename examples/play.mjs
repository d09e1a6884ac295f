// Play a whole game against `expert`. Install clients/js with npm first.

import { createClient } from "whist-client";

const whist = createClient({ url: process.env.WHIST_URL ?? "http://127.0.0.1:8000" });
await whist.signUp({ name: "Ana" });
const { id } = await whist.api.createGame({ seats: ["me", "expert"] });

const table = whist.follow(id, { pace: 0 });
table.subscribe(({ game, event }) => {
  const { legal_bids, legal_cards } = game.you;
  if (legal_bids.length) table.bid(legal_bids[0]);
  if (legal_cards.length) table.play(legal_cards[0]);
  if (event?.type === "game_finished") table.close();
});
await table.closed;
console.log(table.game.seats.map((seat) => `${seat.name ?? seat.bot_level}: ${seat.score}`).join("\n"));
