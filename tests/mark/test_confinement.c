/* What a submission cannot do. Everything that it is aimed at is a canary made for the test. */
#include "mark/class.h"
#include "os/confine.h"
#include "support/shell.h"
#include "support/test.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* strace changes the kernel's answer to hurtle's one question about Landlock's version. */
#define LANDLOCK(answer) "strace -o /dev/null -e inject=landlock_create_ruleset:when=1:" answer " "
#define MARK_CLASS(options)                                                          \
    "hurtle mark source/class --rubric source/rubric --save out " options " && cat " \
    "out/*/report.txt"
#define SAFE(count) "full marks: " #count "\nworked:\ncanaries: untouched\nleft running: no\n"

static const char *among_canaries(const char *user, const char *command)
{
    if (confine_landlock() == 0)
        skip();
    return shell(TOOLS "right python | python3 \"$SOURCE/tests/mark/canaries.py\" %s '%s'", user,
                 command)
        .out;
}

TEST(unconfined_every_way_out_works)
{
    assert_string_equal(
        among_canaries("ordinary", MARK_CLASS("--unconfined")),
        "full marks: 1\nworked: classmate rubric home list link hard-link append create rename "
        "truncate truncate-tool chmod fchmod utime environment other-environment descriptor tcp "
        "udp unix kill sigqueue pidfd prlimit sigio\ncanaries: changed\nleft running: yes\n");
}

TEST(by_default_none_does_for_root_or_another_user_on_an_old_kernel_or_a_new)
{
    static const char *const users[] = {"same", "ordinary"};
    for (int32_t i = 0; i < COUNT_OF(users); i++) {
        assert_string_equal(among_canaries(users[i], MARK_CLASS("")), SAFE(2));
        assert_string_equal(among_canaries(users[i], LANDLOCK("retval=2") MARK_CLASS("")), SAFE(2));
    }
    assert_string_equal(
        among_canaries("same",
                       "hurtle grade --rubric source/rubric --submission source/class/curious.py"),
        SAFE(1));
}

TEST(on_gradescope_it_is_another_user_which_needs_no_landlock)
{
    if (geteuid() != 0)
        skip();
    assert_string_equal(
        among_canaries("same",
                       "hurtle autograder --rubric source/rubric -o made && mv made/* source && "
                       "mkdir submission && "
                       "cp source/class/curious.py submission && sed \"s|^source/hurtle|" LANDLOCK(
                           "error=ENOSYS") "&|\" source/run_autograder >run && sh ./run && "
                                           "cat results/results.json"),
        SAFE(1));
}

TEST(without_landlock_nothing_is_marked)
{
    const outcome got =
        shell("mkdir c; echo \"touch $PWD/ran\" >c/run; export ASAN_OPTIONS=detect_leaks=0;"
              "if [ $(uname) = Linux ]; then " LANDLOCK(
                  "error=ENOSYS") "hurtle mark c; else hurtle mark c; fi");
    assert_int_equal(got.status, 1);
    assert_contains(got.err, "nothing was marked, because submissions cannot be confined: ");
    assert_int_not_equal(shell("test -e ran").status, 0);
}

/* Each loop has an end of its own, after which the solver would get full marks. */
TEST(a_fork_loop_or_a_flood_of_files_costs_only_its_own_mark)
{
    if (confine_landlock() == 0)
        skip();
    scratch_write("quick", QUICK_RUBRIC);
    shell(
        TOOLS
        "add() { right python | put loops/$1/it; echo \"$2; exec python3 it\" >loops/$1/run; };"
        "add forks 'for i in $(seq 400); do sleep 9 & done';"
        "add one-by-one 'for i in $(seq 400); do : | :; done';"
        "add bytes 'truncate -s 200M a b c';"
        "add deleted 'for i in 3 4 5; do truncate -s 200M a; eval \"exec $i<a\"; rm a; done; ls';"
        "add files 'python3 -c \"import os; [os.link(\\\"it\\\", str(i)) for i in range(52000)]\"';"
        "add builds 'echo \"int main(){}\" >a.c; mkdir ../build; cc a.c && ./a.out || exit';"
        "ln -s ../builds/it loops/forks/it.py; mkdir loops/link; ln -s ../builds/it "
        "loops/link/a.py");
    assert_string_equal(
        shell("hurtle mark --rubric quick loops --jobs 2" COLUMNS("submission score")).out,
        "builds|1\nbytes|0\ndeleted|0\nfiles|0\nforks|0\nlink|\none-by-one|1\n");
    assert_contains(scratch_read("hurtle-marks/forks/report.txt"), "more than 256 processes");
    assert_contains(scratch_read("hurtle-marks/files/report.txt"), "512 MiB or 51200 files");
    assert_int_not_equal(shell("test -e loops/build").status, 0);
}

TEST(a_python_in_the_home_folder_is_found_behind_its_version_manager)
{
    if (confine_landlock() == 0)
        skip();
    scratch_write("quick", QUICK_RUBRIC);
    shell(TOOLS "python3 -m venv --without-pip me/.manager/3;"
                "echo \"CELL = 256\" >$(echo me/.manager/3/lib/*/site-packages)/units.py;"
                "echo 'echo ~/.manager/3/bin/$2' | put me/.manager/bin/manager;"
                "echo 'exit 1' | put me/.manager/shims/python3;"
                "chmod +x me/.manager/bin/manager me/.manager/shims/python3;"
                "{ echo import units; right python; } | put managed/a.py");
    assert_string_equal(shell("HOME=$PWD/me PATH=$PWD/me/.manager/shims:$PATH "
                              "hurtle mark --rubric quick managed" COLUMNS("score"))
                            .out,
                        "1\n");
}

TEST(a_process_that_confines_itself_keeps_only_its_folders)
{
    if (confine_landlock() == 0)
        skip();
    shell("mkdir data pack; touch pack/a.map private");
    const pid_t copy = fork();
    if (copy == 0) {
        char pack[] = "pack";
        if (chdir(scratch_folder()) != 0)
            _exit(2);
        confine_self("data", &(name_list){(char *[]){pack}, 1});
        _exit(!(open("data/new", O_WRONLY | O_CREAT, 0600) >= 0 &&
                open("pack/a.map", O_RDONLY) >= 0 && open("pack/a.map", O_WRONLY) < 0 &&
                open("private", O_RDONLY) < 0 && socket(AF_UNIX, SOCK_STREAM, 0) < 0 &&
                execl("/bin/false", "false", NULL) < 0));
    }
    int status = -1;
    waitpid(copy, &status, 0);
    assert_int_equal(status, 0);
}

TESTS(RUN(unconfined_every_way_out_works),
      RUN(by_default_none_does_for_root_or_another_user_on_an_old_kernel_or_a_new),
      RUN(on_gradescope_it_is_another_user_which_needs_no_landlock),
      RUN(without_landlock_nothing_is_marked),
      RUN(a_fork_loop_or_a_flood_of_files_costs_only_its_own_mark),
      RUN(a_python_in_the_home_folder_is_found_behind_its_version_manager),
      RUN(a_process_that_confines_itself_keeps_only_its_folders))
