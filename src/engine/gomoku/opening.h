// Openings that favour neither side, for Swap2 and for self-play.
#pragma once

#include "engine/gomoku/engine.h"

// Adds up to `count` random stones around `centre`, at most `spread` points off, in turn. None
// makes a threat or a foul. Returns how many it could place.
int opening_scatter(Board *board, Rng *rng, Cell centre, int spread, int count);

// Adds `count` stones to the engine's board: the most even of a number of random tries.
void opening_add_balanced(Engine *engine, Board *board, const Request *request, int count);
