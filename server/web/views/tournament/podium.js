// The end of a tournament. Its places are revealed from the third to the first.

/** @import { Standings } from "#protocol/types.js" */
import { el, unspoken } from "#browser/dom.js";
import { say } from "#protocol/words.js";
import { shownName } from "#ui/names.js";
import { describeTiebreak } from "#ui/standings.js";
import { picture, star, trophy } from "#views/art.js";
import { nameTag } from "#views/parts.js";

const NAMES_ON_A_STEP = 5;
const PIECES = 60;

/** It is spread by steps of the golden ratio, which looks like chance. */
const CONFETTI = el(
  "div.confetti",
  Array.from({ length: PIECES }, (_, n) => el("i", { "--across": (n * 0.618) % 1, "--late": n / PIECES })),
);

/** The podium. Those who share a rank share a step. @param {Standings} standings */
export function podiumView(standings) {
  const step = (/** @type {number} */ rank) => {
    const tied = standings.players.filter((it) => it.rank === rank && it.points > 0);
    const named = tied.slice(0, tied.length > NAMES_ON_A_STEP + 1 ? NAMES_ON_A_STEP : undefined);
    if (tied.length === 0) return unspoken(`li.step${rank}.empty`, el("div.step"));
    const isSplit = standings.players.some((it) => it.points === tied[0].points && it.rank !== rank);
    const names = named.map((it) => shownName(it.name));
    const letters = Math.max(...names[0].split(" ").map((word) => word.length));
    return el(
      `li.step${rank}`,
      { class: tied.length > 1 && "shared", "--letters": letters },
      picture(rank === 1 ? trophy() : star()),
      names.map((name) => nameTag(name)),
      tied.length > named.length &&
        el("span.dim", say("standings-more", { count: tied.length - named.length })),
      el(
        "div.step",
        el("b", rank),
        el("span", say("standings-points", { count: tied[0].points })),
        isSplit && el("small", describeTiebreak(tied[0], standings)),
      ),
    );
  };
  return standings.players.some((it) => it.points > 0)
    ? el(
        "div.ceremony",
        el("ol.podium", { "aria-label": say("podium-title") }, [1, 2, 3].map(step)),
        CONFETTI,
      )
    : el("p.lead.dim", say("podium-empty"));
}
