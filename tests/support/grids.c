#include "grids.h"

#include "test.h"

hurtle_grid *grid_from(const char *rows)
{
    const int32_t width = (int32_t)strcspn(rows, "\n");
    const int32_t height = (int32_t)strlen(rows) / (width + 1);
    hurtle_grid *grid = hurtle_grid_create(width, height);
    for (int32_t row = 0; row < height; row++) {
        for (int32_t column = 0; column < width; column++) {
            const char c = rows[row * (width + 1) + column];
            const int own = c >= '3' && c <= '9' ? c - '0' : HURTLE_EMPTY;
            const int kind = c == '#' ? HURTLE_WALL : c == '=' ? HURTLE_PLATFORM : own;
            hurtle_grid_set(grid, column, row, (hurtle_kind)kind);
        }
    }
    return grid;
}

void grid_fill(hurtle_grid *grid, int32_t column, int32_t row, int32_t width, int32_t height)
{
    for (int32_t y = row; y < row + height; y++)
        for (int32_t x = column; x < column + width; x++)
            hurtle_grid_set(grid, x, y, HURTLE_WALL);
}

void grid_scatter(hurtle_grid *grid, hurtle_grid *mirror, uint64_t *seed, int32_t percent)
{
    const int32_t width = hurtle_grid_width(grid);
    for (int32_t row = 0; row < hurtle_grid_height(grid); row++) {
        for (int32_t column = 0; column < width; column++) {
            const int32_t any = roll(seed, 0, 2) ? HURTLE_WALL : roll(seed, 2, 4);
            const hurtle_kind kind = (hurtle_kind)(roll(seed, 0, 99) < percent ? any : 0);
            hurtle_grid_set(grid, column, row, kind);
            hurtle_grid_set(mirror, width - 1 - column, row, kind);
        }
    }
}

int32_t sample_size(int32_t all)
{
    return getenv("HURTLE_TEST_LONG") ? all : all / 40;
}

bool same_result(hurtle_result a, hurtle_result b)
{
    return a.x == b.x && a.y == b.y && a.blocked_x == b.blocked_x && a.blocked_y == b.blocked_y &&
           a.status == b.status;
}

static void fold(uint64_t *sum, hurtle_time time, const int32_t values[6])
{
    *sum = *sum * 1000003 + (uint64_t)((time.part << 28) / time.whole);
    for (int i = 0; i < 6; i++)
        *sum = *sum * 1000003 + (uint64_t)values[i];
}

static void fold_pass(void *sum, const hurtle_pass *p)
{
    fold(sum, p->time, (int32_t[6]){p->column, p->row, p->kind});
}

static void fold_contact(void *sum, const hurtle_contact *c)
{
    fold(sum, c->time, (int32_t[6]){c->x, c->y, c->normal_x, c->normal_y, c->column, c->row});
}

hurtle_observer folding_observer(uint64_t *sum, hurtle_kinds watch)
{
    *sum = 0;
    return (hurtle_observer){sum, watch, fold_pass, fold_contact};
}

typedef struct walker {
    const hurtle_move *move;
    int32_t at[2], size[2], sign[2];
    bool due[2], refused[2];
    hurtle_time now;
} walker;

static int32_t floor_cell(int32_t units)
{
    return units >= 0 ? units / 256 : -((255 - units) / 256);
}

static bool cell_blocks(const walker *w, int axis, const int32_t cell[2])
{
    const hurtle_grid *grid = w->move->grid;
    if (cell[0] < 0 || cell[1] < 0 || cell[0] >= hurtle_grid_width(grid) ||
        cell[1] >= hurtle_grid_height(grid))
        return true;
    const hurtle_kind kind = hurtle_grid_get(grid, cell[0], cell[1]);
    if (kind == HURTLE_EMPTY || (kind == HURTLE_PLATFORM && !(axis == 1 && w->sign[1] > 0)))
        return false;
    return !w->move->blocks || w->move->blocks & HURTLE_KIND(kind);
}

static bool edge_is_free(const walker *w, int axis, int32_t line)
{
    const hurtle_observer *observer = w->move->observer;
    const int32_t first = floor_cell(w->at[!axis]);
    const int32_t last = floor_cell(w->at[!axis] + w->size[!axis] - 1);
    int32_t cell[2];
    cell[axis] = line;
    for (cell[!axis] = first; cell[!axis] <= last; cell[!axis]++) {
        if (!cell_blocks(w, axis, cell))
            continue;
        if (observer && !w->refused[axis])
            observer->contact(observer->context,
                              &(hurtle_contact){w->now, w->at[0], w->at[1], axis ? 0 : -w->sign[0],
                                                axis ? -w->sign[1] : 0, cell[0], cell[1]});
        return false;
    }
    for (cell[!axis] = first; observer && cell[!axis] <= last; cell[!axis]++)
        if (observer->watch & HURTLE_KIND(hurtle_grid_get(w->move->grid, cell[0], cell[1])))
            observer->pass(observer->context,
                           &(hurtle_pass){w->now, cell[0], cell[1],
                                          hurtle_grid_get(w->move->grid, cell[0], cell[1])});
    return true;
}

static bool try_step(walker *w, int axis)
{
    if (!w->due[axis])
        return false;
    const int32_t lead = w->at[axis] + (w->sign[axis] > 0 ? w->size[axis] - 1 : 0);
    const int32_t line = floor_cell(lead + w->sign[axis]);
    const bool is_free = line == floor_cell(lead) || edge_is_free(w, axis, line);
    w->due[axis] = w->refused[axis] = !is_free;
    w->at[axis] += is_free ? w->sign[axis] : 0;
    return is_free;
}

hurtle_result oracle(const hurtle_move *move)
{
    walker w = {move,
                {move->box.x, move->box.y},
                {move->box.width, move->box.height},
                {move->dx > 0 ? 1 : -1, move->dy > 0 ? 1 : -1}};
    const int64_t n[2] = {llabs(move->dx), llabs(move->dy)};
    const int first = n[1] > n[0];
    int64_t k[2] = {0, 0};
    while (k[0] < n[0] || k[1] < n[1]) {
        const bool begins[2] = {k[0] < n[0] && k[0] * n[1] <= k[1] * n[0],
                                k[1] < n[1] && k[1] * n[0] <= k[0] * n[1]};
        for (int axis = 0; axis < 2; axis++) {
            if (begins[axis]) {
                w.now = (hurtle_time){k[axis]++, n[axis]};
                w.due[axis] = true;
            }
        }
        try_step(&w, first);
        if (try_step(&w, !first))
            try_step(&w, first);
    }
    return (hurtle_result){w.at[0], w.at[1], w.refused[0], w.refused[1], HURTLE_OK};
}
