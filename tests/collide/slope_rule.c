#include "slope_rule.h"

#include "support/test.h"

typedef hurtle_vector vector;

static hurtle_box by_vector(hurtle_box box, vector by)
{
    return (hurtle_box){box.x + by.x, box.y + by.y, box.width, box.height};
}

static int32_t within(int32_t units)
{
    return units < 0 ? 0 : units > 256 ? 256 : units;
}

/* Tries all four corners of the box's part of the cell. */
bool rule_hits(const hurtle_grid *grid, hurtle_box box, int32_t column, int32_t row)
{
    const int32_t u[2] = {within(box.x - column * 256), within(box.x + box.width - column * 256)};
    const int32_t v[2] = {within(box.y - row * 256), within(box.y + box.height - row * 256)};
    const int32_t slope = hurtle_grid_slope(grid, column, row);
    const hurtle_face f = hurtle_slope_face(slope);
    bool hit = slope == HURTLE_NO_SLOPE;
    for (int32_t i = 0; i < 4; i++)
        hit |= f.a * u[i % 2] + f.b * v[i / 2] < f.c;
    return hit && u[0] < u[1] && v[0] < v[1];
}

static bool blocks(const ground *g, hurtle_kind kind, hurtle_box box, int32_t top)
{
    return kind != HURTLE_EMPTY && (!g->blocks || g->blocks >> kind & 1) &&
           (kind != HURTLE_PLATFORM || box.y + box.height <= top);
}

verdict rule_verdict(const ground *g, hurtle_box box, vector by)
{
    const hurtle_box to = by_vector(box, by);
    verdict found = {0};
    for (int32_t i = 0; i < g->count; i++) {
        const hurtle_box other = g->bodies[i].box;
        if (i != g->self && hurtle_boxes_overlap(to, other) && !hurtle_boxes_overlap(box, other) &&
            blocks(g, g->bodies[i].kind, box, other.y))
            return (verdict){true};
    }
    for (int32_t row = to.y >> 8; row * 256 < to.y + to.height; row++) {
        for (int32_t column = to.x >> 8; column * 256 < to.x + to.width; column++) {
            const bool outside = column < 0 || row < 0 || column >= hurtle_grid_width(g->grid) ||
                                 row >= hurtle_grid_height(g->grid);
            if (!(outside || blocks(g, hurtle_grid_get(g->grid, column, row), box, row * 256)) ||
                !rule_hits(g->grid, to, column, row) || rule_hits(g->grid, box, column, row))
                continue;
            const hurtle_face f = hurtle_slope_face(hurtle_grid_slope(g->grid, column, row));
            const int32_t level = f.c + (f.a * column + f.b * row) * 256;
            bool flat =
                f.a == 0 || (found.refused && (found.normal.x != f.a || found.normal.y != f.b));
            for (int32_t i = 0; i < 4; i++)
                flat |=
                    f.a * (box.x + i % 2 * box.width) + f.b * (box.y + i / 2 * box.height) < level;
            if (flat)
                return (verdict){true};
            found = found.refused ? found : (verdict){true, {f.a, f.b}, level};
        }
    }
    return found;
}

static vector if_free(const ground *g, hurtle_box box, int32_t x, int32_t y)
{
    return rule_verdict(g, box, (vector){x, y}).refused ? (vector){0} : (vector){x, y};
}

static bool is_some(vector v)
{
    return v.x || v.y;
}

