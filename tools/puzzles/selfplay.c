#include "puzzles/selfplay.h"

#include <stdlib.h>

#include "base/rng.h"
#include "gomoku/gomoku.h"

enum { LONGEST_GAME = 200, CENTRE = GOMOKU_DEFAULT_SIZE / 2, OPENING_REACH = 3 };

void selfplay_clear(SelfPlay *play)
{
    for (int level = 0; level <= LEVEL_MAX; level++)
        g_clear_pointer(&play->engines[level], engine_client_free);
}

EngineClient *selfplay_engine(SelfPlay *play, int level)
{
    if (!play->engines[level]) {
        g_autoptr(EngineSpec) spec =
            play->program ? engine_spec_for_program(play->program) : engine_spec_builtin(level);
        spec->level = level;
        play->engines[level] = engine_client_new(play->rules, spec);
    }
    return play->engines[level];
}

bool selfplay_search(EngineClient *engine, const Game *game, SearchLimits limits, Opinion *opinion,
                     Error *error)
{
    EngineReport report;
    g_autoptr(GError) failure = NULL;
    if (!engine_client_search_sync(engine, game, &limits, &report, &failure))
        return error_set(error, "%s", failure->message);
    *opinion = opinion_of_report(game->rules, &report);
    return true;
}

static Move random_move(const Game *game, Rng *rng)
{
    Move moves[RULES_MAX_MOVES];
    size_t count = game_legal_moves(game, moves);
    for (;;) {
        Move move = moves[rng_below(rng, (uint32_t)count)];
        int point = gomoku_move_point(move);
        if (game->rules != &gomoku_rules ||
            (point != POINT_NONE && abs(gomoku_x(point) - CENTRE) <= OPENING_REACH &&
             abs(gomoku_y(point) - CENTRE) <= OPENING_REACH))
            return move;
    }
}

Game *selfplay_game(SelfPlay *play, uint32_t seed, GArray *scores, Error *error)
{
    static const char *const setups[] = {"rule=freestyle", "rule=renju"};
    const char *setup = play->rules == &gomoku_rules ? setups[seed % G_N_ELEMENTS(setups)] : "";
    g_autoptr(Game) game = game_new(play->rules, setup, error);
    Rng rng = rng_from_seed(seed);
    // Far more than any level here needs: its own node limit ends the search.
    const SearchLimits limits = {.move_time = 60000};
    EngineClient *players[2];
    for (int side = 0; side < 2; side++) {
        uint32_t span = (uint32_t)(play->highest_level - play->lowest_level + 1);
        players[side] = selfplay_engine(play, play->lowest_level + (int)rng_below(&rng, span));
        engine_client_new_game(players[side], seed);
    }
    if (scores)
        g_array_set_size(scores, 0);
    while (game->ply < LONGEST_GAME && game_outcome(game).result == RESULT_NONE) {
        Opinion opinion = {0};
        if (game->ply < (size_t)play->random_plies)
            opinion.line = (Line){1, {random_move(game, &rng)}};
        else if (!selfplay_search(players[game_side_to_move(game)], game, limits, &opinion, error))
            return NULL;
        game_play(game, line_first(&opinion.line));
        if (scores)
            g_array_append_val(scores, opinion.score);
    }
    return g_steal_pointer(&game);
}
