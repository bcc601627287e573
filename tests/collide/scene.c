#include "scene.h"

#include "slope_rule.h"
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

typedef hurtle_vector step;

/* Sets of bodies are bits. This one stands for the cells. */
enum { CELLS = 1 << MOST_BODIES };

/* What a body has done with its own move. Arrays are by axis. */
typedef struct progress {
    bool moves, ended;
    hurtle_response response;
    int32_t steps[2], sign[2], begun[2]; /* `begun` counts the steps that have fallen due */
    bool due[2];
    int32_t held_by[2];
    bool held_by_wall[2];
    bool slid[2]; /* the other axis has stepped since this one last tried */
    verdict faces[2];
    step bounced_off;
    int32_t bounces;
    int32_t told[3]; /* the last solid said to push it along x, along y, and to carry it */
} progress;

typedef struct run {
    scene *s;
    event_log *log;
    hurtle_time now;
    progress of[MOST_BODIES];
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
    r->of[r->log->mover_index].ended |= r->log->count == r->log->end_at;
}

static step reversed(step by)
{
    return (step){-by.x, -by.y};
}

/* Goes through the cells that `after` covers and `before` does not. Start with cell->y INT32_MIN.
 */
static bool next_new_cell(const scene *s, hurtle_box before, hurtle_box after, step *cell)
{
    if (cell->y == INT32_MIN)
        *cell = (step){(after.x >> 8) - 1, after.y >> 8};
    for (; cell->y * 256 < after.y + after.height; cell->y++, cell->x = (after.x >> 8) - 1)
        while (++cell->x * 256 < after.x + after.width)
            if (rule_hits(s->grid, after, cell->x, cell->y) &&
                !rule_hits(s->grid, before, cell->x, cell->y))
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
    for (cell->y = INT32_MIN; next_new_cell(s, actor->box, shifted(actor->box, by), cell);)
        if (is_outside(s->grid, *cell) ||
            kind_blocks(actor, hurtle_grid_get(s->grid, cell->x, cell->y), by))
            return true;
    return false;
}

static void tell_of_new_cells(run *r, int32_t actor, hurtle_box before)
{
    for (step cell = {0, INT32_MIN}; next_new_cell(r->s, before, r->s->bodies[actor].box, &cell);)
        if (!is_outside(r->s->grid, cell) && hurtle_grid_get(r->s->grid, cell.x, cell.y))
            tell(r, PASSED, actor, no_step, NOBODY, cell);
}

static int32_t refusers(const scene *s, int32_t actor, step by)
{
    step cell;
    int32_t set = cell_refuses(s, &s->bodies[actor], by, &cell) ? CELLS : 0;
    for (int32_t i = 0; i < s->count; i++)
        if (i != actor && refuses(&s->bodies[i], &s->bodies[actor], by))
            set |= 1 << i;
    return set;
}

static ground ground_of(const scene *s, int32_t actor, bool with_bodies)
{
    return (ground){s->grid, s->bodies[actor].blocks, s->bodies, with_bodies ? s->count : 0, actor};
}

static verdict verdict_on(const scene *s, int32_t actor, step by, bool with_bodies)
{
    const ground g = ground_of(s, actor, with_bodies);
    return rule_verdict(&g, s->bodies[actor].box, by);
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
    if (set & CELLS && cell_refuses(r->s, &r->s->bodies[actor], by, &cell)) {
        const step normal = verdict_on(r->s, actor, by, false).normal;
        tell(r, type, actor, normal.x ? normal : reversed(by), NOBODY, cell);
    }
}

/* ---- One turn: a step of -1, 0 or 1 for each body, along one axis ---- */

typedef struct turn {
    int32_t axis;
    int32_t by[MOST_BODIES];
    int32_t wish[MOST_BODIES]; /* before any contest */
    int32_t pushed, crushed;
} turn;

static step along(int32_t axis, int32_t by)
{
    return axis ? (step){0, by} : (step){by, 0};
}

static int32_t in_the_way(const scene *s, const turn *t, int32_t actor, int32_t sign)
{
    int32_t set = refusers(s, actor, along(t->axis, sign));
    for (int32_t i = 0; i < s->count; i++)
        set &= t->by[i] == sign ? ~(1 << i) : ~0;
    return set;
}

