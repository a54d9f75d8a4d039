#include "engine/xiangqi/activity.h"

#include "engine/common/cpu.h"

// What one colour attacks, by the attackers' class. Each set includes the cheaper classes.
typedef struct {
    Bitboard small, horse, cannon, all;
    Bitboard horse_moves, cannon_moves, chariot_moves; // each kind alone
} Cover;

ALWAYS_INLINE Bitboard small_attacks(const Board *board, Colour colour)
{
    Bitboard soldiers = board_pieces(board, colour, SOLDIER);
    Bitboard red_half = geometry.bit[POINTS / 2] - 1;
    Bitboard crossed = soldiers & (colour == RED ? ~red_half : red_half);
    Bitboard attacks = (colour == RED ? soldiers << FILES : soldiers >> FILES) |
                       (crossed & ~geometry.file_span[0]) >> 1 |
                       (crossed & ~geometry.file_span[(FILES - 1) * (RANKS + 1)]) << 1;
    for (Bitboard advisors = board_pieces(board, colour, ADVISOR); advisors;)
        attacks |= geometry.advisor[bits_pop(&advisors)];
    for (Bitboard elephants = board_pieces(board, colour, ELEPHANT); elephants;)
        attacks |= board_attacks(board, colour, ELEPHANT, bits_pop(&elephants));
    return attacks;
}

ALWAYS_INLINE int pieces_between(unsigned line, int a, int b)
{
    unsigned inside = (1U << int_max(a, b)) - (2U << int_min(a, b));
    return int_min(__builtin_popcount(line & inside), 3);
}

ALWAYS_INLINE uint8_t *add_aim(const Board *board, uint8_t *next, int point, int general, int first)
{
    int file = geometry.file[point];
    int rank = geometry.rank[point];
    if (file == geometry.file[general])
        *next++ = first + pieces_between(board->files[file], rank, geometry.rank[general]);
    else if (rank == geometry.rank[general])
        *next++ = first + 4 + pieces_between(board->ranks[rank + 1], file, geometry.file[general]);
    return next;
}

ALWAYS_INLINE uint8_t *add_big_pieces(const Board *board, Colour colour, uint8_t *next,
                                      Cover *cover, Bitboard unsafe)
{
    int general = board->general[colour_other(colour)];
    Bitboard open = ~(board->by_colour[colour] | unsafe);
    Bitboard empty = ~(board->by_colour[RED] | board->by_colour[BLACK]);
    Bitboard covered = 0;
    cover->cannon_moves = cover->chariot_moves = 0;
    for (Bitboard horses = board_pieces(board, colour, HORSE); horses;) {
        int point = bits_pop(&horses);
        Bitboard attacks = board_attacks(board, colour, HORSE, point);
        covered |= attacks;
        *next++ =
            ACTIVITY_HORSE + 9 * point_across_river(point, colour) + bits_count(attacks & open);
    }
    cover->horse_moves = covered;
    covered |= cover->small;
    cover->horse = covered;
    for (Bitboard cannons = board_pieces(board, colour, CANNON); cannons;) {
        int point = bits_pop(&cannons);
        View view = board_line_view(board, point);
        covered |= cannon_attacks(point, view);
        Bitboard moves = chariot_attacks(point, view) & empty;
        cover->cannon_moves |= moves;
        *next++ = ACTIVITY_CANNON + bits_count(moves) / 2;
        next = add_aim(board, next, point, general, ACTIVITY_AIM + 8);
    }
    cover->cannon = covered;
    for (Bitboard chariots = board_pieces(board, colour, CHARIOT); chariots;) {
        int point = bits_pop(&chariots);
        View view = board_line_view(board, point);
        Bitboard file = geometry.rank_span[view_file(point, view).near] & geometry.file_mask[point];
        Bitboard rank = geometry.file_span[view_rank(point, view).near] & geometry.rank_mask[point];
        cover->chariot_moves |= file | rank;
        *next++ = ACTIVITY_CHARIOT +
                  CHARIOT_REACH * int_min(bits_count(file & open), CHARIOT_REACH - 1) +
                  int_min(bits_count(rank & open), CHARIOT_REACH - 1);
        next = add_aim(board, next, point, general, ACTIVITY_AIM);
    }
    cover->all = covered | cover->chariot_moves;
    return next;
}

ALWAYS_INLINE uint8_t *add_pressure(const Board *board, Colour colour, uint8_t *next,
                                    const Cover cover[2])
{
    Colour enemy = colour_other(colour);
    const Cover *own = &cover[colour];
    Bitboard guarded = cover[enemy].all | geometry.general[board->general[enemy]];
    Bitboard victims = own->all & board->by_colour[enemy] & ~board->by_kind[GENERAL];
    while (victims) {
        int point = bits_pop(&victims);
        Bitboard bit = geometry.bit[point];
        int attacker = !(own->small & bit) + !(own->horse & bit) + !(own->cannon & bit);
        int victim = (int)piece_kind(board->at[point]) - SOLDIER;
        *next++ = ACTIVITY_THREAT + 8 * victim + 2 * attacker + !!(guarded & bit);
    }
    Bitboard flights = geometry.general[board->general[colour]];
    *next++ = ACTIVITY_PALACE + bits_count(own->all & geometry.palace[enemy]);
    *next++ =
        ACTIVITY_GENERAL + bits_count(flights & ~(board->by_colour[colour] | cover[enemy].all));

    int general = board->general[enemy];
    View view = board_view(board, general);
    Bitboard safe = ~(guarded | board->by_colour[colour]);
    *next++ = ACTIVITY_CHECKS +
              !!(own->horse_moves & safe & geometry.horse_attackers[general][view_eyes(view)]) +
              2 * !!(own->cannon_moves & safe & cannon_attacks(general, view)) +
              4 * !!(own->chariot_moves & safe & chariot_attacks(general, view));
    return next;
}

ALWAYS_INLINE void find(const Board *board, Activity activity[2])
{
    Cover cover[2];
    cover[RED].small = small_attacks(board, RED);
    cover[BLACK].small = small_attacks(board, BLACK);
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
