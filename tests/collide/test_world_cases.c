/* Worked cases for worlds, kinds of fault that other engines have shipped, and wrong use. */
#include "scene.h"
#include "slope_rule.h"
#include "support/grids.h"
#include "support/test.h"

enum { COIN = HURTLE_FIRST_OWN_KIND };

static hurtle_grid *grid;
static hurtle_world *world;
static event_log heard;

/* Replaces the last test's world. NULL rows give 40 by 40 empty cells. */
static void start(const char *rows)
{
    hurtle_world_destroy(world);
    hurtle_grid_destroy(grid);
    grid = rows ? grid_from(rows) : hurtle_grid_create(40, 40);
    world = hurtle_world_create(grid, 600);
    heard.count = heard.end_at = 0;
}

static hurtle_id add(hurtle_body_def body)
{
    const hurtle_id id = hurtle_world_add(world, &body);
    assert_true(id != HURTLE_NO_BODY);
    return id;
}

static hurtle_id actor_at(int32_t x, int32_t y)
{
    return add((hurtle_body_def){{x, y, 256, 256}});
}

static hurtle_id solid_at(int32_t x, int32_t y, int32_t width, int32_t height)
{
    return add((hurtle_body_def){{x, y, width, height}, HURTLE_ROLE_SOLID});
}

static hurtle_result move(hurtle_id id, int32_t dx, int32_t dy)
{
    const hurtle_observer observer = logging_to(&heard);
    return hurtle_world_move(world, id, dx, dy, &observer);
}

static hurtle_motion motion_of(hurtle_id id, int32_t dx, int32_t dy, hurtle_response response)
{
    return (hurtle_motion){id, {dx * HURTLE_FINE, dy * HURTLE_FINE}, response};
}

static void step(hurtle_motion *motions, int32_t count)
{
    const hurtle_observer observer = logging_to(&heard);
    assert_int_equal(hurtle_world_step(world, motions, count, &observer), HURTLE_OK);
}

#define is_at(id, left, top)                                                                 \
    check(hurtle_world_box(world, id).x == (left) && hurtle_world_box(world, id).y == (top), \
          "%s is at %d,%d, not %d,%d", #id, hurtle_world_box(world, id).x,                   \
          hurtle_world_box(world, id).y, left, top)

static bool was_heard(int32_t n, int32_t type, hurtle_id actor, hurtle_id other)
{
    const hurtle_contact *event = &heard.events[n];
    return n < heard.count && (int32_t)event->type == type && event->actor.id == actor &&
           event->other.id == other;
}

/* ---- Actors ---- */

TEST(with_nothing_filled_in_walls_own_kinds_and_bodies_all_block)
{
    start(".#.\n.3.\n...\n");
    const hurtle_id a = actor_at(0, 0);
    const hurtle_id b = actor_at(512, 512);
    for (int32_t y = 0; y <= 512; y += 256) {
        hurtle_world_teleport(world, a, 0, y);
        assert_true(hurtle_world_move(world, a, INT32_MAX, 0, NULL).blocked_x);
        is_at(a, y == 512 ? 256 : 0, y);
    }
    is_at(b, 512, 512);
}

TEST(an_actor_slides_stops_or_bounces_off_a_body)
{
    start(NULL);
    const hurtle_id wall = solid_at(1256, 0, 10, 9000);
    const int32_t ends[][2] = {
        [HURTLE_SLIDE] = {1000, 800}, [HURTLE_STOP] = {1000, 500}, [HURTLE_BOUNCE] = {400, 800}};
    for (hurtle_response response = HURTLE_SLIDE; response <= HURTLE_BOUNCE; response++) {
        const hurtle_id a = actor_at(0, 0);
        hurtle_motion motion = motion_of(a, 1600, 800, response);
        step(&motion, 1);
        is_at(a, ends[response][0], ends[response][1]);
        assert_true((motion.velocity.x < 0) == (response == HURTLE_BOUNCE) &&
                    motion.result.blocked_x != (motion.velocity.x < 0));
        assert_true(heard.count == 1 && was_heard(0, HURTLE_BLOCKED, a, wall));
        assert_true(heard.events[0].normal_x == -1 && heard.events[0].x == 1000);
        assert_int_equal(hurtle_time_compare(heard.events[0].time, (hurtle_time){5, 8}), 0);
        hurtle_world_remove(world, a);
    }
}