static int32_t rivals(const scene *s, const turn *t, int32_t actor)
{
    const step by = along(t->axis, t->wish[actor]);
    hurtle_body_def ahead = s->bodies[actor];
    ahead.box = shifted(ahead.box, by);
    int32_t set = 0;
    for (int32_t i = 0; i < s->count && t->wish[actor]; i++)
        if (t->wish[i] == -t->wish[actor] && refuses(&s->bodies[i], &ahead, by))
            set |= 1 << i;
    return set;
}

static bool may_be_refused(const scene *s, const turn *t, int32_t i)
{
    return is_actor(&s->bodies[i]) && t->by[i] && !(t->pushed >> i & 1);
}

static void refuse_blocked(const scene *s, turn *t)
{
    for (bool again = true; again;) {
        again = false;
        for (int32_t i = 0; i < s->count; i++)
            if (may_be_refused(s, t, i) && in_the_way(s, t, i, t->by[i])) {
                t->by[i] = 0;
                again = true;
            }
    }
}

static void refuse_steps(const scene *s, turn *t)
{
    refuse_blocked(s, t);
    memcpy(t->wish, t->by, sizeof t->wish);
    for (int32_t i = 0; i < s->count; i++)
        if (may_be_refused(s, t, i) && rivals(s, t, i))
            t->by[i] = 0;
    refuse_blocked(s, t);
}

static void take_steps(scene *s, const turn *t)
{
    for (int32_t i = 0; i < s->count; i++)
        s->bodies[i].box = shifted(s->bodies[i].box, along(t->axis, t->by[i]));
}

static void tell_of_entering(run *r, const turn *t, int32_t actor)
{
    const hurtle_body_def *bodies = r->s->bodies;
    const hurtle_box before = shifted(bodies[actor].box, along(t->axis, -t->by[actor]));
    int32_t entered = 0;
    for (int32_t i = 0; i < r->s->count; i++)
        if (overlap(bodies[actor].box, bodies[i].box) && (t->by[actor] || !is_actor(&bodies[i])) &&
            !overlap(before, shifted(bodies[i].box, along(t->axis, -t->by[i]))))
            entered |= 1 << i;
    tell_of_set(r, PASSED, actor, no_step, entered & ~t->crushed);
    tell_of_new_cells(r, actor, before);
}

/* Turn 0 is y for those with more steps along it than along x, 1 is x, and 2 is y for the rest. */
static bool has_turn(const progress *p, int32_t number)
{
    return p->due[number != 1] && !p->ended &&
           (number == 1 || (number == 0) == (p->steps[1] > p->steps[0]));
}

/* ---- Detours on slopes ---- */

static step heading_of(const progress *p)
{
    return (step){p->sign[0] * p->steps[0], p->sign[1] * p->steps[1]};
}

/* Returns whether the actor presses into the face. */
static bool meet_face(run *r, int32_t actor, step by, verdict face)
{
    progress *p = &r->of[actor];
    const bool presses = heading_of(p).x * face.normal.x + heading_of(p).y * face.normal.y < 0;
    bool is_new = true;
    for (const verdict *known = p->faces; known < p->faces + 2; known++)
        is_new &= known->normal.x != face.normal.x || known->normal.y != face.normal.y ||
                  known->level != face.level;
    if (!presses && !r->s->bodies[actor].grips)
        return false;
    if (is_new)
        tell_of_set(r, HURTLE_BLOCKED, actor, by, CELLS);
    p->faces[by.y != 0] = face;
    return presses;
}

/* Drops the detours that contest one place. Returns the set of those that are left. */
static int32_t settle_detours(const scene *s, step detours[MOST_BODIES])
{
    int32_t wanted = 0;
    for (int32_t i = 0; i < s->count; i++)
        wanted |= (detours[i].x || detours[i].y) << i;
    int32_t left = wanted;
    for (int32_t i = 0; i < s->count; i++)
        for (int32_t j = 0; j < s->count; j++)
            if (wanted >> j & 1 && kind_blocks(&s->bodies[i], s->bodies[j].kind, down) &&
                !overlap(s->bodies[i].box, s->bodies[j].box) &&
                overlap(shifted(s->bodies[i].box, detours[i]),
                        shifted(s->bodies[j].box, detours[j])))
                left &= ~(1 << i);
    for (int32_t i = 0; i < s->count; i++)
        detours[i] = left >> i & 1 ? detours[i] : no_step;
    return left;
}

