// Check: set up a position or type a code, try a move, and collect puzzles of your own.

import { alertPlace, app, attempt, gameField } from "./app.js";
import { Board, MovePicker } from "./board.js";
import { button, choices, field, fill, h, select } from "./dom.js";
import { downloadPdf, sharedChoices } from "./print.js";

/** @type {{game: string, light: string[], dark: string[], turn?: Side, in_hand?: [number, number], win_in?: number}} */
let position = { game: "", light: [], dark: [] };
/** The code that the position came from, until it is changed by hand. */
let code = "";
/** @type {Side | "move"} */
let tool = "light";
/** @type {{puzzle: OwnPuzzle, alt: string}[]} */
let collected = [];

export function checkView() {
  const { text, card } = app;
  if (position.game !== card.id) {
    const { light, dark, in_hand } = card.start;
    [position, code] = [{ game: card.id, light, dark, in_hand: card.hasCaptures ? in_hand : undefined }, ""];
  }
  const [faults, ownFaults] = [alertPlace(), alertPlace()];
  const verdict = h("div", { class: "verdict", "aria-live": "polite" });
  const own = h("div", { class: "stack" });
  const answer = h("input", { name: "answer", autocomplete: "off", autocapitalize: "off" });
  const codeInput = h("input", {
    name: "code",
    value: code,
    autocomplete: "off",
    autocapitalize: "characters",
  });
  const add = button(text.addToWorksheet, collect, { name: "add", disabled: true });
  let picker = new MovePicker();
  /** @type {Report | undefined} */
  let report;

  const board = new Board((point) => {
    if (tool === "move") {
      const move = picker.pick(point);
      if (!move) return report && draw(report.diagram);
      answer.value = move.move;
      return examine();
    }
    const isOwn = position[tool].includes(point);
    const without = (/** @type {Side} */ side) => position[side].filter((other) => other !== point);
    const cleared = { light: without("light"), dark: without("dark") };
    edit({ ...cleared, [tool]: isOwn ? cleared[tool] : [...cleared[tool], point] });
  });
  const draw = (/** @type {Diagram} */ diagram) =>
    board.show(diagram, position, (point) => (tool === "move" ? picker.lookOf(point, false) : {}));

  /** @param {Partial<typeof position>} change */
  function edit(change) {
    [position, code, codeInput.value, answer.value] = [{ ...position, ...change }, "", "", ""];
    refresh();
  }

  function refresh() {
    report = undefined;
    // The counters appear at once, even if the verdict takes a while.
    attempt(h("div"), async () => {
      const { value } = await app.ask(app.quick, { ask: "diagram", position });
      if (!report) draw(value);
    });
    examine();
  }

  async function examine() {
    const tried = answer.value.trim() || undefined;
    const request = code ? { ask: "code", code, answer: tried } : { ask: "check", position, answer: tried };
    add.disabled = true;
    verdict.setAttribute("aria-busy", "true");
    const check = async () => show((await app.ask(app.slow, request, "check")).value);
    await attempt(faults, check, () => fill(verdict));
  }

  /** @param {Report} found */
  function show(found) {
    const { facts, sentences, diagram } = (report = found);
    picker = new MovePicker(facts.move_values);
    const tone = facts.correct ?? (facts.valid || facts.kind ? undefined : false);
    verdict.className = `verdict ${tone === undefined ? "" : tone ? "right" : "wrong"}`;
    verdict.removeAttribute("aria-busy");
    // Until a code has been answered, its last sentence would give the answer away.
    const said = code && !answer.value.trim() ? sentences.slice(0, -1) : sentences;
    fill(verdict, ...said.slice(1).map((sentence) => h("p", {}, sentence)));
    add.disabled =
      (facts.correct === false && !answer.value.trim()) ||
      (facts.status !== "playing" && facts.kind !== "possible");
    draw(diagram);
  }

  function openCode() {
    return attempt(faults, async () => {
      /** @type {Facts} */
      const { game, light, dark, turn, in_hand } = (
        await app.ask(app.slow, { ask: "code", code: codeInput.value }, "check")
      ).value.facts;
      [app.gameId, code, tool] = [game, codeInput.value, "move"];
      position = { game, light, dark, turn, in_hand: app.card.hasCaptures ? in_hand : undefined };
      app.show("check");
    });
  }

  function collect() {
    if (!report) return;
    const { game, light, dark, turn, in_hand, kind, n } = report.facts;
    collected.push({
      puzzle: { game, light, dark, turn, in_hand, kind, win_in: n ?? position.win_in },
      alt: report.sentences[0],
    });
    add.disabled = true;
    showOwn();
  }

  function showOwn() {
    const mine = collected.filter(({ puzzle }) => puzzle.game === card.id);
    const job = {
      game: card.id,
      sheet: "worksheet",
      ...sharedChoices(),
      puzzles: mine.map(({ puzzle }) => puzzle),
    };
    const save = (/** @type {boolean} */ key) => () =>
      attempt(ownFaults, () => downloadPdf({ ...job, ...sharedChoices() }, `${card.id}-my-worksheet`, key));
    const item = (/** @type {(typeof mine)[0]} */ entry) => {
      const remove = () => ((collected = collected.filter((other) => other !== entry)), showOwn());
      return h("li", {}, entry.alt, " ", button(text.remove, remove, { class: "link" }));
    };
    if (!mine.length) return fill(own);
    fill(
      own,
      h("h2", {}, text.myWorksheet),
      h("ol", {}, ...mine.map(item)),
      ownFaults,
      h(
        "div",
        { class: "row" },
        button(text.download, save(false), { class: "primary", name: "download" }),
        button(text.downloadKey, save(true)),
      ),
    );
  }

  /** @param {0 | 1} index */
  function handField(index) {
    const input = h("input", {
      type: "number",
      name: `hand-${index}`,
      min: 0,
      max: 64,
      value: position.in_hand?.[index],
    });
    input.oninput = () => {
      /** @type {[number, number]} */
      const hands = [...(position.in_hand ?? [0, 0])];
      hands[index] = Math.min(Math.max(Math.floor(Number(input.value)), 0), 64);
      edit({ in_hand: hands });
    };
    return field(text.inHand(card.sides[index ? "dark" : "light"]), input);
  }

  /**
   * @param {HTMLElement} control
   * @param {string} label
   * @param {() => void} submit
   */
  const form = (control, label, submit) =>
    h(
      "form",
      { class: "inline", onsubmit: (event) => (event.preventDefault(), submit()) },
      control,
      h("button", {}, label),
    );
  /** @type {[typeof tool, string][]} */
  const tools = [
    ["light", text.put(card.sides.light)],
    ["dark", text.put(card.sides.dark)],
    ["move", text.tryMove],
  ];
  /** @type {[string, string][]} */
  const turns = [["", text.workItOut], ...Object.entries(card.sides)];
  /** @type {[string, string][]} */
  const tasks = [
    ["", text.bestMove],
    ...[1, 2, 3, 4, 5].map((moves) => /** @type {[string, string]} */ ([`${moves}`, text.winIn(moves)])),
  ];

  refresh();
  showOwn();
  return h(
    "section",
    { class: "split" },
    h(
      "div",
      { class: "panel stack" },
      h("h1", {}, text.checkTitle),
      form(field(text.code, codeInput), text.open, openCode),
      gameField(() => app.show("check")),
      h(
        "div",
        { class: "pair" },
        field(
          text.toMove,
          select("turn", turns, position.turn ?? "", (turn) =>
            edit({ turn: /** @type {Side} */ (turn) || undefined }),
          ),
        ),
        field(
          text.task,
          select("task", tasks, `${position.win_in ?? ""}`, (moves) =>
            edit({ win_in: Number(moves) || undefined }),
          ),
        ),
      ),
      card.hasCaptures && h("div", { class: "pair" }, handField(0), handField(1)),
      form(field(text.answer, answer), text.mark, examine),
      faults,
      verdict,
      add,
      own,
    ),
    h(
      "div",
      { class: "stage stack" },
      h(
        "div",
        { class: "toolbar" },
        choices(
          "tool",
          text.clicking,
          tools,
          tool,
          (chosen) => ((tool = chosen), report && draw(report.diagram)),
        ),
        h("span", { class: "grow" }),
        button(text.startAgain, () => ((position.game = ""), app.show("check"))),
      ),
      board.element,
    ),
  );
}
