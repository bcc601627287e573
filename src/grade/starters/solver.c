/* A collision solver for hurtle. Write move(); the rest is done.
 *
 * Build it:   cc -O2 -o solver solver.c
 * Mark it:    hurtle grade -- ./solver
 * Play it:    hurtle play first-light --program ./solver
 * The task:   man hurtle-grade
 *
 * To debug, use printf(): the grader shows it beside each failure.
 */
#include <stdio.h>
#include <string.h>

#undef printf
#define printf(...) fprintf(stderr, __VA_ARGS__) /* your prints stay out of the replies */

enum { CELL = 256 }; /* units along the side of a cell */

typedef struct box {
    int x, y; /* the top-left corner; y grows downward */
    int width, height;
} box;

char cell(int column, int row);
int cell_of(int units);

/* Moves a box by (dx, dy) as far as the walls allow, and returns it where it ends.
 * Everything is in whole units. The box covers the units from x to x + width - 1. */
static box move(box body, int dx, int dy)
{
    /* WRITE THIS FUNCTION. As it stands, it ignores the walls. */
    body.x += dx;
    body.y += dy;
    return body;
}

static char rows[4096][4096 + 1];
static int map_width, map_height;

/* '#' (wall), '.' (floor) or '=' (one-way platform). Everything outside the map is wall. */
char cell(int column, int row)
{
    if (column < 0 || column >= map_width || row < 0 || row >= map_height)
        return '#';
    return rows[row][column];
}

/* The column or row that a unit lies in. Plain division would put unit -1 in cell 0. */
int cell_of(int units)
{
    return units / CELL - (units % CELL < 0);
}

int main(void)
{
    char request[8];
    box body;
    int dx;
    int dy;
    while (scanf("%7s", request) == 1) {
        if (strcmp(request, "map") == 0 && scanf("%d %d", &map_width, &map_height) == 2) {
            for (int row = 0; row < map_height; row++)
                if (scanf("%4096s", rows[row]) != 1)
                    return 1;
            continue;
        }
        if (scanf("%d %d %d %d %d %d", &body.x, &body.y, &body.width, &body.height, &dx, &dy) != 6)
            return 1;
        body = move(body, dx, dy);
        fprintf(stdout, "%d %d\n", body.x, body.y);
        fflush(stdout);
    }
    return 0;
}
