"""Returns at the first hit, and so never does y."""
# fails slide: sticks instead of sliding
# passes gap

import kit


def move(grid, x, y, w, h, dx, dy):
    end = kit.move_x(grid, x, y, w, h, dx)
    if end != x + dx:
        return end, y
    return end, kit.move_y(grid, end, y, w, h, dy)


kit.serve(move)