static void take_detours(run *r, const step detours[MOST_BODIES])
{
    const scene before = *r->s;
    hurtle_body_def *bodies = r->s->bodies;
    int32_t order[MOST_BODIES];
    in_order(&before, order);
    for (int32_t i = 0; i < before.count; i++)
        bodies[i].box = shifted(bodies[i].box, detours[i]);
    for (int32_t n = 0; n < before.count; n++) {
        const int32_t i = order[n];
        int32_t entered = 0;
        for (int32_t j = 0; j < before.count && (detours[i].x || detours[i].y); j++)
            entered |= (overlap(bodies[i].box, bodies[j].box) &&
                        !overlap(before.bodies[i].box, before.bodies[j].box))
                       << j;
        tell_of_set(r, PASSED, i, no_step, entered);
        tell_of_new_cells(r, i, before.bodies[i].box);
    }
}

static void note_own_step(progress *p, int32_t axis)
{
    p->due[axis] = false;
    p->held_by[axis] = 0;
    p->slid[!axis] = true;
}

static bool turn_steps(run *r, const turn *t)
{
    const scene *s = r->s;
    step detours[MOST_BODIES] = {{0}};
    for (int32_t i = 0; i < s->count; i++) {
        if (!t->by[i] || r->of[i].response != HURTLE_SLIDE)
            continue;
        const ground g = ground_of(s, i, true);
        const step asked = along(t->axis, t->by[i]);
        const step by =
            rule_step(&g, s->bodies[i].box, asked, heading_of(&r->of[i]), s->bodies[i].grips);
        detours[i] = by.x == asked.x && by.y == asked.y ? no_step : by;
    }
    const int32_t taken = settle_detours(s, detours);
    if (!taken)
        return false;
    int32_t order[MOST_BODIES];
    in_order(s, order);
    for (int32_t n = 0; n < s->count; n++) {
        const int32_t i = order[n];
        if (!(taken >> i & 1))
            continue;
        const verdict face = verdict_on(s, i, along(t->axis, t->by[i]), false);
        if (face.normal.x)
            meet_face(r, i, along(t->axis, t->by[i]), face);
        note_own_step(&r->of[i], t->axis);
    }
    take_detours(r, detours);
    return true;
}

/* ---- The actors' own steps ---- */

static bool respond(run *r, const turn *t, int32_t actor)
{
    const scene *s = r->s;
    progress *p = &r->of[actor];
    const int32_t axis = t->axis;
    const step by = along(axis, p->sign[axis]);
    const int32_t set = in_the_way(s, t, actor, p->sign[axis]) | rivals(s, t, actor);
    const verdict face = verdict_on(s, actor, by, true);
    int32_t news =
        set & ~(face.normal.x || (p->held_by_wall[axis] && p->held_by[axis]) ? CELLS : 0);
    for (int32_t i = 0; i < s->count && p->held_by[axis]; i++) {
        /* Only what the last step along the other axis has brought one unit into its way. */
        const hurtle_box back = shifted(s->bodies[actor].box, along(!axis, -p->sign[!axis]));
        if (!p->slid[axis] || overlap(shifted(back, by), s->bodies[i].box) ||
            overlap(shifted(shifted(back, by), by), s->bodies[i].box))
            news &= ~(1 << i);
    }
    tell_of_set(r, p->held_by[axis] ? HURTLE_GRAZED : HURTLE_BLOCKED, actor, by, news);
    p->held_by_wall[axis] = set & CELLS && !face.normal.x;
    check(set, "a step was refused by nothing");
    p->held_by[axis] = set;
    p->slid[axis] = false;
    if (face.normal.x) {
        const bool presses = meet_face(r, actor, by, face);
        p->bounced_off = presses && p->response == HURTLE_BOUNCE ? face.normal : no_step;
        return p->ended |= presses && p->response != HURTLE_SLIDE;
    }
    p->ended |= p->response == HURTLE_STOP || p->bounces == HURTLE_MAX_BOUNCES;
    if (p->ended || p->response != HURTLE_BOUNCE || refusers(s, actor, reversed(by)))
        return p->ended;
    p->bounces++;
    p->sign[axis] *= -1;
    p->held_by[axis] = 0;
    return true;
}

