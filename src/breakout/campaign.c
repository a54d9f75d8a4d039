#include "breakout/campaign.h"

#include <string.h>

#include "base/rng.h"
#include "breakout/pictures.h"

enum { DAILY_LEVELS = 3, HALF = LEVEL_COLUMNS / 2, BONUS_PERCENT = 20, NO_BRICK = -1 };

static void draw(Level *level, const Picture *picture)
{
    level_clear(level);
    level_set_text(level->author, "Teahouse", (int)strlen("Teahouse"));
    level_set_text(level->name, picture->name, (int)strlen(picture->name));
    char *row = level->bricks + picture->top * LEVEL_COLUMNS;
    for (const char *at = picture->rows; *at; row += LEVEL_COLUMNS) {
        size_t length = strcspn(at, " ");
        for (int column = 0; column < LEVEL_COLUMNS; column++)
            row[column] =
                at[length == HALF && column >= HALF ? LEVEL_COLUMNS - 1 - column : column];
        at += length + (at[length] == ' ');
    }
}

static char pick(Rng *rng, const char *letters, int hardness)
{
    // The rarer and stranger bonuses, at the end of each list, come in as the levels go on.
    uint32_t count = strlen(letters);
    return letters[rng_below(rng, count / 2 + (count - count / 2) * hardness / 100)];
}

// `hardness` runs from 0 to 100.
static void hide_bonuses(Level *level, Rng *rng, int hardness)
{
    int last = NO_BRICK;
    for (int cell = 0; cell < LEVEL_CELLS; cell++) {
        if (!brick_is_breakable(brick_type(level->bricks[cell]).kind))
            continue;
        last = rng_below(rng, 8) == 0 || last == NO_BRICK ? cell : last;
        if (rng_below(rng, 100) >= BONUS_PERCENT)
            continue;
        int roll = (int)rng_below(rng, 100);
        if (roll < 5 + hardness / 4)
            level->bonuses[cell] = pick(rng, "->-W?c!~{fd", hardness);
        else if (roll < 70)
            level->bonuses[cell] = pick(rng, "b+pbw<*sm+bp*}gm&j", hardness);
        else
            level->bonuses[cell] = pick(rng, "0011223345", hardness);
    }
    if (last != NO_BRICK && rng_below(rng, 2) == 0)
        level->bonuses[last] = 'l';
}

LevelSet campaign_levels(void)
{
    LevelSet set = {0};
    for (int i = 0; i < picture_count; i++) {
        Level level;
        Rng rng = rng_from_seed(i);
        draw(&level, &pictures[i]);
        hide_bonuses(&level, &rng, 100 * i / (picture_count - 1));
        level_set_insert(&set, set.count, &level);
    }
    return set;
}

// Turns the colours, and swaps a few mirrored pairs of bricks for livelier ones.
static void remake(Level *level, Rng *rng)
{
    uint32_t turn = rng_below(rng, BRICK_COLOURS);
    for (int cell = 0; cell < LEVEL_CELLS; cell++) {
        BrickType type = brick_type(level->bricks[cell]);
        if (type.kind == BRICK_PLAIN)
            level->bricks[cell] = (char)('d' + (type.colour + turn) % BRICK_COLOURS);
    }
    for (int cell = 0; cell < LEVEL_CELLS; cell++) {
        char *twin = &level->bricks[cell + LEVEL_COLUMNS - 1 - 2 * (cell % LEVEL_COLUMNS)];
        if (brick_type(level->bricks[cell]).kind == BRICK_PLAIN &&
            brick_type(*twin).kind == BRICK_PLAIN && rng_below(rng, 14) == 0)
            level->bricks[cell] = *twin = "**by!"[rng_below(rng, 5)];
    }
}

LevelSet campaign_daily_levels(int date)
{
    LevelSet set = {0};
    Rng rng = rng_from_seed(date);
    int third = picture_count / DAILY_LEVELS;
    for (int i = 0; i < DAILY_LEVELS; i++) {
        Level level;
        draw(&level, &pictures[i * third + rng_below(&rng, third)]);
        remake(&level, &rng);
        hide_bonuses(&level, &rng, 50 + 25 * i);
        level_set_insert(&set, set.count, &level);
    }
    return set;
}
