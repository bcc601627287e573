/* The exchange of momentum, against a literal reading of hurtle(3), and in a world. */
#include "collide/hurtle.h"
#include "support/test.h"
#include "text/basics.h"

enum { MOST = 32, MOST_MEETINGS = 4096 };

typedef struct crowd {
    hurtle_mass bodies[MOST + 1];
    hurtle_meeting meetings[MOST_MEETINGS];
    int32_t count, met;
} crowd;

static void exchange(crowd *all)
{
    assert_int_equal(hurtle_exchange(all->bodies, all->count, all->meetings, all->met), HURTLE_OK);
}

static int64_t closing(hurtle_vector a, hurtle_vector b, hurtle_vector normal)
{
    return ((int64_t)b.x - a.x) * normal.x + ((int64_t)b.y - a.y) * normal.y;
}

static int32_t closing_meetings(const crowd *all, int32_t index)
{
    int32_t count = 0;
    for (const hurtle_meeting *m = all->meetings; m < all->meetings + all->met; m++)
        count += (m->a == index || m->b == index) && all->bodies[index].mass > 0 &&
                 closing(all->bodies[m->a].velocity, all->bodies[m->b].velocity, m->normal) > 0;
    return count;
}

/* Tries every impulse along the normal in turn, and keeps the last that changes both velocities by
 * whole numbers and that, given once for each meeting, would not part them too fast. */
static void by_the_letter(const crowd *all, const hurtle_meeting *m, hurtle_mass after[])
{
    const hurtle_mass a = all->bodies[m->a];
    const hurtle_mass b = all->bodies[m->b];
    const int64_t before = closing(a.velocity, b.velocity, m->normal);
    const int32_t times = max32(closing_meetings(all, m->a), closing_meetings(all, m->b));
    const int32_t parts = max32(abs32(m->normal.x), abs32(m->normal.y));
    hurtle_vector kept[2] = {{0}};
    for (int32_t size = 1; before > 0 && (a.mass || b.mass); size++) {
        const hurtle_vector push = {size * m->normal.x, size * m->normal.y};
        const int32_t by[2] = {a.mass * parts, -b.mass * parts};
        hurtle_vector change[2] = {{0}};
        bool whole = true;
        for (int32_t i = 0; i < 2; i++)
            if (by[i]) {
                whole &= push.x % by[i] == 0 && push.y % by[i] == 0;
                change[i] = (hurtle_vector){push.x / by[i], push.y / by[i]};
            }
        const int64_t parting = -before - times * closing(change[0], change[1], m->normal);
        if (whole && parting * HURTLE_ELASTIC > before * m->restitution)
            break;
        if (whole)
            memcpy(kept, change, sizeof kept);
    }
    after[m->a].velocity.x += kept[0].x;
    after[m->a].velocity.y += kept[0].y;
    after[m->b].velocity.x += kept[1].x;
    after[m->b].velocity.y += kept[1].y;
}

static void roll_crowd(crowd *all, uint64_t *seed, int32_t speed, int32_t lightest, int32_t mass,
                       int32_t normal)
{
    all->count = roll(seed, 2, 7);
    all->met = roll(seed, 0, 10);
    for (int32_t i = 0; i < all->count; i++)
        all->bodies[i] = (hurtle_mass){{roll(seed, -speed, speed), roll(seed, -speed, speed)},
                                       roll(seed, lightest, mass)};
    for (int32_t i = 0; i < all->met; i++) {
        const int32_t a = roll(seed, 0, all->count - 1);
        all->meetings[i] =
            (hurtle_meeting){a,
                             (a + roll(seed, 1, all->count - 1)) % all->count,
                             {roll(seed, -normal, normal), roll(seed, -normal, normal)},
                             min32(roll(seed, 0, 400), HURTLE_ELASTIC)};
    }
}

static crowd first, second;

