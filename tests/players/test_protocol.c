// The protocols and engine specs as text, with no process.
#include "players/protocol.h"
#include "tabletop/samples.h"

static Talk *open_talk(Dialect dialect, const Game *game, const char *spec_text,
                       const char *greeting)
{
    g_autoptr(EngineSpec) spec = engine_spec_parse(spec_text, NULL);
    Talk *talk = talk_new(dialect, engine_info_new(game->rules, spec));
    talk->protocol->greet(talk, game);
    g_auto(GStrv) lines = g_strsplit(greeting, "\n", -1);
    for (char **line = lines; *line; line++)
        g_assert_cmpint(talk->protocol->hear(talk, *line), ==,
                        line[1] ? HEARD_NOTHING : HEARD_READY);
    g_string_truncate(talk->out, 0);
    return talk;
}

static void close_talk(Talk *talk)
{
    engine_info_free(talk->info);
    talk_free(talk);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Talk, close_talk)

static void hear_all(Talk *talk, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++)
        talk->protocol->hear(talk, *line);
}

static void assert_said(const Talk *talk, const char *text)
{
    if (!strstr(talk->out->str, text))
        g_error("“%s” is not in “%s”", text, talk->out->str);
}

static void test_uci_lines(void)
{
    g_autoptr(Game) game = sample_game(&xiangqi_rules, "", "h2e2");
    g_autoptr(Talk) talk = open_talk(DIALECT_UCI, game, "x ranks=1",
                                     "option name MultiPV type spin default 1 min 1 max 9\nuciok");
    talk_go(talk, game, &(SearchLimits){.clock = 900, .opponent_clock = 500, .lines = 3});
    assert_said(talk, "setoption name MultiPV value 3\n");
    assert_said(talk, "moves h3e3\ngo btime 900 wtime 500\n");
    hear_all(talk, "info depth 5 multipv 1 score mate 2 nodes 77 pv h10g8 h1g3 a1a9 b1c3\n"
                   "info depth 5 multipv 2 score cp -30 wdl 100 200 700 pv b10c8\n"
                   "info depth 6 multipv 2 score cp 900 lowerbound pv a7a6\n"
                   "info depth 4 multipv 3 score cp -50 pv b10c8\n"
                   "info string pv a7a6");
    EngineReport report;
    talk_report(talk, game, MOVE_NONE, &report);
    g_assert_cmpuint(report.nodes, ==, 77);
    g_assert_cmpuint(report.line_count, ==, 2);
    g_assert_cmpuint(report.lines[0].length, ==, 2);
    g_assert_cmpint(report.lines[0].score.kind, ==, SCORE_FORCED);
    g_assert_cmpint(report.lines[0].score.value, ==, -3);
    g_assert_cmpint(report.lines[1].score.value, ==, 30);
    g_assert_cmpfloat_with_epsilon(report.lines[1].win_rate, 0.8, 1e-9);

    // A proof of one move is not passed on to another.
    talk_report(talk, game, sample_move(game, "i6i5"), &report);
    g_assert_cmpuint(report.lines[0].moves[0], ==, report.best);
    g_assert_cmpint(report.lines[0].score.kind, ==, SCORE_UNKNOWN);
}

static void test_search_cut_in_mid_depth(void)
{
    g_autoptr(Game) game = sample_game(&xiangqi_rules, "", "");
    g_autoptr(Talk) talk = open_talk(DIALECT_UCI, game, "x ranks=0", "uciok");
    talk_go(talk, game, &(SearchLimits){.lines = 2});
    hear_all(talk, "info depth 1 multipv 1 pv h2e2\ninfo depth 1 multipv 2 pv c3c4\n"
                   "info depth 2 multipv 1 pv c3c4 h9g7");
    EngineReport report;
    talk_report(talk, game, MOVE_NONE, &report);
    g_assert_cmpuint(report.line_count, ==, 2);
    g_assert_cmpint(report.lines[0].depth, ==, 2);
    g_assert_cmpuint(report.lines[1].moves[0], ==, sample_move(game, "h2e2"));
}

static int score_heard_from(const char *name, const char *score)
{
    g_autoptr(Game) game = sample_game(&xiangqi_rules, "", "");
    g_autofree char *greeting = g_strdup_printf("id name %s\nucciok", name);
    g_autofree char *info = g_strdup_printf("info depth 3 score %s pv h2e2", score);
    g_autoptr(Talk) talk = open_talk(DIALECT_UCCI, game, "x ranks=0", greeting);
    talk_go(talk, game, &(SearchLimits){.depth = 3});
    hear_all(talk, info);
    EngineReport report;
    talk_report(talk, game, MOVE_NONE, &report);
    return report.lines[0].score.value;
}

static void test_units_of_scores(void)
{
    g_assert_cmpint(score_heard_from("Other", "-100"), ==, -100);
    g_assert_cmpint(score_heard_from("ElephantEye", "-100"), ==, -300);
    g_assert_cmpint(score_heard_from("ElephantEye", "9997"), ==, score_heard_from("Other", "9997"));
}