TEST(a_bounce_off_a_floor_mirrors_the_rest_and_endless_bounces_end)
{
    start("....\n....\n####\n");
    const hurtle_id ball = actor_at(0, 0);
    hurtle_motion motion = motion_of(ball, 400, 400, HURTLE_BOUNCE);
    step(&motion, 1);
    assert_int_equal(motion.velocity.y, -400 * HURTLE_FINE);
    is_at(ball, 400, 112);
    assert_true(heard.events[0].other.id == HURTLE_NO_BODY && heard.events[0].column == 1 &&
                heard.events[0].row == 2);
    hurtle_world_resize(world, ball, 1023, 256);
    hurtle_world_teleport(world, ball, 0, 0);
    step(&(hurtle_motion){ball, {INT32_MAX, 0}, HURTLE_BOUNCE}, 1);
    assert_int_equal(heard.count, HURTLE_MAX_BOUNCES + 1);
}

TEST(an_exact_touch_of_a_corner_is_no_contact_and_a_gap_between_bodies_is_found)
{
    start(NULL);
    solid_at(512, 0, 256, 256);
    const hurtle_id a = actor_at(0, 0);
    move(a, 900, 900);
    assert_int_equal(heard.count, 0);
    solid_at(1256, 0, 300, 3001);
    solid_at(1256, 3257, 300, 5000);
    move(a, 1 << 20, 1 << 20);
    assert_true(hurtle_world_box(world, a).x > 1556);
}

static void take_coin(void *taken, const hurtle_pass *pass)
{
    int32_t *order = taken;
    *order = *order * 10 + (int32_t)pass->other.tag;
    assert_true(hurtle_boxes_overlap(hurtle_world_box(world, pass->actor.id),
                                     hurtle_world_box(world, pass->other.id)));
    assert_int_equal(hurtle_world_remove(world, pass->other.id), HURTLE_OK);
    if (pass->other.tag == 3)
        assert_int_equal(hurtle_world_stop(world, pass->actor.id), HURTLE_OK);
}

TEST(several_bodies_in_one_cell_are_crossed_in_order_and_an_observer_ends_the_move)
{
    start(NULL);
    for (int32_t tag = 4; tag >= 1; tag--)
        add((hurtle_body_def){{1024 + 50 * tag, 10, 20, 20}, .kind = COIN, .tag = tag});
    hurtle_id found[3] = {0};
    assert_int_equal(hurtle_world_query_box(world, hurtle_cell_box(4, 0), found, 2), 4);
    assert_true(hurtle_world_box(world, found[1]).x == 1124 && found[2] == HURTLE_NO_BODY);
    assert_int_equal(hurtle_world_query_point(world, 1093, 29, NULL, 0), 1);
    assert_int_equal(hurtle_world_query_point(world, 1094, 29, NULL, 0), 0);

    const hurtle_id a = add((hurtle_body_def){{0, 0, 256, 256}, .blocks = HURTLE_SOLID});
    int32_t order = 0;
    hurtle_world_move(world, a, 1 << 30, 0, &(hurtle_observer){&order, .pass = take_coin});
    assert_int_equal(order, 123);
    is_at(a, 1174 - 255, 0);
    assert_int_equal(hurtle_world_count(world), 2);
}

TEST(a_body_knows_its_floor_walls_and_ceiling)
{
    start("#..\n#..\n");
    const hurtle_id a = actor_at(256, 0);
    const hurtle_id ledge =
        add((hurtle_body_def){{500, 256, 200, 9}, HURTLE_ROLE_SOLID, HURTLE_PLATFORM, .tag = 7});
    add((hurtle_body_def){{512, 0, 9, 9}, HURTLE_ROLE_SOLID, HURTLE_PLATFORM});
    hurtle_contact what;
    assert_true(hurtle_world_touches(world, a, HURTLE_FLOOR, &what));
    assert_true(what.other.id == ledge && what.other.tag == 7 && what.normal_y == -1);
    assert_true(hurtle_world_touches(world, a, HURTLE_LEFT_WALL, &what));
    assert_true(what.other.id == HURTLE_NO_BODY && what.column == 0 && what.kind == HURTLE_WALL);
    assert_true(hurtle_world_touches(world, a, HURTLE_CEILING, NULL));
    assert_false(hurtle_world_touches(world, a, HURTLE_RIGHT_WALL, NULL));
    hurtle_world_teleport(world, a, 257, 1);
    for (hurtle_side side = HURTLE_FLOOR; side <= HURTLE_RIGHT_WALL; side++)
        assert_false(hurtle_world_touches(world, a, side, NULL));
}

