"""Forgets the - 1, so that touching counts as overlapping."""
# fails slide: snags on a wall it touches|sticks instead of sliding|catches on a seam
# passes open

import kit


def covered(at, size):
    return range(at // kit.CELL, (at + size) // kit.CELL + 1)


kit.covered = covered
kit.serve(kit.x_then_y)
