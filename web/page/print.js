// Print: a gallery of games, then one game's sheets with a live preview.

import { alertPlace, app, attempt } from "./app.js";
import { afterPause, button, checkbox, choices, download, field, fill, h, picture, select } from "./dom.js";

/** Which choices each sheet has, beyond those that all share. */
const EXTRAS = /** @type {Record<string, (keyof Job)[]>} */ ({
  board: ["size", "tile", "labels", "lines", "border"],
  "win-lines": ["blank"],
  worksheet: ["level", "count", "copies", "seed", "class"],
  pack: ["level", "count", "copies", "seed", "class", "duplex"],
});

/** @type {Job} */
const job = {
  sheet: "board",
  paper: /-(US|CA|MX|PH|PR|CL|CO)\b/.test(navigator.language) ? "letter" : "a4",
  language: "",
  mono: false,
  largePrint: false,
  size: "",
  tile: false,
  labels: false,
  lines: "",
  border: "",
  blank: false,
  level: "",
  seed: 1,
  count: 6,
  copies: 1,
  class: "",
  duplex: false,
};

/** The choices that every sheet shares, which a teacher's own worksheet uses too. */
export function sharedChoices() {
  const { paper, language, mono, largePrint } = job;
  return { paper, language: language || app.language, mono, largePrint };
}

/**
 * @param {object} wanted
 * @param {string} name
 * @param {boolean} key
 */
export async function downloadPdf(wanted, name, key) {
  const { file } = await app.ask(app.slow, { ask: "pdf", job: wanted, key }, `pdf ${key}`);
  download(`${name}${key ? "-key" : ""}.pdf`, file, "application/pdf");
}

export const printView = () => (app.gameId ? studio() : gallery());

function gallery() {
  const tile = (/** @type {Card} */ card) =>
    h(
      "button",
      { type: "button", "data-game": card.id, onclick: () => ((app.gameId = card.id), app.show("print")) },
      h("span", { class: "thumb", "aria-hidden": "true" }, picture(card.diagram.svg)),
      h("strong", {}, card.name),
      h("span", { class: "from" }, card.from ?? app.text.yourGame),
    );
  return h(
    "section",
    {},
    h("h1", {}, app.text.galleryTitle),
    h("p", { class: "lead" }, app.text.galleryLead),
    h("div", { class: "gallery" }, ...app.cards.map(tile)),
  );
}

