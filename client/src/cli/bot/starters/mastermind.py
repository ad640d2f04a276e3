# A Mastermind bot. It reads a question on a line, and prints its answer on a line.
import json
import random
import sys


def fits(code, guess):
    # Could the secret be this code? Try this first: check guess["misplaced"] too.
    return sum(a == b for a, b in zip(code, guess["code"])) == guess["exact"]


for line in sys.stdin:
    question = json.loads(line)
    assert question["game"] == "mastermind", "Run this bot with --game mastermind."
    random.seed(question["seed"])  # so that a league can be repeated
    for attempt in range(10000):
        code = random.choices(range(1, question["symbols"] + 1), k=question["length"])
        if all(fits(code, guess) for guess in question["guesses"]):
            break
    # Only answers go to standard output. For your notes: print("hello", file=sys.stderr)
    print(json.dumps({"guess": code}), flush=True)
