#include "lab/lane.h"

#include <stdlib.h>
#include <string.h>

enum { FARTHEST_REPLY = 1 << 28 }; /* units; keeps every difference within 32 bits */

static const hurtle_kinds triggers = HURTLE_KIND(TILE_COIN) | HURTLE_KIND(TILE_SPIKES);

static void log_test(void *context, const hurtle_test *test)
{
    enum { QUARTER = LOG_MAX_TESTS / 4 };
    lane *self = context;
    lane_log *log = &self->log;
    if (log->tests.count == LOG_MAX_TESTS) {
        memcpy(log->tests.items + 2 * QUARTER, log->tests.items + 3 * QUARTER,
               QUARTER * sizeof *test);
        log->tests.count -= QUARTER;
    }
    LIST_ADD(&log->tests, *test);
    log->test_count++;
    self->now.test_total++;
}

/* A solver that does x and then y has a clock of its own, so the time is found from the distance.
 */
static void log_contact(void *context, const hurtle_contact *contact)
{
    lane *self = context;
    const hurtle_move *move = &self->move;
    const int32_t asked = contact->normal_x ? move->dx : move->dy;
    const int32_t gone = contact->normal_x ? contact->x - move->box.x : contact->y - move->box.y;
    hurtle_contact timed = *contact;
    timed.time =
        (hurtle_time){clamp32(gone * sign32(asked), 0, abs32(asked)), max32(abs32(asked), 1)};
    LIST_ADD(&self->log.contacts, timed);
}

static void log_waypoint(void *context, const hurtle_waypoint *waypoint)
{
    LIST_ADD(&((lane *)context)->log.path, (hurtle_vector){waypoint->x, waypoint->y});
}

hurtle_kind lane_tile(const lane *self, hurtle_vector index)
{
    const hurtle_kind kind = hurtle_grid_get(self->game.grid, index.x, index.y);
    const int32_t slope = hurtle_grid_slope(self->game.grid, index.x, index.y);
    if (slope != HURTLE_NO_SLOPE)
        return (hurtle_kind)(TILE_SLOPE + slope);
    const int32_t order = kind == TILE_COIN && self->coin_order
                              ? self->coin_order[index.y * self->game.map->width + index.x]
                              : 0;
    return order > 0 && order <= self->now.coins ? TILE_FLOOR : kind;
}

int32_t lane_coins(const lane *self)
{
    return self->game.now->coins + self->now.coins;
}

static bool is_there(const lane *self, const hurtle_pass *pass)
{
    return lane_tile(self, (hurtle_vector){pass->column, pass->row}) != TILE_FLOOR;
}

static bool is_newly_entered(const lane *self, const hurtle_pass *pass)
{
    return !hurtle_boxes_overlap(self->now.box, hurtle_cell_box(pass->column, pass->row));
}

static void count_missed(void *context, const hurtle_pass *pass)
{
    lane *self = context;
    self->now.measures[MEASURE_MISSED] += is_there(self, pass) && is_newly_entered(self, pass);
}

static void use_trigger(void *context, const hurtle_pass *pass)
{
    lane *self = context;
    const map *level = self->game.map;
    if (!is_there(self, pass))
        return;
    self->now.measures[MEASURE_MISSED] -= self->plan.endpoints &&
                                          self->now.measures[MEASURE_MISSED] > 0 &&
                                          is_newly_entered(self, pass);
    self->now.hurt |= pass->kind == TILE_SPIKES;
    if (pass->kind != TILE_COIN)
        return;
    if (!self->coin_order)
        self->coin_order =
            memory_zeroed((size_t)level->width * (size_t)level->height, sizeof(int32_t));
    self->coin_order[pass->row * level->width + pass->column] = ++self->now.coins;
}

static bool is_near(int32_t units)
{
    return units > -FARTHEST_REPLY && units < FARTHEST_REPLY;
}

static hurtle_status ask_program(const lane *self, protocol_request request, protocol_reply *reply)
{
    request.move.observer = NULL;
    if (request.solid.width > 0 || request.shapes.kind)
        return student_ask(self->program.context, &request, reply);
    const hurtle_result result = hurtle_solve(&self->program, &request.move);
    *reply = (protocol_reply){result.x, result.y};
    return result.status;
}

bool lane_ask(lane *self, const protocol_request *request, lane_reply *reply)
{
    if (self->now.next_reply == self->replies.count && self->program.solve &&
        !self->out_of_replies) {
        protocol_reply said = {0};
        const hurtle_status status = ask_program(self, *request, &said);
        self->now.pending = status == HURTLE_PENDING;
        self->out_of_replies = status != HURTLE_OK && !self->now.pending;
        if (status == HURTLE_OK)
            LIST_ADD(&self->replies, (lane_reply){{said.x, said.y}, said.is_crushed, said.shapes});
    }
    if (self->now.next_reply == self->replies.count)
        return false;
    *reply = self->replies.items[self->now.next_reply++];
    return is_near(reply->at.x) && is_near(reply->at.y);
}

