#include "program/shapes.h"

const char *const shapes_kind_names[] = {"overlap", "out", "impact", "bounce", NULL};

static bool take_shape(word_reader *in, hurtle_convex *shape)
{
    bool sound = take_number(in, "a radius", 0, SHAPES_MAX_RADIUS, &shape->radius) &&
                 take_number(in, "the number of corners", 1, HURTLE_MAX_CORNERS, &shape->count);
    for (int32_t i = 0; sound && i < shape->count; i++)
        sound = take_vector(in, SHAPES_REACH, &shape->corners[i]);
    return sound;
}

bool take_restitution(word_reader *in, int32_t *hundredths)
{
    const span word = take_word(in);
    int64_t fine = 0;
    if (!span_decimal(word, 1000000, &fine) || fine < 0 || fine > 1000000 || fine % 10000 != 0)
        return FAIL_IN(in, "the restitution is from 0 to 1 in steps of 0.01, not '%.*s'",
                       SPAN_SHOWN(word));
    *hundredths = (int32_t)(fine / 10000);
    return true;
}

bool take_question(word_reader *in, shapes_question *out)
{
    int32_t index = 0;
    if (!take_name(in, shapes_kind_names, "request", &index))
        return false;
    const place start = in->where;
    *out = (shapes_question){(shapes_kind)(ASK_OVERLAP + index)};
    return take_shape(in, &out->shapes[0]) && take_shape(in, &out->shapes[1]) &&
           (out->kind < ASK_IMPACT || take_vector(in, SHAPES_REACH, &out->moves[0])) &&
           (out->kind < ASK_BOUNCE ||
            (take_vector(in, SHAPES_REACH, &out->moves[1]) &&
             take_number(in, "A's mass", 1, SHAPES_MAX_MASS, &out->masses[0]) &&
             take_number(in, "B's mass", 0, SHAPES_MAX_MASS, &out->masses[1]) &&
             take_restitution(in, &out->restitution))) &&
           take_end(in) &&
           (!shapes_objection(out) || FAIL(in->fault, start, "%s", shapes_objection(out)));
}

static void add_pair(buffer *out, char separator, int32_t first, int32_t second)
{
    buffer_printf(out, "%c%d%c%d", separator, (int)first, separator, (int)second);
}

void shapes_write(buffer *out, const shapes_question *asked, char separator)
{
    buffer_put(out, shapes_kind_names[asked->kind - ASK_OVERLAP]);
    for (const hurtle_convex *shape = asked->shapes; shape < asked->shapes + 2; shape++) {
        add_pair(out, separator, shape->radius, shape->count);
        for (int32_t i = 0; i < shape->count; i++)
            add_pair(out, separator, shape->corners[i].x, shape->corners[i].y);
    }
    for (int32_t i = 0; i < (int32_t)asked->kind - ASK_OUT; i++)
        add_pair(out, separator, asked->moves[i].x, asked->moves[i].y);
    if (asked->kind == ASK_BOUNCE) {
        add_pair(out, separator, asked->masses[0], asked->masses[1]);
        buffer_printf(out, "%c%g", separator, asked->restitution / 100.0);
    }
}

void shapes_write_answer(buffer *out, shapes_kind kind, shapes_answer answer)
{
    for (int32_t i = 0; i < shapes_answer_count(kind); i++)
        buffer_printf(out, "%s%g", i > 0 ? " " : "", answer.values[i]);
}

void shapes_describe(buffer *out, const shapes_question *asked, const char *gap)
{
    for (int32_t which = 0; which < 2; which++) {
        const hurtle_convex *shape = &asked->shapes[which];
        const hurtle_vector move = asked->moves[which];
        if (shape->count == 1)
            buffer_printf(out, "%c has radius %d and centre", "AB"[which], (int)shape -> radius);
        else
            buffer_printf(out, "%c has the corners", "AB"[which]);
        for (int32_t i = 0; i < shape->count; i++)
            buffer_printf(out, " %d,%d", (int)shape->corners[i].x, (int)shape->corners[i].y);
        buffer_printf(out, ".%s", gap);
        if (asked->kind == ASK_BOUNCE)
            buffer_printf(out, "It has mass %d and velocity %d,%d.%s", (int)asked->masses[which],
                          (int)move.x, (int)move.y, gap);
        if (asked->kind == ASK_IMPACT && which == 0)
            buffer_printf(out, "Its move is %d,%d.%s", (int)move.x, (int)move.y, gap);
    }
    if (asked->kind == ASK_BOUNCE)
        buffer_printf(out, "The restitution is %g.%s", asked->restitution / 100.0, gap);
}
