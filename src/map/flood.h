/* A breadth-first search of a grid whose cells are numbered row by row. The caller says which steps
 * are taken, and must not add a cell twice:
 *
 *     flood walk = flood_from(width, height, start);
 *     while (flood_step(&walk))
 *         if (is_open(walk.to) && !seen[walk.to]) {
 *             seen[walk.to] = true;
 *             flood_add(&walk, walk.to);
 *         }
 */
#ifndef MAP_FLOOD_H
#define MAP_FLOOD_H

#include "text/buffer.h"

typedef struct flood {
    int32_t width, height;
    int32_t from, to;       /* the step on offer: from a cell that was added, to one beside it */
    LIST(int32_t) rings[2]; /* the cells being left, and those that are one step further out */
    size_t offered;         /* steps so far from the first ring */
} flood;

flood flood_from(int32_t width, int32_t height, int32_t start);
void flood_add(flood *walk, int32_t cell);
/* Offers the next step. Call it until it is false: only then is its memory freed. */
bool flood_step(flood *walk);

#endif
