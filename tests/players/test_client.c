#include <fcntl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "players/engine_client.h"
#include "players/engine_detect.h"
#include "players/mock_engine.h"
#include "tabletop/samples.h"

static const SearchLimits quick = {.nodes = 2000};

static Game *game_for(const char *dialect)
{
    return g_str_equal(dialect, "gomocup") ? sample_game(&gomoku_rules, "", "a15")
                                           : sample_game(&xiangqi_rules, "", "h2e2");
}

static void search(EngineClient *client, const Game *game, SearchLimits limits,
                   EngineReport *report)
{
    g_autoptr(GError) error = NULL;
    engine_client_search_sync(client, game, &limits, report, &error);
    g_assert_no_error(error);
    g_assert_null(game_check(game, report->best));
}

static void check_fault(const char *dialect, const char *fault, EngineError expected)
{
    g_autoptr(Game) game = game_for(dialect);
    g_autoptr(EngineSpec) spec = mock_engine_spec(dialect, fault, true);
    g_autoptr(EngineClient) client = engine_client_new(game->rules, spec);
    g_autoptr(GError) error = NULL;
    EngineReport report;
    g_assert_false(engine_client_search_sync(client, game, &quick, &report, &error));
    g_assert_error(error, ENGINE_ERROR, (int)expected);
    g_assert_nonnull(strstr(error->message, "Mocky"));
    search(client, game, quick, &report);
}

static void test_faults(const void *dialect)
{
    check_fault(dialect, "die", ENGINE_ERROR_DIED);
    check_fault(dialect, "flood", ENGINE_ERROR_FLOODED);
    check_fault(dialect, "long-line", ENGINE_ERROR_FLOODED);
    check_fault(dialect, "illegal", ENGINE_ERROR_ILLEGAL_MOVE);
}

typedef struct {
    EngineSpec *spec;
    GError **error;
} Wait;

// Patience is short only while the engine is known to hang, so nothing else can run late.
static void lose_patience(void *wait)
{
    ((Wait *)wait)->spec->patience = 1;
}

static void keep_error(const GError *error, void *wait)
{
    *((Wait *)wait)->error = g_error_copy(error);
}

static void test_hang(void)
{
    g_autoptr(Game) game = game_for("uci");
    g_autoptr(EngineSpec) spec = mock_engine_spec("uci", "hang", false);
    g_autoptr(EngineClient) client = engine_client_new(game->rules, spec);
    g_autoptr(GError) error = NULL;
    EngineReport report;
    static const SearchCallbacks callbacks = {.started = lose_patience, .failed = keep_error};
    Wait wait = {engine_client_info(client)->spec, &error};
    engine_client_search(client, game, &(SearchLimits){.move_time = 1}, &callbacks, &wait);
    while (!error)
        g_main_context_iteration(NULL, TRUE);
    g_assert_error(error, ENGINE_ERROR, ENGINE_ERROR_HUNG);
    wait.spec->patience = MOCK_PATIENCE;
    g_strlcpy(wait.spec->arguments->pdata[2], "none", sizeof "hang"); // The next process is sound.
    search(client, game, quick, &report);
}

typedef struct {
    bool progressed;
    Move answer;
} Seen;

static void note_progress(const EngineReport *report, void *seen)
{
    ((Seen *)seen)->progressed = true;
}

static void note_answer(const EngineReport *report, void *seen)
{
    ((Seen *)seen)->answer = report->best;
}

static void think_until_progress(EngineClient *client, const Game *game, Seen *seen)
{
    static const SearchCallbacks callbacks = {.progress = note_progress, .done = note_answer};
    *seen = (Seen){0};
    engine_client_search(client, game, &(SearchLimits){0}, &callbacks, seen);
    while (!seen->progressed)
        g_main_context_iteration(NULL, TRUE);
}

