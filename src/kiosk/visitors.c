#include "kiosk/visitors.h"

#include "os/slots.h"
#include "store/stored.h"

#include <signal.h>
#include <unistd.h>

static int open_slots(const char *data, problem *fault)
{
    return slots_open(path_of("%s/.visitors", data).text, fault);
}

bool visitors_admit(const char *data, int32_t limit, problem *fault)
{
    const int file = open_slots(data, fault);
    if (file < 0)
        return false;
    if (slots_claim(file, limit) >= 0)
        return true; /* the file stays open, since closing it would free the slot */
    close(file);
    return FAIL(fault, NOWHERE, "the game is full: its limit is %d at once; try again soon",
                (int)limit);
}

void visitors_disconnect(const char *data)
{
    const int file = open_slots(data, &(problem){0});
    if (file < 0)
        return;
    for (int32_t slot = 0; slot < MOST_VISITORS; slot++) {
        const pid_t visitor = slots_holder(file, slot);
        if (visitor > 0)
            kill(visitor, SIGHUP);
    }
    close(file);
}
