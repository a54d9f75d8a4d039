#include "breakout/setup.h"

#include "arcade/options.h"
#include "arcade/sim.h"
#include "breakout/level_set.h"

enum { MAX_SET_SIZE = 1000000 };

const char *const breakout_mode_names[BREAKOUT_MODES + 1] = {"classic", "campaign", "daily", "set"};
const char *const breakout_difficulty_names[BREAKOUT_DIFFICULTIES + 1] = {
    "beginner", "intermediate", "advanced"};

char *breakout_setup_format(const BreakoutSetup *setup, const Level *levels)
{
    Buffer text = {0};
    buffer_printf(&text, "mode=%s\ndifficulty=%s\n", breakout_mode_names[setup->mode],
                  breakout_difficulty_names[setup->difficulty]);
    if (setup->mode == BREAKOUT_SET)
        buffer_printf(&text, "set=%s\n", setup->set_name);
    if (setup->mode == BREAKOUT_DAILY)
        buffer_printf(&text, "daily=%d\n", setup->daily);
    if (setup->mode != BREAKOUT_CLASSIC) {
        buffer_printf(&text, "\nfirst=%d\nof=%d\n", setup->first_level, setup->set_size);
        int count = sim_clamp(setup->set_size - setup->first_level, 0, BREAKOUT_MAX_LEVELS);
        level_set_write(levels + setup->first_level, count, &text);
    }
    return buffer_take(&text);
}

bool breakout_setup_parse(BreakoutSetup *setup, const char *settings, Error *error)
{
    int mode = BREAKOUT_CLASSIC;
    int difficulty = BREAKOUT_INTERMEDIATE;
    *setup = (BreakoutSetup){.set_size = 1};
    size_t length;
    const char *name = options_find(settings, "set", &length);
    if (name)
        level_set_text(setup->set_name, name, (int)length);
    bool good =
        options_choice(settings, "mode", breakout_mode_names, &mode, error) &&
        options_choice(settings, "difficulty", breakout_difficulty_names, &difficulty, error) &&
        options_number(settings, "daily", 0, 99991231, &setup->daily, error) &&
        options_number(settings, "of", 1, MAX_SET_SIZE, &setup->set_size, error) &&
        options_number(settings, "first", 0, setup->set_size - 1, &setup->first_level, error);
    setup->mode = (BreakoutMode)mode;
    setup->difficulty = (BreakoutDifficulty)difficulty;
    return good;
}
