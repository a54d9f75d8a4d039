#include "engine/xiangqi/geometry.h"

#include <pthread.h>
#include <stdlib.h>

#include "base/rng.h"

Geometry geometry;

typedef struct {
    int file, rank;
} Offset;

// In the order of their bits in a table index.
static const Offset LEGS[4] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
static const Offset EYES[4] = {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}};

static Bitboard bit_at(int file, int rank)
{
    Bitboard set = NO_POINTS;
    if (file >= 0 && file < FILES && rank >= 0 && rank < RANKS)
        set[rank >= RANKS / 2] = 1ULL << point_at(file, rank) % HALF_POINTS;
    return set;
}

static int flipped(int point)
{
    return point_at(point % FILES, RANKS - 1 - point / FILES);
}

static bool red_can_stand(Kind kind, int point)
{
    int file = point % FILES;
    int rank = point / FILES;
    bool in_palace = abs(file - 4) <= 1 && rank <= 2;
    switch (kind) {
    case SOLDIER:
        return rank >= 5 || (rank >= 3 && file % 2 == 0);
    case ADVISOR:
        return in_palace && (file + rank) % 2 == 1;
    case ELEPHANT:
        return rank <= 4 && rank % 2 == 0 && (file + rank) % 4 == 2;
    case GENERAL:
        return in_palace;
    default:
        return kind != NO_KIND;
    }
}

static void init_points(void)
{
    for (int point = 0; point < POINTS; point++) {
        int file = point % FILES;
        int rank = point / FILES;
        geometry.point[point].file = (uint8_t)file;
        geometry.point[point].rank = (uint8_t)rank;
        geometry.point[point].bit = bit_at(file, rank);
        geometry.point[point].along_rank = (uint16_t)(file << FILES);
        geometry.point[point].along_file = (uint16_t)((FILES << FILES) + (rank << RANKS));
        for (int i = 0; i < RANKS; i++) {
            geometry.point[point].rank_mask |= i == file ? NO_POINTS : bit_at(i, rank);
            geometry.point[point].file_mask |= i == rank ? NO_POINTS : bit_at(file, i);
        }
        if (red_can_stand(GENERAL, point)) {
            geometry.palace[RED] |= bit_at(file, rank);
            geometry.palace[BLACK] |= bit_at(file, RANKS - 1 - rank);
        }
    }
}

// The next piece from `start` on the line, or the line's end.
static int next_piece(int start, int direction, unsigned occupied, int length)
{
    for (int i = start + direction; i >= 0 && i < length; i += direction)
        if (occupied >> i & 1)
            return i;
    return direction < 0 ? 0 : length - 1;
}

static Reach scan_line(int start, unsigned occupied, int length)
{
    int first = next_piece(start, -1, occupied, length);
    int last = next_piece(start, 1, occupied, length);
    return (Reach){
        .near = (uint8_t)(first * RANKS + last),
        .far = (uint8_t)(next_piece(first, -1, occupied, length) * RANKS +
                         next_piece(last, 1, occupied, length)),
    };
}

static void init_lines(void)
{
    for (int file = 0; file < FILES; file++)
        for (unsigned occupied = 0; occupied < 1 << FILES; occupied++)
            geometry.reach[geometry.point[point_at(file, 0)].along_rank + occupied] =
                scan_line(file, occupied, FILES);
    for (int rank = 0; rank < RANKS; rank++)
        for (unsigned occupied = 0; occupied < 1 << RANKS; occupied++)
            geometry.reach[geometry.point[point_at(0, rank)].along_file + occupied] =
                scan_line(rank, occupied, RANKS);
    for (int span = 0; span < RANKS * RANKS; span++)
        for (int line = span / RANKS; line <= span % RANKS; line++)
            for (int i = 0; i < RANKS; i++) {
                geometry.file_span[span] |= bit_at(line, i);
                geometry.rank_span[span] |= bit_at(i, line);
            }
}

