/* The versions of the rules. A replay names its version, and plays by it for ever.
 *
 * To change how any input plays, add a version here, and choose between the old and the new
 * behaviour with `follows`. A new tile or setting needs no version, since no stored run has it.
 */
#ifndef SIM_RULES_H
#define SIM_RULES_H

typedef enum rules_version {
    RULES_FIRST = 1,
    /* Undo takes back checkpoints and deaths. A jump never slows a launch. After a death the body
     * waits, unharmed, for a key. A student's program moves only the body, and not the patrols. */
    RULES_SAFE_RETURN = 2,
    /* Solids move together. A body never comes back, or is taken back, inside one. A tie between
     * left and right goes by the way that the body was last steered. */
    RULES_ONE_CLOCK = 3,
    GAME_RULES = RULES_ONE_CLOCK /* the newest */
} rules_version;

#endif
