// Play: two players, or one against the computer.

import { alertPlace, app, attempt, gameField } from "./app.js";
import { Board, MovePicker } from "./board.js";
import { button, checkbox, field, fill, h, select } from "./dom.js";

/** Long enough for a class to see whose move it was. */
const THINKING_MS = 500;

const settings = { opponent: "", computer: "dark", marks: false };
/** @type {{game: string, moves: {move: string, side: Side}[]}} */
let match = { game: "", moves: [] };

export function playView() {
  const { text, card } = app;
  if (match.game !== card.id) match = { game: card.id, moves: [] };
  const faults = alertPlace();
  const status = h("p", { class: "status", "aria-live": "polite" });
  const record = h("ol", { class: "record", "aria-label": text.moves });
  const pass = button(text.pass, () => play("pass"), { hidden: true });
  const undo = button(text.undo, takeBack, { name: "undo" });
  let picker = new MovePicker();
  /** @type {Report | undefined} */
  let report;

  const board = new Board((point) => {
    const move = picker.pick(point);
    if (move) play(move.move);
    else draw();
  });
  const isComputers = (/** @type {Side} */ side) => Boolean(settings.opponent) && side === settings.computer;

  function draw() {
    if (!report) return;
    const { facts, diagram, sentences } = report;
    board.show(diagram, facts, (point) => picker.lookOf(point, settings.marks));
    const [side, inHand] = [card.sides[facts.turn], facts.in_hand[facts.turn === "light" ? 0 : 1]];
    const prompt = picker.wantsCapture ? text.takeOne(side) : text.turnOf(side, inHand);
    fill(status, facts.status === "playing" ? prompt : sentences.at(-1));
    status.classList.toggle("over", facts.status !== "playing");
  }

  /** @param {string} move */
  function play(move) {
    if (!report) return;
    match.moves.push({ move, side: report.facts.turn });
    advance();
  }

  function takeBack() {
    // Against the computer, go back to the player's own last turn.
    for (let last = match.moves.pop(); last && isComputers(last.side);) last = match.moves.pop();
    advance();
  }

  function advance() {
    [report, picker, pass.hidden] = [undefined, new MovePicker(), true];
    undo.disabled = match.moves.every(({ side }) => isComputers(side));
    fill(record, ...match.moves.map(({ move }) => h("li", {}, move)));
    const request = { game: card.id, moves: match.moves.map(({ move }) => move).join(" ") };
    return attempt(faults, async () => {
      /** @type {Report} */
      const shown = (report = (await app.ask(app.slow, { ask: "play", ...request })).value);
      const { turn, status, move_values: moves = [] } = shown.facts;
      if (!isComputers(turn)) [picker, pass.hidden] = [new MovePicker(moves), moves[0]?.move !== "pass"];
      draw();
      if (!isComputers(turn) || status !== "playing") return;
      const dice = [Math.random(), Math.random()];
      const reply = app.ask(
        app.slow,
        { ask: "reply", ...request, strength: settings.opponent, dice },
        "play",
      );
      const [{ value }] = await Promise.all([reply, new Promise((done) => setTimeout(done, THINKING_MS))]);
      if (report === shown && board.element.isConnected) play(value);
    });
  }

  /** @param {Partial<typeof settings>} change */
  const change = (change) => (Object.assign(settings, change), advance());
  board.show(card.diagram, card.start);
  advance();
  return h(
    "section",
    { class: "split" },
    h(
      "div",
      { class: "panel stack" },
      h("h1", {}, card.name),
      gameField(() => app.show("play")),
      field(
        text.opponent,
        select("opponent", Object.entries(text.opponents), settings.opponent, (opponent) =>
          change({ opponent }),
        ),
      ),
      field(
        text.computerPlays,
        select("computer", Object.entries(card.sides), settings.computer, (computer) => change({ computer })),
      ),
      checkbox("marks", text.showMarks, settings.marks, (marks) => ((settings.marks = marks), draw())),
      h(
        "div",
        { class: "row" },
        undo,
        button(text.newGame, () => ((match.moves = []), advance()), { name: "new" }),
        pass,
      ),
      faults,
      h("details", {}, h("summary", {}, text.rules), h("p", {}, card.rules.join(" "))),
      record,
    ),
    h("div", { class: "stage stack projector" }, status, board.element),
  );
}
