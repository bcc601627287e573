/* Making a case. A scene is written once, for a move to the right, and the builder turns it to face
 * one of eight ways.
 *
 * Never put two rolls in one expression: C leaves their order to the compiler, and a seed must give
 * the same cases everywhere. */
#ifndef GRADE_SCENES_H
#define GRADE_SCENES_H

#include "grade/case.h"

typedef struct scene_builder {
    uint64_t random;
    int32_t turn;          /* bit 0 mirrors x, bit 1 mirrors y, and bit 2 then swaps them */
    int32_t round;         /* grows by one after every eight cases, and chooses a variant */
    int32_t circles;       /* of two shapes, how many are circles; in a bounce, how many can move */
    int32_t width, height; /* of the box, before it is turned */
    int32_t columns, rows;
    grade_case test;
} scene_builder;

/* A random number from low to high inclusive. */
int32_t scene_roll(scene_builder *s, int32_t low, int32_t high);
/* A random place within a cell, with its very ends as likely as all the rest. */
int32_t scene_offset(scene_builder *s);
/* How many cells it takes to hold so many units. */
int32_t scene_cells(int32_t units);
/* Where a box starts so as to have a gap before a cell line, and two cells or so behind it. */
int32_t scene_before_line(int32_t size, int32_t gap);

void scene_make_grid(scene_builder *s, int32_t columns, int32_t rows);
void scene_place_box(scene_builder *s, int32_t x, int32_t y, int32_t dx, int32_t dy);
/* Both of those, with room to spare for the whole move, so that the map's edges play no part. */
void scene_start(scene_builder *s, int32_t x, int32_t y, int32_t dx, int32_t dy);
void scene_place_solid(scene_builder *s, hurtle_box solid);
void scene_fill(scene_builder *s, int32_t column, int32_t row, int32_t columns, int32_t rows,
                hurtle_kind kind);
/* Removes the walls within `margin` units of the box, if it stood at x, y. */
void scene_clear_around(scene_builder *s, int32_t x, int32_t y, int32_t margin);

/* Each fills the builder's `test`. */
typedef void grade_scene(scene_builder *s);

grade_scene scene_first_move, scene_open, scene_wall, scene_lone_block, scene_thin_wall,
    scene_distant_wall, scene_pinch, scene_staircase, scene_corner, scene_clutter, scene_floor,
    scene_doorway, scene_map_edge, scene_on_diagonal, scene_off_diagonal, scene_side_gap,
    scene_platforms, scene_many_frames;

/* solid_scenes.c */
grade_scene scene_solid_misses, scene_carry, scene_lift, scene_push, scene_fast_push, scene_scrape,
    scene_crush, scene_diagonal_crush, scene_near_crush, scene_solid_diagonal;

/* shape_scenes.c */
grade_scene scene_overlap, scene_way_out, scene_impact, scene_bounce;

#endif
