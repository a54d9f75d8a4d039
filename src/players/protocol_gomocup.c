// The Gomocup protocol, with Yixin's commands for several lines and Rapfi's way of printing them.
#include "gomoku/gomoku.h"
#include "players/protocol.h"

enum {
    DEFAULT_MEMORY = 64 << 20,
    ENDLESS_TURN = 24 * 60 * 60 * 1000,
    UNLIMITED_TIME_LEFT = G_MAXINT32,
    UNLIMITED_DEPTH = 99,
};

static const int rule_bits[GOMOKU_RULE_COUNT] = {
    [GOMOKU_FREESTYLE] = 0, [GOMOKU_STANDARD] = 1, [GOMOKU_RENJU] = 4, [GOMOKU_CARO] = 9};

static void start_game(Talk *talk, const GomokuBoard *board)
{
    talk->board_size = board->size;
    talk->rule = rule_bits[board->rule];
    talk->new_game = false;
    talk->configured = false;
    talk->awaited = AWAIT_GREETING;
    talk_say(talk, "START %d", board->size);
}

// The protocol cannot list options, so these are the keys that engines commonly take.
static void list_options(EngineInfo *info)
{
    EngineOption *threads = engine_info_add_option(info, "thread_num", ENGINE_OPTION_NUMBER, "1");
    threads->min = 1;
    threads->max = 256;
    g_autofree char *bytes = g_strdup_printf("%d", DEFAULT_MEMORY);
    EngineOption *memory = engine_info_add_option(info, "max_memory", ENGINE_OPTION_NUMBER, bytes);
    memory->min = 16 << 20;
    memory->max = (gint64)64 << 30;
}

static void greet(Talk *talk, const Game *game)
{
    list_options(talk->info);
    talk_say(talk, "ABOUT");
    start_game(talk, gomoku_board(game));
}

static void configure(Talk *talk)
{
    const EngineSpec *spec = talk->info->spec;
    talk_say(talk, "INFO rule %d", talk->rule);
    talk_say(talk, "INFO show_detail 2");
    if (!engine_spec_get(spec, "max_memory"))
        talk_say(talk, "INFO max_memory %d", DEFAULT_MEMORY);
    // Rapfi would take the value of a key that it does not know for a command.
    if (talk_is_teahouse(talk)) {
        talk_say(talk, "INFO level %d", spec->level);
        talk_say(talk, "INFO seed %u", (unsigned)talk->seed);
    }
    for (guint i = 0; i < spec->settings->len; i++) {
        const EngineSetting *setting = &g_array_index(spec->settings, EngineSetting, i);
        talk_say(talk, "INFO %s %s", setting->name, setting->value);
    }
    talk->configured = true;
}

static Preparation prepare(Talk *talk, const Game *game)
{
    // For a moment after its move Rapfi drops commands, so ask something harmless until it hears.
    if (talk->just_moved && engine_info_is(talk->info, "Rapfi")) {
        talk_say(talk, "ABOUT");
        talk->awaited = AWAIT_READY;
        return PREPARING_UNHEARD;
    }
    const GomokuBoard *board = gomoku_board(game);
    if (talk->new_game || talk->board_size != board->size || talk->rule != rule_bits[board->rule]) {
        start_game(talk, board);
        return PREPARING;
    }
    if (!talk->configured)
        configure(talk);
    return PREPARED;
}

// One colour's stones: those of the set-up, then those played, in order.
static size_t list_stones(const Game *game, Stone stone, int points[GOMOKU_POINTS])
{
    size_t count = 0;
    for (int point = 0; point < GOMOKU_POINTS; point++) {
        if (gomoku_setup(game)->board.stones[point] == stone)
            points[count++] = point;
    }
    for (size_t ply = 0; ply < game->ply; ply++) {
        int point = gomoku_move_point(game->moves[ply]);
        if (point != POINT_NONE && gomoku_stone_at(game, point) == stone)
            points[count++] = point;
    }
    return count;
}

