// The screens that cover the lobby or a table, which goes on beneath them. Each can be opened again from its address.

/** @import { CoverAddress, CoverRequest } from "#browser/address.js" */
/** @import { Child } from "#browser/dom.js" */
/** @import { Download } from "#browser/download.js" */
/** @import { Attempt } from "#ui/attempt.js" */
/** @import { App } from "#app/app.js" */
import { openOrStandIn } from "#app/stand-in.js";

/**
 * @typedef {object} Cover
 * @property {(now: number) => Child} view
 * @property {Download<unknown>} [download]
 * @property {Attempt} [attempt] The problem on show.
 * @property {unknown} [dialog] What is open within it, and is the first thing that Back closes.
 * @property {number} [linkedStep] The step that its address names.
 * @property {(now: number) => number | void} [tick] Does what is due, and may give the time of the next thing.
 * @property {() => void} [close] Closes what it has besides its download and its attempt.
 * @property {() => Cover | undefined} [successor] What takes its place, once that is known.
 */

/** The covers that tell of one room or tournament, and so of names that an organiser may change. */
const OF_A_CODE = ["results", "review", "replay"];

export class Covers {
  /** The last is on show. @type {(CoverAddress & { cover: Cover })[]} */
  #stack = [];

  /** @param {App} app */
  constructor(app) {
    this.app = app;
  }

  get top() {
    return this.#stack.at(-1)?.cover;
  }

  get addresses() {
    return this.#stack.map(({ name, code, me, cover }) => ({ name, code, me, step: cover.linkedStep }));
  }

  /** @param {CoverAddress & CoverRequest} request */
  open(request) {
    const cover = openOrStandIn(
      (later) => later.coverFor(this.app, request),
      () => this.close(),
      { linkedStep: request.step },
    );
    this.#stack.push({ ...request, cover });
  }

  close() {
    const { top } = this;
    for (const it of [top?.download, top?.attempt, top]) it?.close?.();
    this.#stack.pop();
    this.app.dialog = undefined;
  }

  closeAll() {
    this.restore([]);
  }

  /** Opens just these. Those that are open already stay as they are. @param {CoverAddress[]} addresses */
  restore(addresses) {
    while (!this.#stack.every((it, at) => isSameCover(it, addresses[at]))) this.close();
    for (const it of addresses.slice(this.#stack.length)) if (canOpenAgain(it)) this.open(it);
  }

  /** Fetches again whatever may hold a name that an organiser has changed. */
  refreshNames() {
    for (const { name, cover } of this.#stack) if (OF_A_CODE.includes(name)) cover.download?.start();
  }

  /** Does what is due, and gives the time of the next thing. @param {number} now */
  tick(now) {
    const top = this.#stack.at(-1);
    if (top) top.cover = top.cover.successor?.() ?? top.cover;
    return this.top?.tick?.(now) ?? this.top?.attempt?.tick(now) ?? Infinity;
  }
}

/** @param {CoverAddress} one @param {CoverAddress | undefined} other */
function isSameCover(one, other) {
  return one.name === other?.name && one.code === other.code;
}

/** A file's review or replay has no code, and no address can open it again. @param {CoverAddress} address */
function canOpenAgain({ name, code }) {
  return !!code || !OF_A_CODE.includes(name);
}
