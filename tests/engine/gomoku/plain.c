#include "plain.h"

static int plain_point(Cell cell)
{
    return gomoku_point(cell_x(cell), cell_y(cell));
}

static Stone plain_stone(Colour colour)
{
    return colour == BLACK ? STONE_BLACK : STONE_WHITE;
}

GomokuBoard plain_copy(const Board *board)
{
    static const GomokuRule rules[RULE_COUNT] = {[RULE_FREESTYLE] = GOMOKU_FREESTYLE,
                                                 [RULE_STANDARD] = GOMOKU_STANDARD,
                                                 [RULE_RENJU] = GOMOKU_RENJU,
                                                 [RULE_CARO] = GOMOKU_CARO};
    GomokuBoard plain = {.size = board->size, .rule = rules[board->rule]};
    for (int i = 0; i < board->stone_count; i++) {
        Cell cell = board->history[i].cell;
        plain.stones[plain_point(cell)] = plain_stone(board->stones[cell]);
    }
    return plain;
}

bool plain_makes_five(GomokuBoard *plain, Colour colour, Cell cell)
{
    int line[GOMOKU_MAX_SIZE];
    plain->stones[plain_point(cell)] = plain_stone(colour);
    bool five = gomoku_board_line(plain, plain_point(cell), line) > 0;
    plain->stones[plain_point(cell)] = STONE_NONE;
    return five;
}

bool plain_forbids(const GomokuBoard *plain, Cell cell)
{
    return gomoku_board_foul(plain, plain_point(cell)) != NULL;
}

void plain_assert_line_wins(const Board *board, const Variation *line, Colour winner)
{
    GomokuBoard plain = plain_copy(board);
    Colour mover = board->to_move;
    g_assert_cmpint(line->length, >, 0);
    for (int i = 0; i < line->length; i++, mover = other_colour(mover)) {
        Cell cell = line->moves[i];
        g_assert_true(gomoku_on_board(plain.size, cell_x(cell), cell_y(cell)));
        g_assert_cmpint(plain.stones[plain_point(cell)], ==, STONE_NONE);
        g_assert_false(mover == BLACK && plain_forbids(&plain, cell));
        g_assert_cmpint(plain_makes_five(&plain, mover, cell), ==, i == line->length - 1);
        plain.stones[plain_point(cell)] = plain_stone(mover);
    }
    g_assert_cmpint(other_colour(mover), ==, winner);
}

Cell named_cell(const Board *board, const char *point)
{
    int parsed = gomoku_point_scan(&point, board->size);
    g_assert_cmpint(parsed, !=, POINT_NONE);
    return cell_at(gomoku_x(parsed), gomoku_y(parsed));
}

void place_named(Board *board, Colour colour, const char *points)
{
    g_auto(GStrv) names = g_strsplit(points, " ", -1);
    for (char **name = names; *name; name++)
        board_place(board, named_cell(board, *name), colour);
}

void play_named(Board *board, const char *points)
{
    g_auto(GStrv) names = g_strsplit(points, " ", -1);
    for (char **name = names; *name; name++)
        board_play(board, named_cell(board, *name));
}

void scatter_stones(Board *board, Rng *rng, int span, int count, int black_percent, Threat limit)
{
    int left = (int)rng_below(rng, board->size - span + 1);
    int top = (int)rng_below(rng, board->size - span + 1);
    for (int i = 0; i < count; i++) {
        int x = left + (int)rng_below(rng, span);
        Cell cell = cell_at(x, top + (int)rng_below(rng, span));
        Colour colour = (int)rng_below(rng, 100) < black_percent ? BLACK : WHITE;
        Threat threat = board->threats[colour][cell];
        if (board->stones[cell] == EMPTY && threat < limit && threat != THREAT_FOUL)
            board_place(board, cell, colour);
    }
}
