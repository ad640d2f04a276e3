// The overlays that are open, one over another. Each can be opened again from its address.

/** @import { CoverAddress } from "#browser/address.js" */
/** @import { App } from "#app/app.js" */
/** @import { Overlay } from "#app/overlays.js" */
/** @import { Later } from "#app/stand-in.js" */
import { openOrStandIn } from "#app/stand-in.js";

export class Covers {
  /** The last is on show. @type {{ address: CoverAddress, overlay: Overlay }[]} */
  #stack = [];

  /** @param {App} app */
  constructor(app) {
    this.app = app;
  }

  get top() {
    return this.#stack.at(-1)?.overlay;
  }

  get addresses() {
    return this.#stack.map(({ address, overlay }) => ({ ...address, step: overlay.linkedStep }));
  }

  /** @param {CoverAddress} address @param {(later: Later) => Overlay} [open] */
  open(address, open = (later) => later.overlayAt(this.app, address)) {
    const overlay = openOrStandIn(open, () => this.close(), { linkedStep: address.step });
    this.#stack.push({ address, overlay });
  }

  close() {
    const overlay = this.#stack.pop()?.overlay;
    overlay?.download?.close();
    overlay?.close?.();
  }

  /** Opens just these. Those that are open already stay as they are. @param {CoverAddress[]} addresses */
  restore(addresses) {
    const differs = () =>
      this.#stack.some(
        ({ address }, at) => address.name !== addresses[at]?.name || address.code !== addresses[at].code,
      );
    while (differs()) this.close();
    for (const address of addresses.slice(this.#stack.length)) if (canOpenAgain(address)) this.open(address);
  }

  /** Fetches again whatever may hold a name that an organiser has changed. */
  refreshNames() {
    for (const { overlay } of this.#stack) if (overlay.hasNames) overlay.download?.start();
  }

  /** Does what is due, and gives the time of the next thing. @param {number} now */
  tick(now) {
    const top = this.#stack.at(-1);
    if (top) top.overlay = top.overlay.successor?.() ?? top.overlay;
    return this.top?.tick?.(now) ?? Infinity;
  }
}

/** A file's review or replay has no code, and no address can open it again. @param {CoverAddress} address */
function canOpenAgain({ name, code }) {
  return !!code || !["results", "review", "replay"].includes(name);
}
