// What a table, a list of games and a tournament share: listeners, and work that stops in the background.

import { abortError, onAbort, tell } from "./waiting.js";

/** @import { FollowOptions, Live } from "../types/index.js" */
/** @import { Http, Input, Operation, Options } from "./http.js" */
/** @typedef {{restart: () => void, close: () => void}} Follower */
/** @typedef {{http: Http, getToken: () => Promise<string | undefined>, followers: Set<Follower>}} Context */
/** @typedef {(operation: Operation, input: Input, options?: Options) => ReturnType<Http["send"]>} Read */

export const TIMEOUT_MS = 5000; // short enough to leave time for a repeat within a turn

/**
 * Runs `work` whenever the client is not paused, until it is closed or `work` fails. Each run gets a
 * signal that ends it, and a way to read that is repeated for as long as the run lasts.
 * @template Update
 * @param {Context} context @param {FollowOptions} options
 * @param {(read: Read, signal: AbortSignal) => Promise<void>} work
 * @param {(update: Update) => Update} [asFirst] What a listener who comes late is told of the last update.
 */
export function createLive({ http, getToken, followers }, options, work, asFirst = (update) => update) {
  const life = new AbortController();
  let run = new AbortController();
  /** @type {Set<{listener: (update: Update) => void, isNew: boolean}>} */
  const subscribers = new Set();
  /** @type {Update | undefined} */
  let last;
  /** @type {(update: Update) => void} */
  let setReady;
  /** @type {(error?: unknown) => void} */
  let end;
  /** @type {Promise<void>} */
  const closed = new Promise((resolve, reject) => {
    end = (error) => {
      if (error) reject(error);
      else resolve();
      followers.delete(follower);
      subscribers.clear();
      run.abort();
      life.abort();
    };
  });
  /** @type {Promise<Update>} */
  const ready = new Promise((resolve, reject) => {
    setReady = resolve;
    closed.then(() => reject(abortError(life.signal)), reject);
  });
  ready.catch(() => {}); // an app need not wait for it

  const follower = {
    close: () => end(),
    async restart() {
      run.abort();
      if (http.isPaused || life.signal.aborted) return;
      const { signal } = (run = new AbortController());
      try {
        const token = await getToken();
        const tireless = { token, signal, retryMs: Infinity, bugTries: Infinity, isPatient: true, timeoutMs: TIMEOUT_MS };
        await work((operation, input, more) => http.send(operation, input, { ...tireless, ...more }), signal);
      } catch (error) {
        if (!signal.aborted) end(error);
      }
    },
  };

  function greetNewcomers() {
    for (const subscriber of subscribers) {
      if (last && subscriber.isNew) {
        subscriber.isNew = false;
        tell(subscriber.listener, asFirst(last));
      }
    }
  }

  /** @param {Update} update */
  function publish(update) {
    greetNewcomers();
    setReady((last = update));
    for (const subscriber of subscribers) if (!subscriber.isNew) tell(subscriber.listener, update);
    greetNewcomers();
  }

  /** @type {Live<Update>} */
  const live = {
    ready,
    closed,
    signal: life.signal,
    close: follower.close,
    subscribe(listener) {
      const subscriber = { listener, isNew: true };
      if (!life.signal.aborted) subscribers.add(subscriber);
      Promise.resolve().then(greetNewcomers); // not at once, so that a listener can use what this returns
      return () => void subscribers.delete(subscriber);
    },
  };

  followers.add(follower);
  onAbort(life.signal, onAbort(options.signal, follower.close));
  follower.restart();
  return { live, publish, restart: follower.restart };
}
