#include "engine/gomoku/shape.h"

#include <string.h>

enum { MASK_BITS = 2 * REACH, FIVE = 5 };

typedef struct {
    Ray behind;
    Ray ahead;
} RayPair;

typedef struct {
    ShapeTable *table;
    Variant variant;
    bool known[RAY_COUNT][RAY_COUNT];
} Builder;

Variant variant_of(Rule rule, Colour colour)
{
    switch (rule) {
    case RULE_STANDARD:
        return VARIANT_STANDARD;
    case RULE_RENJU:
        return colour == BLACK ? VARIANT_RENJU_BLACK : VARIANT_RENJU_WHITE;
    case RULE_CARO:
        return VARIANT_CARO;
    default:
        return VARIANT_FREESTYLE;
    }
}

Ray ray_with_stone(Ray ray, int index, bool own)
{
    if (index >= ray_length(ray))
        return ray;
    unsigned bit = 1U << index;
    return (Ray)(own ? ray | bit : (ray & (bit - 1)) | bit | RAY_ENDS_AT_ENEMY);
}

static bool is_empty(RayPair pair, int bit)
{
    Ray ray = bit < REACH ? pair.behind : pair.ahead;
    int index = bit % REACH;
    return index < ray_length(ray) && !(ray_stones(ray) >> index & 1U);
}

static RayPair with_stone(RayPair pair, int bit, bool own)
{
    Ray *ray = bit < REACH ? &pair.behind : &pair.ahead;
    *ray = ray_with_stone(*ray, bit % REACH, own);
    return pair;
}

static int run_length(Ray ray)
{
    return __builtin_ctz(~ray_stones(ray));
}

static bool run_meets_enemy(Ray ray)
{
    return (ray & RAY_ENDS_AT_ENEMY) && run_length(ray) == ray_length(ray);
}

// The kind of an unbroken row of five or more.
static ShapeKind kind_of_row(Variant variant, RayPair pair, int length)
{
    if (variant == VARIANT_FREESTYLE || variant == VARIANT_RENJU_WHITE)
        return SHAPE_FIVE;
    if (length > FIVE)
        return variant == VARIANT_RENJU_BLACK ? SHAPE_FOUL : SHAPE_DEAD;
    bool shut_in = run_meets_enemy(pair.behind) && run_meets_enemy(pair.ahead);
    return variant == VARIANT_CARO && shut_in ? SHAPE_DEAD : SHAPE_FIVE;
}

static const Shape *shape_of(Builder *builder, RayPair pair);

// The points where an enemy stone leaves less than `kind`.
static uint16_t points_that_lower(Builder *builder, RayPair pair, ShapeKind kind)
{
    uint16_t points = 0;
    for (int bit = 0; bit < MASK_BITS; bit++)
        if (is_empty(pair, bit) && shape_of(builder, with_stone(pair, bit, false))->kind < kind)
            points |= 1U << bit;
    return points;
}

static ShapeKind kind_of_four(Builder *builder, RayPair pair, uint16_t five_points)
{
    if (points_that_lower(builder, pair, SHAPE_FOUR))
        return SHAPE_FOUR;
    // Two ways to five are a single four only when they are the ends of a row of four.
    bool straight = run_length(pair.behind) + 1 + run_length(pair.ahead) == FIVE - 1;
    bool two_fours = __builtin_popcount(five_points) > 1 && !straight;
    return builder->variant == VARIANT_RENJU_BLACK && two_fours ? SHAPE_FOUL : SHAPE_OPEN_FOUR;
}

static Shape shape_short_of_five(Builder *builder, RayPair pair)
{
    Shape shape = {0};
    int best = SHAPE_TWO;
    for (int bit = 0; bit < MASK_BITS; bit++) {
        if (!is_empty(pair, bit))
            continue;
        int next = shape_of(builder, with_stone(pair, bit, true))->kind;
        if (next == SHAPE_FOUL || next < best)
            continue;
        shape.upgrades = (next > best ? 0 : shape.upgrades) | 1U << bit;
        best = next;
    }
    if (best == SHAPE_FIVE)
        shape.kind = kind_of_four(builder, pair, shape.upgrades);
    else if (shape.upgrades)
        shape.kind = best - 2;
    return shape;
}

static const Shape *shape_of(Builder *builder, RayPair pair)
{
    Shape *shape = &builder->table->shapes[pair.behind][pair.ahead];
    if (builder->known[pair.behind][pair.ahead])
        return shape;
    builder->known[pair.behind][pair.ahead] = true;

    int length = run_length(pair.behind) + 1 + run_length(pair.ahead);
    if (length >= FIVE)
        *shape = (Shape){.kind = kind_of_row(builder->variant, pair, length)};
    else
        *shape = shape_short_of_five(builder, pair);
    if (shape->kind >= SHAPE_FOUR && shape->kind != SHAPE_FOUL)
        shape->defences = points_that_lower(builder, pair, shape->kind);
    int ways = min_int(__builtin_popcount(shape->upgrades) - 1, SHAPE_MAX_WAYS);
    shape->grade = shape->kind * (SHAPE_MAX_WAYS + 1) + max_int(ways, 0);
    return shape;
}

void shape_table_build(ShapeTable *table, Variant variant)
{
    memset(table, 0, sizeof *table);
    Builder builder = {.table = table, .variant = variant};
    for (int behind = 0; behind < RAY_COUNT; behind++)
        for (int ahead = 0; ahead < RAY_COUNT; ahead++)
            if (behind % RAY_CODES && ahead % RAY_CODES)
                shape_of(&builder, (RayPair){behind, ahead});
}