static void say_stone(Talk *talk, int point, bool own)
{
    talk_say(talk, "%d,%d,%d", gomoku_x(point), talk->board_size - 1 - gomoku_y(point),
             own ? 1 : 2);
}

// The protocol names no colours. Engines take the first stone for Black's and expect the last to be
// the opponent's, so that order is kept even after passes and with set-up stones.
static void say_stones(Talk *talk, const Game *game)
{
    Side own = game_side_to_move(game);
    Side other = side_other(own);
    int points[2][GOMOKU_POINTS];
    size_t counts[2] = {list_stones(game, STONE_BLACK, points[SIDE_FIRST]),
                        list_stones(game, STONE_WHITE, points[SIDE_SECOND])};
    // Where colours matter, a pass stands in for a first stone that Black does not have.
    if (gomoku_board(game)->rule == GOMOKU_RENJU && counts[SIDE_FIRST] == 0 &&
        (counts[SIDE_SECOND] > 0 || own == SIDE_SECOND))
        talk_say(talk, "-1,-1,%d", own == SIDE_FIRST ? 1 : 2);
    bool hold_one_back = counts[other] > (other == SIDE_FIRST ? 1U : 0U);
    counts[other] -= hold_one_back;
    for (size_t i = 0; i < MAX(counts[SIDE_FIRST], counts[SIDE_SECOND]); i++) {
        for (Side side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
            if (i < counts[side])
                say_stone(talk, points[side][i], side == own);
        }
    }
    if (hold_one_back)
        say_stone(talk, points[other][counts[other]], false);
    talk_say(talk, "DONE");
}

static void go(Talk *talk, const Game *game, const SearchLimits *limits)
{
    Millis turn = limits->move_time ? limits->move_time : limits->clock;
    talk_say(talk, "INFO timeout_turn %lld", (long long)(turn ? turn : ENDLESS_TURN));
    talk_say(talk, "INFO timeout_match %lld", (long long)limits->clock);
    talk_say(talk, "INFO time_left %lld",
             (long long)(limits->clock ? limits->clock : UNLIMITED_TIME_LEFT));
    if (limits->nodes || talk->limits.nodes)
        talk_say(talk, "INFO max_node %llu", (unsigned long long)limits->nodes);
    if (limits->depth || talk->limits.depth)
        talk_say(talk, "INFO max_depth %d", limits->depth ? limits->depth : UNLIMITED_DEPTH);

    bool several = limits->lines > 1 && !talk->one_line_only;
    talk_say(talk, several ? "YXBOARD" : "BOARD");
    say_stones(talk, game);
    if (several)
        talk_say(talk, "YXNBEST %d", limits->lines);
}

// Reads "7,8" or "7, 8".
static bool scan_pair(const char *text, int *x, int *y)
{
    char *end;
    *x = talk_number(text);
    g_ascii_strtoll(text, &end, 10);
    if (end == text || *end != ',')
        return false;
    const char *second = end + 1;
    *y = talk_number(second);
    g_ascii_strtoll(second, &end, 10);
    return end != second && (*end == '\0' || *end == ' ');
}

static Move read_move(const Talk *talk, const Game *game, const char *word)
{
    int size = gomoku_board(game)->size;
    int x;
    int y;
    Move move = MOVE_NONE;
    if (!scan_pair(word, &x, &y))
        move = gomoku_move_parse(word); // Lines may come as "H8".
    else if (x == -1 && y == -1)
        move = gomoku_move(GOMOKU_MOVE_PASS, 0);
    else if (gomoku_on_board(size, x, y))
        move = gomoku_stone_move(gomoku_point(x, size - 1 - y));
    return game_check(game, move) ? MOVE_NONE : move;
}

