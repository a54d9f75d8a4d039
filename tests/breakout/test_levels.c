// Level sets and the campaign.
#include "breakout/autopilot.h"
#include "breakout/campaign.h"
#include "breakout/fixture.h"

enum { LINES_A_LEVEL = 41, SAMPLE_LEVELS = 3 };

static GString *sample_text(const LevelSet *set)
{
    Buffer text = {0};
    level_set_write(set->levels, SAMPLE_LEVELS, &text);
    GString *copy = g_string_new(text.data);
    buffer_clear(&text);
    return copy;
}

static void files_as_people_save_them(void)
{
    static const char *const edits[][2] = {
        {"\n", "\n"},           {"\n", "\r\n"},
        {"\n", "\r"},           {"\n", "\r\r\n"},
        {"\n", " \t\n"},        {"Version: 1.00\n", ""},
        {"Level:", "\nlevel:"}, {"Version", "\xEF\xBB\xBFVersion"},
        {"..", "  "},           {"..\n", "..extra\n"},
    };
    g_auto(LevelSet) campaign = campaign_levels();
    for (size_t i = 0; i < G_N_ELEMENTS(edits); i++) {
        g_autoptr(GString) text = sample_text(&campaign);
        g_string_replace(text, edits[i][0], edits[i][1], 0);
        g_assert_true(level_set_recognise(text->str, text->len));
        g_auto(LevelSet) set = level_set_parse(text->str, text->len - 1);
        g_assert_cmpint(set.fault_count, ==, 0);
        g_assert_cmpmem(set.levels, set.count * sizeof(Level), campaign.levels,
                        SAMPLE_LEVELS * sizeof(Level));
    }
}

static void names_become_utf8(void)
{
    char name[LEVEL_TEXT_SIZE];
    level_set_text(name, " Andr\xE9 茶\n", 11);
    g_assert_cmpstr(name, ==, "André 茶");
    Rng rng = rng_from_seed(1);
    for (int i = 0; i < 2000; i++) {
        char bytes[200];
        for (size_t at = 0; at < sizeof bytes; at++)
            bytes[at] = (char)(rng_below(&rng, 2) ? rng_next(&rng) : 0x80 + rng_below(&rng, 64));
        level_set_text(name, bytes, (int)rng_below(&rng, sizeof bytes));
        g_assert_true(g_utf8_validate(name, -1, NULL));
        g_assert_null(strpbrk(name, "\r\n"));
    }
}

static void a_bad_line_costs_only_its_level(void)
{
    g_auto(LevelSet) campaign = campaign_levels();
    g_autoptr(GString) text = sample_text(&campaign);
    const char *const bad_lines[] = {"short", "....Q........."};
    for (int line = 2 + LINES_A_LEVEL; line < 2 + 2 * LINES_A_LEVEL; line++) {
        if (line == 3 + LINES_A_LEVEL || line == 4 + LINES_A_LEVEL)
            continue; // Any text is an author or a name.
        g_auto(GStrv) lines = g_strsplit(text->str, "\n", -1);
        g_free(lines[line - 1]);
        lines[line - 1] = g_strdup(bad_lines[line % 2]);
        g_autofree char *broken = g_strjoinv("\n", lines);
        g_auto(LevelSet) set = level_set_parse(broken, strlen(broken));
        g_assert_cmpint(set.fault_count, ==, 1);
        g_assert_cmpint(set.faults[0].line, ==, line);
        g_assert_cmpint(set.count, ==, 2);
        g_assert_cmpmem(&set.levels[1], sizeof(Level), &campaign.levels[2], sizeof(Level));
    }
}

static void a_cut_file_keeps_its_whole_levels(void)
{
    g_auto(LevelSet) campaign = campaign_levels();
    g_autoptr(GString) text = sample_text(&campaign);
    int most = 0;
    for (size_t length = 0; length <= text->len; length++) {
        g_autofree char *cut = g_memdup2(text->str, length);
        g_auto(LevelSet) set = level_set_parse(cut, length);
        g_assert_cmpint(set.count, >=, most);
        g_assert_cmpint(set.count + set.fault_count, >, 0);
        most = set.count;
    }
    g_assert_cmpint(most, ==, SAMPLE_LEVELS);
}

