#include "positions.h"

#include <string.h>

Game *position(const char *setup, const char *moves)
{
    Game *game = history_parse(strchr(setup, '/') ? &xiangqi_rules : &gomoku_rules, setup, moves);
    g_assert_nonnull(game);
    return game;
}

Opinion opinion_with(const Game *game, const char *line, int forced)
{
    Opinion opinion = {.score = {SCORE_ESTIMATE, 0}};
    if (forced)
        opinion.score =
            (Score){SCORE_FORCED, game_side_to_move(game) == SIDE_FIRST ? forced : -forced};
    opinion.chance = chance_of_score(game->rules, opinion.score);
    g_assert_true(line_parse(game, line, &opinion.line));
    return opinion;
}
