"""The plain values that go in and come out."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Iterable, NamedTuple

if TYPE_CHECKING:
    from .world import Body

Numbers = Iterable[float]


class Vector(NamedTuple):
    x: float
    y: float


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Contact(NamedTuple):
    """A box met a cell or a body."""

    type: str  # "blocked", "grazed", "carried", "pushed" or "crushed"
    time: float  # from 0 to 1
    position: Vector  # of the box's top-left corner
    normal: Vector  # out of the other, and 1 long; 0, 0 for a carry
    cell: tuple[int, int] | None  # column and row; None if the other is a body
    kind: str
    actor: Body | None = None
    other: Body | None = None


class Pass(NamedTuple):
    """A box came to overlap a cell or a body that does not block it."""

    time: float
    cell: tuple[int, int] | None
    kind: str
    actor: Body | None = None
    other: Body | None = None


def unit_vector(x: float, y: float) -> Vector:
    length = math.hypot(x, y) or 1
    return Vector(x / length, y / length)


def turn(velocity: Numbers, normal: Numbers, bounce: float = 0) -> Vector:
    """A velocity after a contact. A bounce of 0 slides along the surface, and 1 loses no speed."""
    (x, y), n = velocity, unit_vector(*normal)
    into = min(x * n.x + y * n.y, 0) * (1 + bounce)
    return Vector(x - into * n.x, y - into * n.y)
