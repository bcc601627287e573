/* The methods that put several bodies in one of the library's worlds. */
#include "lab/figure.h"

#include <stdio.h>
#include <stdlib.h>

static hurtle_world *create_world(const lane *self, int32_t capacity)
{
    hurtle_world *world = hurtle_world_create(self->game.grid, capacity);
    if (!world)
        abort(); /* out of memory, as in buffer.c */
    return world;
}

/* A body's tag is its letter. */
static void note_contact(void *context, const hurtle_contact *contact)
{
    lane *self = context;
    int32_t *crushed_at = &self->now.measures[MEASURE_CRUSHED_AT];
    if (contact->actor.tag != 'A')
        return;
    if (contact->type == HURTLE_BLOCKED)
        self->observer.contact(self, contact);
    if (contact->type == HURTLE_CRUSHED && *crushed_at == 0)
        *crushed_at = self->now.tick;
    if (contact->type == HURTLE_CARRIED || contact->type == HURTLE_PUSHED)
        snprintf(self->log.event, sizeof self->log.event, "%s by %c",
                 contact->type == HURTLE_CARRIED ? "carried" : "pushed", (char)contact->other.tag);
}

/* A student's program says what the first body, a solid, does to the box. */
static void ask_about_solid(lane *self, const lab_plan *plan)
{
    lane_state *now = &self->now;
    const hurtle_vector by = plan->bodies[0].move;
    const protocol_request request = {{self->game.grid, now->box, by.x, by.y, TILES_SOLID},
                                      now->bodies[0]};
    lane_reply reply;
    if (!lane_ask(self, &request, &reply)) {
        now->failed = true;
        self->log.verdict =
            (lab_verdict){VERDICT_NO_ANSWER, now->tick, .exact = box_corner(now->box)};
        return;
    }
    now->box = box_moved(now->box, reply.at.x - now->box.x, reply.at.y - now->box.y);
    if (reply.is_crushed && now->measures[MEASURE_CRUSHED_AT] == 0)
        now->measures[MEASURE_CRUSHED_AT] = now->tick;
}

static hurtle_vector fine_of(hurtle_vector move)
{
    const int32_t most = INT32_MAX / HURTLE_FINE; /* farther than any map is wide */
    return (hurtle_vector){clamp32(move.x, -most, most) * HURTLE_FINE,
                           clamp32(move.y, -most, most) * HURTLE_FINE};
}

