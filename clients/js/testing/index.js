// A real server for an app's tests, with its test controls. This part runs only in Node.js.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { createClient } from "../src/index.js";

const FLAGS = "serve --ephemeral --test-controls --host 127.0.0.1 --port 0 --exit-with-stdin".split(" ");
const LOG_TAIL = 4000; // characters

/** @type {typeof import("../types/testing.js").startServer} */
export async function startServer({ command = "whist", env } = {}) {
  const server = spawn(command, FLAGS, { env: { ...process.env, ...env } });
  let log = "";
  server.stderr.on("data", (text) => (log = (log + text).slice(-LOG_TAIL)));
  const exited = new Promise((resolve) => server.on("close", resolve));

  /** @type {string} */
  const url = await new Promise((resolve, reject) => {
    createInterface(server.stdout).once("line", (line) => resolve(line.slice(line.lastIndexOf(" ") + 1)));
    server.on("error", (cause) => {
      const advice = "Install the server with pip and put `whist` on PATH, or give its path as `command`.";
      reject(new Error(`Could not run ${command}. ${advice}`, { cause }));
    });
    exited.then(() => reject(new Error(`The Whist server did not start:\n${log}`)));
  });

  const { api } = createClient({ url, retryMs: 0 });
  const slow = { timeoutMs: 120_000 };
  return {
    url,
    async stop() {
      server.kill();
      await exited;
    },
    player: (name = "Ana") => api.createPlayer({ name }),
    play: (game_id, options) => api.playGame({ game_id, ...options }, slow),
    timeout: (game_id) => api.timeOutTurn({ game_id }),
    setRating: (player_id, value, options) => api.setRating({ player_id, value, ...options }),
    fail: ({ token }, fault) => api.addFault(fault, { token }),
    advance: async (advance_seconds) => new Date((await api.advanceClock({ advance_seconds }, slow)).now),
    reset: () => api.resetServer({}, slow),
  };
}
