#include "coach/tactics.h"

#include <string.h>

const Tactics *tactics_named(const char *name)
{
    static const Tactics *const games[] = {&gomoku_tactics, &xiangqi_tactics};
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        if (strcmp(games[i]->rules->name, name) == 0)
            return games[i];
    }
    return NULL;
}

const Tactics *tactics_for(const Rules *rules)
{
    return rules == gomoku_tactics.rules ? &gomoku_tactics : &xiangqi_tactics;
}

bool tactics_can_judge(const Game *game)
{
    const Tactics *tactics = tactics_for(game->rules);
    return !tactics->can_judge || tactics->can_judge(game);
}
