// The steps of the tournament openings: who acts next, and what they may do.
#pragma once

#include "gomoku/move.h"
#include "gomoku/setup.h"

enum { GOMOKU_MAX_OFFERS = 8 };

typedef enum {
    GOMOKU_STEP_PLAY,          // The opening is over.
    GOMOKU_STEP_PLACE,         // A stone of the side to move, which need not be the seat's colour.
    GOMOKU_STEP_CHOOSE,        // Take Black or White.
    GOMOKU_STEP_CHOOSE_OR_ADD, // Take Black or White, or add two stones.
    GOMOKU_STEP_DECLARE,       // Declare 1 to GOMOKU_MAX_OFFERS.
    GOMOKU_STEP_OFFER,         // Offer a fifth stone.
    GOMOKU_STEP_SELECT,        // Play one of the offers, as a stone.
} GomokuStepKind;

typedef struct {
    GomokuStepKind kind;
    const char *guidance; // TRANSLATABLE. NULL once the opening is over.
    Seat seat;            // Who acts, until the opening is over.
    Seat black_seat;
    int reach;    // A stone goes at most this many lines from the centre. -1: anywhere.
    int declared; // The number of fifth stones to offer, once declared.
    int offer_count;
    int offers[GOMOKU_MAX_OFFERS]; // Points on offer, until one is chosen.
} GomokuStep;

// The step that follows the legal `moves`.
GomokuStep gomoku_opening_step(GomokuOpening opening, const Move *moves, size_t count);
// Why the step does not allow a move, or NULL. A point in the move must be empty and on the board.
const Reason *gomoku_opening_check(const GomokuStep *step, const GomokuBoard *board, Move move);