// "35", or "+M5" and "-M4" in plies.
static Score read_score(const char *text)
{
    bool negative = *text == '-';
    const char *rest = text + (negative || *text == '+');
    if (*rest == 'M') {
        int plies = MAX(talk_number(rest + 1), 1);
        return (Score){SCORE_FORCED, negative ? -plies : plies};
    }
    return g_ascii_isdigit(*rest) ? (Score){SCORE_ESTIMATE, talk_number(text)} : (Score){0};
}

// What follows "KEY ", or NULL.
static const char *after(const char *line, const char *key)
{
    size_t length = strlen(key);
    if (g_ascii_strncasecmp(line, key, length) != 0 || (line[length] && line[length] != ' '))
        return NULL;
    return line + length + strspn(line + length, " ");
}

static Heard hear_info(Talk *talk, const char *info)
{
    HeardLine *line = &talk->partial;
    const char *value;
    if (after(info, "PV DONE"))
        return talk_set_line(talk, talk->partial_index, line);
    if ((value = after(info, "PV"))) {
        g_free(line->moves);
        *line = (HeardLine){.win_rate = -1};
        talk->partial_index = talk_number(value);
    } else if ((value = after(info, "DEPTH"))) {
        line->depth = talk_number(value);
    } else if ((value = after(info, "EVAL"))) {
        line->score = read_score(value);
    } else if ((value = after(info, "WINRATE"))) {
        double rate = g_ascii_strtod(value, NULL);
        line->win_rate = rate >= 0 && rate <= 1 ? rate : -1;
    } else if ((value = after(info, "BESTLINE"))) {
        g_free(line->moves);
        line->moves = g_strdup(value);
    } else if ((value = after(info, "TOTALNODES")) || (value = after(info, "NODES"))) {
        talk->nodes = MAX(talk->nodes, g_ascii_strtoull(value, NULL, 10));
    }
    return HEARD_NOTHING;
}

// From: name="Rapfi", version="0.43", author="..."
static void read_about_field(const char *line, const char *key, char **field)
{
    const char *start = strstr(line, key);
    if (!start)
        return;
    start += strlen(key);
    g_autofree char *value = g_strndup(start, strcspn(start, "\""));
    talk_keep(field, value);
}

static Heard hear_about(Talk *talk, const char *line)
{
    read_about_field(line, "name=\"", &talk->info->name);
    read_about_field(line, "author=\"", &talk->info->author);
    if (talk->awaited != AWAIT_READY)
        return HEARD_NOTHING;
    talk->just_moved = false;
    return HEARD_READY;
}

static Heard hear_refusal(Talk *talk, const char *line)
{
    bool unknown = after(line, "UNKNOWN") || after(line, "ERROR Unknown command:");
    if (unknown && talk->awaited == AWAIT_MOVE && talk->limits.lines > 1 && !talk->one_line_only)
        return HEARD_TOO_PLAIN;
    if (unknown)
        return HEARD_NOTHING;
    talk_keep(&talk->complaint, after(line, "ERROR"));
    return HEARD_COMPLAINT;
}

static Heard hear(Talk *talk, const char *line)
{
    int x;
    int y;
    if (after(line, "MESSAGE") || after(line, "DEBUG"))
        return HEARD_NOTHING;
    if (after(line, "ERROR") || after(line, "UNKNOWN"))
        return hear_refusal(talk, line);
    if (strstr(line, "name=\""))
        return hear_about(talk, line);
    if (talk->awaited == AWAIT_GREETING)
        return after(line, "OK") ? HEARD_READY : HEARD_NOTHING;
    if (talk->awaited != AWAIT_MOVE)
        return HEARD_NOTHING;
    if (after(line, "INFO"))
        return hear_info(talk, after(line, "INFO"));
    const char *move = after(line, "SUGGEST") ? after(line, "SUGGEST") : line;
    if (!scan_pair(move, &x, &y) && !after(move, "PASS"))
        return HEARD_NOTHING;
    talk_keep(&talk->answer, move);
    talk->just_moved = true;
    return HEARD_MOVE;
}

const Protocol protocol_gomocup = {greet, prepare, go, "YXSTOP", hear, read_move};
