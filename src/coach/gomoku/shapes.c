#include "coach/gomoku/shapes.h"

enum { FIVE = 5, REACH = FIVE - 1, DIRECTIONS = 4 };

static const int steps[DIRECTIONS][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

static int point_along(const GomokuBoard *board, int point, int direction, int distance)
{
    int x = gomoku_x(point) + distance * steps[direction][0];
    int y = gomoku_y(point) + distance * steps[direction][1];
    return gomoku_on_board(board->size, x, y) ? gomoku_point(x, y) : POINT_NONE;
}

static bool holds(const GomokuBoard *board, int point, Stone stone)
{
    return point != POINT_NONE && board->stones[point] == stone;
}

static bool is_forbidden(const GomokuBoard *board, int point, Stone stone)
{
    return stone == STONE_BLACK && gomoku_board_foul(board, point);
}

static bool makes_five(GomokuBoard *board, int point, Stone stone)
{
    int line[GOMOKU_MAX_SIZE];
    board->stones[point] = stone;
    size_t length = gomoku_board_line(board, point, line);
    board->stones[point] = STONE_NONE;
    return length > 0;
}

// The distance to the first cell, one way from `from`, that does not hold the stone.
static int end_of_row(const GomokuBoard *board, int point, int direction, int from, int way)
{
    int distance = from + way;
    while (holds(board, point_along(board, point, direction, distance), board->stones[point]))
        distance += way;
    return distance;
}

// How many ends of the row through the stone at `point` complete a five along it.
static int count_completions(GomokuBoard *board, int point, int direction, bool *open_four)
{
    int ends[2] = {end_of_row(board, point, direction, 0, -1),
                   end_of_row(board, point, direction, 0, 1)};
    int count = 0;
    for (int i = 0; i < 2; i++) {
        int gap = point_along(board, point, direction, ends[i]);
        if (!holds(board, gap, STONE_NONE))
            continue;
        int way = i == 0 ? -1 : 1;
        int length = way * (end_of_row(board, point, direction, ends[i], way) - ends[1 - i]) - 1;
        count += length >= FIVE && makes_five(board, gap, board->stones[point]);
    }
    *open_four = count == 2 && ends[1] - ends[0] == FIVE;
    return count;
}

static bool is_open_three(GomokuBoard *board, int point, int direction)
{
    Stone stone = board->stones[point];
    for (int way = -1; way <= 1; way += 2) {
        int gap = point_along(board, point, direction, end_of_row(board, point, direction, 0, way));
        if (!holds(board, gap, STONE_NONE))
            continue;
        bool open_four = false;
        board->stones[gap] = stone;
        count_completions(board, point, direction, &open_four);
        board->stones[gap] = STONE_NONE;
        if (open_four && !is_forbidden(board, gap, stone))
            return true;
    }
    return false;
}

Shape shape_at(const GomokuBoard *board, int point, Stone stone)
{
    GomokuBoard trial = *board;
    Shape shape = {.five = makes_five(&trial, point, stone)};
    if (shape.five || is_forbidden(board, point, stone))
        return shape;
    trial.stones[point] = stone;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        bool open_four = false;
        int completions = count_completions(&trial, point, direction, &open_four);
        shape.open_four |= open_four;
        shape.fours += completions;
        shape.threes += completions == 0 && is_open_three(&trial, point, direction);
    }
    return shape;
}

// Marks the five cells from `start` if they hold enough of the stone, and nothing else.
static void mark_window(const GomokuBoard *board, int start, int direction, Stone stone, int least,
                        bool marked[GOMOKU_POINTS])
{
    if (start == POINT_NONE || point_along(board, start, direction, REACH) == POINT_NONE)
        return;
    int stride = gomoku_point(steps[direction][0], steps[direction][1]);
    int counts[STONE_WHITE + 1] = {0};
    for (int i = 0; i < FIVE; i++)
        counts[board->stones[start + i * stride]]++;
    if (counts[stone] < least || counts[stone] + counts[STONE_NONE] < FIVE)
        return;
    for (int i = 0; i < FIVE; i++)
        marked[start + i * stride] = true;
}

size_t shape_candidates(const GomokuBoard *board, Stone stone, int least, int points[GOMOKU_POINTS])
{
    bool marked[GOMOKU_POINTS] = {0};
    int end = board->size * GOMOKU_MAX_SIZE;
    for (int point = 0; point < end; point++) {
        for (int direction = 0; board->stones[point] == stone && direction < DIRECTIONS;
             direction++) {
            // A window's first stone is within this many cells of its start.
            for (int back = 0; back <= FIVE - least; back++)
                mark_window(board, point_along(board, point, direction, -back), direction, stone,
                            least, marked);
        }
    }
    size_t count = 0;
    for (int point = 0; point < end; point++) {
        if (marked[point] && board->stones[point] == STONE_NONE)
            points[count++] = point;
    }
    return count;
}

size_t shape_five_points(const GomokuBoard *board, Stone stone, int points[GOMOKU_POINTS])
{
    GomokuBoard trial = *board;
    size_t candidates = shape_candidates(board, stone, FIVE - 1, points);
    size_t count = 0;
    for (size_t i = 0; i < candidates; i++) {
        if (makes_five(&trial, points[i], stone))
            points[count++] = points[i];
    }
    return count;
}
