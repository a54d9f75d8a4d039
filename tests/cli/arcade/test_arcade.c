#include <json-glib/json-glib.h>

#include "support/program.h"

#define ROW "..............\n"
#define SIXTEEN_ROWS ROW ROW ROW ROW ROW ROW ROW ROW ROW ROW ROW ROW ROW ROW ROW ROW
#define LEVEL(name, row)                                                                           \
    "Level:\nAnn\n" name "\nBricks:\n" ROW row "\n" SIXTEEN_ROWS "Bonus:\n" SIXTEEN_ROWS ROW ROW
#define CLI(input, ...) program_run("teahouse-cli", input, __VA_ARGS__, NULL)

static JsonArray *lines_of(const ProgramRun *run)
{
    JsonArray *objects = json_array_new();
    g_auto(GStrv) lines = g_strsplit(run->out, "\n", -1);
    for (char **line = lines; *line && **line; line++)
        json_array_add_element(objects, json_from_string(*line, NULL));
    return objects;
}

static JsonNode *member(JsonArray *objects, guint index, const char *key)
{
    return json_object_get_member(json_array_get_object_element(objects, index), key);
}

static char *scratch_path(void)
{
    g_mkdir_with_parents(g_get_user_cache_dir(), 0700);
    return g_build_filename(g_get_user_cache_dir(), "run.replay", NULL);
}

static int cell_at(JsonArray *cells, guint index, int width)
{
    JsonArray *pair = json_array_get_array_element(cells, index);
    return (int)(json_array_get_int_element(pair, 1) * width + json_array_get_int_element(pair, 0));
}

// Plays the trace by rules written here, apart from the game's own.
static void a_trace_is_a_legal_win(void)
{
    enum { WIDTH = 8, HEIGHT = 6 };
    g_auto(ProgramRun) run =
        CLI(NULL, "autoplay", "snake", "--size", "8x6", "--seed", "3", "--trace", "--json");
    g_autoptr(JsonArray) games = lines_of(&run);
    JsonArray *start = json_node_get_array(member(games, 0, "start"));
    JsonArray *food = json_node_get_array(member(games, 0, "food"));
    const char *moves = json_node_get_string(member(games, 0, "moves"));
    g_assert_true(json_node_get_boolean(member(games, 0, "won")));
    g_assert_cmpint(json_node_get_int(member(games, 0, "steps")), ==, strlen(moves));

    g_autoptr(GQueue) body = g_queue_new();
    int tags[WIDTH * HEIGHT];
    int head = cell_at(start, 0, WIDTH);
    g_queue_push_head(body, &tags[cell_at(start, 1, WIDTH)]);
    g_queue_push_head(body, &tags[head]);
    for (; *moves; moves++) {
        int x = head % WIDTH + (*moves == 'R') - (*moves == 'L');
        int y = head / WIDTH + (*moves == 'D') - (*moves == 'U');
        g_assert_true(x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT);
        head = y * WIDTH + x;
        if (head != cell_at(food, body->length - 2, WIDTH))
            g_queue_pop_tail(body);
        g_assert_null(g_queue_find(body, &tags[head]));
        g_queue_push_head(body, &tags[head]);
    }
    g_assert_cmpint(body->length, ==, WIDTH * HEIGHT);
    g_assert_cmpint(json_array_get_length(food), ==, WIDTH * HEIGHT - 2);
}

