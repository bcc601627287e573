/* Moves through the solver that is in force. No other part of the rules asks which that is. */
#include "sim/step.h"

hurtle_solver game_options_solver(game_options *options, solver_id id)
{
    if (id == SOLVER_OWN)
        return options->own;
    return (hurtle_solver){solver_names[id], solver_function(id),
                           options->pixel ? &options->pixel : NULL};
}

static hurtle_result solve(sim *world, const hurtle_move *move)
{
    enum { FAR = 1 << 22 }; /* units; a reply beyond this is no position on or near any map */
    const hurtle_solver solver = game_options_solver(&world->options, world->now.solver);
    if (solver.solve && !world->now.failed) {
        const hurtle_result result = solver.solve(solver.context, move);
        if (result.status == HURTLE_OK && result.x > -FAR && result.x < FAR && result.y > -FAR &&
            result.y < FAR)
            return result;
        world->now.pending = result.status == HURTLE_PENDING;
    }
    world->now.failed = true;
    return (hurtle_result){move->box.x, move->box.y, .status = HURTLE_FAILED};
}

static void note_axis(void *context, const hurtle_contact *contact)
{
    bool *by_mover = context;
    if (contact->normal_x == 0 || contact->normal_y == 0)
        by_mover[contact->normal_y != 0] = contact->other.id != HURTLE_NO_BODY;
}

static void tell_before_move(const sim *world, hurtle_move move)
{
    move.observer = NULL; /* so that trying the move out sets nothing off in the game */
    if (world->options.observer && world->options.before_move)
        world->options.before_move(world->options.observer->context, &move);
}

/* The other solvers know only cells. So movers shorten the move first, by the exact rule, and the
 * solver is given what is left. */
static hurtle_result shorten_and_solve(sim *world, const hurtle_move *move)
{
    bool by_mover[2] = {false, false};
    hurtle_move shorter = *move;
    shorter.observer = &(hurtle_observer){by_mover, .contact = note_axis};
    const hurtle_result exact = hurtle_world_sweep(world->boxes, &shorter);
    shorter.observer = move->observer;
    shorter.dx = by_mover[X] ? exact.x - move->box.x : move->dx;
    shorter.dy = by_mover[Y] ? exact.y - move->box.y : move->dy;
    tell_before_move(world, shorter);
    hurtle_result result = solve(world, &shorter);
    result.blocked_x |= by_mover[X] && exact.blocked_x;
    result.blocked_y |= by_mover[Y] && exact.blocked_y;
    return result;
}

static bool is_exact(const sim *world)
{
    return world->now.solver == SOLVER_SWEEP || world->now.solver == SOLVER_STEPS;
}

bool solving_slopes(const sim *world)
{
    return world->has_slopes && is_exact(world);
}

hurtle_result solving_move_body(sim *world, const hurtle_move *move)
{
    const bool near = world->solid_count > 0 &&
                      solids_gather(world, move->box, max32(abs32(move->dx), abs32(move->dy))) > 0;
    if (near && !is_exact(world))
        return shorten_and_solve(world, move);
    tell_before_move(world, *move);
    return near ? hurtle_world_sweep(world->boxes, move) : solve(world, move);
}

hurtle_result solving_move_thing(sim *world, const hurtle_move *move)
{
    /* Spikes stop a thing, so a program would be sent two maps in turn, each tick. */
    const bool exact = world->now.solver == SOLVER_OWN && follows(world, RULES_SAFE_RETURN);
    hurtle_contact met;
    if (world->has_slopes && (exact || is_exact(world)) && slopes_first_contact(*move, &met))
        return (hurtle_result){met.x, met.y, move->dx != 0, move->dy != 0};
    return exact ? hurtle_sweep(NULL, move) : solve(world, move);
}

int32_t solving_slack(const sim *world)
{
    return world->now.solver == SOLVER_SWEEP || solving_slopes(world) ? 0 : CELL / 2;
}

const char *game_stuck_reason(const game *run, const game_player *who)
{
    hurtle_box box = player_box(who);
    if (hurtle_box_overlaps(run->grid, box, TILES_WALLS))
        return "The solver left you inside a wall. Back out, change solver, or restart.";
    box.width++;
    box.height++;
    if (run->now->solver == SOLVER_PROBE && hurtle_box_overlaps(run->grid, box, TILES_WALLS))
        return "probe's right and bottom points are in the wall: move away from it first.";
    return NULL;
}
