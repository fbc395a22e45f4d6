// Small helpers for building the page. Text only ever becomes text nodes.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Makes an element. A name that starts with `on` sets a handler, and any other an attribute.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined | ((event: any) => void)>} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? "" : `${value}`);
  }
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => typeof child === "string" || child instanceof Node));
}

/**
 * One of the engine's pictures. Its text is all outlines, so it holds nothing that a user typed.
 * @param {string} svg
 */
export function picture(svg) {
  const element = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  ["width", "height"].forEach((name) => element.removeAttribute(name));
  element.querySelector("title")?.remove();
  return document.adoptNode(element);
}

/**
 * @param {string} label
 * @param {() => void} onclick
 * @param {Record<string, string | boolean>} attributes
 */
export const button = (label, onclick, attributes = {}) =>
  h("button", { type: "button", onclick, ...attributes }, label);

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export const field = (label, control) => h("label", { class: "field" }, h("span", {}, label), control);

/**
 * @param {string} name
 * @param {[string, string][]} options Values and their labels.
 * @param {string} value
 * @param {(value: string) => void} onChange
 */
export function select(name, options, value, onChange) {
  const option = (/** @type {[string, string]} */ [own, label]) =>
    h("option", { value: own, selected: own === value }, label);
  return h("select", { name, onchange: (event) => onChange(event.target.value) }, ...options.map(option));
}

/**
 * @param {string} name
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChange
 */
export function checkbox(name, label, checked, onChange) {
  const box = h("input", { type: "checkbox", name, checked, onchange: () => onChange(box.checked) });
  return h("label", { class: "tick" }, box, label);
}

/**
 * A row of buttons of which one is on.
 * @template {string} Choice
 * @param {string} name
 * @param {string} legend
 * @param {[Choice, string][]} options
 * @param {Choice} value
 * @param {(value: Choice) => void} onChange
 */
export function choices(name, legend, options, value, onChange) {
  const choice = (/** @type {[Choice, string]} */ [own, label]) => {
    const radio = h("input", { type: "radio", name, value: own, checked: own === value });
    radio.onchange = () => onChange(own);
    return h("label", {}, radio, h("span", {}, label));
  };
  return h("div", { class: "choices", role: "radiogroup", "aria-label": legend }, ...options.map(choice));
}

/**
 * @param {string} name
 * @param {BlobPart} content
 * @param {string} type
 */
export function download(name, content, type) {
  const url = URL.createObjectURL(new Blob([content], { type }));
  h("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/**
 * Runs `work` once typing has paused.
 * @param {() => void} work
 */
export function afterPause(work) {
  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = window.setTimeout(work, 200);
  };
}

/** @param {string} id */
export const embedded = (id) => document.getElementById(id)?.textContent ?? "";

/**
 * A gzipped file that the page carries as base64.
 * @param {string} id
 */
export function unpack(id) {
  const text = atob(embedded(id));
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
