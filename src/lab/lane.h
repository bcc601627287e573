/* One solver's run in the lab, with the log of its last tick. All that the lab draws of a solver
 * comes from that log. */
#ifndef LAB_LANE_H
#define LAB_LANE_H

#include "lab/verdict.h"
#include "lab/working.h"
#include "program/student.h"
#include "replay/replay.h"

enum { LOG_MAX_TESTS = 1 << 15, LANE_TRAIL = 64 };

typedef struct lane_log {
    hurtle_box from;
    hurtle_vector asked;           /* the sum of the tick's moves */
    LIST(hurtle_test) tests;       /* past the limit, only the first and the last ones */
    int64_t test_count;            /* kept or not */
    LIST(hurtle_contact) contacts; /* the time of each is the share of its move that was done */
    LIST(hurtle_vector) path;      /* of the top-left corner, after `from` */
    lab_verdict verdict;           /* of the tick's first move that was not exact */
    working working;
    char event[16]; /* what a solid did to the box, or nothing */
} lane_log;

/* All that a tick changes, besides the game and the log. It can be copied as it is. */
typedef struct lane_state {
    int32_t tick;
    hurtle_box box;         /* the hitbox */
    hurtle_vector velocity; /* the move of the next tick, where there are no keys */
    hurtle_box bodies[LAB_MAX_BODIES];
    script_cursor cursor;
    size_t next_reply;
    hurtle_vector trail[LANE_TRAIL]; /* where each tick ended, by tick and round again */
    lab_verdict first_fault;
    int64_t test_total;
    int32_t coins; /* taken without keys */
    int32_t measures[MEASURE_COUNT];
    bool hurt, failed;
    bool pending; /* the program has not answered yet, so this tick must be taken back */
} lane_state;

typedef struct lane_reply {
    hurtle_vector at;
    bool is_crushed;
    shapes_answer shapes;
} lane_reply;

/* It points into itself, so it must stay where it was started. */
struct lane {
    lane_plan plan;
    game game;
    hurtle_observer observer;
    int32_t inset; /* as planned, or less if the box is too small for that */
    lane_state now;
    lane_log log;
    hurtle_move move; /* the one being made */

    /* A program is asked about each move once, however often the run is rewound. */
    hurtle_solver program;
    LIST(lane_reply) replies;
    bool out_of_replies;
    /* Without keys the game does not run, so the lane takes coins itself. By cell: which of the
     * run's coins it is, from 1. NULL until one is taken. */
    int32_t *coin_order;
};

/* A lane's tick, up to one of its tests or to one step of its working. */
typedef struct moment {
    bool partway;
    size_t tests, steps;      /* how many are on show */
    const working_step *step; /* the last of those steps, or NULL */
    hurtle_box box;
} moment;

/* Borrows the map. The program's function is NULL if there is none. */
void lane_start(lane *self, const map *level, int32_t rules, hurtle_solver program);
void lane_rewind(lane *self, const lab_plan *plan);
/* Call when the moves to come will differ. */
void lane_forget_replies(lane *self);
/* Each runs one tick: of the game, or of a move with none of the game's rules. */
void lane_play(lane *self, const script *keys);
void lane_move(lane *self, const lab_plan *plan);
void lane_end(lane *self);
/* The program's reply; false if it has no usable one, or none yet. To be asked about a solid or
 * shapes, the program must be a student's. */
bool lane_ask(lane *self, const protocol_request *request, lane_reply *reply);

hurtle_box lane_sprite(const lane *self);
int32_t lane_coins(const lane *self);
/* A cell as it now stands. */
hurtle_kind lane_tile(const lane *self, hurtle_vector index);
/* How many tests or steps there are to stop at, before the tick's result. */
size_t lane_stops(const lane *self);
/* At that stop, from 1. Any other number gives the result. */
moment lane_moment(const lane *self, size_t stop);

/* The number, from 1, of a test that was kept. */
int64_t log_test_number(const lane_log *log, size_t index);

#endif
