// Who the client is. A token that is refused is kept, since it may be a guest's only way to their games.

/** @import { Api, Client, ClientOptions } from "../types/index.js" */

const KEY = "whist.token";

/**
 * @param {ClientOptions} options @param {Api} api @param {() => void} onLeave Called when a token is given up.
 * @returns {Pick<Client, "signUp" | "signIn" | "signOut" | "getToken" | "setToken">}
 */
export function createSession({ token, storage }, api, onLeave) {
  /** @type {ReturnType<Client["signUp"]> | undefined} */
  let signingUp;
  /** The last change to the storage. Reads wait for it, or they could bring back a token just given up.
   * @type {Promise<unknown> | undefined} */
  let writing;

  /** Once it has a token it keeps to it, so that another tab cannot change the player in mid-game. */
  async function getToken() {
    if (!token) {
      await writing;
      const stored = await storage?.getItem(KEY);
      token ||= stored || undefined;
    }
    return token;
  }

  /** @param {string} [next] */
  async function setToken(next) {
    if (token && token !== next) onLeave();
    token = next;
    const written = Promise.resolve(next ? storage?.setItem(KEY, next) : storage?.removeItem(KEY));
    writing = written.catch(() => {});
    await written;
  }

  /** @type {Client["signUp"]} */
  async function signUp(input, options) {
    if (!(await getToken())) {
      const { token: made, ...player } = await api.createPlayer(input, options);
      // Someone may have signed in meanwhile, here or in another tab.
      if (!(await getToken())) {
        await setToken(made);
        return player;
      }
    }
    return api.getMe({}, options);
  }

  return {
    getToken,
    setToken,
    signOut: () => setToken(),
    signUp: (input, options) => (signingUp ??= signUp(input, options).finally(() => (signingUp = undefined))),
    async signIn(input, options) {
      const { token: given, ...player } = await api.createSession(input, options);
      await setToken(given);
      return player;
    },
  };
}
