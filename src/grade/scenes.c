#include "grade/scenes.h"

enum { CELL = HURTLE_CELL };

/* How far the box also moves across its way. As in a game, most moves are along both axes. */
static int32_t drift(scene_builder *s)
{
    return (s->turn + s->round) % 4 == 0 ? 0 : scene_roll(s, 1, CELL);
}

void scene_first_move(scene_builder *s)
{
    scene_start(s, CELL, CELL, CELL, CELL / 2);
}

void scene_open(scene_builder *s)
{
    static const int32_t reach[] = {3 * CELL, CELL, 1, 15, 3 * CELL, 0, 40 * CELL, 6 * CELL};
    const int32_t most = reach[s->round % COUNT_OF(reach)];
    const int32_t x = 2 * CELL + scene_offset(s);
    const int32_t y = 2 * CELL + scene_offset(s);
    const int32_t dx = scene_roll(s, (most + 1) / 2, most);
    scene_start(s, x, y, dx, s->round % 3 == 0 ? 0 : scene_roll(s, 0, min32(most, 6 * CELL)));
}

void scene_wall(scene_builder *s)
{
    const int32_t gap = s->round % 4 == 3 ? 0 : scene_roll(s, 1, 2 * CELL);
    const int32_t small = scene_roll(s, 2, 15);
    const int32_t any = scene_roll(s, 16, CELL - 1);
    const int32_t beyond[] = {any, 1, small, any, 0, -1, small, -any};
    const int32_t x = scene_before_line(s->width, gap);
    const int32_t y = 2 * CELL + scene_offset(s);
    scene_start(s, x, y, gap + beyond[s->round % COUNT_OF(beyond)], drift(s));
    scene_fill(s, (x + s->width + gap) / CELL, 0, 1, s->rows, HURTLE_WALL);
}

/* One cell of wall, met by the top, the bottom or any part of the leading edge. */
void scene_lone_block(scene_builder *s)
{
    const int32_t gap = scene_roll(s, 0, CELL);
    const int32_t x = scene_before_line(s->width, gap);
    const int32_t y = 2 * CELL + scene_offset(s);
    const int32_t along[] = {scene_roll(s, 0, s->height - 1), s->height - 1, 0};
    scene_start(s, x, y, gap + scene_roll(s, 1, CELL - 1), 0);
    scene_fill(s, (x + s->width + gap) / CELL, (y + along[s->round % 4 % 3]) / CELL, 1, 1,
               HURTLE_WALL);
}

void scene_thin_wall(scene_builder *s)
{
    static const int32_t reach[] = {1, 3, 1, 8, 2, 20, 4, 60}; /* cells */
    const int32_t most = reach[s->round % COUNT_OF(reach)] * CELL;
    const int32_t gap = scene_roll(s, 0, most);
    const int32_t x = scene_before_line(s->width, gap);
    const int32_t y = 2 * CELL + scene_offset(s);
    const int32_t dx = gap + CELL + s->width + scene_roll(s, 0, most);
    const int32_t column = (x + s->width + gap) / CELL;
    scene_start(s, x, y, dx, drift(s));
    scene_fill(s, column, 0, 1, s->rows, HURTLE_WALL);
    if (s->round % 4 == 3)
        scene_fill(s, column + scene_roll(s, 4, 7), 0, 1, s->rows, HURTLE_WALL);
}

/* One for each direction and one diagonally, since a solver that steps by units takes seconds over
 * them. */
void scene_distant_wall(scene_builder *s)
{
    static const struct {
        int32_t turn, cells, dy;
    } shots[] = {{0, 2050, 0}, {5, 1030, 0}, {1, 520, 0}, {4, 520, 0}, {3, 260, 3 * CELL}};
    const int32_t shot = s->turn % COUNT_OF(shots);
    const int32_t column = shots[shot].cells + scene_roll(s, 0, 20);
    s->turn = shots[shot].turn;
    scene_start(s, CELL + scene_offset(s), CELL, (column + 8) * CELL, shots[shot].dy);
    scene_fill(s, column, 0, 1, s->rows, HURTLE_WALL);
}

/* Two walls that meet at a point, or whose corners leave a gap that is just too small. The box lies
 * between them, and its destination is free. */
void scene_pinch(scene_builder *s)
{
    const int32_t x = scene_before_line(s->width, 0);
    const int32_t y = scene_before_line(s->height, 0);
    const int32_t column = (x + s->width) / CELL;
    const int32_t row = (y + s->height) / CELL;
    const int32_t gap_columns = s->round % 2 ? scene_cells(s->width) - 1 : 0;
    const int32_t gap_rows = s->round % 2 ? scene_cells(s->height) - 1 : 0;
    scene_start(s, x, y, s->width - gap_columns * CELL, s->height - gap_rows * CELL);
    scene_fill(s, column, 0, 1, row - gap_rows, HURTLE_WALL);
    scene_fill(s, 0, row, column - gap_columns, 1, HURTLE_WALL);
}

