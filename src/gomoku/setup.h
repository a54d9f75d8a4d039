// How a game of Gomoku starts, and its text form:
// "size=15 rule=renju opening=swap2" or "size=15 rule=freestyle black=h8,i9 white=h7 turn=white".
#pragma once

#include "gomoku/board.h"

typedef enum {
    GOMOKU_OPENING_FREE,
    GOMOKU_OPENING_SWAP_FIRST,
    GOMOKU_OPENING_SWAP2,
    GOMOKU_OPENING_SOOSORV8,
    GOMOKU_OPENING_COUNT,
} GomokuOpening;

typedef struct {
    GomokuBoard board;     // Size, rule and set-up stones.
    GomokuOpening opening; // Any but the free opening needs an empty board and Black to move.
    Side to_move;
} GomokuSetup;

// An empty 15×15 freestyle board.
GomokuSetup gomoku_setup_default(void);
// Keys come in any order, and each may be left out.
bool gomoku_setup_parse(const char *text, GomokuSetup *setup, Error *error);
// Equal set-ups give equal text. The caller frees it.
char *gomoku_setup_format(const GomokuSetup *setup);
// Adds a list of points such as "h8 i9", "h8,i9" or "h8i9".
bool gomoku_setup_add_stones(GomokuSetup *setup, Stone stone, const char *points, Error *error);

// "freestyle", "standard", "renju", "caro".
const char *gomoku_rule_name(GomokuRule rule);
bool gomoku_rule_parse(const char *name, GomokuRule *rule);
// "free", "swap-first", "swap2", "soosorv8".
const char *gomoku_opening_name(GomokuOpening opening);
bool gomoku_opening_parse(const char *name, GomokuOpening *opening);
