#include "cli/board/describe.h"
#include "cli/board/start.h"
#include "gomoku/gomoku.h"
#include "xiangqi/xiangqi.h"

static GStrv forbidden_points(const Game *game)
{
    g_autoptr(GStrvBuilder) points = g_strv_builder_new();
    int size = gomoku_board(game)->size;
    for (int i = 0; i < size * size; i++) {
        int point = gomoku_point(i / size, i % size);
        char text[GOMOKU_POINT_TEXT_SIZE];
        gomoku_point_format(point, text);
        if (gomoku_foul_at(game, point))
            g_strv_builder_add(points, text);
    }
    return g_strv_builder_end(points);
}

static GStrv legal_moves(const Game *game)
{
    Move moves[RULES_MAX_MOVES];
    size_t count = game_legal_moves(game, moves);
    GStrv words = g_new0(char *, count + 1);
    for (size_t i = 0; i < count; i++) {
        words[i] = g_malloc(MOVE_TEXT_SIZE);
        game_format_move(game, moves[i], NOTATION_PLAIN, words[i]);
    }
    return words;
}

static void add_point(JsonObject *object, const char *key, const Game *game, int point)
{
    char text[GOMOKU_POINT_TEXT_SIZE];
    if (point == POINT_NONE)
        return;
    (game->rules == &gomoku_rules ? gomoku_point_format : xiangqi_point_format)(point, text);
    json_object_set_string_member(object, key, text);
}

static void judge(Cli *cli, Game *game, void *data)
{
    bool gomoku = game->rules == &gomoku_rules;
    Outcome outcome = game_outcome(game);
    g_auto(GStrv) words = gomoku ? forbidden_points(game) : legal_moves(game);
    JsonObject *object = json_object_new();
    describe_position(object, game, outcome);
    json_object_set_array_member(object, gomoku ? "forbidden" : "legal", describe_words(words));
    add_point(object, "offender", game, outcome.offender);
    add_point(object, "victim", game, outcome.victim);
    cli_emit(cli, object);

    g_autofree char *board = describe_board(game);
    g_autofree char *state = describe_state(game, outcome);
    g_autofree char *list = g_strjoinv(" ", words);
    cli_say(cli, "%s\n%s", board, state);
    if (*list)
        cli_say(cli, gomoku ? _("Forbidden to Black: %s") : _("Legal moves: %s"), list);
}

static void run(Cli *cli)
{
    g_auto(StartOptions) start = {0};
    const Rules *rules = start_parse(cli, &start, NULL, 0);
    if (rules)
        start_each_game(cli, rules, &start, judge, NULL);
}

const Command command_judge = {"judge", "gomoku|xiangqi",
                               N_("Rule on a position: its result, and what may be played."), run};