TEST(a_ray_or_a_cast_finds_the_first_body_or_cell_and_moves_nothing)
{
    start("......#\n");
    const hurtle_id shooter = actor_at(0, 0);
    const hurtle_id coin = add((hurtle_body_def){{700, 0, 9, 200}, .kind = COIN});
    hurtle_contact hit;
    assert_true(hurtle_world_raycast(world, (hurtle_vector){100, 100}, (hurtle_vector){5000, 0}, 0,
                                     HURTLE_NO_BODY, &hit));
    assert_true(hit.other.id == shooter && hit.time.part == 0 && hit.normal_x == 0);
    assert_true(hurtle_world_raycast(world, (hurtle_vector){100, 100}, (hurtle_vector){5000, 0}, 0,
                                     shooter, &hit));
    assert_true(hit.other.id == coin && hit.x == 699 && hit.normal_x == -1);
    assert_true(hurtle_world_raycast(world, (hurtle_vector){100, 100}, (hurtle_vector){5000, 0},
                                     HURTLE_SOLID, shooter, &hit));
    assert_true(hit.other.id == HURTLE_NO_BODY && hit.column == 6 && hit.x == 1535);
    assert_false(hurtle_world_raycast(world, (hurtle_vector){100, 100}, (hurtle_vector){599, 0}, 0,
                                      shooter, NULL));
    assert_true(hurtle_world_raycast(world, (hurtle_vector){INT32_MAX, INT32_MIN},
                                     (hurtle_vector){1, 1}, 0, shooter, NULL));

    const hurtle_box box = hurtle_world_box(world, shooter);
    assert_int_equal(hurtle_world_sweep(world, &(hurtle_move){grid, box, 5000, 0}).x, 444);
    assert_int_equal(hurtle_world_sweep(world, &(hurtle_move){grid, box, 5000, 0, HURTLE_SOLID}).x,
                     1280);
    is_at(shooter, 0, 0);
}

/* ---- Solids ---- */

TEST(a_stack_of_riders_keeps_its_place_however_fast_the_platform_turns)
{
    uint64_t seed = 4;
    for (int32_t kind = HURTLE_WALL; kind <= HURTLE_PLATFORM; kind++) {
        start(NULL);
        const hurtle_id lift =
            add((hurtle_body_def){{3000, 3000, 700, 50}, HURTLE_ROLE_SOLID, (hurtle_kind)kind});
        const hurtle_id lower = actor_at(3699, 2744);
        const hurtle_id upper = actor_at(3444, 2488);
        for (int32_t i = 0; i < 2000; i++) {
            const hurtle_box from = hurtle_world_box(world, lift);
            const hurtle_result to =
                move(lift, roll(&seed, 0, 9000) - from.x, roll(&seed, 512, 9000) - from.y);
            is_at(lower, to.x + 699, to.y - 256);
            is_at(upper, to.x + 444, to.y - 512);
        }
        hurtle_id riders[2];
        assert_int_equal(hurtle_world_riders(world, lift, riders, 2), 2);
        assert_true(riders[0] == upper && riders[1] == lower);
    }
}

TEST(a_falling_body_that_is_pushed_sideways_goes_on_falling)
{
    start(NULL);
    const hurtle_id piston = solid_at(0, 0, 500, 9000);
    const hurtle_id a = actor_at(500, 0);
    for (int32_t tick = 1; tick <= 20; tick++) {
        move(piston, 70, -3);
        assert_true(heard.count == 1 && was_heard(0, HURTLE_PUSHED, a, piston));
        assert_false(move(a, 0, 100).blocked_y);
        is_at(a, 500 + 70 * tick, 100 * tick);
    }
}

TEST(the_weight_of_a_rider_does_not_move_the_platform)
{
    start(NULL);
    const hurtle_id lift = solid_at(0, 1000, 500, 50);
    const hurtle_id a = actor_at(0, 0);
    assert_true(move(a, 0, INT32_MAX).blocked_y);
    is_at(a, 0, 744);
    is_at(lift, 0, 1000);
}

TEST(a_body_between_a_solid_and_a_wall_is_pushed_or_crushed_at_any_speed)
{
    for (int32_t speed = 1; speed < HURTLE_REACH / 3; speed *= 3) {
        start("..3.#\n");
        const hurtle_id piston = solid_at(0, 0, 10, 256);
        const hurtle_id a = add((hurtle_body_def){{100, 0, 256, 256}, .blocks = HURTLE_SOLID});
        hurtle_result end = {0};
        for (heard.crushes = 0; heard.crushes == 0;) {
            assert_false(
                hurtle_boxes_overlap(hurtle_world_box(world, a), hurtle_world_box(world, piston)));
            assert_true(end.x <= 758);
            end = move(piston, speed, 0);
        }
        is_at(a, 768, 0);
        assert_true(heard.crushes == 1 &&
                    was_heard(heard.count - 1, HURTLE_CRUSHED, a, HURTLE_NO_BODY));
        assert_int_equal(heard.events[heard.count - 1].column, 4);
        if (speed > 758)
            assert_true(heard.count == 3 && was_heard(1, PASSED, a, HURTLE_NO_BODY));
    }
}

