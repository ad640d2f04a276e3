"""A Missile Crisis player that accepts any classic terms and sails straight.

pip install websockets
python bot.py ws://localhost:1962/ws          # opens a listed game, and prints its code
python bot.py ws://localhost:1962/ws KQ7M2X   # joins that game
"""

import json
import sys
import time
from typing import Any

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

Json = dict[str, Any]

FORWARD = ("D", "U")  # for each seat
PAUSE_SECONDS = 0.02  # keeps within a server's usual --max-rate
LATER = ("too_fast", "server_full", "unavailable")  # the same request may succeed after a wait
RETRY_SECONDS = 2


def send(socket: ClientConnection, **request: object) -> Json:
    time.sleep(PAUSE_SECONDS)
    socket.send(json.dumps(request))
    return request


def act(socket: ClientConnection, awaited: Json, after: int) -> Json:
    """The server says what is awaited and what is legal, so no rule is needed here."""
    if awaited["action"] == "roll":
        return send(socket, type="roll", after=after)
    forward, legal = FORWARD[awaited["seat"]], awaited["directions"]
    return send(socket, type="move", after=after, direction=forward if forward in legal else legal[0])


def play(socket: ClientConnection, room: str | None) -> str:
    last = send(socket, type="hello", protocol=1, name="Bot")
    seat, proposed = None, None
    while True:
        message: Json = json.loads(socket.recv())
        match message:
            case {"type": "welcome"} if room:
                last = send(socket, type="join", room=room)
            case {"type": "welcome"}:
                last = send(
                    socket, type="create", game="missile_crisis", terms={"from": 1, "to": 3}, listed=True
                )
            case {"type": "seated"}:
                seat = message["seat"]
                print(f"In room {message['room']}", flush=True)
            case {"type": "snapshot", "phase": "agreeing", "players": [host, _]}:
                proposed = host.get("proposal", message["terms"])
                last = send(socket, type="agree", terms=proposed)
            case {"type": "proposed", "terms": terms} if message["seat"] != seat and terms != proposed:
                proposed = terms
                last = send(socket, type="agree", terms=proposed)
            case {"type": "vacated"}:
                proposed = None
            case {"next": awaited} if awaited["seat"] == seat:
                last = act(socket, awaited, message["seq"])
            case {"type": "finished"}:
                return "I won." if message.get("winner") == seat else "I did not win."
            case {"type": "refused"} if message["reason"] in LATER:
                print(f"{message['message']} Trying again.", file=sys.stderr, flush=True)
                time.sleep(RETRY_SECONDS)
                send(socket, **last)
            # These two mean only that the game moved on while a request was on its way.
            case {"type": "refused"} if message["reason"] not in ("stale", "not_now"):
                sys.exit(message["message"])


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    try:
        with connect(sys.argv[1]) as connection:
            print(play(connection, sys.argv[2] if len(sys.argv) == 3 else None))
    except (OSError, WebSocketException) as why:
        sys.exit(f"No connection: {why}")
