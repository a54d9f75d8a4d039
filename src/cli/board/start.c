#include "cli/board/start.h"

#include <stdlib.h>

#include "gomoku/gomoku.h"
#include "players/games.h"
#include "xiangqi/xiangqi.h"

enum { LARGEST_LIST = 64 << 20, LONGEST_QUOTE = 24 };

void start_options_clear(StartOptions *start)
{
    char *texts[] = {start->rule,    start->size, start->opening,  start->black, start->white,
                     start->to_move, start->fen,  start->handicap, start->moves};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
}

bool start_has_gomoku_options(const StartOptions *start)
{
    return start->rule || start->size || start->opening || start->black || start->white ||
           start->to_move;
}

bool start_is_given(const StartOptions *start)
{
    return start_has_gomoku_options(start) || start->fen || start->handicap || start->moves;
}

GArray *start_option_entries(StartOptions *start, const GOptionEntry *own)
{
    // As file names, so that the bytes arrive unconverted whatever the locale.
    const GOptionArg text = G_OPTION_ARG_FILENAME;
    const GOptionEntry shared[] = {
        {"rule", 0, 0, text, &start->rule, N_("Gomoku: freestyle, standard, renju or caro"),
         "RULE"},
        {"size", 0, 0, text, &start->size, N_("Gomoku: the board’s size, 9 to 22"), "N"},
        {"opening", 0, 0, text, &start->opening, N_("Gomoku: free, swap-first, swap2 or soosorv8"),
         "NAME"},
        {"black", 0, 0, text, &start->black, N_("Gomoku: black stones to set up"), "POINTS"},
        {"white", 0, 0, text, &start->white, N_("Gomoku: white stones to set up"), "POINTS"},
        {"to-move", 0, 0, text, &start->to_move, N_("Gomoku: black or white"), "SIDE"},
        {"fen", 0, 0, text, &start->fen, N_("Xiangqi: the position to start from"), "FEN"},
        {"handicap", 0, 0, text, &start->handicap, N_("Xiangqi: horse, two-horses or chariot"),
         "ODDS"},
        {"moves", 0, 0, text, &start->moves, N_("Moves to play first"), "MOVES"},
    };
    GArray *options = g_array_new(TRUE, TRUE, sizeof(GOptionEntry));
    for (; own && own->long_name; own++)
        g_array_append_vals(options, own, 1);
    g_array_append_vals(options, shared, G_N_ELEMENTS(shared));
    return options;
}

bool start_check(Cli *cli, const Rules *rules, const StartOptions *start)
{
    if (rules == &gomoku_rules ? start->fen || start->handicap : start_has_gomoku_options(start))
        return cli_wrong_usage(cli, "%s", _("One of the options belongs to the other game."));
    if (start->fen && start->handicap)
        return cli_wrong_usage(cli, "%s", _("Give either --fen or --handicap."));
    return true;
}

const Rules *start_parse(Cli *cli, StartOptions *start, const GOptionEntry *own, int extra_args)
{
    g_autoptr(GArray) options = start_option_entries(start, own);
    if (!cli_parse(cli, (GOptionEntry *)options->data, 1 + extra_args, 1 + extra_args))
        return NULL;
    const Rules *rules = games_find(cli->args[0]);
    if (!rules)
        cli_wrong_usage(cli, _("The game must be gomoku or xiangqi, not “%s”."), cli->args[0]);
    return rules && start_check(cli, rules, start) ? rules : NULL;
}

static bool read_gomoku_choices(Cli *cli, const StartOptions *start, GomokuSetup *setup)
{
    guint64 size = GOMOKU_DEFAULT_SIZE;
    if (start->size &&
        !g_ascii_string_to_unsigned(start->size, 10, GOMOKU_MIN_SIZE, GOMOKU_MAX_SIZE, &size, NULL))
        return cli_wrong_value(cli, "--size", start->size);
    setup->board.size = (int)size;
    if (start->rule && !gomoku_rule_parse(start->rule, &setup->board.rule))
        return cli_wrong_value(cli, "--rule", start->rule);
    if (start->opening && !gomoku_opening_parse(start->opening, &setup->opening))
        return cli_wrong_value(cli, "--opening", start->opening);
    if (start->to_move && g_ascii_strcasecmp(start->to_move, "white") == 0)
        setup->to_move = SIDE_SECOND;
    else if (start->to_move && g_ascii_strcasecmp(start->to_move, "black") != 0)
        return cli_wrong_value(cli, "--to-move", start->to_move);
    return true;
}

static char *gomoku_setup_text(Cli *cli, const StartOptions *start)
{
    GomokuSetup setup = gomoku_setup_default();
    Error error;
    if (!read_gomoku_choices(cli, start, &setup))
        return NULL;
    if ((start->black && !gomoku_setup_add_stones(&setup, STONE_BLACK, start->black, &error)) ||
        (start->white && !gomoku_setup_add_stones(&setup, STONE_WHITE, start->white, &error))) {
        cli_bad_input(cli, "%s", _(error.message));
        return NULL;
    }
    return gomoku_setup_format(&setup);
}

