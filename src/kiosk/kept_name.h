/* A name that belongs to one visitor, and its text. See hurtle-kiosk(8). */
#ifndef KIOSK_KEPT_NAME_H
#define KIOSK_KEPT_NAME_H

#include "text/player_name.h"
#include "text/problem.h"

enum {
    KEPT_NAME_FORMAT = 1,
    KEPT_NAME_MAX_BYTES = 16 << 10,
    NAME_CODE_LIMIT = 1000000000, /* a code is below this, and is never 0 */
    SSH_KEY_BYTES = 8 << 10
};

/* As in "ssh-ed25519 AAAA..."; empty for none. */
typedef struct ssh_key {
    char text[SSH_KEY_BYTES + 1];
} ssh_key;

typedef struct kept_name {
    player_name name;
    int64_t code;
    ssh_key key;
} kept_name;

void kept_name_write(buffer *out, const kept_name *kept);
bool kept_name_parse(kept_name *out, span text, problem *fault);

/* The first public key in the text that sshd writes under ExposeAuthInfo. */
ssh_key ssh_key_in(span auth_info);

#endif
