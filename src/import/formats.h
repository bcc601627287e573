/* What the importer's parts share. Each format looks at a file through its own copy of the reader.
 * A `read` fills in a zeroed map, and may leave a note in `fault` even when it succeeds. */
#ifndef IMPORT_FORMATS_H
#define IMPORT_FORMATS_H

#include "import/import.h"

bool moving_ai_recognise(lines reader);
bool moving_ai_read(map *level, lines reader, problem *fault);

bool sokoban_recognise(lines reader);
/* `wanted` is from 1, or 0 if the user did not say. */
bool sokoban_read(map *level, lines reader, int32_t wanted, problem *fault);

bool layer_recognise(lines reader);
bool layer_read(map *level, lines reader, const import_options *options, problem *fault);

/* In a bare grid, water that the course must not cross. */
enum { COURSE_DEEP_WATER = TILE_COUNT + 1 };
/* course.c. Scales a bare grid up, and gives it a start and an exit. */
bool course_lay_out(map *level, int32_t scale, problem *fault);

/* grid.c. Allocates the grid, unless it is past the limit. */
bool grid_size(map *level, int64_t width, int64_t height, place where, problem *fault);
void grid_set(map *level, setting which, int32_t value);

#endif
