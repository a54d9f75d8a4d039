#include <glib/gstdio.h>
#include <string.h>

#include "app/arcade/snake/chooser.h"
#include "app/board/appearance.h"
#include "app/preferences.h"
#include "app/table/new-game.h"
#include "arcade/run.h"
#include "base/rng.h"
#include "gomoku/setup.h"
#include "platform/language.h"
#include "platform/paths.h"
#include "snake/mazes.h"
#include "snake/snake.h"
#include "xiangqi/position.h"

static const NumberSetting size = {"game", "size", 15, 9, 22};
static const FlagSetting clocks = {"game", "clocks", false};
static const ChoiceSetting rule = {"game", "rule", 0, (const char *const[]){"free", "renju", NULL}};

static Settings *settings_from(const char *text, gssize length)
{
    g_autofree char *path = paths_settings();
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    g_assert_true(
        g_file_set_contents_full(path, text, length, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    return settings_new(path);
}

static void test_version_1_opens_whole(void)
{
    g_autoptr(Settings) settings =
        settings_new(g_test_get_filename(G_TEST_DIST, "app", "settings-v1.ini", NULL));
    g_assert_cmpint(settings_choice(settings, &language_setting), ==, LANGUAGE_TRADITIONAL_CHINESE);
    g_assert_cmpint(appearance_style(settings).pieces, ==, PIECES_PICTORIAL);
    g_assert_cmpint(appearance_notation(settings), ==, NOTATION_WXF);
    g_assert_true(settings_flag(settings, &move_numbers_setting));

    MatchSettings gomoku = new_game_settings(&gomoku_game, settings, NULL);
    g_assert_cmpint(gomoku.players[SEAT_A].level, ==, 7);
    g_assert_cmpint(gomoku.players[SEAT_B].level, ==, 10);
    g_assert_cmpint(gomoku.time.initial, ==, 25 * 60000);
    g_assert_cmpint(gomoku.time.increment, ==, 3000);
    g_autofree char *gomoku_setup = gomoku_game.setup_from_settings(settings);
    g_assert_cmpstr(gomoku_setup, ==, "size=19 rule=renju opening=swap2");

    MatchSettings xiangqi = new_game_settings(&xiangqi_game, settings, NULL);
    g_assert_cmpint(xiangqi.players[SEAT_A].level, ==, 9);
    g_assert_cmpint(xiangqi.players[SEAT_B].kind, ==, PLAYER_PERSON);
    g_autofree char *fen = xiangqi_game.setup_from_settings(settings);
    g_assert_cmpstr(fen, ==, xiangqi_handicap_fen(XIANGQI_HANDICAP_TWO_HORSES));
}

static void test_files_as_people_edit_them(void)
{
    static const char *const texts[] = {
        "[game]\nsize=19\nclocks=true\nrule=renju\n",
        "\uFEFF[game]\r\nsize=19\r\nclocks=true\r\nrule=renju",
        "Mine\n\n  [game]  \n size = 19 \nclocks=TRUE\nno equals\n[broken\nrule=Renju\t\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(Settings) settings = settings_from(texts[i], -1);
        g_assert_cmpint(settings_number(settings, &size), ==, 19);
        g_assert_true(settings_flag(settings, &clocks));
        g_assert_cmpint(settings_choice(settings, &rule), ==, 1);
    }
}

static void test_damaged_files_give_usable_values(void)
{
    g_autoptr(Settings) bad = settings_from("[game]\nsize=400\nclocks=maybe\nrule=chess\n", -1);
    g_assert_cmpint(settings_number(bad, &size), ==, 15);
    g_assert_false(settings_flag(bad, &clocks));
    g_assert_cmpint(settings_choice(bad, &rule), ==, 0);

    Rng rng = rng_from_seed(3);
    for (int i = 0; i < 500; i++) {
        char text[] = "[game]\nsize=19\nclocks=true\nrule=renju\n";
        for (int damage = 0; damage < 3; damage++)
            text[rng_below(&rng, sizeof text - 1)] = (char)rng_below(&rng, 256);
        g_autoptr(Settings) settings = settings_from(text, sizeof text - 1);
        int value = settings_number(settings, &size);
        g_assert_true(value >= size.min && value <= size.max);
    }
}

static void test_two_windows_keep_each_others_changes(void)
{
    g_autofree char *path = paths_settings();
    g_autoptr(Settings) first = settings_from("[later]\nunknown=kept\n", -1);
    g_autoptr(Settings) second = settings_new(path);
    settings_set_number(first, &size, 20);
    settings_set_text(second, "engines", "command", " a=b\n[game]\nsize=9");

    g_autoptr(Settings) third = settings_new(path);
    g_assert_cmpint(settings_number(third, &size), ==, 20);
    g_autofree char *command = settings_text(third, "engines", "command");
    g_autofree char *unknown = settings_text(third, "later", "unknown");
    g_autofree char *version = settings_text(third, "teahouse", "version");
    g_assert_cmpstr(command, ==, " a=b\n[game]\nsize=9");
    g_assert_cmpstr(unknown, ==, "kept");
    g_assert_cmpstr(version, ==, "1");
}

static void assert_chosen_game_starts(const BoardGame *kind, const char *text)
{
    g_autoptr(Settings) settings = settings_from(text, -1);
    g_autofree char *setup = kind->setup_from_settings(settings);
    new_game_draw_lots(kind, settings, &(MatchSettings){0}, &setup);
    Error error;
    Game *game = game_new(kind->art->rules, setup, &error);
    if (!game)
        g_test_fail_printf("%s: %s", setup, error.message);
    game_free(game);
}

static void test_every_choice_of_board_starts_a_game(void)
{
    for (int side = GOMOKU_MIN_SIZE; side <= GOMOKU_MAX_SIZE; side++) {
        for (GomokuRule chosen = 0; chosen < GOMOKU_RULE_COUNT; chosen++) {
            for (GomokuOpening opening = 0; opening < GOMOKU_OPENING_COUNT; opening++) {
                g_autofree char *text =
                    g_strdup_printf("[gomoku]\nsize=%d\nrule=%s\nopening=%s\ndraw-for-opener=true",
                                    side, gomoku_rule_name(chosen), gomoku_opening_name(opening));
                assert_chosen_game_starts(&gomoku_game, text);
            }
        }
    }
    static const char *const handicaps[] = {"none", "horse", "two-horses", "chariot"};
    for (size_t i = 0; i < G_N_ELEMENTS(handicaps); i++) {
        g_autofree char *text = g_strconcat("[xiangqi]\nhandicap=", handicaps[i], NULL);
        assert_chosen_game_starts(&xiangqi_game, text);
    }
}

static void test_any_choice_of_snake_starts_a_run(void)
{
    static const char *const fields[] = {"16x16", "20x20", "30x20", "30x30", "40x40", "60x40"};
    Rng rng = rng_from_seed(5);
    for (int i = 0; i < 2000; i++) {
        g_autofree char *text = g_strdup_printf(
            "[snake]\nmode=%s\nsize=%s\nmaze=%d\nfoods=%d\nrivals=%d",
            snake_mode_names[i % SNAKE_MODES], fields[i / SNAKE_MODES % G_N_ELEMENTS(fields)],
            1 + (int)rng_below(&rng, SNAKE_MAZES), 1 + (int)rng_below(&rng, SNAKE_MAX_FOODS),
            1 + (int)rng_below(&rng, SNAKE_MAX_RIVALS));
        g_autoptr(Settings) settings = settings_from(text, -1);
        g_autofree char *setup = snake_chosen_settings(&(Context){.settings = settings});
        Error error;
        Run *run = run_new(&snake_sim, setup, (uint64_t)i, &error);
        if (!run)
            g_test_fail_printf("%s: %s", setup, error.message);
        run_free(run);
    }
}

static void test_lots_are_fair(void)
{
    g_autoptr(Settings) settings =
        settings_from("[gomoku]\ncolour=lot\ndraw-for-opener=true\n", -1);
    g_random_set_seed(4);
    int person_is_black = 0;
    int white_opens[2] = {0};
    for (int i = 0; i < 1000; i++) {
        g_autofree char *setup = g_strdup(i % 2 ? "rule=renju" : "rule=freestyle");
        MatchSettings against_computer = new_game_settings(&gomoku_game, settings, NULL);
        new_game_draw_lots(&gomoku_game, settings, &against_computer, &setup);
        person_is_black += against_computer.players[SEAT_A].kind == PLAYER_PERSON;
        new_game_draw_lots(&gomoku_game, settings, &(MatchSettings){0}, &setup);
        white_opens[i % 2] += strstr(setup, "turn=white") != NULL;
    }
    g_assert_cmpint(ABS(person_is_black - 500), <, 60);
    g_assert_cmpint(ABS(white_opens[0] - 250), <, 45);
    g_assert_cmpint(white_opens[1], ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/settings/version-1-opens-whole", test_version_1_opens_whole);
    g_test_add_func("/settings/files-as-people-edit-them", test_files_as_people_edit_them);
    g_test_add_func("/settings/damaged-files-give-usable-values",
                    test_damaged_files_give_usable_values);
    g_test_add_func("/settings/two-windows-keep-each-others-changes",
                    test_two_windows_keep_each_others_changes);
    g_test_add_func("/settings/every-choice-of-board-starts-a-game",
                    test_every_choice_of_board_starts_a_game);
    g_test_add_func("/settings/any-choice-of-snake-starts-a-run",
                    test_any_choice_of_snake_starts_a_run);
    g_test_add_func("/settings/lots-are-fair", test_lots_are_fair);
    return g_test_run();
}
