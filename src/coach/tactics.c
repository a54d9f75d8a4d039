#include "coach/tactics.h"

const Tactics *tactics_for(const Rules *rules)
{
    return rules == gomoku_tactics.rules ? &gomoku_tactics : &xiangqi_tactics;
}

bool tactics_can_judge(const Game *game)
{
    const Tactics *tactics = tactics_for(game->rules);
    return !tactics->can_judge || tactics->can_judge(game);
}
