/* Worlds against the step-by-step rules, and the properties that follow from the rules. */
#include "scene.h"
#include "slope_rule.h"
#include "support/grids.h"
#include "support/test.h"

enum { SIDE = 12, WIDTH = SIDE * 256, MOVES_PER_SCENE = 8, COIN = 3 };

/* One random step in a random scene. */
typedef struct trial {
    uint64_t seed;
    int32_t number;
    hurtle_grid *grid, *mirror;
    hurtle_world *world;
    hurtle_id ids[MOST_BODIES];
    scene start;
    hurtle_motion motions[MOST_BODIES]; /* an id here is the index of a body */
    int32_t count;
    bool has_slopes;
} trial;

#define check_trial(condition, t) \
    check(condition, "%s: step %d, of %d bodies", #condition, (t)->number, (t)->count)

static int32_t pick(trial *t, int32_t low, int32_t high)
{
    return roll(&t->seed, low, high);
}

/* Often a multiple of a quarter cell, or next to one, so that edges come level. */
static int32_t length(trial *t, int32_t low, int32_t high)
{
    const int32_t any = pick(t, low, high);
    const int32_t near = any / 64 * 64 + (pick(t, 0, 2) ? 0 : pick(t, -2, 2));
    return pick(t, 0, 3) && near >= low ? near : any;
}

/* Most bodies stand on an earlier one, or beside it, so that there are stacks and rows. */
static hurtle_box random_box(trial *t, int32_t earlier)
{
    const int32_t most = pick(t, 0, 9) ? 500 : pick(t, 0, 1) ? 3 : 1500;
    hurtle_box box = {length(t, -100, WIDTH - 200), length(t, -100, WIDTH - 200),
                      length(t, 1, most), length(t, 1, most)};
    if (earlier == 0 || pick(t, 0, 7) == 0)
        return box;
    const hurtle_box by = t->start.bodies[pick(t, 0, earlier - 1)].box;
    const int32_t gap = pick(t, 0, 2) ? 0 : length(t, 0, 130);
    const int32_t side = pick(t, 0, 5);
    box.x = side == 0   ? by.x - box.width - gap
            : side == 1 ? by.x + by.width + gap
                        : by.x + length(t, -box.width, by.width);
    box.y = side == 2  ? by.y + by.height + gap
            : side > 2 ? by.y - box.height - gap
                       : by.y + length(t, -box.height, by.height);
    return box;
}

static void new_scene(trial *t)
{
    grid_scatter(t->grid, t->mirror, &t->seed, pick(t, 0, 18));
    t->has_slopes = pick(t, 0, 2) == 0;
    scatter_slopes(t->grid, t->mirror, &t->seed, t->has_slopes ? pick(t, 5, 40) : 0);
    scene *s = &t->start;
    *s = (scene){t->grid, pick(t, 2, MOST_BODIES)};
    for (int32_t i = 0; i < s->count; i++) {
        const bool is_solid = i == 0 || pick(t, 0, 3) == 0;
        s->bodies[i] =
            (hurtle_body_def){random_box(t, i), is_solid ? HURTLE_ROLE_SOLID : HURTLE_ROLE_ACTOR,
                              (hurtle_kind)(pick(t, 0, 2) ? HURTLE_WALL : pick(t, 2, 4)),
                              pick(t, 0, 7) ? ~HURTLE_KIND(COIN) : (hurtle_kinds)pick(t, 0, 31), i};
        s->bodies[i].never_rides = pick(t, 0, 9) == 0;
        s->bodies[i].grips = pick(t, 0, 2) == 0;
        s->bodies[i].drags = pick(t, 0, 9) == 0;
        s->carrier[i] = !is_solid && pick(t, 0, 9) == 0 ? 0 : NOBODY;
    }
}

/* Adds the bodies in a random order. */
static void build(trial *t, const scene *s)
{
    int32_t order[MOST_BODIES] = {0};
    for (int32_t i = 0; i < s->count; i++) {
        const int32_t j = pick(t, 0, i);
        order[i] = order[j];
        order[j] = i;
    }
    assert_int_equal(hurtle_world_reset(t->world, s->grid), HURTLE_OK);
    for (int32_t i = 0; i < s->count; i++)
        t->ids[order[i]] = hurtle_world_add(t->world, &s->bodies[order[i]]);
    for (int32_t i = 0; i < s->count; i++)
        if (s->carrier[i] != NOBODY)
            assert_int_equal(hurtle_world_attach(t->world, t->ids[i], t->ids[s->carrier[i]]),
                             HURTLE_OK);
}

static scene current(const trial *t)
{
    scene s = t->start;
    for (int32_t i = 0; i < s.count; i++)
        s.bodies[i].box = hurtle_world_box(t->world, t->ids[i]);
    return s;
}

/* Steps the world, with the motions in a random order, and leaves their results in `motions`. */
static void move(trial *t, hurtle_motion *motions, event_log *log)
{
    hurtle_motion turned[MOST_BODIES];
    const int32_t shift = pick(t, 0, t->count - 1);
    for (int32_t i = 0; i < t->count; i++) {
        turned[(i + shift) % t->count] = motions[i];
        turned[(i + shift) % t->count].id = t->ids[t->motions[i].id];
    }
    hurtle_observer observer = {0};
    if (log) {
        observer = logging_to(log);
        log->world = t->world;
        log->mover = turned[shift].id;
    }
    check_trial(hurtle_world_step(t->world, turned, t->count, &observer) == HURTLE_OK, t);
    for (int32_t i = 0; i < t->count; i++)
        motions[i] = turned[(i + shift) % t->count];
}

/* Steps the world with the trial's velocities times (x, y). */
static void move_scaled(trial *t, int32_t x, int32_t y, event_log *log)
{
    hurtle_motion motions[MOST_BODIES];
    for (int32_t i = 0; i < t->count; i++) {
        motions[i] = t->motions[i];
        motions[i].velocity.x *= x;
        motions[i].velocity.y *= y;
    }
    move(t, motions, log);
}

/* Often the same as an earlier one or its opposite, so that bodies go together and meet head on. */
static hurtle_vector random_velocity(trial *t, int32_t earlier, int32_t reach)
{
    hurtle_vector by = {pick(t, 0, 3) ? length(t, -reach, reach) : 0,
                        pick(t, 0, 3) ? length(t, -reach, reach) : 0};
    if (pick(t, 0, 7) == 0)
        by.y = by.x * pick(t, -2, 2) / pick(t, 1, 2);
    by = (hurtle_vector){by.x * HURTLE_FINE, by.y * HURTLE_FINE};
    if (earlier == 0 || pick(t, 0, 1))
        return by;
    const hurtle_vector other = t->motions[pick(t, 0, earlier - 1)].velocity;
    const int32_t sign = pick(t, 0, 2) ? 1 : -1;
    return (hurtle_vector){sign * other.x, pick(t, 0, 5) ? sign * other.y : by.y};
}

static void choose_motions(trial *t, int32_t reach)
{
    const int32_t bodies = t->start.count;
    const int32_t first = pick(t, 0, 2) ? pick(t, 0, bodies - 1) : 0;
    /* Bodies that touch and go at different speeds cost a moment for each unit. */
    t->count = reach <= 2000 && pick(t, 0, 3) ? pick(t, 1, bodies) : 1;
    for (int32_t i = 0; i < t->count; i++)
        t->motions[i] = (hurtle_motion){
            (hurtle_id)((first + i) % bodies), random_velocity(t, i, reach),
            pick(t, 0, 2) ? HURTLE_SLIDE : (hurtle_response)pick(t, HURTLE_STOP, HURTLE_BOUNCE)};
}

/* Sends each actor off by itself in half of the scenes with slopes, so that many lie against one.
 */
static void settle(trial *t)
{
    const hurtle_vector by = {pick(t, -900, 900), pick(t, -900, 900)};
    for (int32_t i = 0; i < t->start.count && t->has_slopes && by.x % 2; i++)
        if (t->start.bodies[i].role == HURTLE_ROLE_ACTOR)
            hurtle_world_move(t->world, t->ids[i], by.x, by.y, NULL);
}

/* Each step starts where the last one left the world. */
static void for_trials(int32_t count, int32_t reach, void (*property)(trial *))
{
    trial t = {(uint64_t)count + (uint64_t)reach, .grid = hurtle_grid_create(SIDE, SIDE),
               .mirror = hurtle_grid_create(SIDE, SIDE)};
    t.world = hurtle_world_create(t.grid, MOST_BODIES);
    for (t.number = 0; t.number < sample_size(count); t.number++) {
        if (t.number % MOVES_PER_SCENE == 0) {
            new_scene(&t);
            build(&t, &t.start);
            settle(&t);
        }
        t.start = current(&t);
        choose_motions(&t, reach);
        property(&t);
    }
    hurtle_world_destroy(t.world);
    hurtle_grid_destroy(t.grid);
    hurtle_grid_destroy(t.mirror);
}

static bool same_places(const scene *a, const scene *b)
{
    for (int32_t i = 0; i < a->count; i++)
        if (memcmp(&a->bodies[i].box, &b->bodies[i].box, sizeof(hurtle_box)) != 0)
            return false;
    return true;
}

static bool same_outcome(hurtle_motion a, hurtle_motion b)
{
    return same_result(a.result, b.result) && a.velocity.x == b.velocity.x &&
           a.velocity.y == b.velocity.y;
}

/* Of several cells that refuse a step among slopes, any may be named. */
static bool same_event(const trial *t, const hurtle_contact *a, const hurtle_contact *b)
{
    const bool any_cell = t->has_slopes && a->other.tag == NOBODY && (int32_t)a->type != PASSED;
    return a->type == b->type && a->time.part * b->time.whole == b->time.part * a->time.whole &&
           a->actor.tag == b->actor.tag && a->other.tag == b->other.tag && a->x == b->x &&
           a->y == b->y && a->normal_x == b->normal_x && a->normal_y == b->normal_y &&
           (any_cell || ((a->other.tag != NOBODY || (a->column == b->column && a->row == b->row)) &&
                         a->kind == b->kind));
}

static event_log heard, expected;
static int32_t events_by_type[PASSED + 1];

/* The oracle knows nothing of the broad phase or of the order in which bodies were added. */
static void matches_oracle(trial *t)
{
    const bool listens = pick(t, 0, 2);
    heard.count = expected.count = 0;
    heard.end_at = expected.end_at = listens && pick(t, 0, 7) == 0 ? pick(t, 1, 5) : 0;
    scene right = t->start;
    hurtle_motion outcomes[MOST_BODIES];
    hurtle_motion motions[MOST_BODIES];
    memcpy(outcomes, t->motions, sizeof outcomes);
    memcpy(motions, t->motions, sizeof motions);
    expected.mover_index = (int32_t)t->motions[0].id;
    scene_step(&right, outcomes, t->count, &expected);
    move(t, motions, listens ? &heard : NULL);
    for (int32_t i = 0; i < t->count; i++)
        check_trial(same_outcome(motions[i], outcomes[i]), t);
    const scene end = current(t);
    check_trial(same_places(&end, &right), t);
    check_trial(!listens || heard.count == expected.count, t);
    for (int32_t i = 0; i < heard.count && i < MOST_EVENTS; i++) {
        check_trial(same_event(t, &heard.events[i], &expected.events[i]), t);
        events_by_type[heard.events[i].type]++;
    }
}

TEST(a_million_steps_match_the_oracle_with_every_event)
{
    for_trials(600000, 4, matches_oracle);
    for_trials(370000, 70, matches_oracle);
    for_trials(27000, 300, matches_oracle);
    for_trials(3000, 1600, matches_oracle);
    for (int32_t type = 0; type <= PASSED; type++)
        check(events_by_type[type] > sample_size(type == HURTLE_GRAZED ? 20 : 5000),
              "only %d events of type %d", events_by_type[type], type);
}

static bool is_wall_to(const hurtle_body_def *actor, hurtle_kind kind)
{
    return kind != HURTLE_PLATFORM && actor->blocks & HURTLE_KIND(kind);
}

static void enters_nothing_unless_crushed(trial *t)
{
    for (int32_t i = 0; i < t->start.count; i++) { /* so that every body blocks every other */
        t->start.bodies[i].kind = HURTLE_WALL;
        t->start.bodies[i].blocks = ~HURTLE_KIND(COIN);
    }
    build(t, &t->start);
    heard.count = heard.end_at = 0;
    move_scaled(t, 1, 1, &heard);
    const scene end = current(t);
    bool crushed[MOST_BODIES] = {false};
    for (int32_t i = 0; i < heard.count && i < MOST_EVENTS; i++) {
        const hurtle_contact *event = &heard.events[i];
        crushed[event->actor.tag] |= event->type == HURTLE_CRUSHED;
        const bool crossed = (int32_t)event->type == PASSED && event->time.part > 0;
        check_trial(!crossed || !is_wall_to(&end.bodies[event->actor.tag], event->kind), t);
    }
    const hurtle_kinds wall = HURTLE_KIND(HURTLE_WALL);
    for (int32_t i = 0; i < end.count; i++) {
        const hurtle_box from = t->start.bodies[i].box;
        const hurtle_box to = end.bodies[i].box;
        if (end.bodies[i].role == HURTLE_ROLE_SOLID)
            continue;
        check_trial(
            !hurtle_box_overlaps(t->grid, to, wall) || hurtle_box_overlaps(t->grid, from, wall), t);
        for (int32_t j = 0; j < end.count; j++)
            check_trial(crushed[i] || crushed[j] || !hurtle_boxes_overlap(to, end.bodies[j].box) ||
                            hurtle_boxes_overlap(from, t->start.bodies[j].box),
                        t);
    }
}

TEST(no_actor_enters_or_crosses_anything_unless_crushed_at_any_speed)
{
    for_trials(50000, 400, enters_nothing_unless_crushed);
    for_trials(100000, 3000, enters_nothing_unless_crushed);
    for_trials(20000, 1 << 20, enters_nothing_unless_crushed);
}

static void splits_evenly(trial *t)
{
    const int32_t parts = pick(t, 2, 9);
    for (int32_t i = 0; i < t->count; i++)
        if (t->motions[i].response == HURTLE_STOP || t->has_slopes) /* these end a move early */
            t->motions[i].response = HURTLE_SLIDE;
    heard.count = heard.end_at = 0;
    move_scaled(t, parts, parts, &heard);
    const int32_t crushes = heard.crushes;
    const scene whole = current(t);
    if (heard.count >= HURTLE_MAX_BOUNCES)
        return;
    build(t, &t->start);
    int32_t crushes_in_parts = 0;
    hurtle_motion motions[MOST_BODIES];
    memcpy(motions, t->motions, sizeof motions);
    for (int32_t i = 0; i < parts; i++) {
        move(t, motions, &heard);
        crushes_in_parts += heard.crushes;
    }
    const scene end = current(t);
    check_trial(same_places(&whole, &end) && crushes == crushes_in_parts, t);
}

TEST(the_frame_rate_does_not_matter)
{
    for_trials(100000, 40, splits_evenly);
    for_trials(20000, 50000, splits_evenly);
}

static void mirror_scene(scene *s)
{
    for (int32_t i = 0; i < s->count; i++)
        s->bodies[i].box.x = WIDTH - s->bodies[i].box.x - s->bodies[i].box.width;
}

static void mirrors(trial *t)
{
    scene image = t->start;
    image.grid = t->mirror;
    mirror_scene(&image);
    build(t, &image);
    heard.end_at = 0;
    move_scaled(t, -1, 1, &heard);
    const int32_t crushes = heard.crushes;
    image = current(t);
    mirror_scene(&image);
    build(t, &t->start);
    move_scaled(t, 1, 1, &heard);
    check_trial(heard.crushes == crushes, t);
    const scene end = current(t);
    check_trial(same_places(&image, &end), t);
}

TEST(a_mirrored_world_gives_the_mirrored_result)
{
    for_trials(100000, 200, mirrors);
    for_trials(100000, 3000, mirrors);
}

static void is_sweep_when_alone(trial *t)
{
    const hurtle_body_def body = t->start.bodies[t->motions[0].id];
    const hurtle_vector by = {t->motions[0].velocity.x / pick(t, 1, 300),
                              t->motions[0].velocity.y / pick(t, 1, 300)};
    uint64_t sums[2] = {0, 0};
    hurtle_observer observer = folding_observer(&sums[0], ~(hurtle_kinds)0);
    const hurtle_move alone = {t->grid, body.box, by.x, by.y, body.blocks, &observer, body.grips};
    const hurtle_result right = hurtle_sweep(NULL, &alone);
    observer.context = &sums[1];
    hurtle_world_reset(t->world, t->grid);
    const hurtle_result end = hurtle_world_sweep(t->world, &alone);
    check_trial(same_result(end, right) && sums[0] == sums[1], t);
    build(t, &t->start);
}

TEST(with_no_other_bodies_a_move_is_that_of_sweep)
{
    for_trials(300000, 4000, is_sweep_when_alone);
    for_trials(100000, INT32_MAX / 2 / HURTLE_FINE - 2, is_sweep_when_alone);
}

static void count_pair(void *count, hurtle_id a, hurtle_id b, bool overlapping)
{
    *(int64_t *)count += overlapping && a != b;
}

/* Boxes of every size, near and far, coming and going: each level of the broad phase gets some. */
TEST(queries_and_pairs_find_what_testing_every_body_finds)
{
    enum { BODIES = 300 };
    uint64_t seed = 5;
    hurtle_grid *grid = hurtle_grid_create(40, 40);
    hurtle_world *world = hurtle_world_create(grid, BODIES);
    hurtle_id ids[BODIES] = {0};
    hurtle_id found[BODIES];
    for (int32_t round = 0; round < 6000; round++) {
        const int32_t spread = roll(&seed, 0, 9) ? 20000 : 1 << 29;
        const int32_t most = 1 << (roll(&seed, 0, 19) ? 11 : roll(&seed, 0, 29));
        const hurtle_box box = {roll(&seed, -spread, spread), roll(&seed, -spread, spread),
                                roll(&seed, 1, most), roll(&seed, 1, most)};
        int32_t right = 0;
        for (int32_t i = 0; i < BODIES; i++)
            right += hurtle_boxes_overlap(box, hurtle_world_box(world, ids[i]));
        assert_int_equal(hurtle_world_query_box(world, box, found, BODIES), right);
        for (int32_t i = 0; i < right; i++) {
            assert_true(hurtle_boxes_overlap(box, hurtle_world_box(world, found[i])));
            assert_true(i == 0 ||
                        (found[i] != found[i - 1] && hurtle_world_box(world, found[i]).y >=
                                                         hurtle_world_box(world, found[i - 1]).y));
        }
        hurtle_id *id = &ids[roll(&seed, 0, BODIES - 1)];
        if (round % 5 == 0)
            hurtle_world_remove(world, *id);
        else if (hurtle_world_set(world, *id, &(hurtle_body_def){box}) == HURTLE_STALE)
            *id = hurtle_world_add(world, &(hurtle_body_def){box});
    }
    int64_t pairs = 0;
    int64_t visited = 0;
    for (int32_t i = 0; i < BODIES; i++)
        for (int32_t j = 0; j < i; j++)
            pairs += hurtle_boxes_overlap(hurtle_world_box(world, ids[i]),
                                          hurtle_world_box(world, ids[j]));
    const hurtle_pair_counts counts = hurtle_world_pairs(world, count_pair, &visited);
    assert_true(pairs > 0 && counts.overlapping == pairs && visited == pairs);
    assert_between(counts.candidates, pairs, counts.all / 10);
    hurtle_world_destroy(world);
    hurtle_grid_destroy(grid);
}

TESTS(RUN(a_million_steps_match_the_oracle_with_every_event),
      RUN(no_actor_enters_or_crosses_anything_unless_crushed_at_any_speed),
      RUN(the_frame_rate_does_not_matter), RUN(a_mirrored_world_gives_the_mirrored_result),
      RUN(with_no_other_bodies_a_move_is_that_of_sweep),
      RUN(queries_and_pairs_find_what_testing_every_body_finds))