/* A wall of cells that meet only at their corners. Each half of the move is free alone, and so is
 * the destination, which lies on the other side. */
void scene_staircase(scene_builder *s)
{
    const int32_t side = 2 + s->round % 3; /* cells that the box moves each way */
    const int32_t short_by = s->round % 2 ? scene_offset(s) : 0;
    scene_start(s, 2 * CELL - short_by, 2 * CELL, side * CELL + short_by, side * CELL);
    for (int32_t i = 0; i <= side + 1; i++)
        scene_fill(s, 2 + i, 3 + side - i, 1, 1, HURTLE_WALL);
}

/* Either half of the move is free alone, but together they end in a block. */
void scene_corner(scene_builder *s)
{
    const int32_t gap_x = scene_offset(s);
    const int32_t gap_y = scene_offset(s);
    const int32_t x = scene_before_line(s->width, gap_x);
    const int32_t y = scene_before_line(s->height, gap_y);
    const int32_t dx = gap_x + 1 + scene_offset(s);
    scene_start(s, x, y, dx, gap_y + 1 + scene_offset(s));
    scene_fill(s, (x + s->width + gap_x) / CELL, (y + s->height + gap_y) / CELL, 1, 1, HURTLE_WALL);
}

static void scatter(scene_builder *s, int32_t dx, int32_t dy)
{
    const int32_t x = 2 * CELL + scene_offset(s);
    const int32_t y = 2 * CELL + scene_offset(s);
    scene_start(s, x, y, dx, dy);
    for (int32_t cell = 0; cell < s->columns * s->rows; cell++)
        if (scene_roll(s, 0, 4) == 0)
            scene_fill(s, cell % s->columns, cell / s->columns, 1, 1, HURTLE_WALL);
    scene_clear_around(s, x, y, 0);
}

void scene_clutter(scene_builder *s)
{
    const int32_t most = (1 + s->round % 4) * CELL;
    const int32_t dx = scene_roll(s, 1, most);
    scatter(s, dx, scene_roll(s, 0, most));
}

void scene_many_frames(scene_builder *s)
{
    const int32_t parts = scene_roll(s, 2, 12);
    const int32_t dx = scene_roll(s, 1, 5 * CELL / parts);
    scatter(s, parts * dx, parts * scene_roll(s, 1, 5 * CELL / parts));
    s->test.parts = parts;
}

/* Along a floor: pressed into it, landing on it, touching it, leaving it, or into a corner. */
void scene_floor(scene_builder *s)
{
    const int32_t variant = s->round % 8;
    const int32_t gap = variant == 2 || variant == 5 ? scene_roll(s, 1, CELL) : 0;
    const int32_t any = scene_roll(s, 2, CELL - 1);
    const int32_t press[] = {any, 0, any, 1, 0, any, -any, 3 * CELL + any};
    /* Starting with its corner on a seam, the box meets two cells at the same moment. */
    const int32_t x = variant == 0 ? scene_before_line(s->width, 0) : 2 * CELL + scene_offset(s);
    const int32_t y = scene_before_line(s->height, gap);
    const int32_t row = (y + s->height + gap) / CELL;
    const int32_t ahead = scene_cells(x + s->width);
    scene_start(s, x, y, scene_roll(s, CELL + 1, 3 * CELL), gap + press[variant]);
    scene_fill(s, variant == 4 ? ahead : 0, row, variant == 4 ? 1 : s->columns, s->rows,
               HURTLE_WALL);
    if (variant == 5)
        scene_fill(s, ahead, 0, s->columns, s->rows, HURTLE_WALL);
}

/* A dead end that the box only just fits, and that it meets squarely or misses by one unit. */
void scene_doorway(scene_builder *s)
{
    const int32_t rows = scene_cells(s->height);
    const int32_t spare = rows * CELL - s->height;
    const int32_t shift[] = {0, spare, -1, 0, spare, spare + 1};
    const int32_t gap = scene_offset(s);
    const int32_t x = scene_before_line(s->width, gap);
    const int32_t column = (x + s->width + gap) / CELL;
    scene_start(s, x, 2 * CELL + shift[s->round % COUNT_OF(shift)],
                gap + scene_roll(s, 1, 6 * CELL), 0);
    scene_fill(s, column, 0, 3, s->rows, HURTLE_WALL);
    scene_fill(s, column, 2, 2, rows, HURTLE_EMPTY);
}

