"""hurtle.h and hurtle_shapes.h for ctypes. Each structure is named as in C, without the prefix."""

from __future__ import annotations

import ctypes
from ctypes import c_bool, c_int32, c_int64, c_ssize_t, c_uint8, c_uint64, c_void_p
from pathlib import Path
from typing import Any, Callable, NoReturn

CELL = 256
FINE = 256
MOMENTS = 65536
MAX_CORNERS = 16


def structure(**fields: Any) -> Any:
    return type("structure", (ctypes.Structure,), {"_fields_": list(fields.items())})


def whole(*names: str) -> dict[str, Any]:
    return dict.fromkeys(names, c_int32)


vector = structure(**whole("x", "y"))
box = structure(**whole("x", "y", "width", "height"))
time = structure(part=c_int64, whole=c_int64)
party = structure(id=c_uint64, tag=c_ssize_t)
contact = structure(
    time=time, **whole("x", "y", "normal_x", "normal_y", "column", "row"), kind=c_uint8, type=c_int32,
    actor=party, other=party,
)
pass_ = structure(time=time, **whole("column", "row"), kind=c_uint8, actor=party, other=party)
on_pass = ctypes.CFUNCTYPE(None, ctypes.py_object, ctypes.POINTER(pass_))
on_contact = ctypes.CFUNCTYPE(None, ctypes.py_object, ctypes.POINTER(contact))
observer = structure(
    context=ctypes.py_object, watch=c_uint64, pass_=on_pass, contact=on_contact, waypoint=c_void_p, test=c_void_p
)
move = structure(
    grid=c_void_p, box=box, **whole("dx", "dy"), blocks=c_uint64, observer=ctypes.POINTER(observer), grips=c_bool
)
result = structure(**whole("x", "y"), blocked_x=c_bool, blocked_y=c_bool, status=c_int32)
body_def = structure(
    box=box, role=c_int32, kind=c_uint8, blocks=c_uint64, tag=c_ssize_t, never_rides=c_bool, grips=c_bool,
    drags=c_bool,
)
motion = structure(id=c_uint64, velocity=vector, response=c_int32, remainder=vector, result=result)
circle = structure(centre=vector, radius=c_int32)
convex = structure(count=c_int32, corners=vector * MAX_CORNERS, radius=c_int32)
axis = structure(direction=vector, a=c_int32 * 2, b=c_int32 * 2, depth=c_int32)
separation = structure(
    overlap=c_bool, way_out=vector, **whole("count", "shallowest"), axes=axis * (2 * MAX_CORNERS + 1), status=c_int32
)
closest = structure(
    overlap=c_bool, distance=c_int32, on_a=vector, on_b=vector, corner_of_a=c_bool, **whole("corner", "edge", "status")
)
circle_impact = structure(
    hit=c_bool, time=c_int32, centre=vector, normal=vector, corner_times=c_int32 * MAX_CORNERS,
    edge_times=c_int32 * MAX_CORNERS, status=c_int32,
)

# PyDLL holds the interpreter's lock during a call, so two threads are never in the library at once.
library = ctypes.PyDLL(str(Path(__file__).with_name("libhurtle.so")))


def function(name: str, returns: Any, *takes: Any) -> Callable[..., Any]:
    found = library["hurtle_" + name]
    found.restype, found.argtypes = returns, takes
    return found


pointer = c_void_p
grid_create = function("grid_create", pointer, c_int32, c_int32)
grid_destroy = function("grid_destroy", None, pointer)
grid_set_slope = function("grid_set_slope", c_bool, pointer, c_int32, c_int32, c_uint8, c_int32)
box_overlaps = function("box_overlaps", c_bool, pointer, box, c_uint64)
sweep = function("sweep", result, pointer, pointer)
raycast = function("raycast", c_bool, pointer, c_int32, c_int32, c_int32, c_int32, c_uint64, pointer)
world_create = function("world_create", pointer, pointer, c_int32)
world_destroy = function("world_destroy", None, pointer)
world_add = function("world_add", c_uint64, pointer, pointer)
world_remove = function("world_remove", c_int32, pointer, c_uint64)
world_box = function("world_box", box, pointer, c_uint64)
world_teleport = function("world_teleport", c_int32, pointer, c_uint64, c_int32, c_int32)
world_step = function("world_step", c_int32, pointer, pointer, c_int32, pointer)
world_touches = function("world_touches", c_bool, pointer, c_uint64, c_int32, pointer)
world_query_box = function("world_query_box", c_int32, pointer, box, pointer, c_int32)
world_raycast = function("world_raycast", c_bool, pointer, vector, vector, c_uint64, c_uint64, pointer)
separate = function("separate", separation, pointer, pointer)
closest_points = function("closest_points", closest, pointer, pointer)
cast_circle = function("cast_circle", circle_impact, circle, vector, pointer)

# The context of an observer is a list, which receives a copy of each event.
keep_pass = on_pass(lambda events, event: events.append(pass_.from_buffer_copy(event.contents)))
keep_contact = on_contact(lambda events, event: events.append(contact.from_buffer_copy(event.contents)))


class Owned:
    """Memory of the library's, which is freed when nothing refers to this any longer."""

    def __init__(self, address: int | None, destroy: Callable[[int], None], borrowed: Owned | None = None) -> None:
        self.address, self.destroy, self.borrowed = address, destroy, borrowed
        if not address:
            raise MemoryError

    def __del__(self) -> None:
        # Another object's __del__ may still use it. That is refused below.
        address, self.address = self.address, None
        if address:
            self.destroy(address)

    @property
    def _as_parameter_(self) -> c_void_p:
        if not self.address or (self.borrowed and not self.borrowed.address):
            raise ValueError("the grid or world is gone")
        return c_void_p(self.address)

    def __reduce__(self) -> NoReturn:
        raise TypeError("a grid or a world cannot be copied or pickled")


def fit(units: float) -> int:
    """The nearest whole number. ctypes would silently cut off one that is too large."""
    if not -(2**30) < units < 2**30 - 1:
        raise ValueError("a position, size or speed is too large, or is not a number")
    return round(units)
