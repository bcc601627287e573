/* Runs of the first level, for filling a store. */
#ifndef KIOSK_RUNS_H
#define KIOSK_RUNS_H

#include "kiosk/store.h"
#include "levels/levels.h"

/* The author's keys after so many ticks of standing still. It owns its map. */
replay run_delayed(int32_t delay, solver_id solver);
/* The first level's board in a store in the scratch folder. It lasts until the next call. */
board *first_board(const char *data);
/* Offers run_delayed under sweep. */
offer_result offer_delayed(board *level, const char *name, int32_t delay);

#endif
