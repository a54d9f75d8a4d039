// Something concrete that the side to move achieves in a line, found by playing it on the rules.
#pragma once

#include "coach/opinion.h"
#include "xiangqi/position.h"

// The more telling come later.
typedef enum {
    FACT_NONE,
    FACT_BUILD_UP, // Its last move, after some preparation, makes an open three or more.
    FACT_BLOCK,    // Takes the point where the other side would make an open three or more.
    FACT_CHECK,
    FACT_OPEN_THREE,
    FACT_MATERIAL,
    FACT_DOUBLE_THREE,
    FACT_FOUR_THREE,
    FACT_FORCED_WIN,
    FACT_WIN_BY_FOURS,
    FACT_FORBIDDEN_POINT,
    FACT_DOUBLE_FOUR,
    FACT_OPEN_FOUR,
    FACT_FIVE,
    FACT_MATE,
    FACT_KIND_COUNT,
} FactKind;

typedef struct {
    FactKind kind;
    Line line; // From the position. Its first move is the one that is named.
    // Of FACT_MATERIAL: the pieces that each side is up at the end, by kind, and the net worth.
    uint8_t won[PIECE_KIND_COUNT];
    uint8_t given[PIECE_KIND_COUNT];
    int worth;
} Fact;

// With `as_reply`, what the last move captured counts as given.
Fact fact_find(const Game *game, const Opinion *opinion, bool as_reply);

typedef enum {
    TELL_ALLOWED,       // "This lets Black make a four-three at j9."
    TELL_MISSED,        // "Black had a win by fours, starting at k7."
    TELL_MISSED_BY_YOU, // "You had a win by fours, starting at k7."
    TELL_THREATENED,    // "Black threatens to make five at h8."
    TELLING_COUNT,
} Telling;

// A translated sentence, for the caller to free. `fact` is of `game`, and not FACT_NONE.
char *fact_tell(const Game *game, const Fact *fact, Telling telling, Notation notation);
