// The replay of one fact.
#include "gomoku/gomoku.h"
#include "puzzles/audit.h"
#include "xiangqi/xiangqi.h"

enum { FIVE = 5 };

static bool wins_at(GomokuBoard board, int x, int y, Stone stone)
{
    int line[GOMOKU_MAX_SIZE];
    if (!gomoku_on_board(board.size, x, y) || board.stones[gomoku_point(x, y)] != STONE_NONE)
        return false;
    board.stones[gomoku_point(x, y)] = stone;
    return gomoku_board_line(&board, gomoku_point(x, y), line) > 0;
}

static int count_wins(const GomokuBoard *board, Stone stone, int *last)
{
    int count = 0;
    for (int point = 0; point < GOMOKU_POINTS; point++) {
        if (wins_at(*board, gomoku_x(point), gomoku_y(point), stone)) {
            count++;
            *last = point;
        }
    }
    return count;
}

// Whether the stone at `point` is in a row of four, once `missing` (0 or 1) stones are added, with
// a winning point at each end.
static bool in_open_row(const GomokuBoard *board, int point, int dx, int dy, int missing)
{
    Stone stone = board->stones[point];
    for (int back = 1; back < FIVE; back++) {
        int x = gomoku_x(point) - back * dx;
        int y = gomoku_y(point) - back * dy;
        if (!gomoku_on_board(board->size, x, y) ||
            !gomoku_on_board(board->size, x + FIVE * dx, y + FIVE * dy))
            continue;
        GomokuBoard filled = *board;
        int held = 0;
        int added = 0;
        for (int i = 1; i < FIVE; i++) {
            int cell = gomoku_point(x + i * dx, y + i * dy);
            held += board->stones[cell] == stone;
            added += board->stones[cell] == STONE_NONE &&
                     (stone == STONE_WHITE || !gomoku_board_foul(board, cell));
            filled.stones[cell] = stone;
        }
        if (added == missing && held + added == FIVE - 1 && wins_at(filled, x, y, stone) &&
            wins_at(filled, x + FIVE * dx, y + FIVE * dy, stone))
            return true;
    }
    return false;
}

static int count_open_rows(const GomokuBoard *board, int point, int missing)
{
    return in_open_row(board, point, 1, 0, missing) + in_open_row(board, point, 0, 1, missing) +
           in_open_row(board, point, 1, 1, missing) + in_open_row(board, point, 1, -1, missing);
}

static bool makes_shape(const Game *game, int point, FactKind kind)
{
    Side side = game_side_to_move(game);
    Stone stone = stone_of_side(kind == FACT_BLOCK ? side_other(side) : side);
    GomokuBoard board = *gomoku_board(game);
    bool five = wins_at(board, gomoku_x(point), gomoku_y(point), stone);
    if (stone == STONE_BLACK && gomoku_board_foul(&board, point))
        return false;
    int last;
    int fours = -count_wins(&board, stone, &last);
    board.stones[point] = stone;
    fours += count_wins(&board, stone, &last);
    int threes = count_open_rows(&board, point, 1);
    switch (kind) {
    case FACT_FIVE:
        return five;
    case FACT_OPEN_FOUR:
        return count_open_rows(&board, point, 0) > 0;
    case FACT_DOUBLE_FOUR:
        return fours > 1;
    case FACT_FOUR_THREE:
        return fours > 0 && threes > 0;
    case FACT_DOUBLE_THREE:
        return threes > 1;
    case FACT_OPEN_THREE:
        return threes > 0;
    default:
        return five || fours > 1 || threes > 0;
    }
}

static const char *audit_fours(const Game *game, const Fact *fact)
{
    Side side = game_side_to_move(game);
    g_autoptr(Game) there = game_copy(game);
    bool trapped = false;
    for (size_t i = 0; i < fact->line.length; i++) {
        if (i % 2 == 1) {
            const GomokuBoard *board = gomoku_board(there);
            int block = POINT_NONE;
            if (count_wins(board, stone_of_side(side_other(side)), &block) > 0)
                return "the defender could make five";
            int threats = count_wins(board, stone_of_side(side), &block);
            if (threats == 0)
                return "a move is not a four";
            trapped = threats == 1 && side == SIDE_SECOND && gomoku_foul_at(there, block);
            if (threats == 1 && !trapped && gomoku_move_point(fact->line.moves[i]) != block)
                return "the defender fails to block";
        }
        game_play(there, fact->line.moves[i]);
    }
    return fact->kind == FACT_FORBIDDEN_POINT && !trapped ? "the block is not forbidden" : NULL;
}

static const char *audit_material(const Game *game, const Game *end, const Fact *fact,
                                  bool as_reply)
{
    g_autoptr(Game) start = game_copy(game);
    if (as_reply)
        game_undo(start);
    int lead[PIECE_KIND_COUNT] = {0};
    for (int point = 0; point < XIANGQI_POINTS; point++) {
        Piece was = xiangqi_position(start)->board[point];
        Piece is = xiangqi_position(end)->board[point];
        lead[piece_kind(was)] -= piece_side(was) == game_side_to_move(game) ? 1 : -1;
        lead[piece_kind(is)] += piece_side(is) == game_side_to_move(game) ? 1 : -1;
    }
    for (int kind = PIECE_GENERAL; kind < PIECE_KIND_COUNT; kind++) {
        if (lead[kind] != fact->won[kind] - fact->given[kind])
            return "other pieces change hands";
    }
    return NULL;
}

const char *audit_fact(const Game *game, const Fact *fact, bool as_reply)
{
    g_autoptr(Game) end = line_play(game, &fact->line);
    if (!end || fact->line.length == 0)
        return "the line is illegal";
    bool won = game_outcome(end).result == result_win_for(game_side_to_move(game));
    size_t key = fact->kind == FACT_BUILD_UP ? fact->line.length - 1 : 0;
    Move moves[RULES_MAX_MOVES];
    switch (fact->kind) {
    case FACT_MATE:
        return won && game_legal_moves(end, moves) == 0 ? NULL : "the line ends in no mate";
    case FACT_MATERIAL:
        return audit_material(game, end, fact, as_reply);
    case FACT_CHECK:
        return fact->line.length == 1 && xiangqi_in_check(end) ? NULL : "there is no check";
    case FACT_FORCED_WIN:
        return won ? NULL : "the line does not win";
    case FACT_WIN_BY_FOURS:
    case FACT_FORBIDDEN_POINT:
        return won ? audit_fours(game, fact) : "the line does not win";
    default:
        while (end->ply > game->ply + key)
            game_undo(end);
        return game_side_to_move(end) == game_side_to_move(game) &&
                       makes_shape(end, gomoku_move_point(fact->line.moves[key]), fact->kind)
                   ? NULL
                   : "the stone makes no such shape";
    }
}