static void recorded_snake_games_verify(void)
{
    g_autofree char *path = scratch_path();
    g_auto(ProgramRun) played =
        CLI(NULL, "autoplay", "snake", "--size", "6x6", "--games", "3", "--record", path, "--json");
    g_auto(ProgramRun) checked = CLI(NULL, "replay", path, "--json");
    g_autoptr(JsonArray) games = lines_of(&played);
    g_autoptr(JsonArray) replays = lines_of(&checked);
    g_assert_cmpint(checked.status, ==, 0);
    g_assert_cmpint(json_array_get_length(replays), ==, 3);
    for (guint i = 0; i < 3; i++) {
        g_assert_true(json_node_get_boolean(member(replays, i, "verified")));
        g_assert_true(json_node_equal(member(replays, i, "hash"), member(games, i, "hash")));
    }

    // The first is cut short. The other two are still checked.
    g_autofree char *text = NULL;
    g_file_get_contents(path, &text, NULL, NULL);
    memset(strstr(text, "\nend "), '\n', 2);
    g_auto(ProgramRun) damaged = CLI(text, "replay", "-", "--json");
    g_autoptr(JsonArray) rest = lines_of(&damaged);
    g_assert_cmpint(damaged.status, ==, 1);
    g_assert_nonnull(strstr(damaged.err, "damaged"));
    g_assert_false(json_node_get_boolean(member(rest, 0, "verified")));
    g_assert_true(json_node_get_boolean(member(rest, 2, "verified")));
}

static void a_newer_replay_is_named(void)
{
    g_autofree char *path = scratch_path();
    g_file_set_contents(path, "Teahouse replay 2\n", -1, NULL);
    g_auto(ProgramRun) run = CLI(NULL, "replay", path);
    g_assert_cmpint(run.status, ==, 1);
    g_assert_true(g_pattern_match_simple("*run.replay: *newer version*", run.err));
}

static void a_set_is_listed_and_played_despite_a_bad_level(void)
{
    static const char set[] = LEVEL("One", "E....dd.......") LEVEL("Bad", "..Q...........")
        LEVEL("Two", "......c.......");
    g_auto(ProgramRun) listed = CLI(set, "levels", "-", "--json");
    g_autoptr(JsonArray) levels = lines_of(&listed);
    g_assert_cmpint(listed.status, ==, 1);
    g_assert_nonnull(strstr(listed.err, "Line 47"));
    g_assert_cmpint(json_node_get_int(member(levels, 0, "bricks")), ==, 3);
    g_assert_cmpstr(json_node_get_string(member(levels, 1, "name")), ==, "Two");
    g_assert_cmpstr(json_node_get_string(member(levels, 1, "author")), ==, "Ann");

    g_autofree char *path = scratch_path();
    g_auto(ProgramRun) played = CLI(set, "autoplay", "breakout", "--levels", "-", "--seed", "1",
                                    "--record", path, "--json");
    g_auto(ProgramRun) checked = CLI(NULL, "replay", path, "--json");
    g_autoptr(JsonArray) results = lines_of(&played);
    g_autoptr(JsonArray) replays = lines_of(&checked);
    g_assert_true(json_node_get_boolean(member(results, 1, "cleared")));
    g_assert_true(json_node_equal(member(replays, 0, "hash"), member(results, 1, "hash")));
    g_assert_true(json_node_equal(member(replays, 0, "score"), member(results, 1, "score")));
}

static void wrong_usage_is_refused(void)
{
    static const char *const cases[][2] = {
        {"tetris", "--json"},         {"snake", "--size=1x9"},    {"snake", "--size=9x65"},
        {"snake", "--size=9"},        {"snake", "--games=0"},     {"snake", "--seed=-1"},
        {"snake", "--levels=a-file"}, {"breakout", "--size=9x9"}, {"breakout", "--difficulty=hard"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(ProgramRun) run = CLI(NULL, "autoplay", cases[i][0], cases[i][1]);
        g_assert_cmpint(run.status, ==, 2);
        g_assert_cmpstr(run.out, ==, "");
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/autoplay/a-trace-is-a-legal-win", a_trace_is_a_legal_win);
    g_test_add_func("/autoplay/wrong-usage-is-refused", wrong_usage_is_refused);
    g_test_add_func("/replay/recorded-snake-games-verify", recorded_snake_games_verify);
    g_test_add_func("/replay/a-newer-one-is-named", a_newer_replay_is_named);
    g_test_add_func("/levels/a-bad-level-is-left-out",
                    a_set_is_listed_and_played_despite_a_bad_level);
    return g_test_run();
}
