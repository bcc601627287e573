/* The system calls that reach past Landlock, and a seccomp filter that stops them. */
#include "os/confine.h"

#if CONFINE_IS_POSSIBLE

#include <errno.h>
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <linux/sockios.h>
#include <sched.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#if defined(__x86_64__)
#define ARCHITECTURE AUDIT_ARCH_X86_64
#elif defined(__riscv)
#define ARCHITECTURE AUDIT_ARCH_RISCV64
#else
#define ARCHITECTURE AUDIT_ARCH_AARCH64
#endif

#define ALLOW SECCOMP_RET_ALLOW
#define REFUSE (SECCOMP_RET_ERRNO | EPERM)
#define ABSENT (SECCOMP_RET_ERRNO | ENOSYS) /* so that libc falls back on an older call */
#define PRETEND SECCOMP_RET_ERRNO           /* success, with nothing done */
#define WHOLE UINT32_MAX

/* Calls from this number on are newer than these lists, so none of them is let through. */
enum { FIRST_UNKNOWN = 447, OPENAT2 = 437, CLONE3 = 435, IO_URING_SETUP = 425, PIDFD_SIGNAL = 424 };

/* It applies if the argument, masked, has the value; with no mask, always. The first one wins. */
typedef struct rule {
    uint32_t call, answer, argument, mask, value;
} rule;

/* Opening a file for neither reading nor writing, or truncating one that is opened to be read. */
#define OPEN_RULES(call, flags)                   \
    {call, REFUSE, flags, 3, 3},                  \
    {                                             \
        call, REFUSE, flags, 3 | O_TRUNC, O_TRUNC \
    }
/* A call that takes a process id first, where 0 is the caller. */
#define ONLY_ITSELF(call)       \
    {call, ALLOW, 0, WHOLE, 0}, \
    {                           \
        call, REFUSE            \
    }

// clang-format off
static const rule for_all[] = {
    /* The network, and local servers. A pair of datagram sockets could still send to one. */
    {SYS_socket, REFUSE}, {SYS_socketpair, REFUSE, 1, SOCK_DGRAM, SOCK_DGRAM},
    /* Calls whose arguments a filter cannot see. */
    {IO_URING_SETUP, ABSENT}, {OPENAT2, ABSENT}, {CLONE3, ABSENT},
    /* Changes to a file that Landlock does not cover, or did not before its ABI 3. */
    {SYS_truncate, REFUSE}, OPEN_RULES(SYS_openat, 2),
    {SYS_fchmodat, PRETEND}, {SYS_fchownat, PRETEND},
    {SYS_setxattr, REFUSE}, {SYS_lsetxattr, REFUSE}, {SYS_fsetxattr, REFUSE},
    {SYS_removexattr, REFUSE}, {SYS_lremovexattr, REFUSE}, {SYS_fremovexattr, REFUSE},
#ifdef SYS_open
    OPEN_RULES(SYS_open, 1), {SYS_chmod, PRETEND}, {SYS_chown, PRETEND}, {SYS_lchown, PRETEND},
#endif
    /* What the account keeps outside of files. */
    {SYS_keyctl, REFUSE}, {SYS_add_key, REFUSE}, {SYS_request_key, REFUSE},
    {SYS_shmget, REFUSE}, {SYS_shmat, REFUSE}, {SYS_shmctl, REFUSE},
    {SYS_msgget, REFUSE}, {SYS_msgsnd, REFUSE}, {SYS_msgrcv, REFUSE}, {SYS_msgctl, REFUSE},
    {SYS_semget, REFUSE}, {SYS_semop, REFUSE}, {SYS_semtimedop, REFUSE}, {SYS_semctl, REFUSE},
    {SYS_mq_open, REFUSE}, {SYS_mq_unlink, REFUSE}};

