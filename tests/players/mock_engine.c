#include "players/mock_engine.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "tabletop/samples.h"

static char *own_path;

static bool is(const char *a, const char *b)
{
    return g_str_equal(a, b);
}

// Returns whether to answer as a sound engine would.
static bool misbehave(const char *fault, const char *marker, const char *illegal_answer)
{
    if (is(fault, "none") || g_file_test(marker, G_FILE_TEST_EXISTS))
        return true;
    if (*marker)
        g_file_set_contents(marker, "", 0, NULL);
    if (is(fault, "die"))
        _exit(EXIT_FAILURE);
    if (is(fault, "illegal"))
        puts(illegal_answer);
    if (is(fault, "ponder"))
        puts("info depth 1 score cp 7 pv h2e2");
    if (is(fault, "flood") || is(fault, "long-line")) {
        while (printf("info string %0999d%c", 0, is(fault, "flood") ? '\n' : ' ') > 0)
            continue;
    }
    if (is(fault, "hang"))
        pause();
    return false;
}

static void answer_xiangqi(const char *position, int first_rank)
{
    g_autoptr(Game) game = game_new(&xiangqi_rules, "", NULL);
    const char *list = strstr(position, "moves ");
    g_auto(GStrv) words = g_strsplit(list ? list + strlen("moves ") : "", " ", -1);
    for (char **word = words; *word; word++) {
        char *rest;
        int from = xiangqi_point(**word - 'a', (int)strtol(*word + 1, &rest, 10) - first_rank);
        int to = xiangqi_point(*rest - 'a', (int)strtol(rest + 1, NULL, 10) - first_rank);
        g_assert_null(game_play(game, xiangqi_move(from, to)));
    }
    Move moves[RULES_MAX_MOVES];
    game_legal_moves(game, moves);
    int from = xiangqi_move_from(moves[0]);
    int to = xiangqi_move_to(moves[0]);
    printf("bestmove %c%d%c%d\n", 'a' + xiangqi_file(from), xiangqi_rank(from) + first_rank,
           'a' + xiangqi_file(to), xiangqi_rank(to) + first_rank);
}

static void speak_uci(const char *dialect, const char *fault, const char *marker)
{
    const char *greeting = is(dialect, "ucci") ? "ucci" : "uci";
    char line[4096];
    char position[sizeof line] = "";
    while (fgets(line, sizeof line, stdin)) {
        g_strchomp(line);
        bool go = g_str_has_prefix(line, "go");
        if (is(line, greeting))
            printf("id name Mock\noption %sHash type spin default 4 min 1 max 9\n%sok\n",
                   is(greeting, "uci") ? "name " : "", greeting);
        else if (is(line, "isready"))
            puts("readyok");
        else if (g_str_has_prefix(line, "position"))
            g_strlcpy(position, line, sizeof position);
        else if (go && is(dialect, "chess"))
            puts("bestmove b1c3");
        else if ((is(line, "stop") && is(fault, "ponder")) ||
                 (go &&
                  (strstr(position, "startpos") || misbehave(fault, marker, "bestmove a0i9"))))
            answer_xiangqi(position, is(dialect, "uci"));
        else if (!go && !g_str_has_prefix(line, "setoption"))
            printf("Unknown command: %s\n", line);
    }
}

// Plays the first free point of the top row.
static void speak_gomocup(const char *fault, const char *marker)
{
    char line[4096];
    int free_x = -1; // While a board is being read.
    while (fgets(line, sizeof line, stdin)) {
        g_strchomp(line);
        if (g_str_has_prefix(line, "START")) {
            puts("OK");
        } else if (is(line, "ABOUT")) {
            puts("name=\"Mock\", author=\"Nobody\"");
        } else if (is(line, "BOARD")) {
            free_x = 0;
        } else if (free_x >= 0 && is(line, "DONE")) {
            if (misbehave(fault, marker, "99,99"))
                printf("%d,0\r\n", free_x);
            free_x = -1;
        } else if (free_x >= 0) {
            free_x += strstr(line, ",0,") != NULL;
        } else if (!g_str_has_prefix(line, "INFO")) {
            puts("UNKNOWN");
        }
    }
}

void mock_engine_main(char **argv)
{
    if (g_strcmp0(argv[1], "--mock") != 0) {
        own_path = g_canonicalize_filename(argv[0], NULL);
        return;
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (is(argv[2], "gomocup"))
        speak_gomocup(argv[3], argv[4]);
    else if (!is(argv[2], "silent"))
        speak_uci(argv[2], argv[3], argv[4]);
    _exit(EXIT_SUCCESS);
}

EngineSpec *mock_engine_spec(const char *dialect, const char *fault, bool once)
{
    g_mkdir_with_parents(g_get_user_cache_dir(), 0700);
    g_autofree char *marker = g_build_filename(g_get_user_cache_dir(), "failed", NULL);
    g_remove(marker);
    EngineSpec *spec = engine_spec_for_program(own_path);
    spec->name = g_strdup("Mocky");
    spec->patience = MOCK_PATIENCE;
    const char *arguments[] = {"--mock", dialect, fault, once ? marker : ""};
    for (size_t i = 0; i < G_N_ELEMENTS(arguments); i++)
        g_ptr_array_add(spec->arguments, g_strdup(arguments[i]));
    return spec;
}
