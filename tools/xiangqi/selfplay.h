#pragma once

#include "base/rng.h"
#include "engine/xiangqi/engine.h"
#include "xiangqi/record.h"

// Plays one game at about `nodes` a move. It depends only on the net, `nodes` and `rng`.
void selfplay_game(Engine *engine, int64_t nodes, Rng *rng, Record *record);
