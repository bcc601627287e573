/* Input that is read early, while a screen is held up, to see whether it holds a Ctrl-C. */
#ifndef OS_TYPEAHEAD_H
#define OS_TYPEAHEAD_H

#include "input/keys.h"
#include "text/buffer.h"

/* Zero one to start, and free `bytes` to end. */
typedef struct typeahead_queue {
    buffer bytes;
    size_t taken;
    key_decoder scout; /* has been fed all of `bytes` */
} typeahead_queue;

/* Reads and keeps what is waiting, and returns whether Ctrl-C was in it. `decoder` is the one that
 * has been fed every byte taken so far. */
bool typeahead_scan(typeahead_queue *queue, const key_decoder *decoder);
bool typeahead_waits(const typeahead_queue *queue);
/* The next byte of input, kept or new; -1 if there is none. */
int32_t typeahead_take(typeahead_queue *queue);

#endif