TEST(in_a_row_the_actor_at_the_far_end_is_crushed_first)
{
    start(NULL);
    const hurtle_id piston = solid_at(0, 0, 100, 256);
    const hurtle_id near = actor_at(100, 0);
    const hurtle_id far = actor_at(356, 0);
    const hurtle_id anvil = solid_at(612, 0, 100, 256);
    move(piston, 256, 0);
    assert_int_equal(heard.crushes, 1);
    assert_true(was_heard(1, HURTLE_CRUSHED, far, anvil));
    is_at(near, 356, 0);
    move(piston, 1, 0);
    assert_int_equal(heard.crushes, 2); /* it now meets them both */
    assert_true(was_heard(0, HURTLE_CRUSHED, near, anvil));
}

TEST(a_wall_scrapes_a_rider_off_and_a_one_way_solid_pushes_only_upward)
{
    start("....#.\n......\n......\n");
    const hurtle_id raft =
        add((hurtle_body_def){{0, 256, 300, 50}, HURTLE_ROLE_SOLID, HURTLE_PLATFORM});
    const hurtle_id rider = actor_at(0, 0);
    const hurtle_id beside = actor_at(400, 300);
    move(raft, 1200, 0);
    assert_int_equal(heard.crushes, 0);
    assert_true(was_heard(0, HURTLE_CARRIED, rider, raft) && was_heard(1, PASSED, beside, raft));
    is_at(rider, 768, 0);
    hurtle_world_teleport(world, raft, 400, 100);
    move(raft, 0, 456);
    is_at(beside, 400, 300);
    move(raft, 0, -100);
    is_at(beside, 400, 200);
}

TEST(an_attached_actor_rides_until_it_lets_go_and_one_that_never_rides_does_not)
{
    start(NULL);
    const hurtle_id lift = solid_at(1000, 1000, 500, 500);
    const hurtle_id climber = actor_at(744, 1100);
    const hurtle_id walker = add((hurtle_body_def){{1000, 744, 256, 256}, .never_rides = true});
    assert_int_equal(hurtle_world_attach(world, climber, lift), HURTLE_OK);
    move(lift, 300, 200);
    is_at(climber, 1044, 1300);
    is_at(walker, 1000, 744);
    assert_int_equal(hurtle_world_attach(world, climber, HURTLE_NO_BODY), HURTLE_OK);
    move(lift, 5, 5);
    hurtle_world_attach(world, climber, lift);
    hurtle_world_remove(world, lift);
    move(solid_at(5000, 5000, 9, 9), 5, 5); /* it takes the slot of the lift */
    is_at(climber, 1044, 1300);
}

TEST(a_rider_on_a_seam_goes_with_the_faster_solid_and_never_with_both)
{
    const int32_t speeds[][3] = {{60, 60, 60}, {60, 71, 71}, {0, -40, -40}, {-50, 50, 0}};
    for (size_t i = 0; i < 4; i++) {
        start(NULL);
        hurtle_motion both[] = {motion_of(solid_at(1000, 1000, 500, 50), speeds[i][0], 0, 0),
                                motion_of(solid_at(1500, 1000, 500, 50), speeds[i][1], 0, 0)};
        const hurtle_id rider = actor_at(1372, 744);
        step(both, 2);
        is_at(rider, 1372 + speeds[i][2], 744);
    }
}

TEST(a_lift_with_a_roof_does_not_crush_its_rider_at_any_speed)
{
    for (int32_t speed = -3001; speed < 3001; speed += 600) {
        start(NULL);
        const hurtle_id rider = actor_at(5000, 5000);
        hurtle_motion all[] = {motion_of(solid_at(4000, 5256, 2000, 50), 77, speed, 0),
                               motion_of(rider, 100, 9, 0),
                               motion_of(solid_at(4000, 4950, 2000, 50), 77, speed, 0)};
        step(all, 3);
        is_at(rider, 5177, 5000 + speed);
        assert_true(heard.crushes == 0 && all[1].result.blocked_y);
    }
}

TEST(a_solid_that_passes_inside_the_ground_takes_nobody_along_unless_it_drags)
{
    for (int32_t round = 0; round < 4; round++) {
        start(round % 2 ? "........\n..###...\n" : "........\n........\n");
        if (round % 2 == 0)
            solid_at(512, 256, 768, 256);
        const hurtle_id standing = actor_at(600, 0);
        const bool drags = round >= 2;
        move(add((hurtle_body_def){{0, 256, 512, 256}, HURTLE_ROLE_SOLID, .drags = drags}), 1000,
             0);
        is_at(standing, drags ? 600 + 911 : 600, 0);
    }
}

TEST(two_actors_share_a_gap_evenly_and_a_train_moves_as_one)
{
    start(NULL);
    hurtle_motion pair[] = {motion_of(actor_at(0, 0), 900, 0, 0),
                            motion_of(actor_at(857, 0), -900, 0, 0)};
    step(pair, 2);
    assert_true(pair[0].result.x == 300 && pair[1].result.x == 557);
    assert_true(heard.count == 2 && was_heard(0, HURTLE_BLOCKED, pair[0].id, pair[1].id));
    hurtle_motion train[] = {motion_of(actor_at(0, 900), 5000, 0, 0),
                             motion_of(actor_at(256, 900), 5000, 0, 0)};
    step(train, 2);
    assert_true(heard.count == 0 && train[0].result.x == 5000);
}

