#!/usr/bin/env python3
"""A collision solver for hurtle. Write move(); the rest is done.

Mark it:    hurtle grade -- python3 solver.py
Play it:    hurtle play first-light --program 'python3 solver.py'
The task:   man hurtle-grade

To debug, use print(): the grader shows it beside each failure.
"""

import sys

CELL = 256  # units along the side of a cell


class Map:
    """A grid of '#' (wall), '.' (floor) and '=' (one-way platform)."""

    def __init__(self, rows: "list[str]") -> None:
        self.rows = rows
        self.width = len(rows[0])
        self.height = len(rows)

    def cell(self, column: int, row: int) -> str:
        """What stands in a cell. Everything outside the map is wall."""
        if 0 <= column < self.width and 0 <= row < self.height:
            return self.rows[row][column]
        return "#"


def move(grid: Map, x: int, y: int, width: int, height: int, dx: int, dy: int) -> "tuple[int, int]":
    """Moves a box by (dx, dy) as far as the walls allow, and returns where it ends.

    Everything is in whole units. (x, y) is the box's top-left corner, and y grows downward.
    The box covers the units from x to x + width - 1, and unit u lies in cell u // CELL.
    """
    # WRITE THIS FUNCTION. As it stands, it ignores the walls.
    return x + dx, y + dy


def main() -> None:
    replies, sys.stdout = sys.stdout, sys.stderr  # so that your prints stay out of the replies
    grid = Map(["."])
    for line in sys.stdin:
        request, *words = line.split()
        numbers = [int(word) for word in words]
        if request == "map":
            grid = Map([sys.stdin.readline().strip() for _ in range(numbers[1])])
        else:
            x, y = move(grid, *numbers)
            print(x, y, file=replies, flush=True)


if __name__ == "__main__":
    main()
