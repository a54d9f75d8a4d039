// Plays a proven variation out to the five, which the search stops short of.
#pragma once

#include "engine/gomoku/search.h"

// Does nothing to a variation whose score is an estimate. Leaves the searcher's board as it was.
void winning_line_complete(Searcher *searcher, Variation *variation, int score);
