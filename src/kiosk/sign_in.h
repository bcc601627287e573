/* Who a kiosk's visitor is: asking for a name and its code, and keeping a name. */
#ifndef KIOSK_SIGN_IN_H
#define KIOSK_SIGN_IN_H

#include "kiosk/kept_name.h"
#include "play/session.h"

typedef struct visitor {
    const char *data; /* the kiosk's folder */
    ssh_key key;      /* of this login */
    int playing;      /* a file with a slot for each name; it stays open until the process ends */
    player_name name;
    int64_t code;       /* of the name, if it is kept; otherwise 0 */
    bool has_key;       /* and the visitor's SSH key opens it */
    bool is_back;       /* it was kept before it was typed, so its code is not shown */
    int32_t free_names; /* how many this visit has taken */
    int64_t next_try;   /* of a code, by clock_milliseconds */
    settings usual_settings, stored_settings;
    char welcome[PLAYER_NAME_BYTES + 80]; /* a line for the title screen */
} visitor;

/* Has no name yet. `data` is borrowed. */
visitor visitor_arrive(const char *data);

/* Each returns false if the program should end. */

/* Offers the name of the visitor's SSH key, if it has one. Puts a kept name's settings in force. */
bool sign_in(session *here, visitor *guest);
/* The screen on which the name is kept, its code is read, or another name is taken. */
bool sign_in_show_name(session *here, visitor *guest);
/* Stores the settings of a kept name. */
void sign_out(const session *here, visitor *guest);

/* For a name from the command line. Fails if it is in use, or needs its code. */
bool sign_in_without_asking(visitor *guest, const player_name *name, problem *fault);
/* Has the session count the daily streak under a kept name, and not at all under another. */
void visitor_keep_streak(const visitor *guest, session *here);

#endif
