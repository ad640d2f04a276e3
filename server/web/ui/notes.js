// Lines that are shown for a few seconds: a screen's note, and the phrases that people say.

const NOTE_LASTS = 5000;
const PHRASE_LASTS = 6000;
const MOST_SHOWN = 3;
const MOST_KEPT = 12;

export class Notes {
  /** @type {{ text: string, until?: number } | undefined} */
  note;

  /** @param {string | undefined} text */
  showNote(text) {
    if (text) this.note = { text };
  }

  /** Starts the time of a new note, and drops one whose time is up. @param {number} now */
  dropOldNote(now) {
    if (!this.note) return;
    this.note.until ??= now + NOTE_LASTS;
    if (this.note.until <= now) this.note = undefined;
  }
}

/** Each phrase has its own time in sight, which nothing cuts short. */
export class Talk {
  /** @type {{ number: number, text: string, until?: number }[]} */
  #phrases = [];
  #heard = 0;

  get shown() {
    return this.#phrases.slice(0, MOST_SHOWN);
  }

  /** @param {string | undefined} text */
  add(text) {
    if (text && this.#phrases.length < MOST_KEPT) this.#phrases.push({ number: this.#heard++, text });
  }

  /** Drops those whose time is up, and starts the time of those that come into sight. @param {number} now */
  tick(now) {
    this.#phrases = this.#phrases.filter((it) => (it.until ?? Infinity) > now);
    for (const phrase of this.shown) phrase.until ??= now + PHRASE_LASTS;
  }
}