static void run_world(lane *self, const lab_plan *plan)
{
    lane_state *now = &self->now;
    const bool has_program = self->plan.solver == SOLVER_OWN;
    if (has_program)
        ask_about_solid(self, plan);
    hurtle_world *world = create_world(self, 1 + plan->body_count);
    const hurtle_id own =
        hurtle_world_add(world, &(hurtle_body_def){now->box, .blocks = TILES_SOLID, .tag = 'A',
                                                   .grips = self->plan.grips});
    hurtle_id ids[LAB_MAX_BODIES];
    for (int32_t i = 0; i < plan->body_count; i++) {
        const body_kind kind = plan->bodies[i].kind;
        ids[i] = hurtle_world_add(
            world, &(hurtle_body_def){
                       now->bodies[i], kind == BODY_ACTOR ? HURTLE_ROLE_ACTOR : HURTLE_ROLE_SOLID,
                       kind == BODY_ONE_WAY ? HURTLE_PLATFORM : HURTLE_WALL, TILES_SOLID, 'B' + i});
    }
    hurtle_observer observer = {self, .contact = note_contact};
    hurtle_motion motions[1 + LAB_MAX_BODIES];
    int32_t count = 1;
    for (int32_t i = 0; i < plan->body_count; i++) {
        const hurtle_box from = hurtle_world_box(world, ids[i]);
        const hurtle_box to = box_moved(from, plan->bodies[i].move.x, plan->bodies[i].move.y);
        if (self->plan.teleports || has_program)
            hurtle_world_teleport(world, ids[i], to.x, to.y);
        else if (self->plan.together)
            motions[count++] =
                (hurtle_motion){ids[i], fine_of(minus(box_corner(to), box_corner(from)))};
        else
            hurtle_world_move(world, ids[i], to.x - from.x, to.y - from.y, &observer);
    }

    if (count == 1) { /* neither says whose it is */
        observer.waypoint = self->observer.waypoint;
        observer.test = self->observer.test;
    }
    now->velocity.y = clamp32(now->velocity.y + plan->gravity, -LAB_REACH, LAB_REACH);
    self->move = (hurtle_move){self->game.grid, hurtle_world_box(world, own), now->velocity.x,
                               now->velocity.y};
    const hurtle_vector asked = fine_of(now->velocity);
    motions[0] = (hurtle_motion){own, asked, self->plan.response};
    hurtle_world_step(world, motions, count, &observer);
    const hurtle_vector left = hurtle_scaled(motions[0].velocity, 1, HURTLE_FINE);
    const bool has_landed = motions[0].result.blocked_y && plan->gravity != 0;
    now->velocity.x = motions[0].velocity.x != asked.x ? left.x : now->velocity.x;
    now->velocity.y = motions[0].velocity.y != asked.y ? left.y : has_landed ? 0 : now->velocity.y;
    now->box = hurtle_world_box(world, own);
    if (count > 1)
        LIST_ADD(&self->log.path, box_corner(now->box));
    now->measures[MEASURE_HITS] = 0;
    for (int32_t i = 0; i < plan->body_count; i++) {
        now->bodies[i] = hurtle_world_box(world, ids[i]);
        now->measures[MEASURE_HITS] +=
            plan->bodies[i].kind != BODY_ONE_WAY && hurtle_boxes_overlap(now->box, now->bodies[i]);
    }
    hurtle_world_destroy(world);
}

const lab_method method_world = {"world", run_world, NULL, lab_plan_describe_bodies, true};

/* ---- The broad phase ---- */

typedef struct pair_search {
    const hurtle_world *world;
    crowd_member *crowd;
    int32_t near_a;
} pair_search;

static crowd_member *member_of(const pair_search *search, hurtle_id id)
{
    hurtle_body_def found = {0};
    hurtle_world_get(search->world, id, &found);
    return &search->crowd[found.tag];
}

static void note_pair(void *context, hurtle_id a, hurtle_id b, bool overlapping)
{
    pair_search *search = context;
    crowd_member *const pair[2] = {member_of(search, a), member_of(search, b)};
    for (int32_t i = 0; i < 2; i++) {
        pair[i]->overlaps |= overlapping;
        pair[i]->is_candidate |= pair[!i] == search->crowd;
        search->near_a += pair[i] == search->crowd;
    }
}

/* The same places on every machine, each on a whole character so that the picture is exact. */
static hurtle_box scattered(const map *level, hurtle_box box, int32_t index)
{
    const uint64_t random = hash_mix(hash_mix(1, (uint64_t)index), 2);
    const uint32_t columns = (uint32_t)max32(2 * level->width - 2 * box.width / HURTLE_CELL, 0) + 1;
    const uint32_t rows = (uint32_t)max32(level->height - box.height / HURTLE_CELL, 0) + 1;
    return box_at(box, (hurtle_vector){(int32_t)((uint32_t)random % columns) * (HURTLE_CELL / 2),
                                       (int32_t)((uint32_t)(random >> 32) % rows) * HURTLE_CELL});
}