TEST(it_agrees_with_the_letter_of_the_rule)
{
    uint64_t seed = 1;
    for (int32_t round = 0; round < 3000; round++) {
        roll_crowd(&first, &seed, 200, 0, 5, 3);
        memcpy(second.bodies, first.bodies, sizeof first.bodies);
        for (int32_t i = 0; i < first.met; i++)
            by_the_letter(&first, &first.meetings[i], second.bodies);
        exchange(&first);
        for (int32_t i = 0; i < first.count; i++)
            assert_memory_equal(&first.bodies[i].velocity, &second.bodies[i].velocity, 8);
    }
}

TEST(the_textbook_cases_come_out)
{
    static const int32_t cases[][5] = {/* two masses, the restitution, two velocities after */
                                       {1, 1, 256, 0, 1200},
                                       {1, 1, 0, 600, 600},
                                       {3, 1, 256, 600, 1800},
                                       {1, 3, 256, -600, 600},
                                       {7, 0, 128, -600, 0}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        hurtle_mass two[] = {{{1200, 5}, cases[i][0]}, {{0, 0}, cases[i][1]}};
        hurtle_exchange(two, 2, &(hurtle_meeting){0, 1, {-1, 0}, cases[i][2]}, 1);
        assert_int_equal(two[0].velocity.x, cases[i][3]);
        assert_int_equal(two[1].velocity.x, cases[i][4]);
        assert_int_equal(two[0].velocity.y, 5);
    }
}

__extension__ typedef __int128 huge;

static huge energy_of(const crowd *all, int64_t momentum[2])
{
    huge sum = 0;
    momentum[0] = momentum[1] = 0;
    for (const hurtle_mass *b = all->bodies; b < all->bodies + all->count; b++) {
        sum +=
            ((huge)b->velocity.x * b->velocity.x + (huge)b->velocity.y * b->velocity.y) * b->mass;
        momentum[0] += (int64_t)b->mass * b->velocity.x;
        momentum[1] += (int64_t)b->mass * b->velocity.y;
    }
    return sum;
}

TEST(momentum_is_kept_and_no_energy_is_gained_up_to_the_limits)
{
    uint64_t seed = 2;
    for (int32_t round = 0; round < 100000; round++) {
        int64_t before[2];
        int64_t after[2];
        roll_crowd(&first, &seed, HURTLE_MAX_VELOCITY >> roll(&seed, 0, 26), 1,
                   HURTLE_MAX_MASS >> roll(&seed, 0, 16), HURTLE_MAX_NORMAL >> roll(&seed, 0, 10));
        const huge energy = energy_of(&first, before);
        exchange(&first);
        assert_true(energy_of(&first, after) <= energy);
        assert_memory_equal(before, after, sizeof before);
    }
}

TEST(what_is_out_of_range_changes_nothing)
{
    static const hurtle_meeting wrong[] = {{0, 2, {-1, 0}},      {-1, 1, {-1, 0}},
                                           {1, 1, {-1, 0}},      {0, 1, {-1025, 0}},
                                           {0, 1, {-1, 0}, 257}, {0, 1, {-1, 0}, -1}};
    hurtle_mass two[] = {{{100, 0}, 1}, {{0, 0}, 1}};
    for (int32_t i = 0; i < COUNT_OF(wrong); i++) {
        const hurtle_meeting both[] = {{0, 1, {-1, 0}}, wrong[i]};
        assert_int_equal(hurtle_exchange(two, 2, both, 2), HURTLE_INVALID);
    }
    assert_int_equal(two[0].velocity.x, 100);
    two[1].mass = -1;
    assert_int_equal(hurtle_exchange(two, 2, NULL, 0), HURTLE_INVALID);
    two[1] = (hurtle_mass){{0, INT32_MIN}, 1};
    assert_int_equal(hurtle_exchange(two, 2, NULL, 0), HURTLE_INVALID);
    assert_int_equal(hurtle_exchange(NULL, 1, NULL, 0), HURTLE_INVALID);
}

/* ---- The loop that hurtle(3) gives: a step, and then an exchange ---- */

enum { SIDE = 14, SIZE = 200 };

