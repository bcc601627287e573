/* Locks, and writing users' files. */
#include "os/files.h"
#include "support/shell.h"
#include "support/test.h"

#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

TEST(a_lock_that_is_never_given_up_is_an_error)
{
    const char *folder = scratch_folder();
    problem fault;
    const int held = folder_lock(folder, &fault);
    assert_true(held >= 0);
    assert_int_equal(folder_lock(folder, &fault), -1);
    assert_contains(fault.cause, "locked");
    folder_unlock(held);
    const int again = folder_lock(folder, &fault);
    assert_true(again >= 0);
    folder_unlock(again);
}

static void save(const char *name, const char *text)
{
    problem fault;
    check(file_save(scratch_path(name), span_of(text), &fault), "%s", fault.cause);
}

TEST(saving_keeps_every_kind_of_link)
{
    shell("mkdir pack; ln -s new pack/hop; ln -s pack/hop link; ln -s loop loop");
    save("link", "first");
    assert_string_equal(scratch_read("pack/new"), "first");
    shell("ln pack/new hard");
    save("link", "a longer one");
    assert_string_equal(scratch_read("hard"), "a longer one");
    save("link", "short");
    assert_string_equal(shell("test -L link && cat hard; ls pack").out, "shorthop\nnew\n");
    assert_false(file_save(scratch_path("loop"), span_of("x"), &(problem){0}));
}

/* Only root can make files of two owners. */
TEST(saving_keeps_the_owner_and_the_mode)
{
    const uid_t owner = getuid() == 0 ? 12345 : getuid();
    struct stat about;
    shell("mkdir -m 777 shared; echo old >shared/a; chmod 646 shared/a; chown %d shared/a",
          (int)owner);
    save("shared/a", "new");
    assert_int_equal(chdir(scratch_path("shared")), 0);
    if (fork() == 0) {
        const bool other = getuid() != 0 || (setgid(23456) == 0 && setuid(23456) == 0);
        _exit(!other || !file_save("a", span_of("newer"), &(problem){0}));
    }
    wait(NULL);
    assert_int_equal(stat("a", &about), 0);
    assert_int_equal(about.st_uid, owner);
    assert_int_equal(about.st_mode & 0777, 0646);
    assert_string_equal(scratch_read("shared/a"), "newer");
}

TEST(a_file_under_way_has_no_name)
{
    file_writer writer;
    shell("mkdir slow; echo old >slow/a");
    assert_true(file_begin(&writer, scratch_path("slow/a"), &(problem){0}));
    assert_true(file_append(&writer, span_of("new")));
    assert_string_equal(shell("ls -A slow; cat slow/a").out, "a\nold\n");
    assert_true(file_commit(&writer, &(problem){0}));
    assert_string_equal(shell("ls -A slow; cat slow/a").out, "a\nnew");
}

TESTS(RUN(saving_keeps_every_kind_of_link), RUN(saving_keeps_the_owner_and_the_mode),
      RUN(a_file_under_way_has_no_name), RUN(a_lock_that_is_never_given_up_is_an_error))
