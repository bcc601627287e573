"""Stays where it is, which is at least safe."""
# fails no-overlap: stops short of a wall
# passes nothing

import kit


def move(grid, x, y, w, h, dx, dy):
    return x, y


kit.serve(move)
