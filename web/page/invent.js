// Invent: edit a game file, and see its board, its rows and who wins.

import hexagon from "../../docs/examples/hexagon.yaml";
import houseRules from "../../docs/examples/house-rules.yaml";
import star from "../../docs/examples/star.yaml";
import { alertPlace, app, attempt, memory } from "./app.js";
import { afterPause, button, download, field, fill, h, picture, select } from "./dom.js";

/** @type {Record<string, string>} */
const EXAMPLES = { star, hexagon, houseRules };

let draft = memory.get("draft") ?? star;

export function inventView() {
  const { text } = app;
  const faults = alertPlace();
  const [gutter, result] = [
    h("div", { class: "gutter", "aria-hidden": "true" }),
    h("div", { class: "stack result" }),
  ];
  const editor = h("textarea", {
    name: "yaml",
    wrap: "off",
    spellcheck: "false",
    "aria-label": text.gameFile,
  });
  /** @type {string | undefined} */
  let gameId;

  /** @param {number | null} faulty */
  function numberLines(faulty = null) {
    const line = (/** @type {string} */ _, /** @type {number} */ index) =>
      h("div", { class: index + 1 === faulty ? "faulty" : undefined }, `${index + 1}`);
    fill(gutter, ...draft.split("\n", 5000).map(line));
    gutter.scrollTop = editor.scrollTop;
  }

  /** @param {string} view */
  async function adopt(view) {
    [app.games, app.gameId] = [draft, gameId];
    await attempt(faults, async () => (await app.loadCards(), app.show(view)));
  }
  const actions = [
    button(text.printIt, () => adopt("print"), { class: "primary", name: "print" }),
    button(text.playIt, () => adopt("play")),
  ];

  /** @param {Card | undefined} card */
  function show(card) {
    gameId = card?.id;
    actions.forEach((action) => (action.disabled = !card));
    result.removeAttribute("aria-busy");
    if (!card) return fill(result, h("p", {}, text.noGame));
    const winner = h("div", { class: "winner" }, h("p", {}, text.working));
    fill(
      result,
      h("h2", {}, card.name),
      h("div", { class: "figure" }, picture(card.diagram.svg)),
      h("h3", {}, text.rowCount(card.rows.length)),
      h("ul", { class: "chips" }, ...card.rows.map((row) => h("li", {}, row.join(" ")))),
      h("h3", {}, text.whoWins),
      winner,
      h("h3", {}, text.rules),
      h("p", {}, card.rules.join(" ")),
    );
    attempt(h("div"), async () => {
      /** @type {{value: string[]}} */
      const { value } = await app.ask(app.slow, { ask: "solve", game: card.id, games: draft });
      fill(winner, ...value.map((sentence) => h("p", {}, sentence)));
    }).then((isSolved) => isSolved || fill(winner, h("p", {}, text.stopped)));
  }

  function refresh() {
    const read = async () => show((await app.ask(app.quick, { ask: "invented", games: draft })).value.at(-1));
    attempt(faults, read, (fault) => {
      numberLines(fault.file === "my-game.yaml" ? fault.line : null);
      actions.forEach((action) => (action.disabled = true));
      result.setAttribute("aria-busy", "true");
    });
  }
  const refreshSoon = afterPause(refresh);

  function typed() {
    memory.set("draft", (draft = editor.value));
    numberLines();
    refreshSoon();
  }

  /** @param {string} next */
  function replace(next) {
    const wouldLoseWork = draft.trim() && !Object.values(EXAMPLES).includes(draft);
    if (wouldLoseWork && !confirm(text.replaceDraft)) return;
    editor.value = next;
    typed();
  }

  /** @type {[string, string][]} */
  const examples = [["", text.choose], ...Object.entries(text.exampleNames)];
  const exampleMenu = select(
    "example",
    examples,
    "",
    (name) => (name && replace(EXAMPLES[name]), (exampleMenu.value = "")),
  );
  const opener = h("input", { type: "file", accept: ".yaml,.yml,.txt", hidden: true });
  opener.onchange = () => opener.files?.[0]?.text().then((file) => (replace(file), (opener.value = "")));
  editor.value = draft;
  editor.oninput = typed;
  editor.onscroll = () => (gutter.scrollTop = editor.scrollTop);
  numberLines();
  refresh();
  return h(
    "section",
    { class: "split wide" },
    h(
      "div",
      { class: "panel stack" },
      h("h1", {}, text.inventTitle),
      h("p", { class: "aside" }, text.inventLead),
      field(text.example, exampleMenu),
      h("div", { class: "editor" }, gutter, editor),
      faults,
      h(
        "div",
        { class: "row" },
        ...actions,
        button(text.saveFile, () => download(`${gameId ?? "my-game"}.yaml`, draft, "text/yaml"), {
          name: "save",
        }),
        button(text.openFile, () => opener.click()),
        opener,
      ),
    ),
    h("div", { class: "panel" }, result),
  );
}
