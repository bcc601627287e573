"""Limits the speed of a fall, which is the game's business and not the solver's."""
# fails no-tunnel: stops short of a wall
# passes open

import kit


def move(grid, x, y, w, h, dx, dy):
    return kit.x_then_y(grid, x, y, w, h, dx, min(dy, 128 * kit.CELL))


kit.serve(move)
