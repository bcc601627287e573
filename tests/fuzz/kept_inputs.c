/* Runs one fuzz target on each file in the folder INPUTS. A target aborts if it finds a fault. */
#include "os/files.h"
#include "support/test.h"
#include "target.h"

#ifndef INPUTS
#define INPUTS "."
#endif

TEST(every_kept_input_is_handled)
{
    name_list names = {0};
    problem fault;
    assert_true(folder_list(INPUTS, &names, &fault) && names.count > 0);
    for (size_t i = 0; i < names.count; i++) {
        buffer path = {0};
        buffer text = {0};
        buffer_printf(&path, INPUTS "/%s", names.items[i]);
        assert_true(file_read(path.data, 1 << 20, &text, &fault));
        assert_int_equal(LLVMFuzzerTestOneInput((const uint8_t *)buffer_text(&text), text.length),
                         0);
        buffer_free(&path);
        buffer_free(&text);
    }
    name_list_free(&names);
}

TESTS(RUN(every_kept_input_is_handled))