vector rule_step(const ground *g, hurtle_box box, vector s, vector d, bool grips)
{
    const verdict why = rule_verdict(g, box, s);
    const vector n = why.normal;
    if (!why.refused && grips && s.x && d.y >= 0) {
        const verdict stood = rule_verdict(g, box, (vector){0, 1});
        const verdict stands = rule_verdict(g, by_vector(box, (vector){s.x, 1}), (vector){0, 1});
        s.y = stood.refused && stands.refused && (stood.normal.x || stands.normal.x) &&
              is_some(if_free(g, by_vector(box, s), 0, 1));
    }
    if (!why.refused || !n.x)
        return why.refused ? (vector){0} : s;
    const bool is_long = (s.x != 0) == (abs(n.x) <= abs(n.y));
    const vector out = {s.x ? 0 : n.x / abs(n.x), s.x ? n.y / abs(n.y) : 0};
    if (grips)
        return is_long ? if_free(g, box, s.x + out.x, s.y + out.y) : (vector){0};

    const int64_t press = -((int64_t)d.x * n.x + (int64_t)d.y * n.y);
    const int64_t lean = (int64_t)d.y * n.x - (int64_t)d.x * n.y;
    const vector t = lean > 0 ? (vector){-n.y, n.x} : (vector){n.y, -n.x};
    if (press == 0 && is_long && !is_some(if_free(g, box, out.x, out.y)))
        return if_free(g, box, t.x, t.y);
    if (press <= 0 || llabs(lean) * 256 <= press || !is_some(if_free(g, box, t.x, t.y)))
        return (vector){0};
    if (is_some(if_free(g, box, n.x + 3 * t.x, n.y + 3 * t.y)) &&
        is_some(if_free(g, box, s.x + n.x, s.y + n.y)))
        return (vector){s.x + n.x, s.y + n.y};
    return s.x * t.x + s.y * t.y > 0 ? if_free(g, box, t.x, t.y) : (vector){0};
}

hurtle_result rule_move(const hurtle_move *move, int64_t *steps)
{
    const ground g = {move->grid, move->blocks};
    const vector forward[2] = {{move->dx > 0 ? 1 : -1, 0}, {0, move->dy > 0 ? 1 : -1}};
    const int64_t n[2] = {llabs(move->dx), llabs(move->dy)};
    const int32_t first = n[1] > n[0];
    hurtle_box box = move->box;
    bool due[2] = {false, false};
    for (int64_t k[2] = {0, 0}; k[0] < n[0] || k[1] < n[1];) {
        const int64_t lead = k[0] * n[1] - k[1] * n[0];
        for (int32_t axis = 0; axis < 2; axis++)
            if (k[axis] < n[axis] && (axis ? lead >= 0 : lead <= 0)) {
                k[axis]++;
                due[axis] = true;
            }
        for (int32_t turn = 0; turn < 4; turn++) {
            const int32_t axis = first ^ turn % 2;
            const vector by = due[axis] ? rule_step(&g, box, forward[axis],
                                                    (vector){move->dx, move->dy}, move->grips)
                                        : (vector){0};
            box = by_vector(box, by);
            due[axis] &= !is_some(by);
            if (steps)
                *steps += is_some(by);
        }
    }
    return (hurtle_result){box.x, box.y, due[0], due[1]};
}

void scatter_slopes(hurtle_grid *grid, hurtle_grid *mirror, uint64_t *seed, int32_t percent)
{
    const int32_t width = hurtle_grid_width(grid);
    for (int32_t cell = 0; cell < width * hurtle_grid_height(grid); cell++) {
        const int32_t slope = roll(seed, 0, HURTLE_SLOPE_COUNT - 1);
        const hurtle_kind kind = roll(seed, 0, 9) ? HURTLE_WALL : 3;
        if (roll(seed, 0, 99) >= percent)
            continue;
        hurtle_grid_set_slope(grid, cell % width, cell / width, kind, slope);
        hurtle_grid_set_slope(mirror, width - 1 - cell % width, cell / width, kind,
                              slope ^ HURTLE_FLIP_X);
    }
}

void fill_ramp(hurtle_grid *grid, hurtle_vector run_and_rise, int32_t y0, int32_t side,
               int32_t first, int32_t last)
{
    const int32_t a = -side * run_and_rise.y;
    const int32_t b = -side * run_and_rise.x;
    for (int32_t row = 0; row < hurtle_grid_height(grid); row++)
        for (int32_t column = first; column <= last; column++) {
            const int32_t c = b * y0 - (a * column + b * row) * 256;
            if (c >= (a > 0 ? a : 0) * 256 + (b > 0 ? b : 0) * 256)
                hurtle_grid_set(grid, column, row, HURTLE_WALL);
            for (int32_t slope = 0; slope < HURTLE_SLOPE_COUNT; slope++) {
                const hurtle_face f = hurtle_slope_face(slope);
                if (f.a == a && f.b == b && f.c == c)
                    hurtle_grid_set_slope(grid, column, row, HURTLE_WALL, slope);
            }
        }
}
