// Seeded games between levels of one of our engines.
#pragma once

#include "coach/opinion.h"

typedef struct {
    const Rules *rules;
    const char *program; // NULL for the engine beside this program.
    int lowest_level;
    int highest_level;
    int random_plies;                     // At the start of each game.
    EngineClient *engines[LEVEL_MAX + 1]; // By level, started when first needed.
} SelfPlay;

void selfplay_clear(SelfPlay *play);
// Level 0 is full strength.
EngineClient *selfplay_engine(SelfPlay *play, int level);
// Gomoku games take turns among the rules. `scores`, unless NULL, is set to the mover's Score for
// each ply. A game that drags on is returned unfinished.
Game *selfplay_game(SelfPlay *play, uint32_t seed, GArray *scores, Error *error);
bool selfplay_search(EngineClient *engine, const Game *game, SearchLimits limits, Opinion *opinion,
                     Error *error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SelfPlay, selfplay_clear)
