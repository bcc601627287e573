#!/usr/bin/env python3
"""Circles and polygons for hurtle. Write the four functions; the rest is done.

Mark it:    hurtle grade --assignment shapes -- python3 shapes.py
The task:   man hurtle-grade

To debug, use print(): the grader shows it beside each failure.
"""

import sys
from typing import Iterator, NamedTuple


class Vector(NamedTuple):  # a tuple: + joins two of them, and does not add them
    x: float
    y: float  # grows downward


class Shape(NamedTuple):
    radius: float  # 0 for a polygon
    corners: "list[Vector]"  # in order, either way round; a circle has only its centre


def overlap(a: Shape, b: Shape) -> bool:
    """Whether the shapes overlap."""
    return False


def way_out(a: Shape, b: Shape) -> Vector:
    """The shortest move that takes a out of b, or (0, 0) if they do not overlap."""
    return Vector(0, 0)


def time_of_impact(a: Shape, b: Shape, move: Vector) -> float:
    """The share of its move that the circle a makes before it hits b, or 1 with no hit."""
    return 1


def bounce(
    a: Shape, b: Shape, va: Vector, vb: Vector, a_mass: float, b_mass: float, restitution: float
) -> "tuple[Vector, Vector]":
    """The new velocities of two circles that touch. If b_mass is 0, nothing can move b."""
    return va, vb


def read_vector(n: "Iterator[float]") -> Vector:
    return Vector(next(n), next(n))


def main() -> None:
    replies, sys.stdout = sys.stdout, sys.stderr  # so that your prints stay out of the replies
    for line in sys.stdin:
        request, *words = line.split()
        n = map(float, words)
        a, b = (Shape(next(n), [read_vector(n) for _ in range(int(next(n)))]) for _ in "ab")
        if request == "overlap":
            print(int(overlap(a, b)), file=replies, flush=True)
        elif request == "out":
            print(*way_out(a, b), file=replies, flush=True)
        elif request == "impact":
            print(time_of_impact(a, b, read_vector(n)), file=replies, flush=True)
        else:
            va, vb = bounce(a, b, read_vector(n), read_vector(n), next(n), next(n), next(n))
            print(*va, *vb, file=replies, flush=True)


if __name__ == "__main__":
    main()
