// A server that stops, and comes back first with its database and then with an older copy of it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { lossy, unstreamed } from "./networks.mjs";
import { firstMove, harness, player, record, until, watch } from "./players.mjs";

test("a game goes on through a restart, and is drawn afresh after a restore", async () => {
  const ana = await player();
  const game = await ana.api.createGame({ seats: ["me", "easy", "easy"], rules: { schedule: [3, 2, 3] } });
  const truth = record(ana, game);
  const table = await watch(ana.device(lossy(6)), game);
  const witnesses = [await watch(ana.device(), game), await watch(ana.device(unstreamed), game)];
  const home = ana.device();
  const list = home.followGames();
  await firstMove(table);
  const kept = await truth.read();

  await harness("stop_and_copy");
  const move = firstMove(table);
  await until(() => [home, witnesses[0].client].every(({ connection }) => connection === "lost"));
  await harness("start");
  await until(() => home.connection === "connected");
  assert.equal((await list.ready).games.length, 1);
  list.close();
  await move;
  while ((await truth.read()).status === "active") await firstMove(table);
  await truth.check(table);

  await until(() => witnesses.every((witness) => witness.game.status === "finished"));
  await harness("restore");
  for (const witness of witnesses) {
    await until(() => witness.game.status === "active");
    assert.deepEqual(witness.updates.at(-1), { game: kept, reason: "history_changed" });
  }
  await firstMove(witnesses[0]);
  const now = await truth.read();
  for (const witness of witnesses) {
    await witness.reaches(now.version);
    assert.deepEqual(witness.game, now);
    witness.close();
  }
});
