#include "coach/proof.h"

#include "coach/tactics.h"

enum { FAILURE_SLOTS = 4096 };

// Only failures are remembered, so a clash of keys can lose a proof but never forge one.
typedef struct {
    uint64_t key;
    int moves;
} Failure;

typedef struct {
    const Tactics *tactics;
    Game *game;
    Result goal;
    int nodes_left;
    Failure failures[FAILURE_SLOTS];
} Prover;

static bool attack(Prover *prover, int moves, int loose, Line *line);

static bool beats_every_defence(Prover *prover, int moves, int loose, Line *line)
{
    Move defences[RULES_MAX_MOVES];
    size_t count = prover->tactics->defences(prover->game, defences);
    line->length = 0;
    for (size_t i = 0; i < count; i++) {
        Line rest = {0};
        game_play(prover->game, defences[i]);
        Result result = game_outcome(prover->game).result;
        bool won =
            result == RESULT_NONE ? attack(prover, moves, loose, &rest) : result == prover->goal;
        game_undo(prover->game);
        if (!won)
            return false;
        if (rest.length + 1 > line->length)
            *line = line_after(defences[i], &rest);
    }
    return true;
}

static bool move_wins(Prover *prover, Move move, int moves, int loose, Line *line)
{
    if (prover->nodes_left-- <= 0)
        return false;
    Line rest = {0};
    game_play(prover->game, move);
    Result result = game_outcome(prover->game).result;
    bool won = result == RESULT_NONE
                   ? moves > 1 && beats_every_defence(prover, moves - 1, loose, &rest)
                   : result == prover->goal;
    game_undo(prover->game);
    if (won)
        *line = line_after(move, &rest);
    return won;
}

// Deepens at every turn, so that each defence meets the quickest answer.
static bool attack(Prover *prover, int moves, int loose, Line *line)
{
    uint64_t key = game_position_key(prover->game) + (uint64_t)loose;
    Failure *failure = &prover->failures[key % FAILURE_SLOTS];
    int ruled_out = failure->key == key ? failure->moves : 0;
    if (ruled_out >= moves || prover->nodes_left <= 0)
        return false;

    Move tries[2][RULES_MAX_MOVES];
    size_t forcing = prover->tactics->attacks(prover->game, false, tries[0]);
    size_t others = SIZE_MAX;
    for (int depth = ruled_out + 1; depth <= moves; depth++) {
        for (size_t i = 0; i < forcing; i++) {
            if (move_wins(prover, tries[0][i], depth, loose, line))
                return true;
        }
        if (loose == 0 || depth < MIN(moves, 3))
            continue;
        if (others == SIZE_MAX)
            others = prover->tactics->attacks(prover->game, true, tries[1]);
        for (size_t i = 0; i < others; i++) {
            if (move_wins(prover, tries[1][i], depth, loose - 1, line))
                return true;
        }
    }
    *failure = (Failure){key, moves};
    return false;
}

static bool is_forcing(const Prover *prover, Move move)
{
    Move moves[RULES_MAX_MOVES];
    size_t count = prover->tactics->attacks(prover->game, false, moves);
    while (count > 0 && moves[count - 1] != move)
        count--;
    return count > 0;
}

bool proof_find_with(const Game *game, Move first, ProofLimits limits, Line *line)
{
    if (game_outcome(game).result != RESULT_NONE || !tactics_can_judge(game))
        return false;
    g_autoptr(Game) copy = game_copy(game);
    g_autofree Prover *prover = g_new0(Prover, 1);
    prover->tactics = tactics_for(game->rules);
    prover->game = copy;
    prover->goal = result_win_for(game_side_to_move(game));
    prover->nodes_left = limits.nodes;
    if (first == MOVE_NONE)
        return attack(prover, limits.moves, limits.loose_moves, line);
    int loose = limits.loose_moves - !is_forcing(prover, first);
    return loose >= 0 && move_wins(prover, first, limits.moves, loose, line);
}

bool proof_find(const Game *game, ProofLimits limits, Line *line)
{
    return proof_find_with(game, MOVE_NONE, limits, line);
}
