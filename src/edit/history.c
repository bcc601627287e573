#include "edit/history.h"

#include <stdlib.h>
#include <string.h>

history_step history_step_of(span text, span old, span replacement)
{
    size_t same = 0;
    while (same < old.length && same < replacement.length && old.at[same] == replacement.at[same])
        same++;
    old = span_after(old, same);
    replacement = span_after(replacement, same);
    while (old.length > 0 && replacement.length > 0 &&
           old.at[old.length - 1] == replacement.at[replacement.length - 1]) {
        old.length--;
        replacement.length--;
    }
    history_step step = {(size_t)(old.at - text.at), old.length};
    buffer_add(&step.other, replacement);
    return step;
}

void history_swap(history_step *step, buffer *text)
{
    const size_t length = step->other.length;
    const size_t tail = text->length - step->at - step->length;
    buffer removed = {0};
    buffer_add(&removed, (span){text->data + step->at, step->length});
    buffer_add(text, buffer_span(&step->other)); /* only to make room */
    memmove(text->data + step->at + length, text->data + step->at + step->length, tail);
    memcpy(text->data + step->at, buffer_text(&step->other), length);
    buffer_truncate(text, step->at + length + tail);
    buffer_free(&step->other);
    step->other = removed;
    step->length = length;
}

static void forget_from(history *past, size_t first)
{
    while (past->steps.count > first)
        buffer_free(&past->steps.items[--past->steps.count].other);
}

void history_add(history *past, history_step step)
{
    forget_from(past, past->done);
    LIST_ADD(&past->steps, step);
    history_step *steps = past->steps.items;
    size_t oldest = past->steps.count - 1;
    for (size_t bytes = step.other.length;
         oldest > 0 &&
         (bytes += sizeof step + steps[oldest - 1].other.length) <= HISTORY_MAX_BYTES;)
        oldest--;
    for (size_t i = 0; i < oldest; i++)
        buffer_free(&steps[i].other);
    past->done = past->steps.count -= oldest;
    memmove(steps, steps + oldest, past->done * sizeof step);
}

bool history_travel(history *past, bool again, buffer *text, hurtle_vector *cursor)
{
    const size_t end = again ? past->steps.count : 0;
    if (past->done == end)
        return false;
    do {
        history_step *step = &past->steps.items[again ? past->done++ : --past->done];
        history_swap(step, text);
        *cursor = step->cursor;
    } while (past->done != end && past->steps.items[past->done].joined);
    return true;
}

void history_free(history *past)
{
    forget_from(past, 0);
    free(past->steps.items);
}
