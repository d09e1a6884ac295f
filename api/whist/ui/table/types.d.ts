// Names for the types that `make lint-js` generates from the spec. The browser never loads this.

import type { components, paths } from "openapi";

type Method = "get" | "post" | "patch" | "delete";
type Operation<R> = R extends `${infer M} ${infer P extends keyof paths}`
  ? paths[P][Lowercase<M> & Method]
  : never;
type Json<T> = T extends { content: { "application/json": infer Body } } ? Body : never;
type Given<O, Part extends string> = O extends { [P in Part]?: infer Value } ? Value : never;

declare global {
  type Schemas = components["schemas"];
  type Game = Schemas["Game"];
  type GameSummary = Schemas["GameSummary"];
  type GameEvent = Schemas["Event"];
  type Player = Schemas["Player"];
  type Round = Schemas["Round"];
  type RoundResult = Schemas["RoundResult"];
  type ScoredRound = Schemas["ScoredRound"];
  type Seat = Schemas["Seat"];
  type You = Schemas["You"];

  /** What a Game and its summary share. */
  type Table = Omit<GameSummary, "your_seat">;
  /** A Game that has had its first deal. */
  type DealtGame = Game & { current_round: Round };
  type Departure = "left" | "removed" | "replaced";
  type Move = { tricks?: number; card?: string };

  /** Such as "GET /v1/games/{game_id}". */
  type Route = {
    [P in keyof paths]: {
      [M in Method]: paths[P][M] extends { responses: object } ? `${Uppercase<M>} ${P}` : never;
    }[Method];
  }[keyof paths];
  type Answer<R extends Route> =
    Operation<R> extends { responses: infer All } ? Json<All[(200 | 201) & keyof All]> : never;
  type Delivery = { headers?: Record<string, string>; signal?: AbortSignal; patienceMs?: number };
  type Call<R extends Route> = Delivery &
    Pick<Operation<R>["parameters"], "path" | "query"> & {
      body?: Json<Given<Operation<R>, "requestBody">>;
    };

  type Phrase = keyof typeof import("./lang/en.js").default;
  type Child = Node | string | number | boolean | null | undefined | Child[];
  type Attributes = Record<string, string | number | boolean | undefined | ((event: any) => unknown)>;
  type ElementOf<Selector> = Selector extends `${infer Tag}.${string}`
    ? ElementOf<Tag>
    : HTMLElementTagNameMap[Selector & keyof HTMLElementTagNameMap];

  /** A screen fills `root`, and stops its work when `signal` says that the player has moved on. */
  type Visit = { root: HTMLElement; argument: string; signal: AbortSignal };
  type Feed = import("./client/feed.js").Feed;
}
