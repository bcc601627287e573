/* Keeping a program that cannot be trusted inside one folder. It needs Linux, but not root.
 *
 * Landlock limits the files that it can open, seccomp refuses the other ways out, and a guard that
 * traces it ends it if it makes too many processes or files. See CONFINEMENT in hurtle-mark(1). */
#ifndef OS_CONFINE_H
#define OS_CONFINE_H

#include "os/files.h"

enum {
    CONFINE_USER = 65534,       /* nobody, and the group of that name */
    CONFINE_STOPPED = 125,      /* the exit status of a program that the guard has ended */
    CONFINE_MOST_TASKS = 256,   /* processes and threads at one time */
    CONFINE_FILES_PER_MIB = 100 /* of a folder's room */
};

/* What all the confined programs of one command share. */
typedef struct confine_policy {
    int32_t landlock; /* the version of its ABI, or 0 */
    /* Run as CONFINE_USER, which is then enough: the rest is added where the system has it. */
    bool changes_user;
    name_list readable; /* the system and the toolchains */
    buffer path;        /* the value of PATH */
} confine_policy;

/* Everything is borrowed. */
typedef struct confinement {
    const confine_policy *policy; /* NULL leaves the program with all of this one's rights */
    const char *folder;           /* absolute: the only place that it may write */
    int32_t room;                 /* MiB that the folder may hold */
    const char *input;            /* a file to be its stdin, or NULL */
} confinement;

/* ---- confine_policy.c ---- */

/* Finds the toolchains, and proves that a program can be confined in `folder`. No folder that holds
 * `secret`, the home folder or the current one becomes readable. Free the policy whether or not
 * this succeeds. */
bool confine_policy_find(confine_policy *policy, const char *folder, const char *secret,
                         problem *fault);
void confine_policy_free(confine_policy *policy);

/* ---- confine.c ---- */

/* The version of Landlock's ABI, or 0 if programs cannot be confined with it here. */
int32_t confine_landlock(void);
/* For a new process that is about to exec. If it fails, it says why on stderr and exits. */
void confine_enter(const confinement *box);
/* Whether this process was started by a confined program. */
bool confine_is_inside(void);
/* From now on this process can write only in `folder`, read only there and in `readable`, and can
 * neither start a program nor open a socket. It does nothing where the system has no Landlock. */
void confine_self(const char *folder, const name_list *readable);

/* ---- For confine.c ---- */

#if defined(__linux__) && defined(__LP64__) && \
    (defined(__x86_64__) || defined(__AARCH64EL__) || defined(__riscv))
#define CONFINE_IS_POSSIBLE 1
#else
#define CONFINE_IS_POSSIBLE 0
#endif

/* Installs the seccomp filter, which is stricter for a stranger's program. */
bool confine_calls(bool is_stranger);
/* Forks. The parent becomes the guard, and exits as the child does. The child returns whether it is
 * being traced. */
bool confine_guard(const confinement *box);

#endif
