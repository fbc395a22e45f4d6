// The frame round the four views.

import { app, attempt, memory } from "./app.js";
import { checkView } from "./check.js";
import { button, choices, embedded, fill, h } from "./dom.js";
import { engineBytes } from "./engine.js";
import { inventView } from "./invent.js";
import { playView } from "./play.js";
import { printView } from "./print.js";

/** Work that ends sooner than this needs no progress bar. */
const QUIET_MS = 400;

/** @type {Record<string, () => HTMLElement>} */
const VIEWS = { print: printView, check: checkView, play: playView, invent: inventView };

const [header, main, footer] = [h("header"), h("main", { tabindex: -1 }), h("footer")];
const activity = h("div", { class: "activity", role: "status", hidden: true });
const bar = h("progress");
let view = Object.hasOwn(VIEWS, location.hash.slice(1)) ? location.hash.slice(1) : "print";

/** @param {Language} language */
async function speak(language) {
  memory.set("language", (app.language = language));
  await attempt(h("div"), () => app.loadCards());
  render();
  /** @type {HTMLElement | null} */ (header.querySelector(":checked"))?.focus();
}

function render() {
  const { text } = app;
  document.documentElement.lang = app.language;
  document.title = `merels · ${text.views[/** @type {keyof typeof text.views} */ (view)]}`;
  const tab = (/** @type {[string, string]} */ [name, label]) =>
    h("a", { href: `#${name}`, "aria-current": name === view ? "page" : undefined }, label);
  fill(
    header,
    h(
      "span",
      { class: "brand" },
      h("span", { class: "discs", "aria-hidden": "true" }, h("i"), h("i"), h("i")),
      "merels",
    ),
    h("nav", {}, ...Object.entries(text.views).map(tab)),
    choices(
      "page-language",
      text.job.language,
      [
        ["en", "English"],
        ["es", "Español"],
      ],
      app.language,
      speak,
    ),
  );
  bar.setAttribute("aria-label", text.working);
  fill(
    activity,
    text.working,
    bar,
    button(text.cancel, () => app.slow.cancel(), { name: "cancel" }),
  );
  fill(footer, text.footer);
  fill(main, VIEWS[view]());
}

app.show = (next) => {
  const focused = main.contains(document.activeElement) && document.activeElement?.getAttribute("name");
  view = next;
  location.hash = next;
  render();
  /** @type {HTMLElement} */ ((focused && main.querySelector(`[name="${focused}"]`)) || main).focus({
    preventScroll: true,
  });
  scrollTo(0, 0);
};

addEventListener("hashchange", () => {
  const next = location.hash.slice(1) || "print";
  if (next !== view && Object.hasOwn(VIEWS, next)) app.show(next);
});

let timer = 0;
app.slow.onActivity = (isBusy, progress) => {
  if (progress === undefined) bar.removeAttribute("value");
  else bar.value = progress;
  if (isBusy) return void (timer ||= window.setTimeout(() => (activity.hidden = false), QUIET_MS));
  clearTimeout(timer);
  [timer, activity.hidden] = [0, true];
};

const fonts = Object.entries(JSON.parse(embedded("fonts"))).map(async ([weight, [start, end]]) =>
  document.fonts.add(await new FontFace("Andika", (await engineBytes).slice(start, end), { weight }).load()),
);
document.body.append(header, main, footer, activity);
attempt(
  document.body.insertBefore(h("div"), main),
  async () => (await Promise.all([app.loadCards(), ...fonts]), render()),
);
