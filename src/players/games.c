#include "players/games.h"

#include <string.h>

#include "gomoku/gomoku.h"
#include "xiangqi/xiangqi.h"

const Rules *games_find(const char *name)
{
    static const Rules *const games[] = {&gomoku_rules, &xiangqi_rules};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        if (strcmp(name, games[i]->name) == 0)
            return games[i];
    }
    return NULL;
}
