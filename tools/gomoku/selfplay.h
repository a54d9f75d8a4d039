// Games of the engine against itself, as the trainer reads them.
#pragma once

#include "base/buffer.h"
#include "engine/gomoku/engine.h"

#define SELFPLAY_KIND "gomoku-1"

// Longer games are nearly all draws, which would swamp the rest.
enum { MAX_GAME_STONES = 140 };

typedef struct {
    Cell played;
    Cell best;     // NO_CELL in the random opening
    int16_t score; // of `best`, for the mover
} Turn;

// A shard holds these back to back, each cut off after its last turn.
typedef struct {
    uint8_t rule;
    uint8_t size;
    uint16_t turn_count;
    Turn turns[MAX_GAME_STONES];
} PlayedGame;

// Sets up a random opening that a search of `nodes` finds within `margin` of even.
Board *selfplay_opening(Engine *engine, Rule rule, int size, int64_t nodes, int margin, Rng *rng);
void selfplay_game(Engine *engine, Rule rule, int size, int64_t nodes, Rng *rng, PlayedGame *game);

void played_game_write(const PlayedGame *game, Buffer *shard);
// Moves *bytes past the game. False if it is cut short or puts a stone where none can go.
bool played_game_read(const char **bytes, const char *end, PlayedGame *game);
