// The requests that await their answers. Each carries its purpose as its `id`, which a refusal repeats.

/** @import { Refusal, Request } from "#protocol/types.js" */

/** A table's ids and a tournament's differ, as the two may share a connection. */
export const REQUEST_ID = {
  entry: 1,
  record: 2,
  action: 3,
  talk: 4,
  reopening: 5,
  search: 6,
  hint: 7,
  odds: 8,
  lesson: 9,
};
export const TOURNAMENT_ID = { entry: 11, ready: 12, control: 13, boards: 14 };
export const RETRY_AFTER = 2000;

/** Whether the same request may succeed later. @param {Refusal} refusal */
export function isPassing({ reason }) {
  return ["too_fast", "server_full", "unavailable"].includes(reason);
}

/**
 * What a table and a tournament have in common: they ask things of a server, and list what they want done as effects.
 * @template Saved what is stored of it
 */
export class Requester {
  /** The id of the server's store, from its welcome. @type {string | undefined} */
  store;
  /** @type {({ send: Request } | { save: Saved } | { forget: Saved })[]} */
  effects = [];
  /**
   * The latest request of each `id`. One that was put off has a `retryAt`, and a `delay` if the player should know why.
   * @type {Map<number, { request: Request, retryAt?: number, delay?: string }>}
   */
  unanswered = new Map();

  /** Why the server has put off a request, which is being sent again. */
  get delay() {
    return [...this.unanswered.values()].find((it) => it.delay !== undefined)?.delay;
  }

  /** Sends a request whose answer is not awaited. @param {Request} request */
  send(request) {
    this.effects.push({ send: request });
  }

  /** @param {number} id @param {Request} request */
  request(id, request) {
    this.unanswered.set(id, { request });
    this.send({ ...request, id });
  }

  /** Has a request sent again in a while. @param {number} id @param {number} now @param {string} [delay] */
  putOff(id, now, delay) {
    const asked = this.unanswered.get(id);
    if (!asked) return;
    asked.retryAt = now + RETRY_AFTER;
    asked.delay = delay ?? asked.delay;
  }

  /** @param {number} now */
  sendRetries(now) {
    for (const [id, asked] of this.unanswered) {
      if ((asked.retryAt ?? Infinity) > now) continue;
      asked.retryAt = undefined;
      this.send({ ...asked.request, id });
    }
  }
}