function studio() {
  const { text, card } = app;
  const faults = alertPlace();
  const [extras, notes] = [h("div", { class: "stack" }), h("div", { class: "notes", "aria-live": "polite" })];
  const [toolbar, paper] = [h("div", { class: "toolbar" }), h("div", { class: "paper" })];
  const downloads = h("div", { class: "row" });
  let [page, key] = [0, false];

  const wanted = () => {
    const own = (EXTRAS[job.sheet] ?? []).map((name) => [name, job[name]]);
    return { game: card.id, sheet: job.sheet, ...sharedChoices(), ...Object.fromEntries(own) };
  };
  const fileName = () => {
    const hasPuzzles = EXTRAS[job.sheet]?.includes("seed");
    return `${card.id}-${job.sheet}${hasPuzzles ? `-${job.level || "mixed"}-seed-${job.seed}` : ""}`;
  };
  const save = (/** @type {boolean} */ key) => attempt(faults, () => downloadPdf(wanted(), fileName(), key));

  async function refresh() {
    paper.setAttribute("aria-busy", "true");
    const preview = async () =>
      show((await app.ask(app.slow, { ask: "preview", job: wanted(), key, page })).value);
    await attempt(faults, preview, () => [toolbar, downloads, notes].forEach((place) => fill(place)));
  }

  /** @param {Preview} preview */
  function show({ svg, pages, hasKey, notes: remarks, pupils }) {
    const focused = toolbar.querySelector(":focus");
    const place = [...toolbar.querySelectorAll("button, input")].findIndex((control) => control === focused);
    const turn = (/** @type {number} */ step) => () => ((page = (page + step + pages) % pages), refresh());
    /** @type {["sheet" | "key", string][]} */
    const sides = [
      ["sheet", text.forPupils],
      ["key", text.forTeacher],
    ];
    fill(
      toolbar,
      hasKey &&
        choices(
          "side",
          text.preview,
          sides,
          key ? "key" : "sheet",
          (side) => (([key, page] = [side === "key", 0]), refresh()),
        ),
      h("span", { class: "grow" }),
      pages > 1 && button("‹", turn(-1), { "aria-label": text.previousPage }),
      h("span", { class: "count" }, text.pageOf(page + 1, pages)),
      pages > 1 && button("›", turn(1), { "aria-label": text.nextPage }),
    );
    /** @type {HTMLElement | undefined} */ (toolbar.querySelectorAll("button, input")[place])?.focus();
    fill(paper, picture(svg));
    paper.removeAttribute("aria-busy");
    fill(
      notes,
      ...[...(pupils.length ? [text.readPupils(pupils)] : []), ...remarks].map((note) => h("p", {}, note)),
    );
    fill(
      downloads,
      button(text.download, () => save(false), { class: "primary", name: "download" }),
      hasKey && button(text.downloadKey, () => save(true), { name: "download-key" }),
    );
  }

  const restart = () => (([page, key] = [0, false]), refresh());
  const restartSoon = afterPause(restart);
  /** @param {Partial<Job>} change */
  const change = (change) => (Object.assign(job, change), restart());
  /** @param {"mono" | "largePrint" | "tile" | "labels" | "blank" | "duplex"} name */
  const tick = (name) => checkbox(name, text.job[name], job[name], (on) => change({ [name]: on }));
  /**
   * @param {"paper" | "language" | "level" | "lines" | "border"} name
   * @param {string} value
   */
  const menu = (name, value = job[name]) =>
    field(
      text.job[name],
      select(name, Object.entries(text.menus[name]), value, (value) => change({ [name]: value })),
    );
  /** @param {"seed" | "count" | "copies"} name */
  const number = (name) => {
    const input = h("input", { type: "number", name, min: 1, value: job[name] });
    input.oninput = () => (
      (job[name] = Math.min(Math.max(Math.floor(Number(input.value)), 1), 1e9)),
      restartSoon()
    );
    return field(text.job[name], input);
  };
  /**
   * @param {"size" | "class"} name
   * @param {HTMLInputElement | HTMLTextAreaElement} input
   */
  const typed = (name, input) => {
    Object.assign(input, { name, value: job[name], placeholder: text.examples[name], spellcheck: false });
    input.oninput = () => ((job[name] = input.value), restartSoon());
    return field(text.job[name], input);
  };
  const otherPuzzles = () => {
    change({ seed: 2 + Math.floor(Math.random() * 999_998) });
    /** @type {HTMLInputElement} */ (extras.querySelector("[name=seed]")).value = `${job.seed}`;
  };
  /** @type {Record<string, () => HTMLElement[]>} */
  const controls = {
    board: () => [
      h("div", { class: "pair" }, typed("size", h("input")), menu("lines")),
      menu("border"),
      tick("labels"),
      tick("tile"),
    ],
    "win-lines": () => [tick("blank")],
    worksheet: () => [
      h("div", { class: "pair" }, menu("level"), number("count")),
      typed("class", h("textarea", { rows: 3, autocomplete: "off" })),
      h("div", { class: "pair" }, number("copies"), number("seed")),
      button(text.otherPuzzles, otherPuzzles),
    ],
    pack: () => [...controls.worksheet(), tick("duplex")],
  };
  const chooseSheet = (/** @type {string} */ sheet) => {
    change({ sheet });
    fill(extras, ...(controls[sheet]?.() ?? []));
  };
  chooseSheet(job.sheet);

  return h(
    "section",
    { class: "split" },
    h(
      "div",
      { class: "panel stack" },
      button(text.allGames, () => ((app.gameId = undefined), app.show("print")), { class: "link" }),
      h("h1", {}, card.name),
      field(text.job.sheet, select("sheet", Object.entries(text.menus.sheet), job.sheet, chooseSheet)),
      extras,
      h("div", { class: "pair" }, menu("paper"), menu("language", sharedChoices().language)),
      h("div", { class: "row" }, tick("mono"), tick("largePrint")),
      downloads,
      h("p", { class: "aside" }, text.printAdvice),
    ),
    h("div", { class: "stage stack" }, faults, notes, toolbar, paper),
  );
}
