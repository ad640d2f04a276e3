// The line under a race's board, which says what to do, and the board in words.

/** @import { Controls } from "../ui/controls.js" */
/** @import { Next, RaceRoom, Seat } from "../protocol/types.js" */
import { carrierOf, CLOSED, SEATS, squaresOf } from "../table/room.js";
import { count, nameOf, describeSquare, describeDirections } from "../ui/text.js";
import { goalOf } from "./board.js";

/** @param {Controls} controls @param {RaceRoom} room @returns {[text: string, tone: string]} */
export function raceStatus(controls, room) {
  const { table, ui } = controls;
  const { next } = room;
  if (!next || ui.wonLevel) return ["", "dim"];
  if (table.link !== "up") return ["Waiting for the connection…", "dim"];
  if (ui.aim) {
    const square = describeSquare(ui.aim);
    return controls.mayLaunch
      ? [`Point at the water to close, then launch. Now: ${square}.`, "gold"]
      : [`You cannot hit ${square}.`, "dim"];
  }
  const [name, tone] = [nameOf(room, next.seat), `seat${next.seat}`];
  if (next.seat === table.seat && next.directions) return [ownMove(next), "gold"];
  if (table.mayClaim(controls.now)) return ["The other player is still away.", "gold"];
  if (table.awaySince[next.seat] !== undefined)
    return [`${name} is away.${table.savedSeat ? " After a minute you can claim the win." : ""}`, "dim"];
  if (next.directions) return [next.orders ? `${name} is giving orders.` : `${name} has a six!`, tone];
  if (table.isAuto) return ["Throwing for you…", "dim"];
  return next.seat === table.seat ? ["Your turn. Throw the die!", tone] : [`${name} to throw.`, "dim"];
}

/** @param {Next} next */
function ownMove({ orders, directions = [], protected: protectedSquares }) {
  const missile = protectedSquares ? ", or use a missile" : "";
  return `${orders ? `You have ${count(orders, "order")}.` : "A six!"} Sail ${describeDirections(directions)}${missile}.`;
}

/** @param {RaceRoom} room @param {Seat | undefined} me */
export function describeBoard(room, me) {
  const ships = SEATS.map((seat) => {
    const [at, goal] = [carrierOf(room, seat), goalOf(room, seat)].map(describeSquare);
    return `${seat === me ? "Your" : `${nameOf(room, seat)}'s`} ship is at ${at}, with its star at ${goal}.`;
  });
  const closed = squaresOf(room.board, CLOSED).map(describeSquare).join("; ");
  return `A sea of ${room.board.length} rows. ${ships.join(" ")}${closed && ` Closed water: ${closed}.`}`;
}
