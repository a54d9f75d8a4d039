#include "referee.h"

#include <glib.h>

#include "xiangqi/moves.h"
#include "xiangqi/xiangqi.h"

struct Referee {
    Game *game;
};

Referee *referee_new(const char *fen)
{
    Referee *referee = g_new(Referee, 1);
    referee->game = game_new(&xiangqi_rules, fen, NULL);
    g_assert_nonnull(referee->game);
    return referee;
}

void referee_free(Referee *referee)
{
    game_free(referee->game);
    g_free(referee);
}

void referee_play(Referee *referee, const char *move)
{
    int from = xiangqi_point(move[0] - 'a', move[1] - '0');
    int to = xiangqi_point(move[2] - 'a', move[3] - '0');
    g_assert_null(game_play(referee->game, xiangqi_move(from, to)));
}

size_t referee_move_count(const Referee *referee)
{
    Move moves[RULES_MAX_MOVES];
    return xiangqi_legal_moves(xiangqi_position(referee->game), moves);
}

bool referee_allows(const Referee *referee, int from, int to)
{
    return !xiangqi_refusal(xiangqi_position(referee->game), xiangqi_move(from, to));
}

bool referee_in_check(const Referee *referee)
{
    return xiangqi_in_check(referee->game);
}

const char *referee_result(const Referee *referee)
{
    return result_text(game_outcome(referee->game).result);
}
