// A line that is shown for a few seconds.

const NOTE_LASTS = 5000;

export class Notes {
  /** @type {{ text: string, until: number } | undefined} */
  note;

  /** @param {string | undefined} text @param {number} now */
  showNote(text, now) {
    if (text) this.note = { text, until: now + NOTE_LASTS };
  }

  /** @param {number} now */
  dropOldNote(now) {
    if (this.note && this.note.until <= now) this.note = undefined;
  }
}
