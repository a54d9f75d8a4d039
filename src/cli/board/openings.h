// The positions that an engine match starts from.
#pragma once

#include "base/rng.h"
#include "cli/cli.h"
#include "tabletop/game.h"

// One Game a line: a FEN or EPD, Gomocup's offsets from the centre, or a list of moves, the last
// two played from `start`. Complains of each bad line, and returns NULL if no good one is left.
GPtrArray *openings_read(Cli *cli, const Game *start, const char *path);
// Plays quiet moves at random: near the centre, or without a capture.
void openings_add_random_moves(Game *game, int plies, Rng *rng);
