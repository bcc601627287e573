"""Divides a move into equal substeps, and loses what is left over."""
# fails open: loses distance
# passes nothing

import kit


def move(grid, x, y, w, h, dx, dy):
    steps = max(abs(dx), abs(dy)) // 128 + 1
    for _ in range(steps):
        x, y = kit.x_then_y(grid, x, y, w, h, int(dx / steps), int(dy / steps))
    return x, y


kit.serve(move)
