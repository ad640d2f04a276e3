"""What is captured. A replay starts again until chance repeats itself, so none has more than two throws."""

import asyncio
import json

from recorder import Json, Recorder, User

FAIR = "the dice were fair"
# Longer than the server waits before it counts the spectators.
COUNT_SECONDS = 0.6


class Unlucky(Exception):
    """The dice or the code did not suit the scenario, so it starts again."""


def need(is_lucky: bool) -> None:
    if not is_lucky:
        raise Unlucky


async def two_players(recorder: Recorder, flags: str) -> tuple[User, User]:
    ada = await recorder.user("Ada", f"host --server SERVER {flags}")
    await ada.sees("The invite is")
    bob = await recorder.user("Bob", f"join SERVER/{recorder.last('seated')['room']}")
    await bob.answers("Play level")
    await recorder.settle()
    await ada.answers("Play level")
    return ada, bob


async def throw(recorder: Recorder, user: User) -> int:
    await user.answers("Your throw")
    await user.sees("You threw")
    return int(recorder.last("rolled")["die"])


async def finish(*users: User) -> None:
    for user in users:
        await user.sees(FAIR)
    for user in users:
        await user.quits()


async def classic(recorder: Recorder) -> None:
    ada, bob = await two_players(recorder, "--levels 1 --clock 600")
    need(await throw(recorder, ada) != 6)
    need(await throw(recorder, bob) == 6)
    await bob.answers("You may go", "up")
    await ada.sees("Bob wins the match")
    await finish(ada, bob)


async def missiles(recorder: Recorder) -> None:
    ada, bob = await two_players(recorder, "--levels 4 --rules missiles --goal crossing")
    need(await throw(recorder, ada) >= 3)
    await ada.answers("You may go", "launch 6 5")
    await bob.sees("closed row 6, column 5")
    need(await throw(recorder, bob) >= 3)
    await bob.answers("You may go", "up")
    await bob.answers("You may go", "left")
    await ada.answers("Your throw", "resign")
    await finish(ada, bob)


async def mastermind(recorder: Recorder) -> None:
    ada = await recorder.user("Ada", "mastermind --server SERVER --difficulty 2")
    await ada.answers("The invite is", "1 2")
    await ada.sees("Turn 1, 1 2")
    need(recorder.last("guessed")["misplaced"] == 2)
    ada.types("2 1")
    await ada.sees("You found the code in 2 turns")
    await ada.quits()


async def computer(recorder: Recorder) -> None:
    ada = await recorder.user("Ada", "host --server SERVER --computer hard --levels 1")
    await ada.answers("Play level")
    need(await throw(recorder, ada) != 6)
    await ada.sees("Hard computer threw")
    need(recorder.last("rolled")["die"] == 6)
    await finish(ada)


async def lobby(recorder: Recorder) -> None:
    ada = await recorder.user("Ada", "host --server SERVER --listed --rules missiles")
    await ada.sees("It is listed")
    bob = await recorder.user("Bob", "join SERVER")
    await bob.answers("Join Ada", "1")
    await bob.answers("Play levels 4 to 6", "5")
    await ada.answers("Play level 5", "say good luck")
    await bob.sees("Ada: Good luck!")
    await bob.quits()
    await ada.quits()


async def quick_match(recorder: Recorder) -> None:
    ada = await recorder.user("Ada", "quick SERVER")
    await ada.sees("Looking for someone")
    bob = await recorder.user("Bob", "quick SERVER")
    await bob.sees("20 seconds a turn")
    await ada.sees("Bob joined")
    await ada.quits()
    await bob.quits()


async def watching(recorder: Recorder) -> None:
    ada, bob = await two_players(recorder, "--levels 2")
    need(await throw(recorder, ada) == 6)
    cy = await recorder.user("Cy", f"watch SERVER/{recorder.last('seated')['room']}")
    await cy.sees("Ada sails A")
    await asyncio.sleep(COUNT_SECONDS)
    cy.types("say wow")
    await ada.answers("Wow!", "down")
    await bob.answers("Your throw", "resign")
    await cy.sees("adds up")
    await finish(ada, bob)
    await cy.quits()


async def resuming(recorder: Recorder) -> None:
    ada, bob = await two_players(recorder, "--levels 2")
    need(await throw(recorder, ada) != 6)
    await ada.crashes()
    await bob.sees("Ada is away")
    await ada.runs("host --server SERVER --levels 2")
    await ada.sees("This is your saved game")
    await bob.answers("Ada is back", "resign")
    await finish(ada, bob)


async def rematch(recorder: Recorder) -> None:
    ada, bob = await two_players(recorder, "--levels 1-2")
    await ada.answers("Your throw", "resign")
    await ada.answers("Play again?", "yes")
    await bob.answers("Ada wants to play again", "yes")
    await bob.answers("Your throw", "resign")
    await ada.sees("Matches won: Bob 1, Ada 1")
    await bob.sees("Matches won: Bob 1, Ada 1")
    await ada.quits()
    await bob.quits()


async def refusals(recorder: Recorder) -> None:
    cy = await recorder.user("Cy", "join SERVER/KQ7M2X")
    await cy.sees("No game has that code")
    await cy.quits()

    ada, bob = await two_players(recorder, "--levels 4 --rules missiles")
    await ada.sees("Your throw")
    await bob.crashes()
    await ada.sees("Bob is away")
    room = recorder.last("seated")["room"]
    race = {"type": "create", "game": "missile_crisis"}
    requests: list[Json] = [
        {"type": "hello", "protocol": 1, "name": "Di"},
        {"type": "ping"},
        {"type": "dance", "id": 7},
        {"type": "resign"},
        {"type": "watch", "room": room},
        race | {"terms": {"from": 0, "to": 3}},
        race | {"terms": {"from": 1, "to": 3, "rules": "chess"}},
        race | {"terms": {"from": 1, "to": 3}, "pledge": "no hex"},
        {"type": "create", "game": "mastermind", "terms": {"length": 4, "symbols": 6}},
        {"type": "guess", "after": 0, "code": [1, 2]},
        {"type": "guess", "after": 9, "code": [1, 2, 3, 4]},
    ]
    hello = {"type": "hello", "protocol": 1, "name": "Ed", "rules": ["classic", "missiles"]}
    late: list[Json] = [
        hello,
        {"type": "join", "room": room},
        {"type": "resume", "room": room, "token": "0" * 64},
        {"type": "resume", "room": room, "token": recorder.last("seated")["token"]},
        {"type": "roll", "after": 4},
        {"type": "claim"},
    ]
    for script in [requests, late, [hello | {"protocol": 99}], [hello | {"name": " "}]]:
        bot = await recorder.bot("bot")
        for request in script:
            await bot.send(json.dumps(request))
            await recorder.settle()


ALL = [classic, missiles, mastermind, computer, lobby, quick_match, watching, resuming, rematch, refusals]
