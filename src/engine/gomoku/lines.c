#include "engine/gomoku/lines.h"

#include <assert.h>

#include "base/mem.h"

static View find_or_add_view(LineTable *table, int *count, Ray black, Ray white)
{
    for (int view = 0; view < *count; view++)
        if (table->rays[view][BLACK] == black && table->rays[view][WHITE] == white)
            return (View)view;
    assert(*count < VIEW_COUNT);
    table->rays[*count][BLACK] = black;
    table->rays[*count][WHITE] = white;
    return (View)(*count)++;
}

// Finds every view by adding stones to the bare ones.
static void build_views(LineTable *table)
{
    int count = 0;
    for (int length = 0; length <= REACH; length++)
        find_or_add_view(table, &count, 1U << length, 1U << length);
    for (int view = 0; view < count; view++) {
        Ray black = table->rays[view][BLACK];
        Ray white = table->rays[view][WHITE];
        for (int index = 0; index < REACH; index++) {
            if ((ray_stones(black) | ray_stones(white)) >> index & 1U)
                continue;
            for (int colour = BLACK; colour <= WHITE; colour++)
                table->after_stone[colour][index][view] =
                    find_or_add_view(table, &count, ray_with_stone(black, index, colour == BLACK),
                                     ray_with_stone(white, index, colour == WHITE));
        }
    }
    assert(count == VIEW_COUNT);
}

static void describe(LineTable *table, int behind, int ahead)
{
    Line line = line_of_views(behind, ahead);
    bool bare = behind <= REACH && ahead <= REACH;
    table->patterns[line] = bare ? PATTERN_BARE : unordered_pair_index(behind, ahead);
    for (int colour = BLACK; colour <= WHITE; colour++) {
        unsigned kind = line_shape(table, line, colour)->kind;
        if (kind >= SHAPE_OPEN_THREE)
            table->forcing[line] |= kind << (colour * FORCING_BITS);
    }
}

LineTable *line_table_new(Rule rule)
{
    LineTable *table = mem_alloc(1, sizeof *table);
    table->rule = rule;
    build_views(table);
    for (int colour = BLACK; colour <= WHITE; colour++) {
        Variant variant = variant_of(rule, colour);
        shape_table_build(&table->shapes[colour], variant);
        for (int tally = 0; tally < TALLY_COUNT; tally++)
            table->threats[colour][tally] = threat_of_tally(tally, variant == VARIANT_RENJU_BLACK);
    }
    for (int behind = 0; behind < VIEW_COUNT; behind++)
        for (int ahead = 0; ahead < VIEW_COUNT; ahead++)
            describe(table, behind, ahead);
    return table;
}