static void run_pairs(lane *self, const lab_plan *plan)
{
    working *work = &self->log.working;
    const int32_t count = lane_crowd_size(&self->plan);
    const hurtle_box a = self->now.box = box_moved(self->now.box, plan->move.x, plan->move.y);
    const hurtle_box none = {0};
    hurtle_world *world = create_world(self, count);
    for (int32_t i = 0; i < count; i++) {
        LIST_ADD(&work->crowd, (crowd_member){i == 0 ? a : scattered(self->game.map, a, i)});
        hurtle_world_add(world, &(hurtle_body_def){work->crowd.items[i].box, .tag = i});
    }
    pair_search search = {world, work->crowd.items};
    const hurtle_pair_counts found = hurtle_world_pairs(world, note_pair, &search);
    hurtle_world_destroy(world);
    self->now.measures[MEASURE_PAIRS] = (int32_t)found.all;
    self->now.measures[MEASURE_CANDIDATES] = (int32_t)found.candidates;
    self->now.measures[MEASURE_HITS] = (int32_t)found.overlapping;

    working_add_step(
        work, a, none,
        "With no broad phase, A is tested against all %d other boxes, and so is each of them.",
        (int)count - 1);
    working_add_line(work, LINE_TEXT, "all pairs: %d * %d / 2 = %d", (int)count, (int)count - 1,
                     (int)found.all);
    working_add_bar(work, 0, "", 0, found.all, found.all);
    working_add_line(work, LINE_TEXT, " ");
    working_add_step(work, a, none,
                     "The broad phase pairs A only with the boxes that are listed in the buckets "
                     "near it. There are %d.",
                     (int)search.near_a);
    working_add_line(work, LINE_TEXT, "broad phase: %d candidates", (int)found.candidates);
    working_add_bar(work, 1, "", 0, found.candidates, found.all);
    working_add_line(work, LINE_TEXT, "  (A is in %d of them)", (int)search.near_a);
    working_add_line(work, LINE_TEXT, " ");
    working_add_step(
        work, a, none,
        "The narrow phase runs the AABB test on %d pairs and not on %d. Pairs that overlap: %d.",
        (int)found.candidates, (int)found.all, (int)found.overlapping);
    working_add_line(work, LINE_TRUE, "narrow phase: %d overlapping", (int)found.overlapping);
    working_add_bar(work, 2, "", 0, found.overlapping, found.all);
}

/* Every other bucket is shaded. The steps are: every pair, the candidates, and the overlaps. */
static void sketch_pairs(const figure *drawn)
{
    const lane *self = drawn->lane;
    const crowd_member *crowd = self->log.working.crowd.items;
    const size_t steps = drawn->at.steps;
    const hurtle_box seen = box_shared(drawn->seen, box_of_map(self->game.map));
    for (int32_t y = seen.y / HURTLE_BUCKET; y * HURTLE_BUCKET < seen.y + seen.height; y++)
        for (int32_t x = seen.x / HURTLE_BUCKET; x * HURTLE_BUCKET < seen.x + seen.width; x++)
            if ((x + y) % 2 == 1)
                FIGURE_ADD(drawn, MARK_SHADE,
                           box_shared(seen, (hurtle_box){x * HURTLE_BUCKET, y * HURTLE_BUCKET,
                                                         HURTLE_BUCKET, HURTLE_BUCKET}));
    for (int32_t i = 1; i < lane_crowd_size(&self->plan); i++)
        if (steps == 1 || (steps == 2 && crowd[i].is_candidate))
            FIGURE_ADD(drawn, MARK_AIM, self->now.box, box_centre(crowd[i].box));
    for (int32_t i = 1; i < lane_crowd_size(&self->plan); i++)
        FIGURE_ADD(drawn,
                   steps == 1 || (steps > 1 && crowd[i].is_candidate) ? MARK_CANDIDATE : MARK_BODY,
                   scattered(self->game.map, self->now.box, i));
    for (int32_t i = 0; i < lane_crowd_size(&self->plan) && steps == 3; i++)
        if (crowd[i].overlaps)
            FIGURE_ADD(drawn, MARK_FAULT, crowd[i].box);
}

static void describe_pairs(buffer *out, const lab_plan *plan, const lane_plan *each,
                           const char *gap)
{
    (void)plan;
    buffer_printf(out, "There are %d boxes.%sA bucket is %d cells each way.",
                  (int)lane_crowd_size(each), gap, HURTLE_BUCKET / HURTLE_CELL);
}

const lab_method method_pairs = {"pairs", run_pairs, sketch_pairs, describe_pairs,
                                 .has_crowd = true};
