/* What a visitor to a kiosk does, on a pty or through ssh. */
#ifndef KIOSK_VISITOR_H
#define KIOSK_VISITOR_H

#include "support/session.h"

/* Each starts where the one before it ends. */
void visitor_sign_in(session *s, const char *name);
void visitor_open_picker(session *s);
/* Plays the level that is chosen, which must be the first, as far as its results. */
void visitor_finish_level(session *s);

#endif
