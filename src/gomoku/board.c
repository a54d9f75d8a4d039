#include "gomoku/board.h"

#include <ctype.h>
#include <stdio.h>

const Reason gomoku_double_three = {
    "double-three", TRANSLATABLE("Black may not make two open threes with one stone.")};
const Reason gomoku_double_four = {"double-four",
                                   TRANSLATABLE("Black may not make two fours with one stone.")};
const Reason gomoku_overline = {"overline",
                                TRANSLATABLE("Black may not make six or more in a row.")};

enum { FIVE = 5, DIRECTIONS = 4, OFF_BOARD = -1 };

// A line of the board. Its cells are counted from `origin`, in both directions.
typedef struct {
    const GomokuBoard *board;
    int origin;
    int dx, dy;
} Line;

// The first and last cell of an unbroken row.
typedef struct {
    int first, last;
} Run;

static Line line_through(const GomokuBoard *board, int point, int direction)
{
    static const int steps[DIRECTIONS][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    return (Line){board, point, steps[direction][0], steps[direction][1]};
}

static int line_point(Line line, int cell)
{
    return line.origin + cell * gomoku_point(line.dx, line.dy);
}

// A Stone, or OFF_BOARD.
static int line_stone(Line line, int cell)
{
    int x = gomoku_x(line.origin) + cell * line.dx;
    int y = gomoku_y(line.origin) + cell * line.dy;
    return gomoku_on_board(line.board->size, x, y) ? line.board->stones[gomoku_point(x, y)]
                                                   : OFF_BOARD;
}

static Run run_extend(Line line, Run run, Stone stone)
{
    while (line_stone(line, run.first - 1) == (int)stone)
        run.first--;
    while (line_stone(line, run.last + 1) == (int)stone)
        run.last++;
    return run;
}

static int run_length(Run run)
{
    return run.last - run.first + 1;
}

static bool run_wins(Line line, Run run, Stone stone)
{
    GomokuRule rule = line.board->rule;
    if (rule == GOMOKU_FREESTYLE || (rule == GOMOKU_RENJU && stone == STONE_WHITE))
        return run_length(run) >= FIVE;
    int enemy = stone == STONE_BLACK ? STONE_WHITE : STONE_BLACK;
    bool closed =
        line_stone(line, run.first - 1) == enemy && line_stone(line, run.last + 1) == enemy;
    return run_length(run) == FIVE && !(rule == GOMOKU_CARO && closed);
}

size_t gomoku_board_line(const GomokuBoard *board, int point, int line[GOMOKU_MAX_SIZE])
{
    Stone stone = board->stones[point];
    for (int direction = 0; stone != STONE_NONE && direction < DIRECTIONS; direction++) {
        Line through = line_through(board, point, direction);
        Run run = run_extend(through, (Run){0, 0}, stone);
        if (!run_wins(through, run, stone))
            continue;
        for (int cell = run.first; cell <= run.last; cell++)
            line[cell - run.first] = line_point(through, cell);
        return (size_t)run_length(run);
    }
    return 0;
}

static Run black_run(Line line)
{
    return run_extend(line, (Run){0, 0}, STONE_BLACK);
}

// The row after a black stone on `cell`, just past one end of `run`. Unchanged if `cell` is taken.
static Run run_with(Line line, Run run, int cell)
{
    if (line_stone(line, cell) != STONE_NONE)
        return run;
    Run longer = {cell < run.first ? cell : run.first, cell > run.last ? cell : run.last};
    return run_extend(line, longer, STONE_BLACK);
}

// At how many of its two ends a row can become exactly five.
static int ways_to_five(Line line, Run run)
{
    return (run_length(run_with(line, run, run.first - 1)) == FIVE) +
           (run_length(run_with(line, run, run.last + 1)) == FIVE);
}

static bool is_straight_four(Line line, Run run)
{
    return run_length(run) == FIVE - 1 && ways_to_five(line, run) == 2;
}

// One line can hold two fours, as in X.XXX.X; a straight four is only one.
static int count_fours(Line line)
{
    Run run = black_run(line);
    return is_straight_four(line, run) ? 1 : ways_to_five(line, run);
}

// The points that turn the row through the origin into a straight four.
static int straight_four_points(Line line, int points[2])
{
    Run run = black_run(line);
    if (run_length(run) >= FIVE - 1)
        return 0;
    int count = 0;
    const int ends[] = {run.first - 1, run.last + 1};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        if (is_straight_four(line, run_with(line, run, ends[i])))
            points[count++] = line_point(line, ends[i]);
    }
    return count;
}

static bool makes_five(const GomokuBoard *board, int point)
{
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (run_length(black_run(line_through(board, point, direction))) == FIVE)
            return true;
    }
    return false;
}

// A three counts only if Black could really go on to its straight four, which is again a question
// about fouls, one stone later.
static bool makes_double_three(const GomokuBoard *board, int point)
{
    int points[DIRECTIONS][2];
    int counts[DIRECTIONS];
    int candidates = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        counts[direction] =
            straight_four_points(line_through(board, point, direction), points[direction]);
        candidates += counts[direction] > 0;
    }
    if (candidates < 2)
        return false;

    GomokuBoard after = *board;
    after.stones[point] = STONE_BLACK;
    int threes = 0;
    for (int direction = 0; direction < DIRECTIONS && threes < 2; direction++) {
        bool real = false;
        for (int i = 0; i < counts[direction] && !real; i++) {
            int next = points[direction][i];
            real = !makes_five(&after, next) && !gomoku_board_foul(&after, next);
        }
        threes += real;
    }
    return threes >= 2;
}

const Reason *gomoku_board_foul(const GomokuBoard *board, int point)
{
    if (board->rule != GOMOKU_RENJU || makes_five(board, point))
        return NULL;
    int fours = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        Line line = line_through(board, point, direction);
        if (run_length(black_run(line)) > FIVE)
            return &gomoku_overline;
        fours += count_fours(line);
    }
    if (fours >= 2)
        return &gomoku_double_four;
    return makes_double_three(board, point) ? &gomoku_double_three : NULL;
}

void gomoku_point_format(int point, char text[GOMOKU_POINT_TEXT_SIZE])
{
    unsigned row = (unsigned)gomoku_y(point) % GOMOKU_MAX_SIZE + 1;
    snprintf(text, GOMOKU_POINT_TEXT_SIZE, "%c%u", 'a' + gomoku_x(point), row);
}

int gomoku_point_scan(const char **text, int size)
{
    const char *at = *text;
    int x = tolower((unsigned char)*at) - 'a';
    if (x < 0 || x >= size)
        return POINT_NONE;
    int row = 0;
    for (at++; isdigit((unsigned char)*at) && row <= size; at++)
        row = row * 10 + (*at - '0');
    if (!gomoku_on_board(size, x, row - 1))
        return POINT_NONE;
    *text = at;
    return gomoku_point(x, row - 1);
}
