#include "engine/xiangqi/book.h"

#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "base/rng.h"
#include "engine/xiangqi/notation.h"

enum { STEP_LETTERS = 4 };

// Each also stands for its mirror image.
static const char *const LINES[] = {
    // Central cannon against screen horses.
    "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6 h7i7 h6g6 i7i8",
    "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6 c9e7 b0c2 g7f5",
    "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 g3g4 c6c5 b0a2 a6a5 b2c2 c7b5",
    "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 b0a2 g6g5 b2c2 a9b9 a0b0 b7b3",
    "h2e2 h9g7 h0g2 i9h9 i0h0 g6g5 c3c4 b9c7 b0c2 b7b3",
    "h2e2 h9g7 h0g2 g6g5 i0h0 i9h9 h0h6 b9c7 b0c2 c6c5",
    "h2e2 b9c7 h0g2 h9g7 i0h0 i9h9 c3c4 g6g5 b0c2 c9e7",
    // Central cannon against sandwiched horses, and against the three-step tiger.
    "h2e2 b9c7 h0g2 h7f7 i0h0 h9g7 g3g4 c6c5 b0a2 g9e7",
    "h2e2 h9g7 h0g2 i9h9 c3c4 h7i7 b0c2 g6g5",
    // Same-direction and opposite-direction cannons.
    "h2e2 h7e7 h0g2 h9g7 i0h0 i9i8 b0c2 i8d8 g3g4 b9c7",
    "h2e2 h7e7 h0g2 h9g7 i0h0 g6g5 b0c2 b9c7 c3c4 b7b3",
    "h2e2 h9g7 h0g2 i9h9 i0h0 h7h3 g3g4 b7e7 c3c4 b9c7",
    // The soldier opening.
    "c3c4 b7c7 h2e2 c9e7 b0a2 h9g7 h0g2 i9h9",
    "c3c4 b7c7 c0e2 b9a7 b0c2 a9b9 a0b0 h9g7",
    "c3c4 g6g5 b0c2 h9g7 a0a1 g9e7 h0i2 b9c7",
    "c3c4 g6g5 h2g2 c9e7 h0i2 h9g7 i0h0 i9h9",
    "c3c4 c9e7 b0c2 g6g5 h2e2 h9g7 h0g2 i9h9",
    "c3c4 h9g7 g3g4 h7i7 h0g2 i9h9 i0h0 b7e7",
    // The elephant opening.
    "g0e2 h7e7 b0c2 h9g7 h0g2 i9h9 i0h0 c6c5",
    "g0e2 h7d7 h0g2 h9g7 i0h0 g6g5 c3c4 i9h9",
    "g0e2 c6c5 b2c2 c9e7 b0a2 b9c7 a0b0 a9b9",
    "g0e2 b7d7 b0a2 b9c7 a0b0 a9b9 g3g4 h9i7",
    // The horse opening.
    "b0c2 c6c5 g3g4 b9c7 h0g2 a9a8 a0a1 h9g7",
    "b0c2 c6c5 b2a2 b9c7 a0b0 a9b9 g3g4 h9g7",
    // The cross-palace and palace-corner cannons.
    "h2d2 h9g7 h0g2 i9h9 g3g4 h7i7 b0c2 c6c5",
    "h2f2 h9g7 h0g2 i9h9 g3g4 c6c5 b0a2 b9c7",
};

const char *book_line(int index)
{
    return index < (int)COUNT_OF(LINES) ? LINES[index] : NULL;
}

// The move with which `line` leaves the position that has `key`.
static Step continuation(Board *scratch, const char *line, bool mirrored, uint64_t key)
{
    notation_read_fen(scratch, START_FEN, NULL);
    for (size_t at = 0; at < strlen(line); at += STEP_LETTERS + 1) {
        char text[STEP_LETTERS + 1] = {0};
        memcpy(text, line + at, STEP_LETTERS);
        for (int i = 0; mirrored && i < STEP_LETTERS; i += 2)
            text[i] = (char)('a' + 'i' - text[i]);
        Step step = notation_read_step(scratch, text, NULL);
        if (!step || board_state(scratch)->key == key)
            return step;
        board_play(scratch, step);
    }
    return NO_STEP;
}

Step book_choose(const Board *board, uint64_t seed)
{
    Board *scratch = mem_alloc(1, sizeof *scratch);
    Step found[2 * COUNT_OF(LINES)];
    uint32_t count = 0;
    for (size_t i = 0; i < COUNT_OF(found); i++) {
        found[count] = continuation(scratch, LINES[i / 2], i % 2, board_state(board)->key);
        count += found[count] != NO_STEP;
    }
    free(scratch);
    Rng rng = rng_from_seed(seed);
    return count ? found[rng_below(&rng, count)] : NO_STEP;
}
