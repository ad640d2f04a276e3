// A Missile Crisis bot. It reads a question on a line, and prints its answer on a line.
function choose(question) {
  // A square is [row, column]. `you` and `other` each have a ship, a goal, missiles and a route.
  const targets = question.targets; // every square that a missile may hit now
  const seed = question.seed; // a random number, so that a league can be repeated
  if (targets.length > 0 && seed % 7 === 0) {
    // Try this first: aim at a target that is in question.other.route. Compare squares with String(a) === String(b).
    return { launch: targets[(seed / 7) % targets.length] };
  }
  // `onward` is the shortest way to the goal. `directions` has every legal way.
  return { sail: question.onward };
}

require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const question = JSON.parse(line);
  if (question.game !== "missile_crisis") throw "This bot does not play Mastermind.";
  // Only answers go to standard output. For your notes: console.error("hello")
  console.log(JSON.stringify(choose(question)));
});