static char *xiangqi_setup_text(Cli *cli, const StartOptions *start)
{
    static const char *const names[XIANGQI_HANDICAP_COUNT] = {"none", "horse", "two-horses",
                                                              "chariot"};
    if (!start->handicap)
        return g_strdup(start->fen ? start->fen : "");
    for (XiangqiHandicap handicap = 0; handicap < XIANGQI_HANDICAP_COUNT; handicap++) {
        if (g_str_equal(start->handicap, names[handicap]))
            return g_strdup(xiangqi_handicap_fen(handicap));
    }
    cli_wrong_value(cli, "--handicap", start->handicap);
    return NULL;
}

// Steps over blanks, commas and move numbers such as "12." or "12...".
static const char *skip_to_move(const char *text)
{
    for (;;) {
        text += strspn(text, " \t\r\n,;");
        size_t digits = strspn(text, "0123456789");
        if (digits == 0 || text[digits] != '.' || g_ascii_isdigit(text[digits + 1]))
            return text;
        text += digits + strspn(text + digits, ".");
    }
}

// Moves may run together, as in "h8i9" or "炮二平五马8进7".
static size_t move_length(const Game *game, const char *text)
{
    size_t word = strcspn(text, " \t\r\n,;");
    const char *end = text;
    if (game->rules == &xiangqi_rules)
        end += xiangqi_move_length(text);
    else if (gomoku_point_scan(&end, GOMOKU_MAX_SIZE) == POINT_NONE)
        return word;
    return end > text ? (size_t)(end - text) : word;
}

char *start_play_moves(Game *game, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *plain = g_utf8_normalize(valid, -1, G_NORMALIZE_NFKC);
    const char *at =
        skip_to_move(g_str_has_prefix(plain, "\uFEFF") ? g_utf8_next_char(plain) : plain);
    while (*at) {
        size_t length = move_length(game, at);
        g_autofree char *word = g_strndup(at, length);
        at = skip_to_move(at + length);
        Result result;
        if (!*at && result_parse(word, &result))
            break;
        Move move;
        const Reason *refusal = game_parse_move(game, word, &move);
        if (refusal) {
            g_autofree char *quote =
                g_utf8_substring(word, 0, MIN(g_utf8_strlen(word, -1), LONGEST_QUOTE));
            return g_strdup_printf(_("Move %zu, “%s”: %s"), game->ply + 1, quote, _(refusal->text));
        }
        game_play(game, move);
    }
    return NULL;
}

GStrv start_read_lines(Cli *cli, const char *path)
{
    g_autoptr(GBytes) bytes = cli_read(cli, path, LARGEST_LIST);
    if (!bytes)
        return NULL;
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);
    bool wide = size >= 2 && (memcmp(data, "\xFF\xFE", 2) == 0 || memcmp(data, "\xFE\xFF", 2) == 0);
    g_autofree char *converted =
        wide ? g_convert(data, (gssize)size, "UTF-8", "UTF-16", NULL, &size, NULL) : NULL;
    g_autofree char *valid = converted ? g_utf8_make_valid(converted, (gssize)size)
                                       : g_utf8_make_valid(data ? data : "", (gssize)size);
    g_autofree char *plain = g_utf8_normalize(valid, -1, G_NORMALIZE_NFKC);
    const char *text = g_str_has_prefix(plain, "\uFEFF") ? g_utf8_next_char(plain) : plain;
    GStrv lines = g_strsplit_set(text, strchr(text, '\n') ? "\n" : "\r", -1);
    for (char **line = lines; *line; line++)
        g_strstrip(*line);
    return lines;
}

static char *read_moves(Cli *cli, const char *moves)
{
    if (!moves || !g_str_equal(moves, "-"))
        return g_strdup(moves ? moves : "");
    g_auto(GStrv) lines = start_read_lines(cli, moves);
    return lines ? g_strjoinv(" ", lines) : NULL;
}

Game *start_game(Cli *cli, const Rules *rules, const StartOptions *start)
{
    g_autofree char *setup =
        rules == &gomoku_rules ? gomoku_setup_text(cli, start) : xiangqi_setup_text(cli, start);
    g_autofree char *moves = setup ? read_moves(cli, start->moves) : NULL;
    if (!moves)
        return NULL;
    Error error;
    Game *game = game_new(rules, setup, &error);
    g_autofree char *problem = game ? start_play_moves(game, moves) : g_strdup(_(error.message));
    if (!problem)
        return game;
    if (start->fen)
        cli_bad_input(cli, "%.128s: %s", start->fen, problem);
    else
        cli_bad_input(cli, "%s", problem);
    game_free(game);
    return NULL;
}

static void visit_one(Cli *cli, const Rules *rules, const StartOptions *start,
                      void (*visit)(Cli *cli, Game *game, void *data), void *data)
{
    Game *game = start_game(cli, rules, start);
    if (game)
        visit(cli, game, data);
    game_free(game);
}

void start_each_game(Cli *cli, const Rules *rules, const StartOptions *start,
                     void (*visit)(Cli *cli, Game *game, void *data), void *data)
{
    if (!start->fen || !g_str_equal(start->fen, "-")) {
        visit_one(cli, rules, start, visit, data);
        return;
    }
    g_auto(GStrv) lines = start_read_lines(cli, start->fen);
    StartOptions one = *start;
    for (char **line = lines; line && *line; line++) {
        one.fen = *line;
        if (**line)
            visit_one(cli, rules, &one, visit, data);
    }
}
