// One answer from the server over HTTP. A server that is busy or away is asked again, for a while.
// The window gets a `downloaded` event whenever there is news.

import { homeUrl } from "#browser/address.js";
import { parse } from "#protocol/json.js";
import { say } from "#protocol/words.js";

const BUSY_STATUSES = [429, 502, 503, 504];
const GONE = 410;
const WAITS = [1000, 2000, 4000, 8000, 15_000, 30_000];
const TIME_LIMIT = 60_000;

/** @param {string | undefined} delay why an answer is late, if it is */
export function describeDelay(delay) {
  return delay && say("connection-retrying", { why: delay });
}

/** Posts a question as JSON. @template T @param {string} path @param {object} question @returns {Download<T>} */
export function post(path, question) {
  return new Download(path, new Blob([JSON.stringify(question)]));
}

/** @template T */
export class Download {
  /** @type {T | undefined} */
  value;
  /** Why there will be no value. @type {string | undefined} */
  problem;
  /** Why the answer is late. @type {string | undefined} */
  delay;
  /** Whether the server has been upgraded, and no longer has what this page asks for. */
  isOutdated = false;
  /** Cancels the latest request. @type {AbortController | undefined} */
  #asking;
  /** Whatever is due next: giving up, or asking again. */
  #timer = 0;

  /** @param {string} path @param {Blob} [body] is posted @param {(text: string, file: Blob) => T | Promise<T>} [read] */
  constructor(path, body, read = parse) {
    this.read = read;
    this.path = path;
    this.body = body;
    this.start();
  }

  /** Why there is no answer, if it has failed or is late. */
  get trouble() {
    return this.problem ?? describeDelay(this.delay);
  }

  /** Drops any answer, and asks for a new one. */
  start() {
    this.close();
    this.value = undefined;
    this.problem = undefined;
    this.#ask(WAITS);
  }

  close() {
    this.#asking?.abort();
    this.#asking = undefined;
    clearTimeout(this.#timer);
  }

  /** @param {number[]} waits */
  async #ask([wait, ...waits]) {
    const asking = new AbortController();
    this.#asking = asking;
    this.#timer = setTimeout(() => asking.abort(), TIME_LIMIT);
    const delay = await this.#fetch(asking.signal).catch(() => say("download-no-answer"));
    if (asking !== this.#asking) return;
    clearTimeout(this.#timer);
    this.delay = wait ? delay : undefined;
    if (delay && wait) this.#timer = setTimeout(() => this.#ask(waits), wait);
    else if (delay) this.problem = delay;
    dispatchEvent(new Event("downloaded"));
  }

  /** Asks once, and gives the reason to ask again, if there is one. @param {AbortSignal} signal */
  async #fetch(signal) {
    const { path, body } = this;
    const response = await fetch(homeUrl() + path, { method: body ? "POST" : "GET", body, signal });
    const file = await response.blob();
    const text = await file.text();
    this.isOutdated = response.status === GONE;
    if (BUSY_STATUSES.includes(response.status)) return say("download-busy");
    // The server explains itself in plain text. Markup is a proxy's error, or a network's page for signing in.
    const type = response.headers.get("content-type") ?? "";
    if (response.ok && !type.startsWith("text/html")) this.value = await this.read(text, file);
    else if (type.startsWith("text/plain") && /^[^<\s]/.test(text))
      this.problem = text.split("\n")[0].slice(0, 300);
    else this.problem = say("download-intercepted", { status: response.status });
  }
}
