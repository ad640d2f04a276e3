"""Whole matches, which are too long for chance to repeat. They are kept as records."""

import json
import random

from recorder import Json
from websockets.asyncio.client import connect

TERMS: dict[str, Json] = {
    "classic": {"from": 1, "to": 3, "rules": "classic", "goal": "crossing"},
    "missiles": {"from": 4, "to": 7, "rules": "missiles"},
}


async def play(url: str, terms: Json) -> str:
    """Plays both seats at one keyboard, at random but mostly towards the goal."""
    async with connect(url, proxy=None, max_size=None) as socket:

        async def send(kind: str, **fields: object) -> None:
            await socket.send(json.dumps({"type": kind} | fields))

        await send("hello", protocol=1, name="Ada", rules=list(TERMS))
        await send("create", game="missile_crisis", terms=terms, opponent="keyboard")
        await send("agree", terms=terms)
        board: list[str] = []
        async for text in socket:
            message = json.loads(text)
            match message["type"]:
                case "refused":
                    raise RuntimeError(message["message"])
                case "level_started":
                    board = message["board"]
                case "launched":
                    row, column = message["target"]
                    board[row] = f"{board[row][:column]}x{board[row][column + 1 :]}"
                case "finished":
                    await send("record")
                case "record":
                    return str(message["text"])
            if "next" in message:
                await socket.send(json.dumps(choose(message["next"], board) | {"after": message["seq"]}))
    raise RuntimeError("The server closed the connection.")


def choose(awaited: Json, board: list[str]) -> Json:
    if awaited["action"] == "roll":
        return {"type": "roll"}
    if "protected" in awaited and random.random() < 0.3:
        water = [[row, at] for row, line in enumerate(board) for at, shown in enumerate(line) if shown == "~"]
        targets = [square for square in water if square not in awaited["protected"]]
        return {"type": "launch", "target": random.choice(targets)}
    onward, directions = "DU"[awaited["seat"]], awaited["directions"]
    is_straight = onward in directions and random.random() < 0.8
    return {"type": "move", "direction": onward if is_straight else random.choice(directions)}