static void debians_sets_all_load(void)
{
    g_autoptr(GPtrArray) paths = fixture_installed_sets();
    if (!paths)
        return;
    int levels = 0;
    for (guint i = 0; i < paths->len; i++) {
        g_auto(LevelSet) set = fixture_read_set(paths->pdata[i]);
        g_assert_cmpint(set.fault_count, ==, 0);
        levels += set.count;
    }
    g_test_message("%d levels in %u sets", levels, paths->len);
    g_assert_cmpint(levels, >=, paths->len == 135 ? 3420 : paths->len); // Debian 12 has 135.
}

// Fireworks would finish any level, so clearing one does not show that it is fair.
static int reachable_bricks(const Level *level)
{
    bool seen[LEVEL_CELLS] = {0};
    int queue[LEVEL_CELLS] = {LEVEL_CELLS - 1};
    int bricks = 0;
    seen[LEVEL_CELLS - 1] = true;
    for (int i = 0, count = 1; i < count; i++) {
        int cell = queue[i];
        bricks += level->bricks[cell] != LEVEL_EMPTY;
        const int around[] = {cell - LEVEL_COLUMNS, cell + LEVEL_COLUMNS,
                              cell % LEVEL_COLUMNS ? cell - 1 : -1,
                              (cell + 1) % LEVEL_COLUMNS ? cell + 1 : -1};
        for (size_t n = 0; n < G_N_ELEMENTS(around); n++) {
            int next = around[n];
            if (next >= 0 && next < LEVEL_CELLS && !seen[next] &&
                !strchr("E#@", level->bricks[next])) {
                seen[next] = true;
                queue[count++] = next;
            }
        }
    }
    return bricks;
}

static void the_campaign_is_fair_and_grows_harder(void)
{
    enum { PARTS = 4 };
    g_auto(LevelSet) set = campaign_levels();
    g_assert_cmpint(set.count, >=, 30);
    int hits[PARTS] = {0};
    for (int i = 0; i < set.count; i++) {
        g_assert_cmpint(reachable_bricks(&set.levels[i]), ==,
                        level_count_breakable(&set.levels[i]));
        for (int cell = 0; cell < LEVEL_CELLS; cell++)
            hits[i * PARTS / set.count] += brick_type(set.levels[i].bricks[cell]).hits;
    }
    for (int part = 1; part < PARTS; part++)
        g_assert_cmpint(hits[part], >, hits[part - 1]);
}

static void the_autopilot_clears_the_campaign(void)
{
    g_auto(LevelSet) set = campaign_levels();
    for (BreakoutDifficulty difficulty = 0; difficulty < BREAKOUT_DIFFICULTIES; difficulty++) {
        BreakoutSetup setup = {
            .mode = BREAKOUT_CAMPAIGN, .difficulty = difficulty, .set_size = set.count};
        g_autoptr(BreakoutGame) game = fixture_play(setup, set.levels, 1);
        PaddlePilot pilot = {0};
        while (game->outcome == SIM_PLAYING)
            fixture_run(game, 1, paddle_pilot_steer(&pilot, game), 0);
        g_assert_cmpint(game->outcome, ==, SIM_WON);
        g_assert_cmpint(breakout_sim.status(game).stage, ==, set.count);
    }
}

static void daily_levels_follow_the_date(void)
{
    g_auto(LevelSet) today = campaign_daily_levels(20270101);
    g_auto(LevelSet) again = campaign_daily_levels(20270101);
    g_auto(LevelSet) tomorrow = campaign_daily_levels(20270102);
    g_assert_cmpmem(today.levels, 3 * sizeof(Level), again.levels, again.count * sizeof(Level));
    g_assert_cmpint(memcmp(today.levels, tomorrow.levels, sizeof(Level)), !=, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sets/files-as-people-save-them", files_as_people_save_them);
    g_test_add_func("/sets/names-become-utf8", names_become_utf8);
    g_test_add_func("/sets/a-bad-line-costs-only-its-level", a_bad_line_costs_only_its_level);
    g_test_add_func("/sets/a-cut-file-keeps-its-whole-levels", a_cut_file_keeps_its_whole_levels);
    g_test_add_func("/sets/debians-sets-all-load", debians_sets_all_load);
    g_test_add_func("/campaign/is-fair-and-grows-harder", the_campaign_is_fair_and_grows_harder);
    g_test_add_func("/campaign/the-autopilot-clears-it", the_autopilot_clears_the_campaign);
    g_test_add_func("/campaign/daily-levels-follow-the-date", daily_levels_follow_the_date);
    return g_test_run();
}
