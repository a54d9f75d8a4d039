#include "engine/xiangqi/endgame.h"

#include <stddef.h>

#include "base/macros.h"

// A side's attacking pieces, one hexadecimal digit a kind.
enum { NONE = 0, P = 0x1, N = 0x10, C = 0x100, R = 0x1000 };

typedef struct {
    int attack;
    // The least that holds it.
    int defence, advisors, elephants;
} Fortress;

static const Fortress FORTRESSES[] = {
    {P, NONE, 1, 0},     {P, NONE, 0, 1},     {P, P, 0, 0},     {P, N, 0, 0},     {P, C, 0, 0},
    {2 * P, NONE, 2, 1}, {2 * P, NONE, 1, 2}, {N, NONE, 0, 1},  {N, NONE, 2, 0},  {N, N, 0, 0},
    {N, C, 0, 0},        {N, P, 1, 0},        {C, NONE, 0, 2},  {C, NONE, 2, 1},  {C, N, 0, 0},
    {C, C, 0, 0},        {N + P, NONE, 2, 2}, {N + P, N, 1, 1}, {N + P, C, 1, 1}, {C + P, N, 2, 2},
    {C + P, C, 2, 2},    {R, NONE, 2, 2},     {R, N, 0, 2},     {R, C, 0, 2},     {R, C, 2, 0},
    {R, R, 0, 0},        {R, N + C, 1, 1},    {R, 2 * C, 1, 1}, {R, 2 * N, 1, 1}, {R + P, R, 2, 2},
    {R + N, R, 2, 2},    {R + C, R, 2, 2},    {N + C, N, 2, 2}, {N + C, C, 2, 2}, {2 * C, C, 2, 2},
    {2 * N, C, 2, 2},
};

static int attackers_of(const uint8_t *count)
{
    return count[SOLDIER] * P + count[HORSE] * N + count[CANNON] * C + count[CHARIOT] * R;
}

static bool includes(int pieces, int wanted)
{
    // Bit 3 of a digit survives the subtraction only where there are enough of that kind.
    const int spare = 8 * (P + N + C + R);
    return (((pieces | spare) - wanted) & spare) == spare;
}

bool endgame_is_drawn(const Board *board, Colour ahead)
{
    const uint8_t *strong = &board->count[piece_make(ahead, NO_KIND)];
    const uint8_t *weak = &board->count[piece_make(colour_other(ahead), NO_KIND)];
    if (board_big_count(board, ahead) + strong[SOLDIER] > 2)
        return false;
    int attack = attackers_of(strong);
    // A lone cannon mates only with an advisor for a screen.
    if (attack == NONE || (attack == C && !strong[ADVISOR]))
        return true;
    for (size_t i = 0; i < COUNT_OF(FORTRESSES); i++) {
        const Fortress *fortress = &FORTRESSES[i];
        if (fortress->attack == attack && includes(attackers_of(weak), fortress->defence) &&
            weak[ADVISOR] >= fortress->advisors && weak[ELEPHANT] >= fortress->elephants)
            return true;
    }
    return false;
}
