#include "puzzles/mine.h"

#include <stdlib.h>
#include <string.h>

#include "coach/proof.h"
#include "gomoku/gomoku.h"
#include "xiangqi/xiangqi.h"

enum {
    PROOF_NODES = 4000,
    VERIFY_NODES = 1000000,
    MOST_MOVES = 8,
    MOST_SOLUTIONS = 2,
    LEAST_ATTACKERS = 2,
    LAST_PLIES = 13,
    // No length may fill more than a third of the set, nor a theme of one length a seventh.
    LENGTH_SHARE = 3,
    THEME_SHARE = 7,
    GAMES_A_PUZZLE = 100,
    PROGRESS_STEP = 20,
};

// A side with nothing left to attack with is lost anyway, which makes a dull puzzle.
static bool is_contested(const Game *game)
{
    if (game->rules == &gomoku_rules)
        return true;
    int attackers = 0;
    for (int point = 0; point < XIANGQI_POINTS; point++) {
        Piece piece = xiangqi_position(game)->board[point];
        PieceKind kind = piece_kind(piece);
        attackers += piece_side(piece) != game_side_to_move(game) &&
                     (kind == PIECE_CHARIOT || kind == PIECE_HORSE || kind == PIECE_CANNON);
    }
    return attackers >= LEAST_ATTACKERS;
}

static bool find_win(const Game *game, Score score, WinningLine *win)
{
    bool gomoku = game->rules == &gomoku_rules;
    win->all_forcing =
        proof_find(game, (ProofLimits){gomoku ? MOST_MOVES : 5, 0, PROOF_NODES / 4}, &win->line);
    int moves = (abs(score.value) + 1) / 2;
    if (!win->all_forcing &&
        (!score_is_forced_win(score, game_side_to_move(game)) || moves > (gomoku ? 5 : 3) ||
         !proof_find(game, (ProofLimits){moves, 1, PROOF_NODES}, &win->line)))
        return false;
    win->plies = (int)win->line.length;
    // Completing five is no puzzle.
    return win->plies % 2 == 1 && (win->plies > 1 || !gomoku);
}

// Longer wins, more tempting wrong starts, quiet moves and sacrifices are all harder to see.
// Returns 0 when too many first moves win.
static int estimate_rating(const Game *game, const WinningLine *win)
{
    const Tactics *tactics = tactics_for(game->rules);
    ProofLimits limits = {(win->plies + 1) / 2, !win->all_forcing, PROOF_NODES / 4};
    int solutions = 0;
    int decoys = 0;
    for (int loose = 0; loose <= limits.loose_moves; loose++) {
        Move moves[RULES_MAX_MOVES];
        size_t count = tactics->attacks(game, loose, moves);
        for (size_t i = 0; i < count; i++) {
            Line line;
            bool wins =
                moves[i] == win->line.moves[0] || proof_find_with(game, moves[i], limits, &line);
            solutions += wins;
            decoys += !wins;
        }
    }
    if (solutions > MOST_SOLUTIONS)
        return 0;
    bool gomoku = game->rules == &gomoku_rules;
    const char *theme = tactics->theme_of(game, win)->code;
    bool surprising = strcmp(theme, "sacrifice") == 0 || strcmp(theme, "forbidden-point") == 0;
    return (gomoku ? 250 + 190 * limits.moves : 350 + 280 * limits.moves) + 20 * MIN(decoys, 12) +
           150 * surprising + 150 * limits.loose_moves - 80 * (solutions - 1);
}

// Xiangqi's history is cut to the last move, which the solver is shown.
static Game *shorten(const Game *game)
{
    Game *copy = game_copy(game);
    if (game->rules == &gomoku_rules)
        return copy;
    game_undo(copy);
    XiangqiPosition position = *xiangqi_position(copy);
    position.quiet_plies = 0;
    char fen[XIANGQI_FEN_SIZE];
    xiangqi_fen_format(&position, fen);
    game_free(copy);
    copy = game_new(game->rules, fen, NULL);
    game_play(copy, game_last_move(game));
    return copy;
}

static bool has_room(const GPtrArray *puzzles, const Puzzle *puzzle, int count)
{
    int same_length = 0;
    int same_theme = 0;
    for (guint i = 0; i < puzzles->len; i++) {
        const Puzzle *other = puzzles->pdata[i];
        if (puzzle_key(other) == puzzle_key(puzzle))
            return false;
        bool alike = other->solution.length == puzzle->solution.length;
        same_length += alike;
        same_theme += alike && other->theme == puzzle->theme;
    }
    bool easiest = puzzle->solution.length <= (puzzle->game->rules == &gomoku_rules ? 3U : 1U);
    return same_length <= count / (easiest ? 3 * LENGTH_SHARE : LENGTH_SHARE) &&
           same_theme <= count / THEME_SHARE;
}

bool mine_verify(const Puzzle *puzzle)
{
    ProofLimits limits = {((int)puzzle->solution.length + 1) / 2, 0, VERIFY_NODES};
    Line line;
    for (; limits.loose_moves <= 1; limits.loose_moves++) {
        if (proof_find_with(puzzle->game, puzzle->solution.moves[0], limits, &line))
            return line_wins(puzzle->game, &puzzle->solution);
    }
    return false;
}

// One puzzle a game, the earliest: later ones would repeat its ending.
static Puzzle *mine_game(const Game *whole, const GArray *scores, const GPtrArray *puzzles,
                         int count)
{
    g_autoptr(Game) game = game_new(whole->rules, whole->setup, NULL);
    for (size_t ply = 0; ply < whole->ply; game_play(game, whole->moves[ply++])) {
        Score score = g_array_index(scores, Score, ply);
        bool likely = ply + LAST_PLIES >= whole->ply || score.kind == SCORE_FORCED;
        if (ply == 0 || !likely || !is_contested(game))
            continue;
        g_autoptr(Game) start = shorten(game);
        WinningLine win;
        if (!find_win(start, score, &win))
            continue;
        g_autoptr(Puzzle) puzzle = puzzle_from_win(start, &win, 0);
        if (has_room(puzzles, puzzle, count))
            puzzle->rating = estimate_rating(start, &win);
        if (puzzle->rating > 0 && mine_verify(puzzle))
            return g_steal_pointer(&puzzle);
    }
    return NULL;
}

static int by_rating(gconstpointer a, gconstpointer b)
{
    return (*(Puzzle *const *)a)->rating - (*(Puzzle *const *)b)->rating;
}

GPtrArray *mine_puzzles(SelfPlay *play, uint32_t seed, int count, int *games, Error *error)
{
    g_autoptr(GPtrArray) puzzles = g_ptr_array_new_with_free_func((GDestroyNotify)puzzle_free);
    g_autoptr(GArray) scores = g_array_new(FALSE, FALSE, sizeof(Score));
    for (*games = 0; (int)puzzles->len < count; ++*games) {
        if (*games / GAMES_A_PUZZLE >= count) {
            error_set(error, "%d games gave only %u puzzles", *games, puzzles->len);
            return NULL;
        }
        g_autoptr(Game) game = selfplay_game(play, seed + (uint32_t)*games, scores, error);
        if (!game)
            return NULL;
        Puzzle *puzzle = mine_game(game, scores, puzzles, count);
        if (!puzzle)
            continue;
        g_ptr_array_add(puzzles, puzzle);
        if (puzzles->len % PROGRESS_STEP == 0)
            g_printerr("%u puzzles from %d games\n", puzzles->len, *games + 1);
    }
    g_ptr_array_sort(puzzles, by_rating);
    return g_steal_pointer(&puzzles);
}
