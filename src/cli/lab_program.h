/* A student's program in the lab, which must stay alive however slow that program is. */
#ifndef CLI_LAB_PROGRAM_H
#define CLI_LAB_PROGRAM_H

#include "cli/sitting.h"
#include "ui/lab.h"

typedef struct lab_program {
    const solver_choice *choice;
    const lab_screen *lab;
    int64_t frame, waited; /* microseconds, since that frame of the lab's */
    buffer excuse;         /* why the last question had no answer */
} lab_program;

/* Gives the solver for a lab that is about to start; its function is NULL if the sitting has no
 * program. False, with nothing to end, means that hurtle should end. */
bool lab_program_start(lab_program *self, sitting *here, const lab_screen *lab,
                       hurtle_solver *solver);
void lab_program_end(lab_program *self);

#endif
