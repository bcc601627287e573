#include "cli/lab_program.h"

#include "cli/solver_options.h"
#include "os/tty.h"
#include "ui/widgets.h"

enum { PATIENCE = 3000000 }; /* microseconds between two frames, after which it is asked no more */

static hurtle_result ask(void *context, const hurtle_move *move)
{
    lab_program *self = context;
    if (self->frame != self->lab->frames)
        self->waited = 0;
    self->frame = self->lab->frames;
    buffer_truncate(&self->excuse, 0);
    if (self->waited > PATIENCE) {
        buffer_put(&self->excuse,
                   "your solver is too slow to jump so far. Press r, then x, and step");
        return (hurtle_result){move->box.x, move->box.y, .status = HURTLE_FAILED};
    }
    const int64_t began = tty_clock();
    const hurtle_result result = hurtle_solve(&self->choice->own, move);
    self->waited += tty_clock() - began;
    if (result.status == HURTLE_FAILED)
        buffer_add(&self->excuse, buffer_span(solver_options_failure(self->choice)));
    return result;
}

static void paint_wait(screen *self, canvas *page)
{
    widget_centred(page, (rect){0, page->height / 2, page->width, 1},
                   "Waiting for your solver's first answer (ten seconds at most)",
                   ON_FLOOR(INK_TEXT));
    self->done = true;
}

static void ignore(screen *self, const key_event *event, int64_t now)
{
    (void)self;
    (void)event;
    (void)now;
}

bool lab_program_start(lab_program *self, sitting *here, const lab_screen *lab,
                       hurtle_solver *solver)
{
    *self = (lab_program){&here->solver, lab};
    *solver = (hurtle_solver){solver_names[SOLVER_OWN], here->solver.own.solve ? ask : NULL, self};
    /* A program that hangs is given some seconds, and the screen should say so meanwhile. */
    return !solver->solve ||
           sitting_run(here, &(screen){paint_wait, ignore, .least_width = 1, .least_height = 1});
}

void lab_program_end(lab_program *self)
{
    buffer_free(&self->excuse);
}
