"""Works out the slope of the move, which a move straight up or down does not have."""
# fails open: crashes
# passes nothing

import kit


def move(grid, x, y, w, h, dx, dy):
    if dy != 0:
        dy / dx
    return kit.x_then_y(grid, x, y, w, h, dx, dy)


kit.serve(move)