typedef struct box_world {
    crowd *all;
    hurtle_grid *grid;
    hurtle_world *world;
    hurtle_motion motions[MOST];
} box_world;

static void hear(void *context, const hurtle_contact *contact)
{
    crowd *all = context;
    check(all->met < MOST_MEETINGS, "too many meetings");
    all->meetings[all->met++] =
        (hurtle_meeting){(int32_t)contact->actor.tag,
                         contact->other.id ? (int32_t)contact->other.tag : MOST,
                         {contact->normal_x, contact->normal_y},
                         HURTLE_ELASTIC};
}

/* The other world is mirrored, and has its bodies in the opposite order. */
static box_world open_world(crowd *all, uint64_t seed, bool other)
{
    box_world w = {all, hurtle_grid_create(SIDE, SIDE)};
    hurtle_body_def defs[MOST];
    const int32_t speed = HURTLE_FINE << roll(&seed, 2, 9);
    w.world = hurtle_world_create(w.grid, MOST);
    all->count = MOST + 1;
    all->bodies[MOST] = (hurtle_mass){{0}};
    for (int32_t i = 0; i < 8; i++) {
        const int32_t column = 1 + 2 * roll(&seed, 0, 5);
        hurtle_grid_set(w.grid, other ? SIDE - 1 - column : column, roll(&seed, 0, SIDE - 1), 1);
    }
    for (int32_t i = 0; i < MOST; i++) {
        const int32_t x = i % 7 * 2 * HURTLE_CELL + roll(&seed, 0, 50);
        const int32_t at = other ? MOST - 1 - i : i;
        const int32_t vx = roll(&seed, -speed, speed);
        all->bodies[at] =
            (hurtle_mass){{other ? -vx : vx, roll(&seed, -speed, speed)}, roll(&seed, 1, 9)};
        defs[at] = (hurtle_body_def){
            {other ? SIDE * HURTLE_CELL - SIZE - x : x, i / 7 * 300, SIZE, SIZE}, .tag = at};
    }
    for (int32_t i = 0; i < MOST; i++)
        w.motions[i] = (hurtle_motion){hurtle_world_add(w.world, &defs[i])};
    return w;
}

static void step_world(box_world *w)
{
    int64_t momentum[2];
    const huge energy = energy_of(w->all, momentum);
    w->all->met = 0;
    for (int32_t i = 0; i < MOST; i++)
        w->motions[i].velocity = w->all->bodies[i].velocity;
    hurtle_world_step(w->world, w->motions, MOST, &(hurtle_observer){w->all, .contact = hear});
    exchange(w->all);
    assert_true(energy_of(w->all, momentum) <= energy);
    assert_int_equal(hurtle_world_pairs(w->world, NULL, NULL).overlapping, 0);
}

TEST(a_crowd_never_overlaps_and_knows_no_order_and_no_left)
{
    int32_t meetings = 0;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        box_world w[2] = {open_world(&first, seed, false), open_world(&second, seed, true)};
        for (int32_t tick = 0; tick < 40; tick++, meetings += first.met) {
            step_world(&w[0]);
            step_world(&w[1]);
            for (int32_t i = 0; i < MOST; i++) {
                const hurtle_result there = w[1].motions[MOST - 1 - i].result;
                assert_int_equal(w[0].motions[i].result.x, SIDE * HURTLE_CELL - SIZE - there.x);
                assert_int_equal(w[0].motions[i].result.y, there.y);
            }
        }
        for (int32_t i = 0; i < 2; i++) {
            hurtle_world_destroy(w[i].world);
            hurtle_grid_destroy(w[i].grid);
        }
    }
    assert_true(meetings > 2000);
}

TESTS(RUN(it_agrees_with_the_letter_of_the_rule), RUN(the_textbook_cases_come_out),
      RUN(momentum_is_kept_and_no_energy_is_gained_up_to_the_limits),
      RUN(what_is_out_of_range_changes_nothing),
      RUN(a_crowd_never_overlaps_and_knows_no_order_and_no_left))