static void test_ucci(void)
{
    g_autoptr(Game) game = sample_game(&xiangqi_rules, "", "");
    g_autoptr(Talk) talk = open_talk(DIALECT_UCCI, game, "x ranks=0 'option.Book file=a b'",
                                     "option Book_File type string default <empty>\n"
                                     "option style type combo var solid var risky default solid\n"
                                     "ucciok");
    const EngineOption *style = engine_info_option(talk->info, "Style");
    g_assert_cmpstr(style->initial, ==, "solid");
    g_assert_cmpuint(style->choices->len, ==, 2);
    talk->protocol->prepare(talk, game);
    assert_said(talk, "setoption Book_File a b\n");
    talk_go(talk, game, &(SearchLimits){.move_time = 3000});
    assert_said(talk, "go time 3 movestogo 1\n");
    hear_all(talk, "info depth 9 score -9996 pv h2e2");
    EngineReport report;
    talk_report(talk, game, MOVE_NONE, &report);
    g_assert_true(score_is_forced_win(report.lines[0].score, SIDE_SECOND));
}

static void test_gomocup_lines(void)
{
    g_autoptr(Game) game = sample_game(&gomoku_rules, "", "a1");
    g_autoptr(Talk) talk = open_talk(DIALECT_GOMOCUP, game, "x", "MESSAGE hello\nOK");
    talk_go(talk, game, &(SearchLimits){.lines = 2});
    assert_said(talk, "YXBOARD\r\n0,14,2\r\nDONE\r\nYXNBEST 2\r\n");
    hear_all(talk, "INFO PV 0\nINFO EVAL +M7\nINFO WINRATE 1\nINFO BESTLINE 7,7 7,7\nINFO PV DONE\n"
                   "INFO PV 1\nINFO EVAL -12\nINFO BESTLINE B2 C3\nINFO PV DONE");
    g_assert_cmpint(talk->protocol->hear(talk, "7, 7"), ==, HEARD_MOVE);
    EngineReport report;
    talk_report(talk, game, talk->protocol->read_move(talk, game, talk->answer), &report);
    g_assert_cmpuint(report.best, ==, sample_move(game, "h8"));
    g_assert_cmpint(report.lines[0].score.value, ==, -7);
    g_assert_cmpuint(report.lines[0].length, ==, 1);
    g_assert_cmpfloat(report.lines[0].win_rate, ==, 0);
    g_assert_cmpint(report.lines[1].score.value, ==, 12);
    g_assert_cmpuint(report.lines[1].length, ==, 2);
}

static void test_gomocup_tells_colours_by_order(void)
{
    static const char *const cases[][3] = {
        {"", "a15 pass b15", "BOARD\r\n0,0,2\r\n1,0,2\r\nDONE"},
        {"black=a15,b15 white=c15", "", "BOARD\r\n0,0,1\r\n1,0,1\r\n2,0,2\r\nDONE"},
        {"rule=renju white=c15", "", "BOARD\r\n-1,-1,1\r\n2,0,2\r\nDONE"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Game) game = sample_game(&gomoku_rules, cases[i][0], cases[i][1]);
        g_autoptr(Talk) talk = open_talk(DIALECT_GOMOCUP, game, "x", "OK");
        talk_go(talk, game, &(SearchLimits){0});
        assert_said(talk, cases[i][2]);
    }
}

static void test_spec_text(void)
{
    g_autoptr(EngineSpec) spec = engine_spec_for_program("/opt/it's a=b/$HOME");
    spec->name = g_strdup("名 \"x\"");
    spec->ranks = RANKS_FROM_ZERO;
    spec->nodes = 12;
    engine_spec_set(spec, "Skill Level", "3\nquit");
    g_autofree char *text = engine_spec_to_text(spec);
    g_autoptr(EngineSpec) read = engine_spec_parse(text, NULL);
    g_assert_cmpstr(read->program, ==, spec->program);
    g_assert_cmpstr(read->name, ==, spec->name);
    g_assert_cmpint(read->ranks, ==, RANKS_FROM_ZERO);
    g_assert_cmpuint(read->nodes, ==, 12);
    g_assert_cmpstr(engine_spec_get(read, "skill level"), ==, "3 quit");

    static const char *const bad[] = {"",     "11",  "x nodes=-1", "x dialect=usi",
                                      "x 'y", "x y", "a=1"};
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(engine_spec_parse(bad[i], &error));
        g_assert_error(error, ENGINE_ERROR, ENGINE_ERROR_SPEC);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/protocol/uci-lines", test_uci_lines);
    g_test_add_func("/protocol/search-cut-in-mid-depth", test_search_cut_in_mid_depth);
    g_test_add_func("/protocol/ucci", test_ucci);
    g_test_add_func("/protocol/units-of-scores", test_units_of_scores);
    g_test_add_func("/protocol/gomocup-lines", test_gomocup_lines);
    g_test_add_func("/protocol/gomocup-tells-colours-by-order",
                    test_gomocup_tells_colours_by_order);
    g_test_add_func("/protocol/spec-text", test_spec_text);
    return g_test_run();
}
