#include "engine/xiangqi/activity.h"

#include "engine/common/cpu.h"

// What one colour attacks, by the attackers' class. Each set includes the cheaper classes.
typedef struct {
    Bitboard small, horse, cannon, all;
    Bitboard horse_moves, cannon_moves, chariot_moves; // each kind alone
} Cover;

ALWAYS_INLINE int pieces_between(unsigned line, int a, int b)
{
    unsigned inside = (1U << int_max(a, b)) - (2U << int_min(a, b));
    return int_min(__builtin_popcount(line & inside), 3);
}

ALWAYS_INLINE uint8_t *add_aim(const Board *board, uint8_t *next, int point, int general, int first)
{
    int file = geometry.point[point].file;
    int rank = geometry.point[point].rank;
    if (file == geometry.point[general].file)
        *next++ = first + pieces_between(board->files[file], rank, geometry.point[general].rank);
    else if (rank == geometry.point[general].rank)
        *next++ =
            first + 4 + pieces_between(board->ranks[rank + 1], file, geometry.point[general].file);
    return next;
}

ALWAYS_INLINE uint8_t *add_big_pieces(const Board *restrict board, Colour colour,
                                      uint8_t *restrict next, Cover *cover, Bitboard unsafe)
{
    int general = board_general(board, colour_other(colour));
    Bitboard open = ~(board->by_colour[colour] | unsafe);
    Bitboard empty = ~(board->by_colour[RED] | board->by_colour[BLACK]);
    const uint8_t *army = board->army[colour];
    Bitboard jumps = NO_POINTS;
    cover->horse_moves = cover->cannon_moves = cover->chariot_moves = NO_POINTS;
#pragma GCC unroll 2
    for (int i = 0; i < 2; i++) {
        int horse = army[FIRST_OF_KIND[HORSE] + i];
        if (horse != NOWHERE) {
            Bitboard attacks = board_attacks(board, colour, HORSE, horse);
            cover->horse_moves |= attacks;
            *next++ =
                ACTIVITY_HORSE + 9 * point_across_river(horse, colour) + bits_count(attacks & open);
        }
        int cannon = army[FIRST_OF_KIND[CANNON] + i];
        if (cannon != NOWHERE) {
            Sight sight = board_sight(board, cannon);
            Bitboard moves = chariot_attacks(cannon, sight) & empty;
            jumps |= cannon_attacks(cannon, sight);
            cover->cannon_moves |= moves;
            *next++ = ACTIVITY_CANNON + bits_count(moves) / 2U;
            next = add_aim(board, next, cannon, general, ACTIVITY_AIM + 8);
        }
        int chariot = army[FIRST_OF_KIND[CHARIOT] + i];
        if (chariot != NOWHERE) {
            Sight sight = board_sight(board, chariot);
            Bitboard file = geometry.rank_span[sight.file.near] & geometry.point[chariot].file_mask;
            Bitboard rank = geometry.file_span[sight.rank.near] & geometry.point[chariot].rank_mask;
            cover->chariot_moves |= file | rank;
            *next++ = ACTIVITY_CHARIOT +
                      CHARIOT_REACH * int_min(bits_count(file & open), CHARIOT_REACH - 1) +
                      int_min(bits_count(rank & open), CHARIOT_REACH - 1);
            next = add_aim(board, next, chariot, general, ACTIVITY_AIM);
        }
    }
    cover->horse = cover->small | cover->horse_moves;
    cover->cannon = cover->horse | jumps;
    cover->all = cover->cannon | cover->chariot_moves;
    return next;
}

ALWAYS_INLINE uint8_t *add_threats(const Board *board, uint8_t *next, const Cover *own,
                                   Bitboard victims, Bitboard guarded)
{
#pragma GCC unroll 2
    for (int half = 0; half < 2; half++)
        for (uint64_t left = victims[half]; left; left &= left - 1) {
            int bit = __builtin_ctzll(left);
            int victim = (int)piece_kind(board->at[half * HALF_POINTS + bit]) - SOLDIER;
            uint64_t cheaper = (own->small[half] >> bit & 1) + (own->horse[half] >> bit & 1) +
                               (own->cannon[half] >> bit & 1);
            *next++ = ACTIVITY_THREAT + 8 * victim + 2 * (3 - cheaper) + (guarded[half] >> bit & 1);
        }
    return next;
}

ALWAYS_INLINE uint8_t *add_pressure(const Board *restrict board, Colour colour,
                                    uint8_t *restrict next, const Cover cover[2])
{
    Colour enemy = colour_other(colour);
    const Cover *own = &cover[colour];
    int general = board_general(board, enemy);
    Bitboard guarded = cover[enemy].all | geometry.general[general];
    next = add_threats(board, next, own,
                       own->all & board->by_colour[enemy] & ~board->by_kind[GENERAL], guarded);

    Bitboard flights = geometry.general[board_general(board, colour)] &
                       ~(board->by_colour[colour] | cover[enemy].all);
    *next++ = ACTIVITY_PALACE + __builtin_popcountll((own->all & geometry.palace[enemy])[enemy]);
    *next++ = ACTIVITY_GENERAL + __builtin_popcountll(flights[colour]);

    Sight sight = board_sight(board, general);
    Bitboard safe = ~(guarded | board->by_colour[colour]);
    Bitboard horse_checks = geometry.horse_attackers[general][board_eyes(board, general)];
    *next++ = ACTIVITY_CHECKS + bits_any(own->horse_moves & safe & horse_checks) +
              2 * bits_any(own->cannon_moves & safe & cannon_attacks(general, sight)) +
              4 * bits_any(own->chariot_moves & safe & chariot_attacks(general, sight));
    return next;
}

ALWAYS_INLINE void find(const Board *board, Activity activity[2])
{
    Cover cover[2];
    cover[RED].small = board_small_attacks(board, RED);
    cover[BLACK].small = board_small_attacks(board, BLACK);
    uint8_t *red = activity[RED].features;
    uint8_t *black = activity[BLACK].features;
    red = add_big_pieces(board, RED, red, &cover[RED], cover[BLACK].small);
    black = add_big_pieces(board, BLACK, black, &cover[BLACK], cover[RED].small);
    red = add_pressure(board, RED, red, cover);
    black = add_pressure(board, BLACK, black, cover);
    activity[RED].count = (uint8_t)(red - activity[RED].features);
    activity[BLACK].count = (uint8_t)(black - activity[BLACK].features);
}

void activity_find(const Board *board, Activity activity[2])
{
    find(board, activity);
}

#if CPU_X86
// The same code, compiled for processors that count bits in one instruction.
CPU_AVX2 void activity_find_avx2(const Board *board, Activity activity[2])
{
    find(board, activity);
}
#endif
