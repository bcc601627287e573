#include "scene.h"

#include "support/test.h"

static void log_contact(void *context, const hurtle_contact *event)
{
    event_log *log = context;
    if (log->count < MOST_EVENTS) {
        log->events[log->count] = *event;
        if (event->other.id == HURTLE_NO_BODY)
            log->events[log->count].other.tag = NOBODY;
    }
    log->crushes += event->type == HURTLE_CRUSHED;
    if (++log->count == log->end_at)
        hurtle_world_stop(log->world, log->mover);
}

static void log_pass(void *log, const hurtle_pass *pass)
{
    log_contact(log, &(hurtle_contact){pass->time, 0, 0, 0, 0, pass->column, pass->row, pass->kind,
                                       (hurtle_contact_type)PASSED, pass->actor, pass->other});
}

hurtle_observer logging_to(event_log *log)
{
    log->count = log->crushes = 0;
    return (hurtle_observer){log, .pass = log_pass, .contact = log_contact};
}

typedef struct step {
    int32_t x, y;
} step;

typedef struct run {
    scene *s;
    event_log *log;
    hurtle_time now;
    bool ended;
} run;

static const step no_step = {0, 0};
static const step down = {0, 1};

static hurtle_box shifted(hurtle_box box, step by)
{
    return (hurtle_box){box.x + by.x, box.y + by.y, box.width, box.height};
}