static void test_stop_and_supersede(void)
{
    g_autoptr(Game) start = sample_game(&xiangqi_rules, "", "");
    g_autoptr(Game) later = game_for("ucci");
    g_autoptr(EngineSpec) spec = mock_engine_spec("ucci", "ponder", false);
    g_autoptr(EngineClient) client = engine_client_new(&xiangqi_rules, spec);
    Seen seen;
    think_until_progress(client, start, &seen);
    engine_client_stop(client);
    while (!seen.answer)
        g_main_context_iteration(NULL, TRUE);
    g_assert_null(game_check(start, seen.answer));

    // Red's late answer would be illegal for Black. The engine also overruns, and is told to stop.
    think_until_progress(client, start, &seen);
    EngineReport report;
    search(client, later, (SearchLimits){.move_time = 1}, &report);
    g_assert_cmpuint(seen.answer, ==, MOVE_NONE);
}

static void test_plain_gomocup_gives_one_line(void)
{
    g_autoptr(Game) game = game_for("gomocup");
    g_autoptr(EngineSpec) spec = mock_engine_spec("gomocup", "none", false);
    g_autoptr(EngineClient) client = engine_client_new(game->rules, spec);
    EngineReport report;
    search(client, game, (SearchLimits){.nodes = 1, .lines = 3}, &report);
    g_assert_cmpuint(report.best, ==, sample_move(game, "b15"));
    g_assert_cmpuint(report.line_count, ==, 1);
}

static void test_builtin_analysis(const void *dialect)
{
    g_autoptr(Game) game = game_for(dialect);
    g_autoptr(EngineSpec) spec = engine_spec_builtin(0);
    g_autoptr(EngineClient) client = engine_client_new(game->rules, spec);
    EngineReport report;
    search(client, game, (SearchLimits){.nodes = 5000, .lines = 3}, &report);
    g_assert_cmpuint(report.line_count, ==, 3);

    g_autoptr(Game) won = game->rules == &gomoku_rules
                              ? sample_game(&gomoku_rules, "", "a1 h8 a3 i8 a5 j8 o15")
                              : sample_game(&xiangqi_rules, "3k5/9/9/9/9/9/9/r8/1r7/4K4 b", "");
    search(client, won, quick, &report);
    g_assert_true(score_is_forced_win(report.lines[0].score, SIDE_SECOND));
}

static void test_level_needs_no_other_limit(const void *dialect)
{
    g_autoptr(Game) game = game_for(dialect);
    g_autoptr(EngineSpec) spec = engine_spec_builtin(2);
    g_autoptr(EngineClient) client = engine_client_new(game->rules, spec);
    EngineReport report;
    search(client, game, (SearchLimits){0}, &report);
}

static void test_openings(void)
{
    static const char *const setups[] = {"opening=swap-first", "opening=swap2",
                                         "rule=renju opening=soosorv8"};
    g_autoptr(EngineSpec) spec = engine_spec_builtin(0);
    g_autoptr(EngineClient) client = engine_client_new(&gomoku_rules, spec);
    EngineReport report;
    Rng rng = rng_from_seed(1);
    // Against random choices, in either role.
    for (int round = 0; round < 6; round++) {
        g_autoptr(Game) game = game_new(&gomoku_rules, setups[round / 2], NULL);
        while (gomoku_step(game).kind != GOMOKU_STEP_PLAY) {
            report.best = sample_random_move(game, &rng);
            if (game_seat_to_move(game) == (Seat)(round % 2))
                search(client, game, quick, &report);
            game_play(game, report.best);
        }
    }
    static const char *const choices[][2] = {{"h8 a1 h9", "black"}, {"a1 h8 o15", "white"}};
    for (size_t i = 0; i < G_N_ELEMENTS(choices); i++) {
        g_autoptr(Game) game = sample_game(&gomoku_rules, "opening=swap2", choices[i][0]);
        search(client, game, (SearchLimits){.nodes = 10000}, &report);
        g_assert_cmpuint(report.best, ==, sample_move(game, choices[i][1]));
    }
}

static void describe_detection(const EngineInfo *info, const GError *error, void *text)
{
    *(char **)text = error ? g_strdup(error->message)
                           : g_strdup_printf("%s %s ranks=%s name=%s hash=%d", info->rules->name,
                                             dialect_name(info->spec->dialect),
                                             info->spec->ranks == RANKS_FROM_ONE ? "1" : "0",
                                             info->name, engine_info_option(info, "Hash") != NULL);
}

