"""Exact collision for 2D games: grids, slopes, worlds and shapes. See hurtle-python(3).

Lengths are in your own pixels, and y grows downward. Wherever a box or a vector is asked for, any
sequence of four or two numbers will do, such as a pygame.Rect.
"""

import os

if "HURTLE_MARKING" in os.environ:
    raise ImportError("the hurtle module does not answer for a submission")

from .grid import Grid, Move, Slope
from .shapes import Circle, Closest, Impact, Polygon, closest, impact, overlaps, way_out
from .values import Box, Contact, Pass, Vector, turn
from .world import Body, Events, World

__all__ = [
    "Body", "Box", "Circle", "Closest", "Contact", "Events", "Grid", "Impact", "Move", "Pass", "Polygon",
    "Slope", "Vector", "World", "closest", "impact", "overlaps", "turn", "way_out",
]