TEST(a_solid_pushes_a_body_up_every_slope_and_a_platform_carries_a_body_off_one)
{
    static const hurtle_vector inclines[] = {{1, 1}, {2, 1}, {1, 2}};
    for (int32_t i = 0; i < 3; i++) {
        const hurtle_vector t = inclines[i];
        start(NULL);
        grid_fill(grid, 0, 30, 40, 10);
        fill_ramp(grid, t, (30 + 10 * t.y / t.x) * 256, 1, 10, 20);
        const hurtle_id front = actor_at(9 * 256, 29 * 256);
        move(solid_at(8 * 256, 0, 256, 30 * 256), 1024, 0);
        assert_int_equal(heard.crushes, 0);
        is_at(front, 13 * 256, 29 * 256 - 1024 * t.y / t.x);
        const hurtle_id rider =
            add((hurtle_body_def){{2432, 29 * 256 - 128 * t.y / t.x, 256, 256}});
        move(solid_at(2000, 30 * 256 - 128 * t.y / t.x, 500, 9), -50, 0);
        is_at(rider, 2382, 29 * 256 - 128 * t.y / t.x);
    }
}

TEST(a_ball_bounces_off_a_slope_by_its_normal)
{
    start(NULL);
    hurtle_grid_set_slope(grid, 4, 4, HURTLE_WALL, HURTLE_SLOPE_45);
    hurtle_motion ball = motion_of(actor_at(0, 900), 2000, 0, HURTLE_BOUNCE);
    step(&ball, 1);
    assert_true(ball.result.x == 892 && ball.velocity.x == 0 &&
                ball.velocity.y == -2000 * HURTLE_FINE);
}

/* Taking each unit in turn, these would be billions of steps. */
TEST(long_moves_cost_their_cells_and_not_their_units)
{
    start(NULL);
    hurtle_grid *wide = hurtle_grid_create(HURTLE_MAX_SIDE, 40);
    hurtle_world_reset(world, wide);
    const hurtle_id plough = solid_at(0, 1000, 6000, 256);
    hurtle_id last = HURTLE_NO_BODY;
    for (int32_t i = 0; i < 8; i++)
        last = actor_at(6000 + 300 * i, 1000);
    const hurtle_id rider = actor_at(10, 744);
    move(plough, 8000000, 0);
    assert_int_equal(heard.crushes, 0);
    is_at(last, 8006000 + 7 * 256, 1000);
    is_at(rider, 8000010, 744);
    assert_true(move(rider, INT32_MIN, INT32_MAX).blocked_x);
    is_at(rider, 0, 39 * 256);
    hurtle_grid_destroy(wide);
}

/* ---- Wrong use ---- */

static void every_call_is_refused(hurtle_world *in, hurtle_id id, hurtle_status why)
{
    hurtle_body_def body = {{0, 0, 9, 9}};
    assert_int_equal(hurtle_world_move(in, id, 1, 1, NULL).status, why);
    assert_int_equal(hurtle_world_teleport(in, id, 1, 1), why);
    assert_int_equal(hurtle_world_resize(in, id, 1, 1), why);
    assert_int_equal(hurtle_world_set(in, id, &body), why);
    assert_int_equal(hurtle_world_attach(in, id, HURTLE_NO_BODY), why);
    if (why == HURTLE_BUSY)
        return;
    assert_int_equal(hurtle_world_get(in, id, &body), why);
    assert_int_equal(hurtle_world_remove(in, id), why);
    assert_int_equal(hurtle_world_box(in, id).width, 0);
    assert_int_equal(hurtle_world_riders(in, id, NULL, 0), 0);
    assert_false(hurtle_world_touches(in, id, HURTLE_CEILING, NULL));
}

TEST(a_stale_id_names_nothing_even_when_its_slot_is_used_again)
{
    start(NULL);
    const hurtle_id removed = actor_at(0, 0);
    assert_int_equal(hurtle_world_remove(world, removed), HURTLE_OK);
    const hurtle_id heir = actor_at(50, 0);
    const hurtle_id wrong[] = {removed, HURTLE_NO_BODY, heir + 1, UINT64_MAX};
    for (size_t i = 0; i < 4; i++)
        every_call_is_refused(world, wrong[i], HURTLE_STALE);
    assert_int_equal(hurtle_world_attach(world, heir, removed), HURTLE_STALE);
    is_at(heir, 50, 0);
    assert_int_equal(hurtle_world_reset(world, grid), HURTLE_OK);
    every_call_is_refused(world, heir, HURTLE_STALE);
    actor_at(900, 0);
    every_call_is_refused(world, heir, HURTLE_STALE);
    assert_int_equal(hurtle_world_query_point(world, 60, 0, NULL, 0), 0);
}