static bool overlap(hurtle_box a, hurtle_box b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static bool enters(hurtle_box a, step by, hurtle_box b)
{
    return overlap(shifted(a, by), b) && !overlap(a, b);
}

static bool kind_blocks(const hurtle_body_def *actor, hurtle_kind kind, step by)
{
    return kind != HURTLE_EMPTY && (!actor->blocks || actor->blocks >> kind & 1) &&
           (kind != HURTLE_PLATFORM || by.y > 0);
}

static bool refuses(const hurtle_body_def *other, const hurtle_body_def *actor, step by)
{
    return enters(actor->box, by, other->box) && kind_blocks(actor, other->kind, by);
}

static bool is_actor(const hurtle_body_def *body)
{
    return body->role == HURTLE_ROLE_ACTOR;
}

/* The bodies from top to bottom, then from left to right, then by size, kind and tag. */
static void in_order(const scene *s, int32_t order[MOST_BODIES])
{
    int64_t keys[MOST_BODIES][2];
    for (int32_t i = 0; i < s->count; i++) {
        const hurtle_box b = s->bodies[i].box;
        keys[i][0] = b.y * INT64_C(1000000) + b.x;
        keys[i][1] = ((b.height * INT64_C(1000000) + b.width) * 64 + s->bodies[i].kind) * 64 + i;
    }
    for (int32_t i = 0; i < s->count; i++) {
        int32_t rank = 0;
        for (int32_t j = 0; j < s->count; j++)
            rank += keys[j][0] != keys[i][0] ? keys[j][0] < keys[i][0] : keys[j][1] < keys[i][1];
        order[rank] = i;
    }
}

static void tell(run *r, int32_t type, int32_t actor, step normal, int32_t other, step cell)
{
    const hurtle_box box = type == PASSED ? (hurtle_box){0} : r->s->bodies[actor].box;
    const hurtle_kind kind =
        other == NOBODY ? hurtle_grid_get(r->s->grid, cell.x, cell.y) : r->s->bodies[other].kind;
    log_contact(r->log, &(hurtle_contact){r->now,
                                          box.x,
                                          box.y,
                                          normal.x,
                                          normal.y,
                                          cell.x,
                                          cell.y,
                                          kind,
                                          (hurtle_contact_type)type,
                                          {1, actor},
                                          {other != NOBODY, other}});
    r->ended |= r->log->count == r->log->end_at;
}

static step reversed(step by)
{
    return (step){-by.x, -by.y};
}

/* Goes through the cells that `after` covers and `before` does not. Start with cell->y INT32_MIN.
 */
static bool next_new_cell(hurtle_box before, hurtle_box after, step *cell)
{
    if (cell->y == INT32_MIN)
        *cell = (step){(after.x >> 8) - 1, after.y >> 8};
    for (; cell->y * 256 < after.y + after.height; cell->y++, cell->x = (after.x >> 8) - 1)
        while (++cell->x * 256 < after.x + after.width)
            if (!overlap(before, (hurtle_box){cell->x * 256, cell->y * 256, 256, 256}))
                return true;
    return false;
}

static bool is_outside(const hurtle_grid *grid, step cell)
{
    return cell.x < 0 || cell.y < 0 || cell.x >= hurtle_grid_width(grid) ||
           cell.y >= hurtle_grid_height(grid);
}

static bool cell_refuses(const scene *s, const hurtle_body_def *actor, step by, step *cell)
{
    for (cell->y = INT32_MIN; next_new_cell(actor->box, shifted(actor->box, by), cell);)
        if (is_outside(s->grid, *cell) ||
            kind_blocks(actor, hurtle_grid_get(s->grid, cell->x, cell->y), by))
            return true;
    return false;
}

static void tell_of_new_cells(run *r, int32_t actor, hurtle_box before)
{
    for (step cell = {0, INT32_MIN}; next_new_cell(before, r->s->bodies[actor].box, &cell);)
        if (!is_outside(r->s->grid, cell) && hurtle_grid_get(r->s->grid, cell.x, cell.y))
            tell(r, PASSED, actor, no_step, NOBODY, cell);
}

/* Sets of bodies are bits. This one stands for the cells. */
enum { CELLS = 1 << MOST_BODIES };

static int32_t refusers(const scene *s, int32_t actor, step by)
{
    step cell;
    int32_t set = cell_refuses(s, &s->bodies[actor], by, &cell) ? CELLS : 0;
    for (int32_t i = 0; i < s->count; i++)
        if (i != actor && refuses(&s->bodies[i], &s->bodies[actor], by))
            set |= 1 << i;
    return set;
}

/* Tells of a set of bodies in order, and then of the cell that refuses the step. */
static void tell_of_set(run *r, int32_t type, int32_t actor, step by, int32_t set)
{
    if (!set)
        return;
    int32_t order[MOST_BODIES];
    in_order(r->s, order);
    for (int32_t i = 0; i < r->s->count; i++) {
        if (set >> order[i] & 1) {
            tell(r, type, actor, reversed(by), order[i], no_step);
            if (type == HURTLE_CRUSHED)
                return;
        }
    }
    step cell;
    if (set & CELLS && cell_refuses(r->s, &r->s->bodies[actor], by, &cell))
        tell(r, type, actor, reversed(by), NOBODY, cell);
}

/* ---- An actor ---- */

typedef struct walk {
    int32_t actor;
    hurtle_response response;
    step by[2];
    bool due[2];
    int32_t held_by[2];
    int32_t bounces;
} walk;

static void tell_of_entering(run *r, int32_t actor, hurtle_box before)
{
    int32_t entered = 0;
    for (int32_t i = 0; i < r->s->count; i++)
        if (i != actor && overlap(r->s->bodies[actor].box, r->s->bodies[i].box) &&
            !overlap(before, r->s->bodies[i].box))
            entered |= 1 << i;
    tell_of_set(r, PASSED, actor, no_step, entered);
    tell_of_new_cells(r, actor, before);
}

static bool try_step(run *r, walk *w, int32_t axis)
{
    if (!w->due[axis] || r->ended)
        return false;
    const int32_t set = refusers(r->s, w->actor, w->by[axis]);
    tell_of_set(r, w->held_by[axis] ? HURTLE_GRAZED : HURTLE_BLOCKED, w->actor, w->by[axis],
                set & ~w->held_by[axis]);
    w->held_by[axis] = set;
    if (set) {
        r->ended |= w->response == HURTLE_STOP || w->bounces == HURTLE_MAX_BOUNCES;
        if (r->ended || w->response == HURTLE_SLIDE ||
            refusers(r->s, w->actor, reversed(w->by[axis])))
            return false;
        w->bounces++;
        w->by[axis] = reversed(w->by[axis]);
        w->held_by[axis] = 0;
    }
    const hurtle_box before = r->s->bodies[w->actor].box;
    r->s->bodies[w->actor].box = shifted(before, w->by[axis]);
    tell_of_entering(r, w->actor, before);
    w->due[axis] = false;
    return true;
}

/* ---- A solid ---- */

static int32_t riders_of(const scene *s, int32_t solid)
{
    int32_t set = 1 << solid;
    for (int32_t before = 0; before != set;) {
        before = set;
        for (int32_t i = 0; i < s->count; i++)
            for (int32_t j = 0; j < s->count && is_actor(&s->bodies[i]); j++)
                if (set >> j & 1 &&
                    (s->carrier[i] == solid ||
                     (!s->bodies[i].never_rides && refuses(&s->bodies[j], &s->bodies[i], down))))
                    set |= 1 << i;
    }
    return set & ~(1 << solid);
}

static bool pushes(const hurtle_body_def *pusher, const hurtle_body_def *other, step by)
{
    return is_actor(other) && (refuses(pusher, other, reversed(by)) ||
                               (is_actor(pusher) && refuses(other, pusher, by)));
}

typedef struct effects {
    int32_t moving, pushed, crushed; /* `moving` includes the solid */
    int32_t fixed;                   /* the cells and the other solids */
} effects;

static effects effects_of(const scene *s, int32_t solid, step by)
{
    effects e = {.moving = 1 << solid, .fixed = CELLS};
    for (int32_t i = 0; i < s->count; i++)
        e.fixed |= i != solid && !is_actor(&s->bodies[i]) ? 1 << i : 0;
    for (int32_t before = 0; before != e.moving;) {
        before = e.moving;
        for (int32_t j = 0; j < s->count; j++)
            for (int32_t i = 0; i < s->count && e.moving >> j & 1; i++)
                if (pushes(&s->bodies[j], &s->bodies[i], by))
                    *(refusers(s, i, by) & e.fixed ? &e.crushed : &e.moving) |= 1 << i;
    }
    e.pushed = e.moving & ~(1 << solid);
    const int32_t carried = riders_of(s, solid) & ~e.pushed & ~e.crushed;
    e.moving |= carried;
    for (int32_t before = 0; before != e.moving;) {
        before = e.moving;
        for (int32_t i = 0; i < s->count; i++)
            if ((carried & e.moving) >> i & 1 && refusers(s, i, by) & ~e.moving)
                e.moving &= ~(1 << i);
    }
    return e;
}

typedef struct haul {
    int32_t solid;
    int32_t told_carried, told_pushed[2];
} haul;

static void tell_of_step(run *r, haul *h, effects e, step by)
{
    const scene *s = r->s;
    int32_t order[MOST_BODIES];
    in_order(s, order);
    for (int32_t n = -1; n < s->count; n++) { /* the solid first */
        const int32_t i = n < 0 ? h->solid : order[n];
        if (e.crushed >> i & 1)
            tell_of_set(r, HURTLE_CRUSHED, i, by, refusers(s, i, by) & e.fixed);
        if (!(e.moving >> i & 1) || (n >= 0 && i == h->solid))
            continue;
        const bool pushed = e.pushed >> i & 1;
        int32_t *told = pushed ? &h->told_pushed[by.y != 0] : &h->told_carried;
        if (i != h->solid && !(*told >> i & 1))
            tell(r, pushed ? HURTLE_PUSHED : HURTLE_CARRIED, i, pushed ? by : no_step, h->solid,
                 no_step);
        *told |= 1 << i;
        const hurtle_box before = shifted(s->bodies[i].box, reversed(by));
        for (int32_t k = 0; k < s->count; k++) {
            const int32_t j = order[k];
            if ((e.moving | e.crushed) >> j & 1 || !enters(before, by, s->bodies[j].box))
                continue;
            if (i != h->solid)
                tell(r, PASSED, i, no_step, j, no_step);
            else if (is_actor(&s->bodies[j]))
                tell(r, PASSED, j, no_step, i, no_step);
        }
        if (i != h->solid)
            tell_of_new_cells(r, i, before);
    }
}

static void haul_step(run *r, haul *h, step by)
{
    const effects e = effects_of(r->s, h->solid, by);
    for (int32_t i = 0; i < r->s->count; i++) {
        if (e.moving >> i & 1)
            r->s->bodies[i].box = shifted(r->s->bodies[i].box, by);
    }
    tell_of_step(r, h, e, by);
}

void scene_move(scene *s, hurtle_motion *motion, event_log *log)
{
    const int32_t body = (int32_t)motion->id;
    const int32_t dx = motion->velocity.x / HURTLE_FINE;
    const int32_t dy = motion->velocity.y / HURTLE_FINE;
    const step forward[2] = {{dx > 0 ? 1 : -1, 0}, {0, dy > 0 ? 1 : -1}};
    const int64_t n[2] = {llabs(dx), llabs(dy)};
    const int32_t first = n[1] > n[0];
    run r = {s, log, {0, 1}};
    walk w = {body, motion->response, {forward[0], forward[1]}};
    haul h = {body};
    if (is_actor(&s->bodies[body]))
        tell_of_entering(&r, body, (hurtle_box){INT32_MIN, INT32_MIN, 1, 1});

    for (int64_t k[2] = {0, 0}; (k[0] < n[0] || k[1] < n[1]) && !r.ended;) {
        const bool begins[2] = {k[0] < n[0] && k[0] * n[1] <= k[1] * n[0],
                                k[1] < n[1] && k[1] * n[0] <= k[0] * n[1]};
        for (int32_t turn = 0; turn < 2; turn++) {
            const int32_t axis = first ^ turn;
            if (!begins[axis])
                continue;
            r.now = (hurtle_time){k[axis]++, n[axis]};
            w.due[axis] = is_actor(&s->bodies[body]);
            if (!w.due[axis] && !r.ended)
                haul_step(&r, &h, forward[axis]);
        }
        try_step(&r, &w, first);
        if (try_step(&r, &w, !first))
            try_step(&r, &w, first);
    }
    motion->result = (hurtle_result){s->bodies[body].box.x, s->bodies[body].box.y,
                                     w.held_by[0] != 0, w.held_by[1] != 0};
    motion->velocity.x *= w.by[0].x * forward[0].x;
    motion->velocity.y *= w.by[1].y * forward[1].y;
}
