// Proves short wins on the plain rules, against every defence, without an engine.
#pragma once

#include "coach/line.h"

typedef struct {
    int moves;       // Of the winner, the last included.
    int loose_moves; // How many of them may be neither a four nor a check.
    int nodes;       // The search gives up after this many positions.
} ProofLimits;

// Whether the side to move wins. `line` gets the quickest win found, against the longest defence.
// False proves nothing.
bool proof_find(const Game *game, ProofLimits limits, Line *line);
// The same, starting with the legal move `first`.
bool proof_find_with(const Game *game, Move first, ProofLimits limits, Line *line);
