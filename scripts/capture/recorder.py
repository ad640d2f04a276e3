"""Runs a release's programs on loopback, and writes down all that passes between them and their users."""

import asyncio
import contextlib
import json
import os
import tempfile
from asyncio.subprocess import DEVNULL, PIPE, STDOUT, Process
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

Json = dict[str, Any]

PATIENCE_SECONDS = 20
# Requests go one at a time, this far apart, so that each is followed by all that it caused.
GAP_SECONDS = 0.08


class Recorder:
    def __init__(self, programs: Path, stack: contextlib.AsyncExitStack) -> None:
        self.programs, self.stack = programs, stack
        self.folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        self.entries: list[Json] = []
        self.one_at_a_time = asyncio.Lock()
        self.sockets = 0
        self.url = ""

    async def start_server(self) -> None:
        flags = ["--listen", "127.0.0.1:0", "--data", str(self.folder / "data"), "--max-rate", "0"]
        server = await self.spawn("missile-crisis-server", flags, stderr=DEVNULL)
        assert server.stdout
        self.url = (await server.stdout.readline()).decode().split()[-1]

    async def spawn(self, program: str, arguments: list[str], **options: Any) -> Process:
        process = await asyncio.create_subprocess_exec(
            self.programs / program, *arguments, stdin=PIPE, stdout=PIPE, **options
        )
        self.stack.push_async_callback(kill, process)
        return process

    async def proxy(self, who: str) -> str:
        """An address that leads to the server, and whose traffic is recorded as this user's."""

        async def relay(client: ServerConnection) -> None:
            self.sockets += 1
            label = {"who": who, "socket": self.sockets}
            async with connect(self.url, proxy=None, max_size=None) as server:
                answers = asyncio.create_task(self.relay_answers(label, server, client))
                async for text in messages(client):
                    async with self.one_at_a_time:
                        self.entries.append(label | {"sends": json.loads(text)})
                        await server.send(text)
                        await asyncio.sleep(GAP_SECONDS)
                async with self.one_at_a_time:
                    self.entries.append(label | {"closes": True})
                    answers.cancel()
                    await server.close()
                    await asyncio.sleep(GAP_SECONDS)

        listener = await self.stack.enter_async_context(serve(relay, "127.0.0.1", 0))
        return f"127.0.0.1:{next(iter(listener.sockets)).getsockname()[1]}"

    async def relay_answers(self, label: Json, server: ClientConnection, client: ServerConnection) -> None:
        async for text in messages(server):
            self.entries.append(label | {"hears": json.loads(text)})
            with contextlib.suppress(ConnectionClosed):
                await client.send(text)

    async def user(self, name: str, command: str) -> "User":
        user = User(self, name, await self.proxy(name))
        await user.runs(command)
        return user

    async def bot(self, name: str) -> ClientConnection:
        """A bare socket, for requests that the terminal client would never make."""
        url = f"ws://{await self.proxy(name)}/ws"
        return await self.stack.enter_async_context(connect(url, proxy=None, max_size=None))

    def last(self, kind: str) -> Json:
        """The latest message of this type that anyone heard."""
        heard: list[Json] = [entry["hears"] for entry in self.entries if "hears" in entry]
        return next(message for message in reversed(heard) if message["type"] == kind)

    async def settle(self) -> None:
        """Waits until the requests that are on their way have been answered."""
        await asyncio.sleep(GAP_SECONDS)
        async with self.one_at_a_time:
            pass


class User:
    """Someone at the terminal client, in plain mode."""

    def __init__(self, recorder: Recorder, name: str, address: str) -> None:
        self.recorder, self.name, self.address = recorder, name, address

    async def runs(self, command: str) -> None:
        """`SERVER` stands for the server's address."""
        arguments = [*command.split(), "--plain", "--name", self.name]
        self.note(runs=arguments)
        arguments = [word.replace("SERVER", self.address) for word in arguments]
        variables = os.environ | {"MISSILE_CRISIS_HOME": str(self.recorder.folder / self.name)}
        self.process = await self.recorder.spawn("missile-crisis", arguments, stderr=STDOUT, env=variables)

    async def sees(self, words: str) -> None:
        assert self.process.stdout
        await asyncio.wait_for(self.process.stdout.readuntil(words.encode()), PATIENCE_SECONDS)
        await self.recorder.settle()
        self.note(sees=words)

    def types(self, line: str) -> None:
        assert self.process.stdin
        self.note(types=line)
        self.process.stdin.write(f"{line}\n".encode())

    async def answers(self, question: str, line: str = "") -> None:
        await self.sees(question)
        self.types(line)

    async def crashes(self) -> None:
        self.note(crashes=True)
        await kill(self.process)

    async def quits(self) -> None:
        assert self.process.stdin
        self.note(ends_input=True)
        self.process.stdin.close()
        code = await asyncio.wait_for(self.process.wait(), PATIENCE_SECONDS)
        await self.recorder.settle()
        self.note(exits=code)

    def note(self, **what: object) -> None:
        self.recorder.entries.append({"who": self.name} | what)


async def messages(socket: ClientConnection | ServerConnection) -> AsyncIterator[str | bytes]:
    with contextlib.suppress(ConnectionClosed):
        async for text in socket:
            yield text


async def kill(process: Process) -> None:
    with contextlib.suppress(ProcessLookupError):
        process.kill()
    await process.wait()
