/* Moving solids for hurtle. Write move_solid(); the rest is done.
 *
 * Build it:   cc -O2 -o solver solids.c
 * Mark it:    hurtle grade --assignment solids -- ./solver
 * The task:   man hurtle-grade
 *
 * To debug, use printf(): the grader shows it beside each failure.
 */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#undef printf
#define printf(...) fprintf(stderr, __VA_ARGS__) /* your prints stay out of the replies */

enum { CELL = 256 }; /* units along the side of a cell */

typedef struct box {
    int x, y; /* the top-left corner; y grows downward */
    int width, height;
} box;

typedef struct result {
    box actor;
    bool crushed;
} result;

char cell(int column, int row);
int cell_of(int units);

/* The solid moves by (dx, dy), and nothing stops it. It carries the actor if that stands on
 * it, and pushes the actor if it runs into it. Returns where the actor ends, and whether it
 * was crushed against a wall.
 * Everything is in whole units. A box covers the units from x to x + width - 1. */
static result move_solid(box solid, int dx, int dy, box actor)
{
    /* WRITE THIS FUNCTION. As it stands, it never moves the actor. */
    (void)solid;
    (void)dx;
    (void)dy;
    return (result){actor, false};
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

static bool read_box(box *read)
{
    return scanf("%d %d %d %d", &read->x, &read->y, &read->width, &read->height) == 4;
}

int main(void)
{
    char request[8];
    box solid;
    box actor;
    int dx;
    int dy;
    while (scanf("%7s", request) == 1) {
        if (strcmp(request, "map") == 0 && scanf("%d %d", &map_width, &map_height) == 2) {
            for (int row = 0; row < map_height; row++)
                if (scanf("%4096s", rows[row]) != 1)
                    return 1;
        } else if (read_box(&solid) && scanf("%d %d", &dx, &dy) == 2 && read_box(&actor)) {
            const result end = move_solid(solid, dx, dy, actor);
            fprintf(stdout, "%d %d %d\n", end.actor.x, end.actor.y, end.crushed);
            fflush(stdout);
        }
    }
    return 0;
}