/* Into the edge of a map with no walls: gently, hard, diagonally, into its corner, or away again.
 */
void scene_map_edge(scene_builder *s)
{
    const int32_t variant = s->round % 8;
    const int32_t gap = variant == 3 || variant == 7 ? 0 : scene_roll(s, 1, CELL);
    const int32_t any = scene_roll(s, 2, CELL - 1);
    const int32_t beyond[] = {any, 1, 30 * CELL, any, 0, 2 * CELL, any, -any};
    const int32_t dy = variant == 5 ? 4 * CELL : drift(s);
    scene_make_grid(s, scene_cells(s->width) + 3, scene_cells(s->height) + 4);
    scene_place_box(s, s->columns * CELL - gap - s->width, CELL + scene_offset(s),
                    gap + beyond[variant], dy);
}

/* A wall across the diagonal, which a box that went right first would pass above. */
void scene_on_diagonal(scene_builder *s)
{
    const int32_t x = CELL + scene_offset(s);
    const int32_t y = CELL + scene_offset(s);
    const int32_t dx = scene_roll(s, 5 * CELL, 7 * CELL);
    const int32_t dy = scene_roll(s, 4 * CELL, 9 * CELL);
    const int32_t column = scene_roll(s, 5, 6);
    const int32_t meets_at = y + (column * CELL - s->width - x) * dy / dx;
    scene_start(s, x, y, dx, dy);
    scene_fill(s, column, (meets_at + s->height - 2 * GRADE_SLACK) / CELL, 1, s->rows, HURTLE_WALL);
    s->test.is_strict = true;
}

/* Wall everywhere but close beside the diagonal. */
void scene_off_diagonal(scene_builder *s)
{
    enum { SAMPLES = 256 };
    const int32_t x = CELL + scene_offset(s);
    const int32_t y = CELL + scene_offset(s);
    const int32_t dx = scene_roll(s, 3 * CELL, 7 * CELL);
    const int32_t dy = scene_roll(s, 2 * CELL, dx);
    scene_start(s, x, y, dx, dy);
    scene_fill(s, 0, 0, s->columns, s->rows, HURTLE_WALL);
    for (int32_t i = 0; i <= SAMPLES; i++)
        scene_clear_around(s, x + dx * i / SAMPLES, y + dy * i / SAMPLES, 2 * GRADE_SLACK);
    s->test.is_strict = true;
}

/* Pressed against a floor, and passing a hole in it that is exactly as wide as the box. */
void scene_side_gap(scene_builder *s)
{
    static const int32_t reach[] = {1, 3, 8, 30}; /* cells */
    const int32_t x = CELL + scene_offset(s);
    const int32_t y = scene_before_line(s->height, 0);
    const int32_t row = (y + s->height) / CELL;
    const int32_t column = scene_roll(s, 3, 5);
    const int32_t beyond = CELL + scene_roll(s, 1, reach[s->round % COUNT_OF(reach)] * CELL);
    scene_start(s, x, y, column * CELL - x + beyond, scene_roll(s, CELL / 2, 4 * CELL));
    scene_fill(s, 0, row, s->columns, 2, HURTLE_WALL);
    scene_fill(s, column, row, scene_cells(s->width), 1, HURTLE_EMPTY);
    s->test.is_strict = true;
}

/* Two ledges. The box lands, stands, sinks on from inside one, jumps up, or runs in from a side. */
void scene_platforms(scene_builder *s)
{
    enum { ROW = 5 };
    const int32_t variant = s->round % 8;
    const int32_t any = scene_roll(s, 2, CELL - 1);
    const int32_t depth[] = {-any, CELL + s->height, any, 0, 1, -any, any, any};
    const int32_t dy[] = {CELL, -2 * CELL - any, 0, any, any, 9 * CELL, 6 * CELL, -any};
    const int32_t x = CELL + scene_offset(s);
    const int32_t dx = variant == 2 || s->turn & 2 ? scene_roll(s, 2 * CELL, 3 * CELL) : 0;
    const int32_t lip = scene_cells(x + s->width) - (variant == 2 ? 0 : 1);
    s->turn &= 1; /* down must stay down */
    scene_start(s, x, ROW * CELL - s->height + depth[variant], dx, dy[variant]);
    scene_fill(s, lip, ROW, s->columns, 1, HURTLE_PLATFORM);
    scene_fill(s, 0, ROW + 4, s->columns, 1, HURTLE_PLATFORM);
}
