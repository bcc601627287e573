"""Remembers cells for speed, and goes on doing so when the map changes."""
# fails flush: ends inside a wall|snags on a wall it touches|stops short of a wall|does not move|loses distance|cuts a long move short
# passes open

import kit


def cell(grid, column, row, known={}, look=kit.starter.Map.cell):
    return known.setdefault((column, row), look(grid, column, row))


kit.starter.Map.cell = cell
kit.serve(kit.x_then_y)