static hurtle_result solve_by_program(lane *self, const hurtle_move *move)
{
    lane_reply reply;
    return lane_ask(self, &(protocol_request){*move}, &reply)
               ? hurtle_arrive(move, reply.at.x, reply.at.y)
               : (hurtle_result){move->box.x, move->box.y, .status = HURTLE_FAILED};
}

static hurtle_result solve(lane *self, const hurtle_move *move)
{
    const solver_id id = self->game.now->solver;
    game_options options = *self->game.options;
    const hurtle_solver built_in = game_options_solver(&options, id);
    const hurtle_result result =
        id == SOLVER_OWN ? solve_by_program(self, move) : hurtle_solve(&built_in, move);
    self->now.failed |= result.status != HURTLE_OK;
    return result;
}

static void judge(lane *self, const hurtle_move *move, hurtle_result result, int32_t parts)
{
    if (self->log.verdict.kind == VERDICT_EXACT || self->now.failed) {
        self->log.verdict = verdict_of(move, result, parts);
        self->log.verdict.tick = self->now.tick;
    }
}

/* Stands in the game as the player's own solver. A patrol's move has no observer. */
static hurtle_result ask_and_judge(void *context, const hurtle_move *move)
{
    const hurtle_result result = solve(context, move);
    if (move->observer || result.status != HURTLE_OK)
        judge(context, move, result, 1);
    return result;
}

/* A built-in solver is tried on the move first, so that it is judged on the grid as it stands. */
static void before_move(void *context, const hurtle_move *move)
{
    lane *self = context;
    self->move = *move;
    self->log.asked.x += move->dx;
    self->log.asked.y += move->dy;
    if (self->game.now->solver != SOLVER_OWN && self->game.now->solver != SOLVER_SWEEP)
        judge(self, move, solve(self, move), 1);
}

void lane_start(lane *self, const map *level, int32_t rules, hurtle_solver program)
{
    *self = (lane){.observer = {self, 0, NULL, log_contact, log_waypoint, log_test},
                   .program = program};
    game_start(&self->game, level,
               (game_options){.own = {"own", ask_and_judge, self},
                              .rules = rules,
                              .observer = &self->observer,
                              .before_move = before_move});
}

static void clear_log(lane *self)
{
    lane_log *log = &self->log;
    log->from = self->now.box;
    log->asked = (hurtle_vector){0};
    log->tests.count = log->contacts.count = log->path.count = 0;
    log->test_count = 0;
    log->verdict = (lab_verdict){0};
    log->event[0] = '\0';
    working_clear(&log->working);
}

void lane_rewind(lane *self, const lab_plan *plan)
{
    const hurtle_box box = plan->box;
    game_options start = *self->game.options;
    start.starts[0][0] = box.x;
    start.starts[0][1] = box.y;
    start.solver = self->plan.solver;
    start.pixel = self->plan.pixel;
    game_restart_with(&self->game, start);
    self->inset = lab_plan_is_keyed(plan, &self->plan)
                      ? 0
                      : min32(self->plan.inset, (min32(box.width, box.height) - 1) / 2);
    self->now = (lane_state){.box = box_grown(box, -self->inset), .velocity = plan->move};
    self->now.trail[0] = box_corner(self->now.box);
    for (int32_t i = 0; i < LAB_MAX_BODIES; i++)
        self->now.bodies[i] = plan->bodies[i].box;
    clear_log(self);
}

void lane_forget_replies(lane *self)
{
    self->replies.count = self->now.next_reply;
    self->out_of_replies = false;
    if (self->now.coins == 0) {
        free(self->coin_order);
        self->coin_order = NULL;
    }
}

static void begin_tick(lane *self)
{
    self->now.tick++;
    clear_log(self);
}

static void end_tick(lane *self)
{
    lane_state *now = &self->now;
    now->trail[now->tick % LANE_TRAIL] = box_corner(now->box);
    if (now->first_fault.kind == VERDICT_EXACT || self->log.verdict.kind == VERDICT_NO_ANSWER)
        now->first_fault = self->log.verdict;
}

