// A Mastermind bot. It reads a question on a line, and prints its answer on a line.
function fits(code, guess) {
  // Could the secret be this code? Try this first: check guess.misplaced too.
  return code.filter((number, place) => number === guess.code[place]).length === guess.exact;
}

require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const question = JSON.parse(line);
  if (question.game !== "mastermind") throw "Run this bot with --game mastermind.";
  let seed = question.seed; // Math.random has no seed, so a league could not be repeated with it.
  const random = () => (seed = (seed * 1664525 + 1013904223) % 2 ** 32) / 2 ** 32;
  let code;
  for (let attempt = 0; attempt < 10000; attempt++) {
    code = Array.from({ length: question.length }, () => 1 + Math.floor(random() * question.symbols));
    if (question.guesses.every((guess) => fits(code, guess))) break;
  }
  // Only answers go to standard output. For your notes: console.error("hello")
  console.log(JSON.stringify({ guess: code }));
});