TEST(bad_arguments_are_refused_and_change_nothing)
{
    start(NULL);
    assert_true(!hurtle_world_create(NULL, 1) && !hurtle_world_create(grid, 0) &&
                !hurtle_world_create(grid, HURTLE_MAX_BODIES + 1));
    const hurtle_id a = actor_at(5, 6);
    const hurtle_id s = solid_at(900, 900, 9, 9);
    every_call_is_refused(NULL, a, HURTLE_INVALID);
    const hurtle_body_def bad[] = {{{0, 0, 0, 9}},
                                   {{0, 0, 9, -1}},
                                   {{HURTLE_REACH - 8, 0, 9, 9}},
                                   {{0, INT32_MIN, 9, 9}},
                                   {{0, 0, 9, 9}, .kind = HURTLE_KIND_COUNT},
                                   {{0, 0, 9, 9}, (hurtle_role)2}};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        assert_true(hurtle_world_add(world, &bad[i]) == HURTLE_NO_BODY);
        assert_int_equal(hurtle_world_set(world, a, &bad[i]), HURTLE_INVALID);
    }
    assert_true(!hurtle_world_add(world, NULL) &&
                !hurtle_world_add(NULL, &(hurtle_body_def){{0, 0, 9, 9}}));
    assert_int_equal(hurtle_world_get(world, a, NULL), HURTLE_INVALID);
    assert_int_equal(hurtle_world_reset(world, NULL), HURTLE_INVALID);
    assert_int_equal(hurtle_world_attach(world, s, s), HURTLE_INVALID);
    assert_int_equal(hurtle_world_attach(world, a, a), HURTLE_INVALID);
    assert_int_equal(move(s, INT32_MAX, 0).status, HURTLE_INVALID);
    assert_int_equal(
        hurtle_world_step(world, &(hurtle_motion){a, {1, 1}, (hurtle_response)99}, 1, NULL),
        HURTLE_INVALID);
    assert_int_equal(hurtle_world_step(world, (hurtle_motion[]){{a, {999}}, {s}, {a}}, 3, NULL),
                     HURTLE_INVALID);
    assert_int_equal(hurtle_world_step(world, NULL, 1, NULL), HURTLE_INVALID);
    assert_int_equal(hurtle_world_sweep(world, &(hurtle_move){grid, bad[0].box, 1, 1}).status,
                     HURTLE_INVALID);
    assert_int_equal(hurtle_world_sweep(world, &(hurtle_move){NULL, {0, 0, 9, 9}}).status,
                     HURTLE_INVALID);
    assert_int_equal(hurtle_world_sweep(world, NULL).status, HURTLE_INVALID);
    assert_int_equal(hurtle_world_pairs(NULL, NULL, NULL).status, HURTLE_INVALID);
    assert_false(hurtle_world_touches(world, a, (hurtle_side)4, NULL));
    assert_int_equal(
        hurtle_world_query_box(
            world, (hurtle_box){INT32_MIN / 2, INT32_MIN / 2, INT32_MAX, INT32_MAX}, NULL, 9),
        2);
    is_at(a, 5, 6);
    is_at(s, 900, 900);
    while (hurtle_world_add(world, &(hurtle_body_def){{0, 0, 9, 9}}) != HURTLE_NO_BODY)
        continue;
    assert_int_equal(hurtle_world_count(world), 600);
}

typedef struct meddling {
    uint64_t seed;
    hurtle_id ids[30];
    int32_t events;
} meddling;

/* Tries all that an observer may not do, and does all that it may. */
static void meddle(meddling *m, hurtle_id actor, hurtle_id other)
{
    m->events++;
    assert_true(hurtle_world_box(world, actor).width > 0);
    assert_true(other == HURTLE_NO_BODY || hurtle_world_box(world, other).width > 0);
    every_call_is_refused(world, actor, HURTLE_BUSY);
    assert_true(hurtle_world_add(world, &(hurtle_body_def){{0, 0, 9, 9}}) == HURTLE_NO_BODY);
    assert_int_equal(hurtle_world_reset(world, grid), HURTLE_BUSY);
    assert_int_equal(hurtle_world_pairs(world, NULL, NULL).status, HURTLE_BUSY);
    hurtle_world_riders(world, m->ids[0], NULL, 0);
    const hurtle_box box = hurtle_world_box(world, actor);
    hurtle_world_raycast(world, (hurtle_vector){box.x, box.y}, (hurtle_vector){900, -700}, 0, actor,
                         NULL);
    const hurtle_id victims[] = {actor, other, m->ids[roll(&m->seed, 0, 29)], 0, 0, 0};
    hurtle_world_remove(world, victims[roll(&m->seed, 0, 5)]);
}

