"""Circles, convex polygons and boxes, as questions about a pair. They are exact to 1/256 of a pixel."""

from __future__ import annotations

from ctypes import byref
from typing import Any, NamedTuple, Sequence, Union

from . import native
from .native import fit
from .values import Numbers, Vector, unit_vector

SCALE = 256


class Circle(NamedTuple):
    x: float
    y: float
    radius: float


class Polygon(NamedTuple):
    """Convex, with up to 16 corners. Two corners make a segment, and a radius rounds it."""

    corners: Sequence[Numbers]
    radius: float = 0


class Closest(NamedTuple):
    distance: float
    on_a: Vector
    on_b: Vector


class Impact(NamedTuple):
    time: float  # from 0 to 1
    centre: Vector  # where the circle stops
    normal: Vector  # out of the shape, and 1 long


Shape = Union[Circle, Polygon, Numbers]


def outline(shape: Shape) -> tuple[list[Vector], float]:
    if isinstance(shape, Circle):
        return [Vector(shape.x, shape.y)], shape.radius
    if isinstance(shape, Polygon):
        return [Vector(*corner) for corner in shape.corners], shape.radius
    x, y, width, height = shape
    return [Vector(x, y), Vector(x + width, y), Vector(x + width, y + height), Vector(x, y + height)], 0


def in_units(*shapes: Shape) -> tuple[Vector, list[Any]]:
    """Measures from a whole pixel near the first shape, so that only their distance is limited."""
    outlines = [outline(shape) for shape in shapes]
    if not all(1 <= len(corners) <= native.MAX_CORNERS for corners, _ in outlines):
        raise ValueError(f"a polygon has 1 to {native.MAX_CORNERS} corners")
    origin = Vector(*map(fit, outlines[0][0][0]))
    return origin, [
        native.convex(len(corners), tuple((fit((x - origin.x) * SCALE), fit((y - origin.y) * SCALE)) for x, y in corners),
                      fit(radius * SCALE))
        for corners, radius in outlines
    ]


def in_pixels(point: Any, origin: Vector = Vector(0, 0)) -> Vector:
    return Vector(origin.x + point.x / SCALE, origin.y + point.y / SCALE)


def checked(answer: Any) -> Any:
    if answer.status:
        raise ValueError("shapes must be convex, within 8,192 pixels of each other, and of radius 0 to 512")
    return answer


def way_out(a: Shape, b: Shape) -> Vector | None:
    """The shortest move that takes `a` out of `b`; None if they do not overlap. Touching is not overlapping."""
    answer = checked(native.separate(*map(byref, in_units(a, b)[1])))
    return in_pixels(answer.way_out) if answer.overlap else None


def overlaps(a: Shape, b: Shape) -> bool:
    return way_out(a, b) is not None


def closest(a: Shape, b: Shape) -> Closest | None:
    """The point of each that is closest to the other; None if they overlap."""
    origin, pair = in_units(a, b)
    answer = checked(native.closest_points(*map(byref, pair)))
    if answer.overlap:
        return None
    return Closest(answer.distance / SCALE, in_pixels(answer.on_a, origin), in_pixels(answer.on_b, origin))


def impact(circle: Circle, move: Numbers, shape: Shape) -> Impact | None:
    """When a moving circle first meets a shape; None if it does not."""
    origin, (ball, other) = in_units(Circle(*circle), shape)
    by = native.vector(*(fit(part * SCALE) for part in Vector(*move)))
    answer = checked(native.cast_circle(native.circle(ball.corners[0], ball.radius), by, byref(other)))
    if not answer.hit:
        return None
    return Impact(answer.time / native.MOMENTS, in_pixels(answer.centre, origin), unit_vector(answer.normal.x, answer.normal.y))
