"""Bodies over a grid, which all move on one clock."""

from __future__ import annotations

from ctypes import byref, c_uint64
from typing import Any, NamedTuple

from . import native
from .grid import Grid
from .native import FINE, fit
from .values import Box, Contact, Numbers, Pass, Vector

RESPONSES = ("slide", "stop", "bounce")
SIDES = ("floor", "ceiling", "left", "right")


def number_of(word: str, words: tuple[str, ...]) -> int:
    if word not in words:
        raise ValueError(f"{word!r} is not one of {', '.join(words)}")
    return words.index(word)


class Events(NamedTuple):
    contacts: tuple[Contact, ...]
    passes: tuple[Pass, ...]


class Body:
    """Made by World.add. Set vx and vy, in pixels a step. A bounce turns them round."""

    def __init__(self, world: World, motion: Any) -> None:
        self._world, self._motion = world, motion
        self.vx, self.vy = 0.0, 0.0
        self.blocked_x, self.blocked_y = False, False  # at the end of the last step

    def _id(self) -> int:
        if self._world._bodies.get(self._motion.id) is not self:
            raise LookupError("the body has been removed")
        return int(self._motion.id)

    @property
    def box(self) -> Box:
        box, scale = native.world_box(self._world._memory, self._id()), self._world.grid._scale
        return Box(box.x / scale, box.y / scale, box.width / scale, box.height / scale)

    def touches(self, side: str) -> Contact | None:
        """What is against its "floor", "ceiling", "left" or "right" side, if anything is."""
        world, hit = self._world, native.contact()
        found = native.world_touches(world._memory, self._id(), number_of(side, SIDES), byref(hit))
        return world.grid._contact(hit, world._bodies) if found else None

    def teleport(self, x: float, y: float) -> None:
        """Puts it somewhere, with no test of what is there."""
        to = self._world.grid._vector(x, y)
        if native.world_teleport(self._world._memory, self._id(), to.x, to.y):
            raise ValueError("that place is too far away")

    def remove(self) -> None:
        native.world_remove(self._world._memory, self._id())
        del self._world._bodies[self._id()]


class World:
    def __init__(self, grid: Grid, capacity: int = 1024) -> None:
        if not isinstance(grid, Grid) or not isinstance(capacity, int):
            raise TypeError("a world takes a Grid, and the most bodies that it can hold")
        if not 1 <= capacity <= 16_000_000:
            raise ValueError("a world can hold from 1 to 16,000,000 bodies")
        self.grid = grid
        self._bodies: dict[int, Body] = {}
        self._memory = native.Owned(native.world_create(grid._memory, capacity), native.world_destroy, grid._memory)

    def add(
        self, box: Numbers, *, solid: bool = False, kind: str = "#", blocks: str = "#=", grips: bool = False,
        rides: bool = True, response: str = "slide",
    ) -> Body:
        """Adds an actor, which things stop; or a solid, such as a lift, which pushes and carries.
        `kind` is what it is to others, and `blocks` the kinds that stop it."""
        grid, responds = self.grid, number_of(response, RESPONSES)
        made = native.body_def(grid._units(*box), bool(solid), grid._kind(kind), grid._filter(blocks), 0, not rides, grips)
        number = native.world_add(self._memory, byref(made))
        if not number:
            raise ValueError("the world is full, or the box is too far away")
        body = self._bodies[number] = Body(self, native.motion(number, response=responds))
        return body

    def step(self) -> Events:
        """Moves every body by its velocity, all at once, and returns what happened, in order."""
        bodies, scale = [body for body in self._bodies.values() if body.vx or body.vy], self.grid._scale * FINE
        for body in bodies:
            body._motion.velocity = native.vector(fit(body.vx * scale), fit(body.vy * scale))
        motions = (native.motion * len(bodies))(*(body._motion for body in bodies))
        events: list[Any] = []
        if native.world_step(self._memory, motions, len(bodies), byref(self.grid._observer(events, 0))):
            raise ValueError("a solid would go too far away, or another thread is in a step")
        for body in self._bodies.values():
            body.blocked_x = body.blocked_y = False
        for body, motion in zip(bodies, motions):
            if bytes(motion.velocity) != bytes(body._motion.velocity):
                body.vx, body.vy = motion.velocity.x / scale, motion.velocity.y / scale
            body._motion.remainder = motion.remainder
            body.blocked_x, body.blocked_y = motion.result.blocked_x, motion.result.blocked_y
        return Events(*self.grid._events(events, self._bodies))

    def bodies_in(self, box: Numbers) -> list[Body]:
        """Those that overlap a box, from top to bottom."""
        found = (c_uint64 * len(self._bodies))()
        count = native.world_query_box(self._memory, self.grid._units(*box), found, len(found))
        return [self._bodies[number] for number in found[:count]]

    def raycast(self, start: Numbers, by: Numbers, *, blocks: str = "#=", ignore: Body | None = None) -> Contact | None:
        """The first tile or body that blocks a ray, if any does."""
        grid, hit = self.grid, native.contact()
        ignored = ignore._id() if ignore and ignore._world is self else 0
        found = native.world_raycast(
            self._memory, grid._vector(*start), grid._vector(*by), grid._filter(blocks), ignored, byref(hit)
        )
        return grid._contact(hit, self._bodies) if found else None