static void meddle_on_pass(void *context, const hurtle_pass *pass)
{
    meddle(context, pass->actor.id, pass->other.id);
}

static void meddle_on_contact(void *context, const hurtle_contact *contact)
{
    meddle(context, contact->actor.id, contact->other.id);
}

TEST(an_observer_may_query_and_remove_any_body_but_not_move_one)
{
    start("......\n......\n..3...\n....#.\n......\n");
    meddling m = {.seed = 6};
    for (int32_t round = 0; round < 4000; round++) {
        for (int32_t i = 0; i < 30; i++) {
            if (hurtle_world_box(world, m.ids[i]).width > 0)
                continue;
            m.ids[i] = add(
                (hurtle_body_def){{roll(&m.seed, 0, 10) * 128, roll(&m.seed, 0, 8) * 128, 128, 128},
                                  i < 5 ? HURTLE_ROLE_SOLID : HURTLE_ROLE_ACTOR,
                                  .blocks = (hurtle_kinds)roll(&m.seed, 0, 15)});
            hurtle_world_attach(world, m.ids[i], m.ids[roll(&m.seed, 0, 29)]);
        }
        const hurtle_observer observer = {&m, 0, meddle_on_pass, meddle_on_contact};
        hurtle_motion motions[3];
        for (int32_t i = 0; i < 3; i++) {
            const hurtle_id id = m.ids[(round + 3 * i) % 10];
            const hurtle_box box = hurtle_world_box(world, id);
            motions[i] = motion_of(id, roll(&m.seed, 0, 10) * 128 - box.x,
                                   roll(&m.seed, 0, 8) * 128 - box.y, (hurtle_response)(round % 3));
        }
        assert_int_equal(hurtle_world_step(world, motions, roll(&m.seed, 1, 3), &observer),
                         HURTLE_OK);
        assert_int_equal(
            hurtle_world_query_box(world, (hurtle_box){-9999, -9999, 99999, 99999}, NULL, 0),
            hurtle_world_count(world));
    }
    assert_true(m.events > 4000);
}

static void break_brick(void *context, const hurtle_contact *contact)
{
    (void)context;
    if (contact->other.id != HURTLE_NO_BODY)
        hurtle_world_remove(world, contact->other.id);
    else
        hurtle_grid_set(grid, contact->column, contact->row, HURTLE_EMPTY);
}

static const hurtle_observer breaking = {.contact = break_brick};

TEST(a_ball_breaks_the_brick_that_it_hits_and_bounces)
{
    start("...33\n");
    hurtle_motion ball = motion_of(actor_at(0, 0), 1400, 0, HURTLE_BOUNCE);
    hurtle_world_step(world, &ball, 1, &breaking);
    assert_true(ball.result.x == 376 && ball.velocity.x > 0);
    assert_true(hurtle_grid_get(grid, 3, 0) == HURTLE_EMPTY && hurtle_grid_get(grid, 4, 0) == COIN);
}

TEST(every_exact_solver_breaks_the_same_bricks)
{
    hurtle_solve_fn *const solvers[] = {hurtle_steps, hurtle_sweep, hurtle_world_sweep};
    start("........\n........\n........\n........\n........\n........\n........\n........\n");
    hurtle_grid *mirror = hurtle_grid_create(8, 8);
    for (uint64_t round = 0; round < 5000; round++) {
        hurtle_result ends[3];
        for (int32_t i = 0; i < 3; i++) {
            uint64_t seed = round;
            grid_scatter(grid, mirror, &seed, 40);
            const hurtle_box box = {roll(&seed, 0, 1500), roll(&seed, 0, 1500), roll(&seed, 1, 500),
                                    roll(&seed, 1, 500)};
            ends[i] = solvers[i](world, &(hurtle_move){grid, box, roll(&seed, -900, 900),
                                                       roll(&seed, -900, 900), 0, &breaking});
            check(same_result(ends[i], ends[0]), "solver %d, round %d", i, (int)round);
        }
    }
    hurtle_grid_destroy(mirror);
}

