"""Makes the README's moving picture, and a still, from a real match of the demo.

    target/python/bin/python scripts/film.py target/release/missile-crisis docs/match.gif docs/screen.png

It needs the font DejaVu Sans Mono. The dice are real, so each run films another match.
"""

import functools
import os
import pty
import select
import subprocess
import sys
import tempfile
import termios
import time
from collections import Counter
from collections.abc import Iterator

import pyte
from PIL import Image, ImageDraw, ImageFont
from pyte.screens import Char

COLUMNS, ROWS = 150, 47
CELL = WIDTH, HEIGHT = 6, 12
FRAME_SECONDS = 0.06
LONGEST_SECONDS = 120
# The last screen is the first with this word, and is filmed until its fireworks are over.
LAST_WORD, SECONDS_AFTER = b"Review", 4
# Blocks are drawn by hand, as a font leaves gaps between them. Each has its top and its bottom.
BLOCKS = {"▀": (0, HEIGHT // 2), "▄": (HEIGHT // 2, HEIGHT), "█": (0, HEIGHT)}


def record(program: str) -> list[bytes]:
    """What the demo writes to its terminal in the time of each frame."""
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (ROWS, COLUMNS))
    frames: list[bytes] = []
    with tempfile.TemporaryDirectory() as home:
        demo = subprocess.Popen(
            [program, "demo", "--rules", "islands"],
            stdin=theirs,
            stdout=theirs,
            env={"TERM": "xterm", "COLORTERM": "truecolor", "MISSILE_CRISIS_HOME": home},
            start_new_session=True,
        )
        end = time.monotonic() + LONGEST_SECONDS
        while (now := time.monotonic()) < end:
            frames.append(read_until(ours, now + FRAME_SECONDS))
            if LAST_WORD in frames[-1]:
                end = min(end, now + SECONDS_AFTER)
        demo.kill()
        demo.wait()
    return frames


def read_until(terminal: int, end: float) -> bytes:
    """It reads on to a pause, so that no frame is half drawn."""
    written = b""
    while select.select([terminal], [], [], max(end - time.monotonic(), 0.01))[0]:
        written += os.read(terminal, 1 << 16)
    return written


@functools.cache
def tile(cell: Char) -> Image.Image:
    ink, paper = ("black" if colour == "default" else f"#{colour}" for colour in (cell.fg, cell.bg))
    image = Image.new("RGB", CELL, paper)
    if cell.data in BLOCKS:
        top, bottom = BLOCKS[cell.data]
        image.paste(ink, (0, top, WIDTH, bottom))
    else:
        font = ImageFont.truetype("DejaVuSansMono-Bold.ttf" if cell.bold else "DejaVuSansMono.ttf", 10)
        ImageDraw.Draw(image).text((0, 0), cell.data, ink, font)
    return image


def pictures(frames: list[bytes]) -> Iterator[Image.Image]:
    """From the first frame that shows a level."""
    screen = pyte.Screen(COLUMNS, ROWS)
    stream = pyte.ByteStream(screen)
    picture = Image.new("RGB", (COLUMNS * WIDTH, ROWS * HEIGHT))
    has_begun = False
    for frame in frames:
        stream.feed(frame)
        has_begun = has_begun or any("LEVEL" in line for line in screen.display)
        if has_begun:
            for row in screen.dirty:
                for column in range(COLUMNS):
                    picture.paste(tile(screen.buffer[row][column]), (column * WIDTH, row * HEIGHT))
            screen.dirty.clear()
            yield picture.copy()


def main(program: str, moving: str, still: str) -> None:
    film = list(pictures(record(program)))
    film[len(film) // 2].save(still, optimize=True)
    # With one palette for all frames, the file holds only what changes.
    samples = Image.new("RGB", (COLUMNS * WIDTH, ROWS * HEIGHT * 12))
    for index in range(12):
        samples.paste(film[index * (len(film) - 1) // 11], (0, index * ROWS * HEIGHT))
    commonest = Counter(zip(*(band.tobytes() for band in samples.split()), strict=True)).most_common(255)
    palette = Image.new("P", (1, 1))
    palette.putpalette([part for colour, _ in commonest for part in colour])
    first, *rest = (picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in film)
    first.save(moving, save_all=True, append_images=rest, duration=round(1000 * FRAME_SECONDS), loop=0)


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(*sys.argv[1:])
