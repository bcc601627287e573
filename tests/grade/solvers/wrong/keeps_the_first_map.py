"""Remembers cells for speed, and goes on doing so when the map changes."""
# fails no-overlap: ends inside a wall
# passes open

import kit


def cell(grid, column, row, known={}, look=kit.starter.Map.cell):
    return known.setdefault((column, row), look(grid, column, row))


kit.starter.Map.cell = cell
kit.serve(kit.x_then_y)