static bool actors_turn(run *r, int32_t number)
{
    scene *s = r->s;
    turn t = {number != 1};
    int32_t trying = 0;
    for (int32_t i = 0; i < s->count; i++)
        if (is_actor(&s->bodies[i]) && has_turn(&r->of[i], number)) {
            t.by[i] = r->of[i].sign[t.axis];
            trying |= 1 << i;
        }
    if (!trying)
        return false;
    if (turn_steps(r, &t))
        return true;
    refuse_steps(s, &t);
    const int32_t events = r->log->count;
    bool changed = false;
    int32_t order[MOST_BODIES];
    in_order(s, order);
    for (int32_t n = 0; n < s->count; n++)
        if (trying >> order[n] & 1 && !t.by[order[n]])
            changed |= respond(r, &t, order[n]);
    take_steps(s, &t);
    in_order(s, order);
    for (int32_t n = 0; n < s->count; n++) {
        const int32_t i = order[n];
        progress *p = &r->of[i];
        if (!t.by[i])
            continue;
        changed = true;
        note_own_step(p, t.axis);
        tell_of_entering(r, &t, i);
    }
    return changed || (events < r->log->end_at && r->log->end_at <= r->log->count);
}

/* ---- The solids' steps ---- */

enum { STILL = MOST_BODIES }; /* in a set of solids: the ground, or any body that nothing moves */

static int32_t speed(const run *r, int32_t solid, int32_t axis)
{
    return solid == STILL || r->of[solid].ended
               ? 0
               : r->of[solid].sign[axis] * r->of[solid].steps[axis];
}

/* Of a set, the fastest (1) or the slowest (-1). Between equals the greater tag wins, but if they
 * go opposite ways and that matters, neither does. */
static int32_t best_of(const run *r, int32_t set, int32_t axis, int32_t wanted)
{
    int32_t best = NOBODY;
    for (int32_t i = 0; i <= STILL; i++)
        if (set >> i & 1 && (best == NOBODY ||
                             wanted * abs(speed(r, i, axis)) >= wanted * abs(speed(r, best, axis))))
            best = i;
    for (int32_t i = 0; i <= STILL; i++)
        if (set >> i & 1 && speed(r, i, axis) == -speed(r, best, axis))
            return STILL;
    return best == NOBODY ? STILL : best;
}

static int32_t carrier_of(const run *r, int32_t body, int32_t axis)
{
    const scene *s = r->s;
    const hurtle_body_def *actor = &s->bodies[body];
    if (!is_actor(actor))
        return speed(r, body, axis) ? body : STILL;
    const int32_t attached = s->carrier[body];
    int32_t dragging = attached != NOBODY && speed(r, attached, axis) ? 1 << attached : 0;
    int32_t all = 0;
    int32_t under[2] = {0, 0};
    hurtle_body_def corners[2] = {*actor, *actor};
    corners[0].box.width = corners[1].box.width = 1;
    corners[1].box.x += actor->box.width - 1;
    for (int32_t i = 0; i < s->count && !actor->never_rides; i++) {
        if (!refuses(&s->bodies[i], actor, down))
            continue;
        const int32_t solid = carrier_of(r, i, axis);
        dragging |= solid != STILL && s->bodies[solid].drags ? 1 << solid : 0;
        all |= 1 << solid;
        for (int32_t side = 0; side < 2; side++)
            under[side] |= refuses(&s->bodies[i], &corners[side], down) << solid;
    }
    int32_t followed = 0;
    for (int32_t side = 0; side < 2 && all; side++) {
        under[side] |= cell_refuses(s, &corners[side], down, &(step){0}) << STILL;
        followed |= under[side] ? 1 << best_of(r, under[side], axis, -1) : 0;
    }
    return best_of(r, dragging ? dragging : followed ? followed : all, axis, 1);
}

static bool pushes(const hurtle_body_def *pusher, const hurtle_body_def *other, step by)
{
    return is_actor(other) && (refuses(pusher, other, reversed(by)) ||
                               (is_actor(pusher) && refuses(other, pusher, by)));
}