static void assert_detected(EngineSpec *spec, const char *pattern)
{
    g_autofree char *text = NULL;
    spec->patience = MOCK_PATIENCE;
    EngineDetection *detection = engine_detect(spec, describe_detection, &text);
    while (!text)
        g_main_context_iteration(NULL, TRUE);
    if (!g_pattern_match_simple(pattern, text))
        g_error("“%s” is not “%s”", text, pattern);
    engine_detection_free(detection);
    engine_spec_free(spec);
}

static void test_detection(void)
{
    assert_detected(mock_engine_spec("uci", "none", false), "xiangqi uci ranks=1 name=Mock hash=1");
    assert_detected(mock_engine_spec("ucci", "none", false),
                    "xiangqi ucci ranks=0 name=Mock hash=1");
    assert_detected(mock_engine_spec("gomocup", "none", false),
                    "gomoku gomocup * name=Mock hash=0");
    assert_detected(mock_engine_spec("chess", "none", false), "*Mocky*illegal move*");
    assert_detected(mock_engine_spec("silent", "none", false), "*Mocky*is not a Gomocup*");
    assert_detected(engine_spec_for_program("/no/such/engine"), "*engine*could not be started*");
}

static void test_debian_engine(const void *path)
{
    if (g_file_test(path, G_FILE_TEST_IS_EXECUTABLE))
        assert_detected(engine_spec_for_program(path), "xiangqi uci ranks=1 * hash=1");
    else
        g_test_skip("The engine is not installed.");
}

// The stand-in engine ignores its input and holds a named pipe open, which ends only with it.
static void test_engine_dies_with_us(void)
{
#ifdef __linux__
    g_mkdir_with_parents(g_get_user_cache_dir(), 0700);
    g_autofree char *fifo = g_build_filename(g_get_user_cache_dir(), "alive", NULL);
    g_assert_cmpint(mkfifo(fifo, 0600), ==, 0);
    g_autofree char *engine =
        g_strdup_printf("/bin/sh dialect=uci arg=-c 'arg=exec sleep 600 3>\"$0\"' 'arg=%s'", fifo);
    g_autofree char *cli = g_test_build_filename(G_TEST_BUILT, "teahouse-cli", NULL);
    GPid parent;
    char *argv[] = {cli, "match", "xiangqi", engine, engine, NULL};
    g_assert_true(
        g_spawn_async(NULL, argv, NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, &parent, NULL));
    int pipe = open(fifo, O_RDONLY);
    kill(parent, SIGKILL);
    int status;
    waitpid(parent, &status, 0);
    g_assert_true(WIFSIGNALED(status));
    char byte;
    g_assert_cmpint(read(pipe, &byte, 1), ==, 0);
    close(pipe);
#else
    g_test_skip("Elsewhere an engine is trusted to quit at the end of its input.");
#endif
}

int main(int argc, char **argv)
{
    mock_engine_main(argv);
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_assert_cmpint(chdir(g_test_get_dir(G_TEST_BUILT)), ==, 0); // Where the built-in engines are.
    g_test_add_data_func("/client/faults/gomocup", "gomocup", test_faults);
    g_test_add_data_func("/client/faults/uci", "uci", test_faults);
    g_test_add_func("/client/hang", test_hang);
    g_test_add_func("/client/stop-and-supersede", test_stop_and_supersede);
    g_test_add_func("/client/plain-gomocup-gives-one-line", test_plain_gomocup_gives_one_line);
    g_test_add_data_func("/client/builtin/gomoku", "gomocup", test_builtin_analysis);
    g_test_add_data_func("/client/builtin/xiangqi", "uci", test_builtin_analysis);
    g_test_add_data_func("/client/level/gomoku", "gomocup", test_level_needs_no_other_limit);
    g_test_add_data_func("/client/level/xiangqi", "uci", test_level_needs_no_other_limit);
    g_test_add_func("/client/openings", test_openings);
    g_test_add_func("/client/detection", test_detection);
    g_test_add_data_func("/client/fairy-stockfish", "/usr/games/fairy-stockfish",
                         test_debian_engine);
    g_test_add_data_func("/client/sjaak", "/usr/games/sjaakii", test_debian_engine);
    g_test_add_func("/client/engine-dies-with-us", test_engine_dies_with_us);
    return g_test_run();
}
