// Levels, written with the letters of LBreakout2.
#pragma once

#include <stdbool.h>

enum { LEVEL_COLUMNS = 14, LEVEL_ROWS = 18, LEVEL_CELLS = LEVEL_COLUMNS * LEVEL_ROWS };
enum { LEVEL_TEXT_SIZE = 128, LEVEL_EMPTY = '.' };

typedef struct {
    char author[LEVEL_TEXT_SIZE]; // UTF-8, as is the name.
    char name[LEVEL_TEXT_SIZE];
    char bricks[LEVEL_CELLS];
    char bonuses[LEVEL_CELLS];
} Level;

typedef enum {
    BRICK_NONE,
    BRICK_WALL,  // Never breaks.
    BRICK_STONE, // Breaks only to the energy ball.
    BRICK_CHAOS, // Likewise, and bounces at random.
    BRICK_PLAIN,
    BRICK_STRONG,
    BRICK_HEALING,
    BRICK_EXPLOSIVE,
    BRICK_GROWING,
} BrickKind;

enum { BRICK_COLOURS = 8, BRICK_GROWN_COLOURS = 6 };

typedef struct {
    BrickKind kind;
    int hits;
    int colour; // Of a plain brick.
    bool grown;
} BrickType;

// In the order of BONUS_LETTERS.
typedef enum {
    BONUS_200,
    BONUS_500,
    BONUS_1000,
    BONUS_2000,
    BONUS_5000,
    BONUS_10000,
    BONUS_GOLD_SHOWER,
    BONUS_LONGER,
    BONUS_SHORTER,
    BONUS_LIFE,
    BONUS_STICKY,
    BONUS_ENERGY,
    BONUS_EXTRA_BALL,
    BONUS_FLOOR,
    BONUS_FREEZE,
    BONUS_GUN,
    BONUS_RANDOM,
    BONUS_FAST,
    BONUS_SLOW,
    BONUS_JOKER,
    BONUS_DARKNESS,
    BONUS_CHAOS,
    BONUS_GHOST,
    BONUS_DISABLE,
    BONUS_MORE_TIME,
    BONUS_EXPLOSIVE,
    BONUS_MAGNET,
    BONUS_PENALTY_MAGNET,
    BONUS_WEAK,
    BONUS_KINDS,
    BONUS_NONE = BONUS_KINDS,
} Bonus;

#define BONUS_LETTERS "012345g+-lsmbwfp?><jdc~!&*}{W"
#define BRICK_LETTERS "defghijkabcvxyz*!#@EFGHIJK"

// An unknown letter is BRICK_NONE or BONUS_NONE.
BrickType brick_type(char letter);
Bonus bonus_from_letter(char letter);

// Whether the level goes on while one of these stands.
static inline bool brick_is_breakable(BrickKind kind)
{
    return kind >= BRICK_PLAIN;
}

void level_clear(Level *level);
// Stores any bytes as one line of UTF-8, cut to fit. What is not UTF-8 is taken for Latin-1.
void level_set_text(char field[LEVEL_TEXT_SIZE], const char *text, int length);
int level_count_bricks(const Level *level);
int level_count_breakable(const Level *level);