static const rule for_strangers[] = {
    {SYS_fchmod, PRETEND}, {SYS_fchown, PRETEND}, {SYS_utimensat, PRETEND},
#ifdef SYS_utime
    {SYS_utime, PRETEND}, {SYS_utimes, PRETEND}, {SYS_futimesat, PRETEND},
#endif
    {SYS_inotify_add_watch, REFUSE}, {SYS_fanotify_mark, REFUSE}, {SYS_syslog, REFUSE},
    /* Escaping the guard, or filling the disk between two of its looks. */
    {SYS_clone, REFUSE, 0, CLONE_UNTRACED, CLONE_UNTRACED}, {SYS_fallocate, ABSENT},
    /* Signalling other processes, at once or through a file, and slowing them down. */
    ONLY_ITSELF(SYS_kill), {SYS_tkill, REFUSE}, {SYS_tgkill, REFUSE}, {PIDFD_SIGNAL, REFUSE},
    {SYS_rt_sigqueueinfo, REFUSE}, {SYS_rt_tgsigqueueinfo, REFUSE},
    {SYS_fcntl, REFUSE, 1, WHOLE, F_SETOWN}, {SYS_fcntl, REFUSE, 1, WHOLE, F_SETOWN_EX},
    {SYS_ioctl, REFUSE, 1, WHOLE, FIOSETOWN}, {SYS_ioctl, REFUSE, 1, WHOLE, SIOCSPGRP},
    ONLY_ITSELF(SYS_prlimit64), ONLY_ITSELF(SYS_sched_setaffinity),
    ONLY_ITSELF(SYS_sched_setscheduler), ONLY_ITSELF(SYS_sched_setparam),
    ONLY_ITSELF(SYS_sched_setattr), {SYS_setpriority, PRETEND}, {SYS_ioprio_set, PRETEND}};
// clang-format on

typedef LIST(struct sock_filter) filter;

/* A jump that fails its test skips so many steps. */
static void add_step(filter *steps, uint16_t code, uint32_t value, uint8_t skipped)
{
    LIST_ADD(steps, (struct sock_filter){code, 0, skipped, value});
}

static void add_load(filter *steps, size_t offset)
{
    add_step(steps, BPF_LD | BPF_W | BPF_ABS, (uint32_t)offset, 0);
}

static void add_rules(filter *steps, const rule *rules, int32_t count)
{
    for (const rule *r = rules; r < rules + count; r++) {
        add_load(steps, offsetof(struct seccomp_data, nr));
        add_step(steps, BPF_JMP | BPF_JEQ, r->call, 4);
        add_load(steps, offsetof(struct seccomp_data, args) + r->argument * sizeof(uint64_t));
        add_step(steps, BPF_ALU | BPF_AND, r->mask, 0);
        add_step(steps, BPF_JMP | BPF_JEQ, r->value, 1);
        add_step(steps, BPF_RET, r->answer, 0);
    }
}

bool confine_calls(bool is_stranger)
{
    const uint32_t self = (uint32_t)getpid(); /* abort() and raise() signal it by its id */
    const rule to_itself[] = {{SYS_kill, ALLOW, 0, WHOLE, self},
                              {SYS_tkill, ALLOW, 0, WHOLE, self},
                              {SYS_tgkill, ALLOW, 0, WHOLE, self}};
    filter steps = {0};
    /* Another architecture, such as i386, numbers its calls in another way. */
    add_load(&steps, offsetof(struct seccomp_data, arch));
    add_step(&steps, BPF_JMP | BPF_JEQ, ARCHITECTURE, 2);
    add_load(&steps, offsetof(struct seccomp_data, nr));
    add_step(&steps, BPF_JMP | BPF_JGE, FIRST_UNKNOWN, 1);
    add_step(&steps, BPF_RET, ABSENT, 0);
    add_rules(&steps, to_itself, COUNT_OF(to_itself));
    add_rules(&steps, for_all, COUNT_OF(for_all));
    add_rules(&steps, for_strangers, is_stranger ? COUNT_OF(for_strangers) : 0);
    add_step(&steps, BPF_RET, ALLOW, 0);
    const struct sock_fprog program = {(uint16_t)steps.count, steps.items};
    const bool is_installed = prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
    free(steps.items);
    return is_installed;
}

#endif
