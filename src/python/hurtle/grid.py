"""A grid of tiles, and one box against it."""

from __future__ import annotations

import enum
import math
from ctypes import byref, pointer
from typing import TYPE_CHECKING, Any, Iterable, Mapping, NamedTuple

from . import native
from .native import fit
from .values import Box, Contact, Numbers, Pass, Vector, unit_vector

if TYPE_CHECKING:
    from .world import Body

CONTACT_TYPES = ("blocked", "grazed", "carried", "pushed", "crushed")
MOST_KINDS, MOST_CELLS = 64, 32768


class Slope(enum.IntEnum):
    """Five floors that rise to the right. Add the flips for the other fifteen slopes."""

    DIAGONAL = 0
    GENTLE_LOW = 4
    GENTLE_HIGH = 8
    STEEP_LOW = 12
    STEEP_HIGH = 16
    FLIP_X = 1
    FLIP_Y = 2


class Move(NamedTuple):
    box: Box  # where it ended
    blocked_x: bool
    blocked_y: bool
    contacts: tuple[Contact, ...]
    passes: tuple[Pass, ...]


class Grid:
    """One character is one tile. '#' is a wall, '=' a one-way platform, and ' ' or '.' is empty.
    '/' and '\\' are slopes: floors, or ceilings if there is a wall above and none below. `slopes`
    gives shapes to more characters. Any other is a kind of your own, which blocks only if asked to.
    """

    def __init__(self, rows: Iterable[str], tile: float, slopes: Mapping[str, int] | None = None) -> None:
        lines = list(rows)
        if isinstance(rows, str) or not all(isinstance(line, str) for line in lines):
            raise TypeError("rows must be a list of strings, such as text.splitlines()")
        lines = [line.rstrip("\r\n") for line in lines]
        self.width, self.height, self.tile = max(map(len, lines), default=0), len(lines), tile
        if not (0 < self.width <= MOST_CELLS and 0 < self.height <= MOST_CELLS and 0 < tile < math.inf):
            raise ValueError(f"a grid has 1 to {MOST_CELLS} tiles each way, and a tile's size is above 0")
        self._scale = native.CELL / tile
        self._slopes = dict(slopes or {})
        if any(slope not in range(20) for slope in self._slopes.values()):
            raise ValueError("a slope is a Slope, plus flips")
        self._kinds = [".", "#", "="]
        self._rows = [list(line.ljust(self.width)) for line in lines]
        self._memory = native.Owned(native.grid_create(self.width, self.height), native.grid_destroy)
        for row, line in enumerate(lines):
            for column, character in enumerate(line):
                if character not in " .":
                    self[column, row] = character

    def __getitem__(self, cell: tuple[int, int]) -> str:
        """The character at (column, row). Outside the grid is wall."""
        column, row = cell
        return self._rows[row][column] if 0 <= column < self.width and 0 <= row < self.height else "#"

    def __setitem__(self, cell: tuple[int, int], character: str) -> None:
        column, row = cell
        if not (0 <= column < self.width and 0 <= row < self.height):
            raise IndexError(f"column {column}, row {row} is outside the grid")
        kind, slope = self._kind(character), self._slopes.get(character, -1)
        if slope < 0 and character in "/\\":
            hangs = self[column, row - 1] == "#" and self[column, row + 1] != "#"
            slope = Slope.FLIP_X * ((character == "\\") != hangs) + Slope.FLIP_Y * hangs
        self._rows[row][column] = character
        native.grid_set_slope(self._memory, column, row, kind, slope)

    __iter__ = None  # or `in` and `for` would count through the outside for ever

    def move(self, box: Numbers, dx: float, dy: float, *, blocks: str = "#=", grips: bool = False) -> Move:
        """Moves a box as far as it can go. With `grips` it walks on slopes, and otherwise it slides."""
        x, y, width, height = box
        start, scale = self._units(x, y, width, height), self._scale
        goal_x, goal_y = fit((x + dx) * scale), fit((y + dy) * scale)
        events: list[Any] = []
        kinds = self._filter(blocks)
        asked = native.move(
            self._memory._as_parameter_, start, fit(goal_x - start.x), fit(goal_y - start.y), kinds,
            pointer(self._observer(events, ~kinds)), grips,
        )
        end = native.sweep(None, byref(asked))
        # An axis that is not blocked keeps the fraction that rounding to units left out.
        x = end.x / scale if end.blocked_x else x + dx + (end.x - goal_x) / scale
        y = end.y / scale if end.blocked_y else y + dy + (end.y - goal_y) / scale
        return Move(Box(x, y, width, height), end.blocked_x, end.blocked_y, *self._events(events, {}))

    def overlaps(self, box: Numbers, kinds: str = "#=") -> bool:
        return bool(native.box_overlaps(self._memory, self._units(*box), self._filter(kinds)))

    def raycast(self, start: Numbers, by: Numbers, *, blocks: str = "#=") -> Contact | None:
        """The first tile that blocks a ray, if any does."""
        hit, a, b = native.contact(), self._vector(*start), self._vector(*by)
        found = native.raycast(self._memory, a.x, a.y, b.x, b.y, self._filter(blocks), byref(hit))
        return self._contact(hit, {}) if found else None

    # What follows translates to and from the library, for worlds too.

    def _kind(self, character: str) -> int:
        if not isinstance(character, str) or len(character) != 1:
            raise TypeError(f"a kind of tile is one character, and not {character!r}")
        character = "#" if character in "/\\" or character in self._slopes else character.replace(" ", ".")
        if character not in self._kinds:
            if len(self._kinds) == MOST_KINDS:
                raise ValueError(f"a grid has at most {MOST_KINDS} kinds of tile")
            self._kinds.append(character)
        return self._kinds.index(character)

    def _filter(self, characters: str) -> int:
        return sum({1 << self._kind(c) for c in characters}) or 1

    def _vector(self, x: float, y: float) -> Any:
        return native.vector(fit(x * self._scale), fit(y * self._scale))

    def _units(self, x: float, y: float, width: float, height: float) -> Any:
        if not (width > 0 and height > 0):
            raise ValueError("a box's width and height are above 0")
        s = self._scale
        return native.box(fit(x * s), fit(y * s), fit(width * s) or 1, fit(height * s) or 1)

    def _observer(self, events: list[Any], watch: int) -> Any:
        return native.observer(events, watch & ~1, native.keep_pass, native.keep_contact)

    def _contact(self, c: Any, bodies: Mapping[int, Body]) -> Contact:
        return Contact(
            CONTACT_TYPES[c.type], c.time.part / c.time.whole, Vector(c.x / self._scale, c.y / self._scale),
            unit_vector(c.normal_x, c.normal_y), None if c.other.id else (c.column, c.row), self._kinds[c.kind],
            bodies.get(c.actor.id), bodies.get(c.other.id),
        )

    def _events(self, events: list[Any], bodies: Mapping[int, Body]) -> tuple[tuple[Contact, ...], tuple[Pass, ...]]:
        if not events:
            return (), ()
        contacts = tuple(self._contact(e, bodies) for e in events if isinstance(e, native.contact))
        return contacts, tuple(
            Pass(e.time.part / e.time.whole, None if e.other.id else (e.column, e.row), self._kinds[e.kind],
                 bodies.get(e.actor.id), bodies.get(e.other.id))
            for e in events if isinstance(e, native.pass_)
        )
