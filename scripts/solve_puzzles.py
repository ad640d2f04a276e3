#!/usr/bin/env python3
"""A class that solves puzzles on a server of your own, as the page does. docs/design/review.md has the figures.

Usage: scripts/solve_puzzles.py URL CHILDREN SECONDS
"""

import json
import random
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any
from urllib.request import urlopen


def child(url: str, number: int, end: float) -> list[tuple[str, float]]:
    """Solves puzzles until `end`, and gives how long each kind of answer took."""
    times: list[tuple[str, float]] = []

    def fetch(kind: str, path: str, question: object = None) -> Any:
        start = time.monotonic()
        with urlopen(f"{url}/{path}", json.dumps(question).encode() if question else None, 40) as answer:
            times.append((kind, time.monotonic() - start))
            return json.load(answer)

    dice = random.Random(number)
    skill = dice.uniform(600, 1400)
    facts: dict[str, object] = {}
    time.sleep(dice.uniform(0, 5))
    while time.monotonic() < end:
        name = fetch("report", "study", {"ask": "report", "facts": facts, "now": 0})["next"]
        puzzle = fetch("puzzle", f"puzzles/{name}")
        time.sleep(dice.uniform(3, 9))
        is_solved = dice.random() < 1 / (1 + 10 ** ((puzzle["rating"] - skill) / 400))
        advice = puzzle["best"] if is_solved else puzzle["worse"][0]
        orders = [advice[field] for field in ("order", "then") if field in advice]
        fetch("verdict", "study", {"ask": "verdict", "problem": puzzle, "orders": orders})
        attempt = {"puzzle": name, "rating": puzzle["rating"], "isSolved": is_solved, "at": len(facts)}
        facts[f"attempt/{name}"] = {"kind": "attempt", **attempt}
    return times


def main() -> None:
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    url, children, end = sys.argv[1], int(sys.argv[2]), time.monotonic() + float(sys.argv[3])
    with ThreadPoolExecutor(children) as pool:
        times = [
            it for own in pool.map(lambda number: child(url, number, end), range(children)) for it in own
        ]
    for kind in ("puzzle", "verdict", "report"):
        took = sorted(1000 * seconds for it, seconds in times if it == kind)
        median, high = took[len(took) // 2], took[len(took) * 99 // 100]
        print(
            f"{len(took)} {kind}s: median {median:.0f} ms, 99th percentile {high:.0f} ms, worst {took[-1]:.0f} ms"
        )


if __name__ == "__main__":
    main()
