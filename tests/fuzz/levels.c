// Breakout level sets. What is kept must survive being written and read.
#include "breakout/level_set.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    level_set_recognise((const char *)data, size);
    LevelSet set = level_set_parse((const char *)data, size);
    g_assert_true(set.count > 0 || set.fault_count > 0);
    if (set.count > 0) {
        Buffer text = {0};
        level_set_write(set.levels, set.count, &text);
        LevelSet again = level_set_parse(text.data, text.length);
        g_assert_cmpint(again.count, ==, set.count);
        for (int i = 0; i < set.count; i++) {
            g_assert_true(g_utf8_validate(set.levels[i].name, -1, NULL));
            g_assert_true(g_utf8_validate(set.levels[i].author, -1, NULL));
            g_assert_cmpmem(again.levels[i].bricks, LEVEL_CELLS, set.levels[i].bricks, LEVEL_CELLS);
        }
        level_set_clear(&again);
        buffer_clear(&text);
    }
    level_set_clear(&set);
    return 0;
}
