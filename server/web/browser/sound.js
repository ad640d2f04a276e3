// Short sounds, each a few notes of one oscillator.

import { storedSwitch, storeSwitch } from "#browser/storage.js";

/** @typedef {[start: number, length: number, hertz: number, glideTo?: number]} Note Times are in seconds. */

/** Notes of one length, one after another. @param {number} step @param {number[]} pitches @returns {Note[]} */
const tune = (step, ...pitches) => pitches.map((hertz, place) => [place * step, 2 * step, hertz]);

/** @satisfies {Record<string, [wave: OscillatorType, volume: number, notes: Note[]]>} */
const SOUNDS = {
  throw: ["triangle", 0.12, [0, 0.05, 0.12].map((start) => [start, 0.03, 520 - 900 * start, 140])],
  launch: [
    "sawtooth",
    0.09,
    [
      [0, 0.4, 220, 1100],
      [0.42, 0.45, 130, 30],
    ],
  ],
  turn: ["sine", 0.16, tune(0.08, 659, 880)],
  friend: ["sine", 0.2, tune(0.11, 523, 659, 784)],
  hurry: ["square", 0.06, [[0, 0.07, 1175]]],
  level: ["triangle", 0.2, tune(0.09, 587, 784, 988)],
  win: ["triangle", 0.24, tune(0.13, 523, 659, 784, 1047, 784, 1047)],
  loss: ["triangle", 0.2, tune(0.2, 440, 392, 330)],
};
/** @typedef {keyof typeof SOUNDS} Sound */

/** @type {AudioContext | undefined} */
let audio;
let isOn = storedSwitch("sound");

export const isSoundOn = () => isOn;

export function toggleSound() {
  isOn = !isOn;
  storeSwitch("sound", isOn);
  allowSound();
}

/** Follows a change that another tab has made. */
export function readSound() {
  isOn = storedSwitch("sound");
}

/** Handles a tap or a key, which is the only time that a browser lets sound begin. */
export function allowSound() {
  if (!isOn || audio?.state === "running") return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
}

/** @param {Sound} sound */
export function play(sound) {
  // A suspended context would keep the notes, and play them all at the next tap.
  if (!isOn || audio?.state !== "running") return;
  const [type, volume, notes] = SOUNDS[sound];
  for (const [start, length, frequency, glideTo = frequency] of notes) {
    const begins = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type, frequency });
    const fader = new GainNode(audio, { gain: 0 });
    tone.frequency.setValueAtTime(frequency, begins).exponentialRampToValueAtTime(glideTo, begins + length);
    fader.gain.setValueAtTime(0, begins).linearRampToValueAtTime(volume, begins + 0.005);
    fader.gain.exponentialRampToValueAtTime(0.001, begins + length);
    tone.connect(fader).connect(audio.destination);
    tone.start(begins);
    tone.stop(begins + length);
  }
}