TEST(a_filter_means_the_same_in_every_call)
{
    start(".3.#.\n");
    const hurtle_kinds filters[] = {0, HURTLE_SOLID, HURTLE_NOTHING};
    for (int32_t i = 0; i < 3; i++) {
        const hurtle_move asked = {grid, {0, 0, 256, 256}, 5000, 0, filters[i]};
        hurtle_contact hits[2];
        for (size_t solver = 0; solver < 3; solver += 2)
            assert_int_equal(hurtle_solve(hurtle_solver_at(solver), &asked).x, 512 * i);
        assert_int_equal(hurtle_world_sweep(world, &asked).x, 512 * i);
        assert_true(hurtle_raycast(grid, 0, 0, 5000, 0, filters[i], &hits[0]));
        assert_true(hurtle_raycast(grid, 0, 0, 5000, 0, filters[i], NULL));
        assert_true(hurtle_world_raycast(world, (hurtle_vector){0, 0}, (hurtle_vector){5000, 0},
                                         filters[i], 0, &hits[1]));
        assert_true(hits[0].column == 1 + 2 * i && hits[1].column == 1 + 2 * i);
        assert_int_equal(hurtle_point_overlaps(grid, 256, 0, filters[i]), i == 0);
        assert_int_equal(hurtle_box_overlaps(grid, hurtle_cell_box(1, 0), filters[i]), i == 0);
        const hurtle_id a = add((hurtle_body_def){asked.box, .blocks = filters[i]});
        assert_int_equal(move(a, 5000, 0).x, 512 * i);
        hurtle_world_remove(world, a);
    }
}

TEST(the_remainder_of_a_slow_speed_is_kept)
{
    start(NULL);
    for (int32_t sign = -1; sign <= 1; sign += 2) {
        int32_t remainder = 0;
        int32_t units = 0;
        hurtle_motion snail = {actor_at(1000, 1000 + 500 * sign), {sign * HURTLE_FINE / 32, 0}};
        for (int32_t i = 0; i < 480; i++) {
            units += hurtle_to_units_keeping(sign, 48, &remainder);
            step(&snail, 1);
        }
        assert_int_equal(hurtle_to_pixels(units, 48), sign * 480);
        assert_int_equal(snail.result.x, 1000 + sign * 15);
    }
}

TEST(a_body_removed_on_contact_has_refused_that_step_and_no_more)
{
    start(NULL);
    const hurtle_id ball = actor_at(0, 0);
    solid_at(500, 0, 9, 5000);
    hurtle_world_move(world, ball, 1000, 100, &breaking);
    is_at(ball, 1000 - 6, 100); /* x waits from time 244/1000 for the step of y at 25/100 */
    solid_at(1500, 0, 9, 5000);
    hurtle_world_step(world, &(hurtle_motion){ball, {1000 * HURTLE_FINE, 0}, HURTLE_BOUNCE}, 1,
                      &breaking);
    is_at(ball, 494, 100);
    assert_int_equal(hurtle_world_count(world), 1);
}

TESTS(RUN(a_solid_pushes_a_body_up_every_slope_and_a_platform_carries_a_body_off_one),
      RUN(a_ball_bounces_off_a_slope_by_its_normal),
      RUN(a_rider_on_a_seam_goes_with_the_faster_solid_and_never_with_both),
      RUN(a_lift_with_a_roof_does_not_crush_its_rider_at_any_speed),
      RUN(a_solid_that_passes_inside_the_ground_takes_nobody_along_unless_it_drags),
      RUN(two_actors_share_a_gap_evenly_and_a_train_moves_as_one),
      RUN(a_ball_breaks_the_brick_that_it_hits_and_bounces),
      RUN(every_exact_solver_breaks_the_same_bricks), RUN(a_filter_means_the_same_in_every_call),
      RUN(the_remainder_of_a_slow_speed_is_kept),
      RUN(with_nothing_filled_in_walls_own_kinds_and_bodies_all_block),
      RUN(an_actor_slides_stops_or_bounces_off_a_body),
      RUN(a_bounce_off_a_floor_mirrors_the_rest_and_endless_bounces_end),
      RUN(an_exact_touch_of_a_corner_is_no_contact_and_a_gap_between_bodies_is_found),
      RUN(several_bodies_in_one_cell_are_crossed_in_order_and_an_observer_ends_the_move),
      RUN(a_body_knows_its_floor_walls_and_ceiling),
      RUN(a_ray_or_a_cast_finds_the_first_body_or_cell_and_moves_nothing),
      RUN(a_stack_of_riders_keeps_its_place_however_fast_the_platform_turns),
      RUN(a_falling_body_that_is_pushed_sideways_goes_on_falling),
      RUN(the_weight_of_a_rider_does_not_move_the_platform),
      RUN(a_body_between_a_solid_and_a_wall_is_pushed_or_crushed_at_any_speed),
      RUN(in_a_row_the_actor_at_the_far_end_is_crushed_first),
      RUN(a_wall_scrapes_a_rider_off_and_a_one_way_solid_pushes_only_upward),
      RUN(an_attached_actor_rides_until_it_lets_go_and_one_that_never_rides_does_not),
      RUN(long_moves_cost_their_cells_and_not_their_units),
      RUN(a_stale_id_names_nothing_even_when_its_slot_is_used_again),
      RUN(bad_arguments_are_refused_and_change_nothing),
      RUN(an_observer_may_query_and_remove_any_body_but_not_move_one),
      RUN(a_body_removed_on_contact_has_refused_that_step_and_no_more))
