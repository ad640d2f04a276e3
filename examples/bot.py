"""A Missile Crisis player for every rule set. It sails the shortest way, and fires when that costs the other more.

pip install websockets
python bot.py ws://localhost:1962/ws          # opens a listed game, and prints its code
python bot.py ws://localhost:1962/ws KQ7M2X   # joins that game, or plays in that tournament to its end
python bot.py ws://localhost:1962/ws --rules islands --computer hard --matches 100
"""

import argparse
import json
import math
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

Json = dict[str, Any]
Square = tuple[int, int]

LEVELS = {"classic": (1, 3), "missiles": (4, 6), "islands": (6, 8)}  # the usual ones
STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
PAUSE_SECONDS = 0.01  # keeps within a server's usual --max-rate
LATER = ("too_fast", "server_full", "unavailable")  # the same request may succeed after a wait
RETRY_SECONDS = 2
MATCHES_AT_ONCE = 25


class Level:
    """The open water and the ships. The server says what is legal, so no rule is needed here."""

    def __init__(self, started: Json, goal: str) -> None:
        rows, level = enumerate(started["board"]), started["level"]
        self.water = {(r, c) for r, row in rows for c, square in enumerate(row) if square == "~"}
        self.ships: list[Square] = [(row, column) for row, column in started["carriers"]]
        beyond = 1 if goal == "crossing" else 0
        self.goals = [(level + beyond, level + 1), (level - beyond, level + 1)]

    def route(self, seat: int, start: Square, closed: Square | None = None) -> list[Square]:
        """A shortest way from `start` to the goal, with both ends."""
        routes, seen = [[start]], {start, closed}
        for route in routes:
            row, column = route[-1]
            if route[-1] == self.goals[seat]:
                return route
            for down, right in STEPS.values():
                if (square := (row + down, column + right)) in self.water and square not in seen:
                    seen.add(square)
                    routes.append([*route, square])
        return []

    def choose(self, awaited: Json) -> Json:
        """Change this to make a better bot."""
        me, other = awaited["seat"], 1 - awaited["seat"]
        if "protected" in awaited:
            theirs = self.route(other, self.ships[other])
            targets = [square for square in theirs if list(square) not in awaited["protected"]]
            lengths = {square: len(self.route(other, self.ships[other], square)) for square in targets}
            if lengths and max(lengths.values()) >= len(theirs) + 2:
                return {"type": "launch", "target": max(lengths, key=lengths.__getitem__)}

        def moves_left(direction: str) -> int:
            (row, column), (down, right) = self.ships[me], STEPS[direction]
            return len(self.route(me, (row + down, column + right)))

        return {"type": "move", "direction": min(awaited["directions"], key=moves_left)}


def send(socket: ClientConnection, request: Json) -> Json:
    time.sleep(PAUSE_SECONDS)
    socket.send(json.dumps(request))
    return request


def play(url: str, entry: Json) -> float:
    """Enters a room with the request `entry`, and plays its match: 1 for a win, and 0.5 for a draw."""
    with connect(url) as socket:
        last = send(socket, {"type": "hello", "protocol": 1, "name": "Bot", "rules": list(LEVELS)})
        seat = -1
        agreed: Json = {}
        player = None  # in a tournament
        while True:
            message: Json = json.loads(socket.recv())
            match message:
                case {"type": "welcome"}:
                    last = send(socket, entry)
                case {"type": "seated"}:
                    seat = message["seat"]
                    if "opponent" not in entry:
                        print(f"In room {message['room']}", flush=True)
                case {"type": "snapshot", "phase": "agreeing", "players": [host, _]}:
                    agreed = host.get("proposal", message["terms"])
                    last = send(socket, {"type": "agree", "terms": agreed})
                case {"type": "proposed", "terms": terms} if message["seat"] != seat and terms != agreed:
                    agreed = terms
                    last = send(socket, {"type": "agree", "terms": agreed})
                case {"type": "vacated"}:
                    agreed = {}
                case {"type": "proposed", "terms": terms} if message["seat"] == seat:
                    goal = terms["goal"]
                case {"type": "level_started"}:
                    level = Level(message, goal)
                case {"type": "moved", "to": [row, column]}:
                    level.ships[message["seat"]] = (row, column)
                case {"type": "launched", "target": [row, column]}:
                    level.water.remove((row, column))
                case {"type": "refused", "tournament": code}:
                    last = send(socket, {"type": "enter", "tournament": code})
                case {"type": "entered", "player": player}:
                    last = send(socket, {"type": "ready"})
                case {"type": "finished"} if player:
                    last = send(socket, {"type": "ready"})
                case {"type": "standings", "phase": "finished"}:
                    return float(
                        any(row["player"] == player and row["rank"] == 1 for row in message["players"])
                    )
                case {"type": "standings", "game": "mastermind"}:
                    sys.exit("I do not play Mastermind.")
                case {"type": "removed"}:
                    sys.exit("The organiser has removed me.")
                case {"type": "finished"}:
                    return float(message["winner"] == seat) if "winner" in message else 0.5
                case {"type": "refused"} if message["reason"] in LATER:
                    print(f"{message['message']} Trying again.", file=sys.stderr, flush=True)
                    time.sleep(RETRY_SECONDS)
                    send(socket, last)
                # These two mean only that the game moved on while a request was on its way.
                case {"type": "refused"} if (
                    message["reason"] not in ("stale", "not_now") or last["type"] == "enter"
                ):
                    sys.exit(message["message"])
            if (awaited := message.get("next")) and awaited["seat"] == seat:
                action = {"type": "roll"} if awaited["action"] == "roll" else level.choose(awaited)
                last = send(socket, {**action, "after": message["seq"]})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("url")
    parser.add_argument("code", nargs="?", help="a game or a tournament to join")
    parser.add_argument("--rules", choices=LEVELS, default="classic")
    parser.add_argument(
        "--computer", choices=["easy", "normal", "hard", "expert"], help="play it, with no pauses"
    )
    parser.add_argument("--matches", type=int, default=100, help="against the computer (default: 100)")
    flags = parser.parse_args()
    if flags.matches < 2:
        parser.error("--matches must be 2 or more, for the score to have an error")

    first, last = LEVELS[flags.rules]
    create = {
        "type": "create",
        "game": "missile_crisis",
        "terms": {"from": first, "to": last, "rules": flags.rules},
    }
    if flags.code or not flags.computer:
        entry = {"type": "join", "room": flags.code} if flags.code else {**create, "listed": True}
        print("I won." if play(flags.url, entry) == 1 else "I did not win.")
        return
    entry = {**create, "opponent": "computer", "strength": flags.computer, "pauses": False}
    with ThreadPoolExecutor(MATCHES_AT_ONCE) as threads:
        scores = list(threads.map(lambda _: play(flags.url, entry), range(flags.matches)))
    error = statistics.stdev(scores) / math.sqrt(len(scores))
    print(
        f"I scored {statistics.mean(scores):.1%} in {len(scores)} matches, with a standard error of {error:.1%}."
    )


if __name__ == "__main__":
    try:
        main()
    except (OSError, WebSocketException) as why:
        sys.exit(f"No connection: {why}")
