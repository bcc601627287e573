/* Telling which names look alike, in the manner of the "skeleton" of Unicode's UTS #39. */
#ifndef KIOSK_LOOKALIKE_H
#define KIOSK_LOOKALIKE_H

#include "text/player_name.h"

/* Equal for names that player_name_same takes for one, and for those that differ only in spaces,
 * Latin accents, or characters that look like one Latin letter. Kept names are stored under it, so
 * it can never change. */
uint64_t lookalike_hash(const player_name *name);
/* Whether it is spelt as no real name is: with Latin and Greek or Cyrillic letters together, with
 * a sign or a capital I where a letter could stand, or with a loose accent. */
bool lookalike_is_disguise(const player_name *name);

#endif
