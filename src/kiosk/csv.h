/* A kiosk's scores as CSV. */
#ifndef KIOSK_CSV_H
#define KIOSK_CSV_H

#include "levels/list.h"

/* A row for each score, or for each player over all the levels. It plays every run again, and adds
 * a line to the list's `skipped` for each file that it cannot use. */
void csv_add_scores(buffer *out, const char *data, level_list *levels, bool of_players);

#endif
