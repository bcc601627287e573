/* Locks, and writing users' files. */
#include "os/files.h"
#include "support/test.h"

#include <unistd.h>

TEST(a_lock_that_is_never_given_up_is_an_error)
{
    char folder[] = "/tmp/hurtle-lock-XXXXXX";
    problem fault;
    assert_non_null(mkdtemp(folder));
    const int held = folder_lock(folder, &fault);
    assert_true(held >= 0);
    assert_int_equal(folder_lock(folder, &fault), -1);
    assert_contains(fault.cause, "locked");
    folder_unlock(held);
    const int again = folder_lock(folder, &fault);
    assert_true(again >= 0);
    folder_unlock(again);
    rmdir(folder);
}

TESTS(RUN(a_lock_that_is_never_given_up_is_an_error))