/* The cells and solids that refuse a push. */
static int32_t anvils(const scene *s, const turn *t, int32_t actor, int32_t sign)
{
    int32_t set = in_the_way(s, t, actor, sign);
    for (int32_t i = 0; i < s->count; i++)
        set &= is_actor(&s->bodies[i]) ? ~(1 << i) : ~0;
    return set;
}

/* The solids whose steps reach an actor, directly or through other actors. */
static int32_t pushers_of(const run *r, const turn *t, int32_t actor, int32_t sign)
{
    const scene *s = r->s;
    int32_t set = 0;
    for (int32_t i = 0; i < s->count; i++) {
        if (!pushes(&s->bodies[i], &s->bodies[actor], along(t->axis, sign)))
            continue;
        if (!is_actor(&s->bodies[i]))
            set |= (t->by[i] == sign) << i;
        else if (!anvils(s, t, i, sign))
            set |= pushers_of(r, t, i, sign);
    }
    return set;
}

/* Why an actor moves or is crushed in a turn. */
typedef struct cause {
    int32_t solid, sign, anvils;
    bool both_ways;
} cause;

static void push(const run *r, turn *t, cause causes[])
{
    const scene *s = r->s;
    for (int32_t i = 0; i < s->count; i++) {
        const int32_t back = pushers_of(r, t, i, -1);
        const int32_t forward = pushers_of(r, t, i, 1);
        if (!back && !forward)
            continue;
        const int32_t sign = forward ? 1 : -1;
        causes[i] =
            (cause){best_of(r, forward ? forward : back, t->axis, 1), sign, anvils(s, t, i, sign)};
        causes[i].both_ways = back && forward;
        if (back && forward && !causes[i].anvils)
            causes[i].anvils = 1 << best_of(r, back, t->axis, 1);
        t->pushed |= 1 << i;
        t->by[i] = causes[i].anvils ? 0 : sign;
    }
    memcpy(t->wish, t->by, sizeof t->wish);
    for (int32_t i = 0; i < s->count; i++) {
        if (t->pushed >> i & 1)
            causes[i].anvils |= rivals(s, t, i);
        t->crushed |= (causes[i].anvils != 0) << i;
        t->by[i] = causes[i].anvils ? 0 : t->by[i];
    }
}

static bool squeeze_out(run *r, const turn *t, const cause causes[])
{
    const scene *s = r->s;
    step detours[MOST_BODIES] = {{0}};
    for (int32_t i = 0; i < s->count; i++) {
        if (!(t->crushed >> i & 1) || causes[i].both_ways)
            continue;
        const step push = along(t->axis, causes[i].sign);
        const step n = verdict_on(s, i, push, false).normal;
        const ground cells = ground_of(s, i, false);
        const int32_t out = (t->axis ? n.x : n.y) > 0 ? 1 : -1;
        for (int32_t units = 2; units >= 1 && n.x; units--) {
            const step by = along(!t->axis, units * out);
            if (verdict_on(s, i, by, true).refused)
                detours[i] = no_step;
            else if (!rule_verdict(&cells, shifted(s->bodies[i].box, by), push).refused)
                detours[i] = by;
        }
    }
    if (!settle_detours(s, detours))
        return false;
    take_detours(r, detours);
    return true;
}

static void solids_turn(run *r, int32_t number)
{
    scene *s = r->s;
    turn t = {number != 1};
    cause causes[MOST_BODIES] = {{0}};
    bool any = false;
    for (int32_t i = 0; i < s->count; i++)
        if (!is_actor(&s->bodies[i]) && has_turn(&r->of[i], number)) {
            t.by[i] = r->of[i].sign[t.axis];
            any = true;
        }
    if (!any)
        return;
    push(r, &t, causes);
    if (squeeze_out(r, &t, causes)) {
        solids_turn(r, number);
        return;
    }
    for (int32_t i = 0; i < s->count; i++)
        r->of[i].due[t.axis] &= is_actor(&s->bodies[i]) || !t.by[i];
    for (int32_t i = 0; i < s->count; i++)
        if (is_actor(&s->bodies[i]) && !(t.pushed >> i & 1)) {
            causes[i].solid = carrier_of(r, i, t.axis);
            t.by[i] = causes[i].solid == STILL ? 0 : t.by[causes[i].solid];
        }
    refuse_steps(s, &t);
    int32_t order[MOST_BODIES];
    in_order(s, order);
    for (int32_t i = 0; i < s->count; i++) /* of several, the first before they moved is named */
        for (int32_t n = s->count - 1, all = causes[i].anvils; n >= 0; n--)
            causes[i].anvils = all >> order[n] & 1 ? 1 << order[n] : causes[i].anvils;
    take_steps(s, &t);
    in_order(s, order);
    for (int32_t n = 0; n < s->count; n++) {
        const int32_t i = order[n];
        const bool pushed = t.pushed >> i & 1;
        int32_t *told = &r->of[i].told[pushed ? t.axis : 2];
        if (t.crushed >> i & 1)
            tell_of_set(r, HURTLE_CRUSHED, i, along(t.axis, causes[i].sign), causes[i].anvils);
        if (t.crushed >> i & 1 || !is_actor(&s->bodies[i]))
            continue;
        if (t.by[i] && *told != causes[i].solid) {
            *told = causes[i].solid;
            tell(r, pushed ? HURTLE_PUSHED : HURTLE_CARRIED, i, along(t.axis, pushed ? t.by[i] : 0),
                 *told, no_step);
        }
        tell_of_entering(r, &t, i);
    }
}

