#include "os/confine.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void require(bool has_worked, const char *step)
{
    if (has_worked)
        return;
    dprintf(STDERR_FILENO, "%s: %s\n", step, strerror(errno));
    _exit(126);
}

static void open_input(const confinement *box)
{
    if (box->input)
        require(dup2(open(box->input, O_RDONLY | O_CLOEXEC), STDIN_FILENO) >= 0, "cannot open");
}

#if CONFINE_IS_POSSIBLE

#include <grp.h>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>

/* Landlock's system calls and rights, from landlock(7). Older systems have no header for them. */
enum { CREATE_RULESET = 444, ADD_RULE, RESTRICT_SELF, ASK_VERSION = 1, PATH_BENEATH = 1 };
enum {
    EXECUTE = 1 << 0,
    WRITE_FILE = 1 << 1,
    READ_FILE = 1 << 2,
    READ_FOLDER = 1 << 3,
    MAKE_DEVICE = 1 << 6 | 1 << 11,
    READ = READ_FILE | READ_FOLDER,
    FILE_RIGHTS = EXECUTE | WRITE_FILE | READ_FILE
};

int32_t confine_landlock(void)
{
    return (int32_t)max64(syscall(CREATE_RULESET, NULL, (size_t)0, ASK_VERSION), 0);
}

/* A path that does not exist needs no rule. */
static void allow(int rules, const char *path, uint64_t rights)
{
    struct __attribute__((packed)) {
        uint64_t rights;
        int32_t file;
    } rule = {file_is_folder(path) ? rights : rights & FILE_RIGHTS, open(path, O_PATH | O_CLOEXEC)};
    if (rule.file < 0)
        return;
    syscall(ADD_RULE, rules, PATH_BENEATH, &rule, 0);
    close(rule.file);
}

static bool limit_files(int32_t abi, const char *folder, const name_list *readable,
                        uint64_t withheld)
{
    const int32_t known = abi >= 5 ? 16 : abi >= 3 ? 15 : 12 + abi; /* how many rights it has */
    const uint64_t all = (UINT64_C(1) << known) - 1;
    const int rules = abi > 0 ? (int)syscall(CREATE_RULESET, &all, sizeof all, 0) : -1;
    if (rules < 0)
        return false;
    allow(rules, folder, all & ~(MAKE_DEVICE | withheld));
    allow(rules, "/dev/null", READ_FILE | WRITE_FILE);
    allow(rules, "/dev/urandom", READ_FILE);
    allow(rules, "/proc/self", READ);
    for (size_t i = 0; i < readable->count; i++)
        allow(rules, readable->items[i], (READ | EXECUTE) & ~withheld);
    const bool is_limited = syscall(RESTRICT_SELF, rules, 0) == 0;
    close(rules);
    return is_limited;
}

static bool forbid_new_powers(void)
{
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0;
}

/* Root keeps its id, so that it still finds a toolchain under /root, but none of its powers. */
static bool drop_powers(void)
{
    struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
    struct __user_cap_data_struct none[_LINUX_CAPABILITY_U32S_3] = {{0}};
    return syscall(SYS_capset, &header, none) == 0 && forbid_new_powers();
}

/* The pipes change owner too, or /dev/stdin could not be opened. */
static bool change_user(const confinement *box)
{
    const struct rlimit tasks = {4 * CONFINE_MOST_TASKS, 4 * CONFINE_MOST_TASKS};
    for (int stream = box->input ? STDOUT_FILENO : STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fchown(stream, CONFINE_USER, CONFINE_USER) != 0)
            return false;
    setrlimit(RLIMIT_NPROC, &tasks);
    return setgroups(0, NULL) == 0 && setgid(CONFINE_USER) == 0 && setuid(CONFINE_USER) == 0;
}

static bool close_other_files(void)
{
    name_list files = {0};
    const bool listed = folder_list("/proc/self/fd", &files, &(problem){0});
    for (size_t i = 0; i < files.count; i++) {
        const int file = (int)strtol(files.items[i], NULL, 10);
        if (file > STDERR_FILENO)
            close(file);
    }
    name_list_free(&files);
    return listed;
}

static void replace_environment(const confinement *box)
{
    const char *const variables[][2] = {{"PATH", buffer_text(&box->policy->path)},
                                        {"HOME", box->folder},
                                        {"TMPDIR", box->folder},
                                        {"LANG", "C.UTF-8"},
                                        {"CC", getenv("CC")},
                                        {"CXX", getenv("CXX")},
                                        {"PYTHONUSERBASE", getenv("PYTHONUSERBASE")}};
    buffer user_base = {0}; /* where `pip install --user` puts modules */
    buffer_printf(&user_base, "%s/.local", getenv("HOME") ? getenv("HOME") : "");
    clearenv();
    setenv("PYTHONUSERBASE", user_base.data, 1);
    for (int32_t i = 0; i < COUNT_OF(variables); i++)
        if (variables[i][1])
            setenv(variables[i][0], variables[i][1], 1);
    buffer_free(&user_base);
}

void confine_enter(const confinement *box)
{
    const confine_policy *policy = box->policy;
    open_input(box);
    if (!policy)
        return;
    require(close_other_files(), "/proc");
    require(chdir(box->folder) == 0, box->folder);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    require(confine_guard(box) || policy->changes_user, "ptrace");
    replace_environment(box);
    require(!policy->changes_user || change_user(box), "setuid");
    require(drop_powers(), "capset");
    require(limit_files(policy->landlock, box->folder, &policy->readable, 0) ||
                policy->changes_user,
            "Landlock");
    require(confine_calls(true) || policy->changes_user, "seccomp");
}

/* Only the filter answers so for a file with no name, and no program can take the filter off. */
bool confine_is_inside(void)
{
    return truncate("", 0) != 0 && errno == EPERM;
}

void confine_self(const char *folder, const name_list *readable)
{
    const int32_t abi = confine_landlock();
    if (abi > 0 && forbid_new_powers() && limit_files(abi, folder, readable, EXECUTE))
        confine_calls(false);
}

#else

int32_t confine_landlock(void)
{
    return 0;
}

void confine_enter(const confinement *box)
{
    open_input(box);
    errno = ENOSYS;
    require(!box->policy, "Landlock");
}

bool confine_is_inside(void)
{
    return false;
}

void confine_self(const char *folder, const name_list *readable)
{
    (void)folder;
    (void)readable;
}

#endif