void lane_play(lane *self, const script *keys)
{
    const game_input *next = script_next(keys, &self->now.cursor);
    game_input input = next ? *next : (game_input){0};
    input.switches &= self->plan.as_recorded;
    begin_tick(self);
    game_step(&self->game, &input);
    self->now.box = player_box(&self->game.players[0]);
    self->now.hurt = self->game.players[0].deaths > 0;
    if (game_saw(&self->game, EVENT_CRUSH) && self->now.measures[MEASURE_CRUSHED_AT] == 0)
        self->now.measures[MEASURE_CRUSHED_AT] = self->now.tick;
    end_tick(self);
}

static hurtle_result move_box(lane *self, const lab_plan *plan, hurtle_vector by)
{
    const hurtle_observer where_it_ends = {self, triggers, use_trigger};
    hurtle_observer on_the_way = self->observer;
    on_the_way.watch = triggers;
    on_the_way.pass = self->plan.endpoints ? count_missed : use_trigger;
    const hurtle_grid *grid = self->game.grid;
    const hurtle_result result =
        solve(self, &(hurtle_move){grid, self->now.box, by.x, by.y, TILES_SOLID, &on_the_way});
    const hurtle_box end = box_at(self->now.box, (hurtle_vector){result.x, result.y});
    if (self->plan.endpoints)
        hurtle_sweep(NULL, &(hurtle_move){grid, end, 0, 0, 0, &where_it_ends});
    self->now.box = end;
    int32_t *rise = &self->now.measures[MEASURE_RISE];
    *rise = max32(*rise, plan->box.y + self->inset - end.y);
    return result;
}

static void move_in_parts(lane *self, const lab_plan *plan, int32_t parts)
{
    hurtle_result result = {0};
    self->move =
        (hurtle_move){self->game.grid, self->now.box, plan->move.x, plan->move.y, TILES_SOLID};
    for (int32_t part = 0; part < parts && !self->now.failed; part++)
        result = move_box(self, plan, move_part(plan->move, part, parts));
    if (self->now.first_fault.kind != VERDICT_NO_ANSWER)
        judge(self, &self->move, result, parts);
}

/* Semi-implicit Euler, with a timestep of 1 / parts: the velocity changes, and then the position.
 */
static void move_with_gravity(lane *self, const lab_plan *plan, int32_t parts)
{
    hurtle_vector *velocity = &self->now.velocity;
    for (int32_t part = 0; part < parts && !self->now.failed; part++) {
        const int32_t gain = move_part((hurtle_vector){0, plan->gravity}, part, parts).y;
        velocity->y = clamp32(velocity->y + gain, -LAB_REACH, LAB_REACH);
        const hurtle_vector by = move_part(*velocity, part, parts);
        self->move = (hurtle_move){self->game.grid, self->now.box, by.x, by.y, TILES_SOLID};
        const hurtle_result result = move_box(self, plan, by);
        judge(self, &self->move, result, 1);
        velocity->y = result.blocked_y ? 0 : velocity->y;
    }
}

static void run_solver(lane *self, const lab_plan *plan)
{
    /* Under a fixed timestep, the frames of a tick add up to one step, however many there are. */
    const int32_t steps = self->plan.fixed ? 1 : max32(self->plan.parts, 1);
    (plan->gravity != 0 ? move_with_gravity : move_in_parts)(self, plan, steps);
}

const lab_method method_solver = {"program", run_solver};

void lane_move(lane *self, const lab_plan *plan)
{
    begin_tick(self);
    self->log.asked = self->now.velocity;
    method_of(&self->plan)->run(self, plan);
    end_tick(self);
}

void lane_end(lane *self)
{
    game_end(&self->game);
    free(self->log.tests.items);
    free(self->log.contacts.items);
    free(self->log.path.items);
    free(self->replies.items);
    free(self->coin_order);
    working_free(&self->log.working);
}

hurtle_box lane_sprite(const lane *self)
{
    return box_grown(self->now.box, self->inset);
}

int64_t log_test_number(const lane_log *log, size_t index)
{
    const int64_t dropped = log->test_count - (int64_t)log->tests.count;
    return (int64_t)index + 1 + (index < LOG_MAX_TESTS / 2 ? 0 : dropped);
}

/* The last step of a working is its result, which is not a stop on the way. */
size_t lane_stops(const lane *self)
{
    return self->log.working.steps.count > 0 ? self->log.working.steps.count - 1
                                             : self->log.tests.count;
}

moment lane_moment(const lane *self, size_t stop)
{
    const lane_log *log = &self->log;
    const bool partway = stop > 0 && stop <= lane_stops(self);
    if (log->working.steps.count > 0) {
        const size_t steps = partway ? stop : log->working.steps.count;
        const working_step *step = &log->working.steps.items[steps - 1];
        return (moment){partway, 0, steps, step, step->box};
    }
    return partway ? (moment){true, stop, .box = log->tests.items[stop - 1].body}
                   : (moment){false, log->tests.count, .box = self->now.box};
}
