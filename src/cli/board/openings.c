#include "cli/board/openings.h"

#include <stdlib.h>

#include "cli/board/start.h"
#include "gomoku/gomoku.h"
#include "xiangqi/xiangqi.h"

enum { RANDOM_STONE_REACH = 3 };

static bool take_offset(const char **text, gint64 *offset)
{
    char *end;
    *offset = g_ascii_strtoll(*text, &end, 10);
    bool found = end != *text && *offset >= -GOMOKU_MAX_SIZE && *offset <= GOMOKU_MAX_SIZE;
    *text = end + strspn(end, ", \t");
    return found;
}

// "0,0, 1,-1": columns to the right and rows down.
static char *play_offsets(Game *game, const char *text)
{
    int size = gomoku_board(game)->size;
    while (*text) {
        gint64 right;
        gint64 down;
        if (!take_offset(&text, &right) || !take_offset(&text, &down))
            return g_strdup_printf(_("Move %zu is not a pair of offsets."), game->ply + 1);
        int x = size / 2 + (int)right;
        int y = size - 1 - (size / 2 + (int)down);
        if (!gomoku_on_board(size, x, y) || game_play(game, gomoku_stone_move(gomoku_point(x, y))))
            return g_strdup_printf(_("Move %zu is off the board or illegal."), game->ply + 1);
    }
    return NULL;
}

// EPD's operations, such as "bm h2e2;", stand where a FEN has its counters.
static Game *game_from_fen(const char *line, Error *error)
{
    g_auto(GStrv) fields = g_strsplit(line, " ", 3);
    g_autofree char *bare = g_strjoin(" ", fields[0], fields[1], NULL);
    return game_new(&xiangqi_rules, strchr(line, ';') ? bare : line, error);
}

static Game *read_opening(const Game *start, const char *line, char **problem)
{
    Error error;
    bool fen = start->rules == &xiangqi_rules && strchr(line, '/');
    bool offsets = start->rules == &gomoku_rules && line[strspn(line, "0123456789+-, \t")] == '\0';
    Game *game = fen ? game_from_fen(line, &error) : game_copy(start);
    if (!game)
        *problem = g_strdup(_(error.message));
    else if (!fen)
        *problem = offsets ? play_offsets(game, line) : start_play_moves(game, line);
    if (!*problem && game_outcome(game).result != RESULT_NONE)
        *problem = g_strdup(_("The game is over."));
    if (*problem)
        g_clear_pointer(&game, game_free);
    return game;
}

static void free_game(void *game)
{
    game_free(game);
}

GPtrArray *openings_read(Cli *cli, const Game *start, const char *path)
{
    g_auto(GStrv) lines = start_read_lines(cli, path);
    if (!lines)
        return NULL;
    g_autoptr(GPtrArray) games = g_ptr_array_new_with_free_func(free_game);
    for (size_t i = 0; lines[i]; i++) {
        if (!*lines[i] || *lines[i] == '#')
            continue;
        g_autofree char *problem = NULL;
        Game *game = read_opening(start, lines[i], &problem);
        if (game)
            g_ptr_array_add(games, game);
        else
            cli_bad_input(cli, "%s:%zu: %s", path, i + 1, problem);
    }
    if (games->len > 0)
        return g_steal_pointer(&games);
    cli_bad_input(cli, _("%s: The file holds no opening."), path);
    return NULL;
}

static bool is_quiet(Game *game, Move move)
{
    if (game->rules == &gomoku_rules) {
        int point = gomoku_move_point(move);
        int centre = gomoku_board(game)->size / 2;
        if (point == POINT_NONE || abs(gomoku_x(point) - centre) > RANDOM_STONE_REACH ||
            abs(gomoku_y(point) - centre) > RANDOM_STONE_REACH)
            return false;
    } else if (xiangqi_position(game)->board[xiangqi_move_to(move)] != PIECE_NONE) {
        return false;
    }
    game_play(game, move);
    bool goes_on = game_outcome(game).result == RESULT_NONE;
    game_undo(game);
    return goes_on;
}

void openings_add_random_moves(Game *game, int plies, Rng *rng)
{
    for (int ply = 0; ply < plies; ply++) {
        Move moves[RULES_MAX_MOVES];
        size_t count = game_legal_moves(game, moves);
        uint32_t quiet = 0;
        for (size_t i = 0; i < count; i++) {
            if (is_quiet(game, moves[i]))
                moves[quiet++] = moves[i];
        }
        if (quiet == 0)
            return;
        game_play(game, moves[rng_below(rng, quiet)]);
    }
}
