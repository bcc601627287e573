#include "grade/assignment.h"

enum { CELL = HURTLE_CELL };

const char *const grade_assignment_names[] = {"walls", "solids", "shapes", NULL};
const grade_assignment *const grade_assignments[] = {&grade_walls, &grade_solids, &grade_shapes};

/* Few boxes are huge, since a solver may look at every cell of one for every unit that it moves. */
static void size_large_box(scene_builder *s, int32_t index)
{
    s->width = s->height = scene_roll(s, 3 * CELL, 6 * CELL);
    if (index % 19 == 18)
        s->width = s->height = scene_roll(s, 16 * CELL, 20 * CELL);
    if (index % 11 == 10) {
        s->width = 2 * CELL;
        s->height = scene_roll(s, 65 * CELL, 70 * CELL);
    }
}

static void size_box(scene_builder *s, grade_body body, int32_t index)
{
    s->width = s->height = CELL;
    if (body == BODY_CELLS && index % 3 == 2)
        s->width = s->height = 2 * CELL;
    if (body == BODY_SMALL)
        s->width = s->height = index % 5 == 4 ? 1 : scene_roll(s, 2, CELL - 1);
    if (body == BODY_ANY) {
        s->width = scene_roll(s, 1, index % 3 == 0 ? CELL : 4 * CELL);
        s->height = scene_roll(s, 1, index % 3 == 0 ? CELL : 4 * CELL);
    }
    if (body == BODY_LARGE)
        size_large_box(s, index);
    if (body == BODY_OBLONG) {
        const int32_t shorter = index % 3 == 0 ? CELL : scene_roll(s, CELL / 2, CELL);
        const int32_t longer = index % 3 == 0 ? 2 * CELL : scene_roll(s, CELL + 1, 2 * CELL);
        s->width = scene_roll(s, 0, 1) ? shorter : longer;
        s->height = shorter + longer - s->width;
    }
}

bool grade_property_case(const grade_assignment *assignment, int32_t property, int32_t seed,
                         int32_t number, grade_case *test)
{
    const grade_case_group *group = assignment->properties[property].groups;
    int32_t count = 0;
    for (const grade_case_group *each = group; each->scene; each++)
        count += each->count;
    if (count == 0 || number >= count)
        return false;
    /* A stride that is prime to the count meets every case once, and every scene and way early. */
    const int32_t index = number * (count % 37 != 0 ? 37 : 41) % count;
    int32_t within = index;
    for (; group[1].scene && within >= group->count; group++)
        within -= group->count;
    const uint64_t salt = hash_mix((uint64_t)property + 1, (uint64_t)seed);
    scene_builder builder = {hash_mix(salt, (uint64_t)index), within % 8, within / 8,
                             group->circles};
    size_box(&builder, assignment->properties[property].body, index);
    group->scene(&builder);
    *test = builder.test;
    return true;
}
