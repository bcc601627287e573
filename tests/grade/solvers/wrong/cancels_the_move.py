"""Gives up an axis that would hit, instead of going up to the wall."""
# fails flush: stops short of a wall
# passes open

import kit


def move(grid, x, y, w, h, dx, dy):
    if kit.move_x(grid, x, y, w, h, dx) == x + dx:
        x += dx
    if kit.move_y(grid, x, y, w, h, dy) == y + dy:
        y += dy
    return x, y


kit.serve(move)
