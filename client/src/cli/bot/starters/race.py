# A Missile Crisis bot. It reads a question on a line, and prints its answer on a line.
import json
import sys


def choose(question):
    # A square is [row, column]. "you" and "other" each have a ship, a goal, missiles and a route.
    targets = question["targets"]  # every square that a missile may hit now
    seed = question["seed"]  # a random number, so that a league can be repeated
    if targets and seed % 7 == 0:
        # Try this first: aim at a target that is in question["other"]["route"].
        return {"launch": targets[seed // 7 % len(targets)]}
    # "onward" is the shortest way to the goal. "directions" has every legal way.
    return {"sail": question["onward"]}


for line in sys.stdin:
    question = json.loads(line)
    assert question["game"] == "missile_crisis", "This bot does not play Mastermind."
    # Only answers go to standard output. For your notes: print("hello", file=sys.stderr)
    print(json.dumps(choose(question)), flush=True)
