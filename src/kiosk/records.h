/* A kiosk's leaderboards as the place where a session keeps its best runs. */
#ifndef KIOSK_RECORDS_H
#define KIOSK_RECORDS_H

#include "kiosk/sign_in.h"
#include "kiosk/store.h"

enum { CHECKING_MILLISECONDS = 60 }; /* spent on other people's runs before a screen is shown */

typedef struct kiosk_records {
    visitor who;
    level_list *levels; /* borrowed */
} kiosk_records;

/* The records are borrowed. */
record_book records_book(kiosk_records *records);

#endif