/* ---- The clock ---- */

/* Goes to the next moment at which any step falls due. Returns false if there is none. */
static bool next_moment(run *r)
{
    r->now = (hurtle_time){1, 1};
    for (int32_t pass = 0; pass < 2 && (pass == 0 || r->now.part < r->now.whole); pass++)
        for (progress *p = r->of; p < r->of + r->s->count; p++)
            for (int32_t axis = 0; axis < 2; axis++) {
                const int64_t late = p->begun[axis] * r->now.whole - r->now.part * p->steps[axis];
                if (pass == 0 && late < 0)
                    r->now = (hurtle_time){p->begun[axis], p->steps[axis]};
                if (pass == 1 && late == 0 && p->steps[axis] > 0) {
                    p->begun[axis]++;
                    p->due[axis] = true;
                }
            }
    return r->now.part < r->now.whole;
}

static void tell_of_starts(run *r)
{
    const scene *s = r->s;
    int32_t order[MOST_BODIES];
    in_order(s, order);
    for (int32_t n = 0; n < s->count; n++) {
        const int32_t actor = order[n];
        if (!r->of[actor].moves || !is_actor(&s->bodies[actor]))
            continue;
        int32_t under = 0;
        for (int32_t i = 0; i < s->count; i++)
            under |= (i != actor && overlap(s->bodies[actor].box, s->bodies[i].box)) << i;
        tell_of_set(r, PASSED, actor, no_step, under);
        tell_of_new_cells(r, actor, (hurtle_box){-999999, -999999, 1, 1});
    }
}

void scene_step(scene *s, hurtle_motion *motions, int32_t count, event_log *log)
{
    run r = {s, log, {0, 1}};
    for (int32_t i = 0; i < s->count; i++)
        r.of[i] = (progress){.told = {NOBODY, NOBODY, NOBODY}};
    for (const hurtle_motion *m = motions; m < motions + count; m++) {
        progress *p = &r.of[m->id];
        const int32_t by[2] = {m->velocity.x / HURTLE_FINE, m->velocity.y / HURTLE_FINE};
        p->moves = true;
        p->response = m->response;
        for (int32_t axis = 0; axis < 2; axis++) {
            p->steps[axis] = abs(by[axis]);
            p->sign[axis] = by[axis] < 0 ? -1 : 1;
        }
    }
    tell_of_starts(&r);
    while (next_moment(&r)) {
        for (int32_t number = 0; number < 3; number++)
            solids_turn(&r, number);
        for (bool changed = true; changed;) {
            changed = false;
            for (int32_t number = 0; number < 3; number++)
                while (actors_turn(&r, number))
                    changed = true;
        }
    }
    for (hurtle_motion *m = motions; m < motions + count; m++) {
        const progress *p = &r.of[m->id];
        const hurtle_box end = s->bodies[m->id].box;
        m->result = (hurtle_result){end.x, end.y, p->held_by[0] != 0, p->held_by[1] != 0};
        m->velocity =
            hurtle_reflect((step){p->sign[0] * abs(m->velocity.x), p->sign[1] * abs(m->velocity.y)},
                           p->bounced_off);
    }
}
