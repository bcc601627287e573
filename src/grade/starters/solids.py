#!/usr/bin/env python3
"""Moving solids for hurtle. Write move_solid(); the rest is done.

Mark it:    hurtle grade --assignment solids -- python3 solids.py
The task:   man hurtle-grade

To debug, use print(): the grader shows it beside each failure.
"""

import sys
from typing import NamedTuple

CELL = 256  # units along the side of a cell; unit u lies in column or row u // CELL


class Box(NamedTuple):
    x: int  # the top-left corner; y grows downward
    y: int
    width: int
    height: int


def move_solid(solid: Box, dx: int, dy: int, actor: Box) -> "tuple[int, int, bool]":
    """Moves a solid, and returns the actor's x and y, and whether it was crushed.

    Nothing stops the solid. It carries the actor if that stands on it, and pushes the actor if
    it runs into it. Everything is in whole units. A box covers the units from x to x + width - 1.
    """
    # WRITE THIS FUNCTION. As it stands, it never moves the actor.
    return actor.x, actor.y, False


rows: "list[str]" = []


def cell(column: int, row: int) -> str:
    """'#' (wall) or '.' (floor). Everything outside the map is wall."""
    inside = 0 <= row < len(rows) and 0 <= column < len(rows[row])
    return rows[row][column] if inside else "#"


def main() -> None:
    replies, sys.stdout = sys.stdout, sys.stderr  # so that your prints stay out of the replies
    for line in sys.stdin:
        request, *words = line.split()
        n = [int(word) for word in words]
        if request == "map":
            rows[:] = [sys.stdin.readline().strip() for _ in range(n[1])]
        else:
            x, y, crushed = move_solid(Box(*n[0:4]), n[4], n[5], Box(*n[6:10]))
            print(x, y, int(crushed), file=replies, flush=True)


if __name__ == "__main__":
    main()
