// Asks questions of the engine, which runs in a worker.

import { embedded, unpack } from "./dom.js";

/** Rejects a request that was cancelled, or that a newer one replaced. It is nobody's fault. */
export const DROPPED = Symbol("dropped");

/** After this long, a request that nobody wants any more is worth losing the solved games for. */
const PATIENCE_MS = 1500;

export const engineBytes = unpack("engine");
const compiled = engineBytes.then((bytes) => WebAssembly.compile(bytes));
const workerUrl = URL.createObjectURL(new Blob([embedded("worker")], { type: "text/javascript" }));

/**
 * @typedef {object} Request
 * @property {string} topic A newer request on the same topic replaces this one.
 * @property {string} text
 * @property {(answer: {value: any, file: Uint8Array<ArrayBuffer>}) => void} resolve
 * @property {(reason: Fault | typeof DROPPED) => void} reject
 * @property {boolean} [isStale]
 */

export class Engine {
  /** @type {Promise<Worker> | undefined} */
  #worker;
  /** @type {Request[]} */
  #waiting = [];
  /** @type {Request | undefined} */
  #running;

  /**
   * Hears whether work is going on, and how far it has got where that is known.
   * @type {(isBusy: boolean, progress?: number) => void}
   */
  onActivity = () => {};

  /**
   * @param {string} topic
   * @param {object} request
   * @returns {Promise<{value: any, file: Uint8Array<ArrayBuffer>}>}
   */
  ask(topic, request) {
    this.#waiting.filter((old) => old.topic === topic).forEach((old) => old.reject(DROPPED));
    this.#waiting = this.#waiting.filter((old) => old.topic !== topic);
    const running = this.#running;
    if (running?.topic === topic) {
      running.isStale = true;
      setTimeout(() => this.#running === running && this.#stop(DROPPED), PATIENCE_MS);
    }
    return new Promise((resolve, reject) => {
      this.#waiting.push({ topic, text: JSON.stringify(request), resolve, reject });
      this.#next();
    });
  }

  /** Drops every request, and ends the one that is running. */
  cancel() {
    this.#waiting.splice(0).forEach((request) => request.reject(DROPPED));
    if (this.#running) this.#stop(DROPPED);
  }

  /** @param {Fault | typeof DROPPED} reason */
  #stop(reason) {
    this.#worker?.then((worker) => worker.terminate());
    this.#worker = undefined;
    this.#finish()?.reject(reason);
  }

  #finish() {
    const request = this.#running;
    this.#running = undefined;
    this.#next();
    return request;
  }

  #next() {
    if (this.#running) return;
    const request = (this.#running = this.#waiting.shift());
    this.onActivity(Boolean(request));
    if (request) (this.#worker ??= this.#start()).then((worker) => worker.postMessage(request.text));
  }

  #start() {
    const worker = new Worker(workerUrl);
    const started = compiled.then((module) => (worker.postMessage(module), worker));
    worker.onmessage = ({ data }) => {
      if (this.#worker !== started) return;
      if ("progress" in data) return this.onActivity(true, data.progress < 1 ? data.progress : undefined);
      const request = this.#finish();
      if (request?.isStale) request.reject(DROPPED);
      else if (data.error) request?.reject(data.error);
      else request?.resolve(data);
    };
    // The likeliest cause is a device that has run out of memory.
    worker.onerror = (event) => {
      event.preventDefault();
      if (this.#worker === started)
        this.#stop({ message: event.message, hint: null, file: null, line: null });
    };
    return started;
  }
}
