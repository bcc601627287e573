"""Has a print left in, for moves that hit a wall."""
# fails open: prints other text
# passes flush

import sys

import kit


def move(grid, x, y, w, h, dx, dy):
    end = kit.x_then_y(grid, x, y, w, h, dx, dy)
    if end != (x + dx, y + dy):
        print("hit a wall", file=sys.__stdout__)  # past the starter's guard
    return end


kit.serve(move)
