"""Times a move from Python beside a plain scan of the tiles, x and then y, on the same moves."""
import math, random, time

import hurtle

TILE, SIDE = 32, 256
rng = random.Random(1)
rows = ["".join("#" if rng.random() < 0.01 else "." for _ in range(SIDE)) for _ in range(SIDE)]
grid = hurtle.Grid(rows, TILE)


def is_wall(column, row):
    return not (0 <= column < SIDE and 0 <= row < SIDE) or rows[row][column] == "#"


def scan(box, dx, dy):
    at, size = list(box[:2]), box[2:]
    for axis, by in enumerate((dx, dy)):
        across = range(int(at[1 - axis] // TILE), math.ceil((at[1 - axis] + size[1 - axis]) / TILE))
        if by > 0:
            lines = range(math.ceil((at[axis] + size[axis]) / TILE), math.ceil((at[axis] + size[axis] + by) / TILE))
        else:
            lines = range(int(at[axis] // TILE) - 1, int((at[axis] + by) // TILE) - 1, -1)
        at[axis] += by
        for line in lines:
            if any(is_wall(c, line) if axis else is_wall(line, c) for c in across):
                at[axis] = line * TILE - size[axis] if by > 0 else (line + 1) * TILE
                break
    return (*at, *size)


def best_microseconds(move, moves):
    def once():
        start = time.process_time()
        for each in moves:
            move(*each)
        return time.process_time() - start
    return min(once() for _ in range(5)) * 1e6 / len(moves)


print("tiles_per_move,module_us,plain_scan_us")
for tiles in 0.25, 4, 64:
    boxes = [(rng.uniform(0, 8000), rng.uniform(0, 8000), 2 * TILE, 2 * TILE) for _ in range(5000)]
    turns = [rng.uniform(0, math.tau) for _ in boxes]
    moves = [(box, tiles * TILE * math.cos(a), tiles * TILE * math.sin(a))
             for box, a in zip(boxes, turns) if not grid.overlaps(box)]
    print(f"{tiles},{best_microseconds(grid.move, moves):.1f},{best_microseconds(scan, moves):.1f}")
