"""Cures tunnelling with a top speed."""
# fails no-tunnel: stops short of a wall
# passes open

import kit


def move(grid, x, y, w, h, dx, dy):
    top = 1000 * kit.CELL
    return kit.x_then_y(grid, x, y, w, h, max(-top, min(dx, top)), max(-top, min(dy, top)))


kit.serve(move)
