// A match in play, or at its end.

/** @import { RaceRoom, Seat, Throw } from "../protocol.js" */
/** @import { Sitting } from "../sitting.js" */
import { el } from "../browser/dom.js";
import { Helm } from "../helm.js";
import { claim } from "../table/actions.js";
import { SEATS } from "../table/room.js";
import { count, LETTERS, nameOf, span, wins } from "../words.js";
import { picture, rocket } from "./art.js";
import { boardView } from "./board.js";
import { controls } from "./controls.js";
import { raceEnding } from "./ending.js";
import { button } from "./parts.js";
import { boardInWords, raceStatus } from "./status.js";

const THROWS_SHOWN = 6;
const URGENT = 5000;

/** @param {Sitting} sitting @param {RaceRoom} live @param {number} now */
export function raceView(sitting, live, now) {
  const { table, scene } = sitting;
  const { moment, missile } = scene;
  const [room, throws] = [moment?.room ?? live, moment?.throws ?? table.transcript.lastThrows()];
  const helm = new Helm(table, scene, now);
  const [status, tone] = raceStatus(helm, room);
  const cheer = moment && `★ ${wins(room, moment.winner, table.seat)} level ${room.level}! ★`;
  const claimButton =
    table.mayClaim(now) &&
    button("Claim the win", () => claim(table, now), { class: "primary", shortcut: "C" });
  return [
    el(
      "div.players",
      {},
      SEATS.map((seat) => playerCard(sitting, room, seat, throws, now)),
    ),
    el(
      "div.stage",
      {},
      boardView(room, boardInWords(room, table.seat), { helm, missile }),
      moment && el("p.cheer", { class: `seat${moment.winner}` }, cheer),
    ),
    !room.result && el("div.status", {}, el("p", { class: tone, role: "status" }, status), claimButton),
    room.result ? raceEnding(sitting, room, room.result) : controls(helm, room, throws.at(-1)),
  ];
}

/**
 * @param {Sitting} sitting @param {RaceRoom} room @param {Seat} seat @param {Throw[]} throws
 * @param {number} now
 */
function playerCard({ table }, room, seat, throws, now) {
  const isAwaited = room.next?.seat === seat;
  const own = throws.filter((it) => it.seat === seat).slice(-THROWS_SHOWN);
  const dice = own.map((it) => el("span", { class: it.die === 6 && !room.missiles && "gold" }, it.die));
  const [since, left] = [table.awaySince[seat], room.missiles?.[seat]];
  const clock = isAwaited && table.turnEnds !== undefined ? table.turnEnds - now : undefined;
  return el(
    "section.player",
    { class: `seat${seat} ${isAwaited ? "awaited" : ""}` },
    el("span.chip", { "aria-hidden": true }, LETTERS[seat]),
    el("span.name", {}, el("bdi", {}, nameOf(room, seat)), seat === table.seat && el("span", {}, " (you)")),
    el(
      "span.score",
      { role: "img", "aria-label": `${count(room.score[seat], "level")} won` },
      room.score[seat],
    ),
    el(
      "span.facts",
      {},
      since === undefined
        ? el("span.throws", { "aria-hidden": true }, dice)
        : el("span.throws.alarm", {}, `away ${span(now - since)}`),
      clock !== undefined &&
        el("span", { role: "timer", class: clock < URGENT ? "alarm" : "bright" }, span(clock)),
      left !== undefined &&
        el("span.stock", { role: "img", "aria-label": count(left, "missile") }, picture("", rocket()), left),
    ),
  );
}
