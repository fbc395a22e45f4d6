// What the four views share: the chosen game and language, and the two engines.

import { field, fill, h, select } from "./dom.js";
import { DROPPED, Engine } from "./engine.js";
import { TEXT } from "./text.js";

/** Keeps a few things across reloads, where the browser allows it. Pupils' names are never among them. */
export const memory = {
  /** @param {string} key */
  get(key) {
    try {
      return localStorage.getItem(`merels.${key}`);
    } catch {
      return null;
    }
  },
  /**
   * @param {string} key
   * @param {string} value
   */
  set(key, value) {
    try {
      localStorage.setItem(`merels.${key}`, value);
    } catch {
      // A private window may refuse, and the page works without it.
    }
  },
};

export const app = {
  /** @type {Language} */
  language: (memory.get("language") ?? navigator.language).startsWith("es") ? "es" : "en",
  /** @type {Card[]} */
  cards: [],
  /** @type {string | undefined} */
  gameId: undefined,
  /**
   * The invented game file that the other views may use.
   * @type {string | undefined}
   */
  games: undefined,
  /** Draws at once, whatever else is going on. */
  quick: new Engine(),
  /** Solves and prints, and can be cancelled. */
  slow: new Engine(),
  /** @type {(view: string) => void} */
  show: () => {},

  get text() {
    return TEXT[this.language];
  },

  get card() {
    return this.cards.find((card) => card.id === this.gameId) ?? this.cards[2] ?? this.cards[0];
  },

  /**
   * @param {Engine} engine
   * @param {{ask: string, [name: string]: unknown}} request
   * @param {string} topic
   */
  ask(engine, request, topic = request.ask) {
    return engine.ask(topic, { language: this.language, games: this.games, ...request });
  },

  async loadCards() {
    this.cards = (await this.ask(this.quick, { ask: "games" })).value;
  },
};

/** @param {() => void} onChange */
export function gameField(onChange) {
  /** @type {[string, string][]} */
  const games = app.cards.map((card) => [card.id, card.name]);
  const choose = (/** @type {string} */ id) => ((app.gameId = id), onChange());
  return field(app.text.game, select("game", games, app.card.id, choose));
}

/**
 * Runs `work`, and shows in `place` why it failed, if it does. Says whether it succeeded.
 * @param {HTMLElement} place
 * @param {() => Promise<void>} work
 * @param {(fault: Fault) => void} onFault
 */
export async function attempt(place, work, onFault = () => {}) {
  try {
    await work();
    fill(place);
    return true;
  } catch (reason) {
    if (reason instanceof Error) throw reason;
    if (reason === DROPPED) return false;
    const fault = /** @type {Fault} */ (reason);
    const title = fault.line ? app.text.faultOnLine(fault.line) : app.text.fault;
    const detail = h("span", { lang: "en" }, `${fault.message}.`, fault.hint && h("small", {}, fault.hint));
    fill(place, h("p", { class: "fault" }, h("strong", {}, title), " ", detail));
    onFault(fault);
    return false;
  }
}

/** A place for `attempt` to speak in. */
export const alertPlace = () => h("div", { role: "alert" });