static void init_blockable(int point, unsigned blocked)
{
    int file = geometry.point[point].file;
    int rank = geometry.point[point].rank;
    Bitboard red_half = {UINT64_MAX, 0};
    Bitboard own_half = point < HALF_POINTS ? red_half : ~red_half;
    for (int i = 0; i < 4; i++) {
        if (blocked >> i & 1)
            continue;
        Offset leg = LEGS[i];
        Offset eye = EYES[i];
        geometry.horse[point][blocked] |=
            bit_at(file + 2 * leg.file + leg.rank, rank + 2 * leg.rank + leg.file) |
            bit_at(file + 2 * leg.file - leg.rank, rank + 2 * leg.rank - leg.file);
        geometry.horse_attackers[point][blocked] |= bit_at(file + 2 * eye.file, rank + eye.rank) |
                                                    bit_at(file + eye.file, rank + 2 * eye.rank);
        geometry.elephant[point][blocked] |=
            bit_at(file + 2 * eye.file, rank + 2 * eye.rank) & own_half;
    }
}

static void init_steppers(int point)
{
    int file = geometry.point[point].file;
    int rank = geometry.point[point].rank;
    Bitboard palaces = geometry.palace[RED] | geometry.palace[BLACK];
    Bitboard allowed = bits_have(palaces, point) ? palaces : NO_POINTS;
    for (int i = 0; i < 4; i++) {
        geometry.eyes_mask[point] |= bit_at(file + EYES[i].file, rank + EYES[i].rank);
        geometry.general[point] |= bit_at(file + LEGS[i].file, rank + LEGS[i].rank) & allowed;
    }
    geometry.advisor[point] = geometry.eyes_mask[point] & allowed;

    for (Colour colour = RED; colour <= BLACK; colour++) {
        Bitboard targets = bit_at(file, colour == RED ? rank + 1 : rank - 1);
        if (point_across_river(point, colour))
            targets |= bit_at(file - 1, rank) | bit_at(file + 1, rank);
        geometry.soldier[colour][point] = targets;
        while (bits_any(targets))
            geometry.soldier_attackers[colour][bits_pop(&targets)] |= geometry.point[point].bit;
    }
}

static View view_bit(int point, int other)
{
    int files = geometry.point[other].file - geometry.point[point].file;
    int ranks = geometry.point[other].rank - geometry.point[point].rank;
    View bit = abs(files * ranks) == 2 ? VIEW_HORSE_POINT : 0;
    if (ranks == 0)
        bit |= 1U << geometry.point[other].file;
    if (files == 0)
        bit |= 1U << (VIEW_FILE_SHIFT + geometry.point[other].rank);
    for (int i = 0; i < 4; i++)
        if (files == EYES[i].file && ranks == EYES[i].rank)
            bit |= 1U << (VIEW_EYES_SHIFT + i);
    return bit;
}

static void init_slots(void)
{
    int next = 0;
    for (Kind kind = NO_KIND; kind < KINDS; kind++)
        for (int point = 0; point < POINTS; point++) {
            int red = red_can_stand(kind, point) ? next++ : NO_SLOT;
            geometry.slot[piece_make(RED, kind)][point] = (uint16_t)red;
            geometry.slot[piece_make(BLACK, kind)][flipped(point)] =
                (uint16_t)(red == NO_SLOT ? NO_SLOT : red + SLOTS_PER_COLOUR);
        }

    Rng rng = rng_from_seed(1);
    for (int piece = 0; piece < PIECES; piece++)
        for (int point = 0; point < POINTS; point++) {
            int slot = geometry.slot[piece][point];
            if (slot == NO_SLOT)
                continue;
            int mirror =
                point_at(FILES - 1 - geometry.point[point].file, geometry.point[point].rank);
            geometry.slot_flipped[slot] = (uint16_t)((slot + SLOTS_PER_COLOUR) % SLOTS);
            geometry.slot_mirrored[slot] = geometry.slot[piece][mirror];
            geometry.key[piece][point] = rng_next(&rng);
        }
}

static void init_all(void)
{
    init_points();
    init_lines();
    for (int point = 0; point < POINTS; point++) {
        init_steppers(point);
        for (unsigned blocked = 0; blocked < 16; blocked++)
            init_blockable(point, blocked);
        for (int other = 0; other < POINTS; other++)
            geometry.view_bit[point][other] = view_bit(point, other);
    }
    init_slots();
}

void geometry_init(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, init_all);
}
