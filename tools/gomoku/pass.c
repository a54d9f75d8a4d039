#include "gomoku/pass.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "engine/gomoku/aligned.h"

// The loops are written for the compiler to vectorise without reordering any sum.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define VECTORISED __attribute__((target_clones("avx2", "default"), flatten))
#else
#define VECTORISED
#endif

enum { NO_ROW = UINT16_MAX };

// A pattern's embedding is assembled once a pass, and its gradient shared out once.
typedef struct {
    float lanes[NET_LANES];
    float gradient[NET_LANES];
} Row;

// An empty point that sees a stone.
typedef struct {
    int row_count;
    uint16_t rows[DIRECTIONS];
    float logit_slope;
} Point;

// Lanes are in the board's order, Black's first, except where a name says "mover".
struct Pass {
    Row rows[PATTERN_COUNT];
    float features[MAX_STONES + 1][NET_LANES];
    float mover_inputs[NET_LANES];
    float hidden[NET_HIDDEN];
    float hidden_slopes[NET_HIDDEN];
    float policy_weights[NET_LANES];
    VariantModel variants[2];
    VariantModel variant_gradients[2];
    const Model *model;
    const LineTable *table;
    Model *gradient;
    int row_count;
    uint16_t row_of[PATTERN_COUNT];
    Line line_of[PATTERN_COUNT];
    int point_count;
    Point points[MAX_STONES + 1]; // the first stands for all that see no stone
    uint16_t point_of[GRID_CELLS];
    void *block;
};

Pass *pass_new(void)
{
    void *block;
    Pass *pass = aligned_calloc(sizeof *pass, &block);
    if (!pass)
        abort();
    pass->block = block;
    return pass;
}

void pass_free(Pass *pass)
{
    free(pass->block);
}

static inline void add_scaled(float *restrict sum, const float *restrict values, float scale,
                              int count)
{
    for (int i = 0; i < count; i++)
        sum[i] += scale * values[i];
}

static inline float dot(const float *a, const float *b, int count)
{
    enum { STRIPES = 8 };
    typedef float Stripes
        __attribute__((vector_size(STRIPES * sizeof(float)), aligned(4), may_alias));
    Stripes sums = {0};
    for (int i = 0; i < count; i += STRIPES)
        sums += *(const Stripes *)&a[i] * *(const Stripes *)&b[i];
    return ((sums[0] + sums[4]) + (sums[1] + sums[5])) +
           ((sums[2] + sums[6]) + (sums[3] + sums[7]));
}

// Converts either way between the board's order of lanes and the mover's.
static void turn_lanes(float *to, const float *from, Colour mover)
{
    memcpy(to, from + mover * NET_WIDTH, NET_WIDTH * sizeof *to);
    memcpy(to + NET_WIDTH, from + other_colour(mover) * NET_WIDTH, NET_WIDTH * sizeof *to);
}

void pass_begin(Pass *pass, const Model *model, const LineTable *table, Model *gradient)
{
    pass->model = model;
    pass->table = table;
    pass->gradient = gradient;
    pass->row_count = 1;
    memset(pass->row_of, UINT8_MAX, sizeof pass->row_of);
    pass->row_of[PATTERN_BARE] = 0;
    memset(pass->variant_gradients, 0, sizeof pass->variant_gradients);
    for (int colour = BLACK; colour <= WHITE; colour++)
        model_combine(model, variant_of(table->rule, colour), &pass->variants[colour]);
}

static int add_row(Pass *pass, Line line)
{
    int index = pass->row_count++;
    Row *row = &pass->rows[index];
    memset(row, 0, sizeof *row);
    pass->line_of[index] = line;
    for (int colour = BLACK; colour <= WHITE; colour++)
        for (int view = NET_OWN; view <= NET_ENEMY; view++) {
            float *lanes = &row->lanes[colour * NET_WIDTH];
            int outline = net_outline(pass->table, line, colour ^ view);
            int grade = line_shape(pass->table, line, colour ^ view)->grade;
            add_scaled(lanes, pass->model->outlines[view][outline], 1, NET_WIDTH);
            add_scaled(lanes, pass->variants[colour].grades[view][grade], 1, NET_WIDTH);
        }
    return index;
}

VECTORISED void pass_end(Pass *pass)
{
    if (!pass->gradient)
        return;
    for (int index = 1; index < pass->row_count; index++)
        for (int colour = BLACK; colour <= WHITE; colour++)
            for (int view = NET_OWN; view <= NET_ENEMY; view++) {
                const float *slopes = &pass->rows[index].gradient[colour * NET_WIDTH];
                int outline = net_outline(pass->table, pass->line_of[index], colour ^ view);
                int grade = line_shape(pass->table, pass->line_of[index], colour ^ view)->grade;
                add_scaled(pass->gradient->outlines[view][outline], slopes, 1, NET_WIDTH);
                add_scaled(pass->variant_gradients[colour].grades[view][grade], slopes, 1,
                           NET_WIDTH);
            }
    for (int colour = BLACK; colour <= WHITE; colour++)
        model_add_gradient(pass->gradient, variant_of(pass->table->rule, colour),
                           &pass->variant_gradients[colour]);
}

// Row 0 is all zeros, and stands for a bare line.
static void find_points(Pass *pass, const Board *board)
{
    pass->point_count = 1;
    for (int y = 0; y < board->size; y++)
        for (Cell cell = cell_at(0, y); cell < cell_at(board->size, y); cell++) {
            Point *point = &pass->points[pass->point_count];
            int count = 0;
            *point = (Point){0};
#pragma GCC unroll 4
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                Line line = board->lines[cell * DIRECTIONS + direction];
                int pattern = pass->table->patterns[line];
                if (pass->row_of[pattern] == NO_ROW)
                    pass->row_of[pattern] = add_row(pass, line);
                point->rows[count] = pass->row_of[pattern];
                count += pattern != PATTERN_BARE;
            }
            point->row_count = count;
            pass->point_of[cell] = pass->point_count * (count > 0);
            pass->point_count += count > 0;
        }
}

static void forward(Pass *pass, const VariantModel *head, Colour mover)
{
    float totals[NET_LANES] = {0};
    for (int i = 1; i < pass->point_count; i++) {
        const uint16_t *rows = pass->points[i].rows;
        const float *a = pass->rows[rows[0]].lanes, *b = pass->rows[rows[1]].lanes;
        const float *c = pass->rows[rows[2]].lanes, *d = pass->rows[rows[3]].lanes;
        float features[NET_LANES];
        for (int lane = 0; lane < NET_LANES; lane++) {
            float sum = (a[lane] + b[lane]) + (c[lane] + d[lane]);
            sum = sum > 0 ? sum : 0;
            features[lane] = sum < NET_FEATURE_CLIP ? sum : NET_FEATURE_CLIP;
            totals[lane] += features[lane];
        }
        memcpy(pass->features[i], features, sizeof features);
    }
    turn_lanes(pass->mover_inputs, totals, mover);
    memcpy(pass->hidden, head->hidden_bias, sizeof pass->hidden);
    for (int lane = 0; lane < NET_LANES; lane++) {
        pass->mover_inputs[lane] /= NET_TOTAL_DIVISOR;
        add_scaled(pass->hidden, head->hidden[lane], pass->mover_inputs[lane], NET_HIDDEN);
    }
    float mover_weights[NET_LANES];
    memcpy(mover_weights, head->policy_bias, sizeof mover_weights);
    for (int unit = 0; unit < NET_HIDDEN; unit++) {
        pass->hidden[unit] = pass->hidden[unit] > 0 ? pass->hidden[unit] : 0;
        add_scaled(mover_weights, head->policy[unit], pass->hidden[unit], NET_LANES);
    }
    turn_lanes(pass->policy_weights, mover_weights, mover);
}

static float cross_entropy(float target, float chance)
{
    const float tiny = 1e-6F;
    return -target * logf(chance + tiny) - (1 - target) * logf(1 - chance + tiny);
}

static void learn_value(Pass *pass, Colour mover, const Lesson *lesson, Outcome *outcome)
{
    const VariantModel *head = &pass->variants[mover];
    VariantModel *slopes = &pass->variant_gradients[mover];
    outcome->value = head->value_bias + dot(head->value, pass->hidden, NET_HIDDEN);
    float chance = 1 / (1 + expf(-outcome->value));
    outcome->value_loss = cross_entropy(lesson->win_chance, chance) -
                          cross_entropy(lesson->win_chance, lesson->win_chance);
    float slope = (chance - lesson->win_chance) * lesson->value_weight;
    slopes->value_bias += slope;
    add_scaled(slopes->value, pass->hidden, slope, NET_HIDDEN);
    memset(pass->hidden_slopes, 0, sizeof pass->hidden_slopes);
    add_scaled(pass->hidden_slopes, head->value, slope, NET_HIDDEN);
}

static int recent_stones(const Board *board)
{
    return board->stone_count < NET_RECENT_STONES ? 0 : NET_RECENT_STONES;
}

static int offset_from_recent(const Board *board, int age, Cell cell)
{
    Cell recent = board_recent(board, age);
    return net_offset_index(cell_x(cell) - cell_x(recent), cell_y(cell) - cell_y(recent));
}

// Writes each move's probability.
static void predict_policy(const Pass *pass, const Board *board, const Lesson *lesson,
                           float *chances)
{
    const VariantModel *head = &pass->variants[board->to_move];
    float top = -INFINITY;
    for (int i = 0; i < lesson->move_count; i++) {
        Cell cell = lesson->moves[i];
        chances[i] = dot(pass->features[pass->point_of[cell]], pass->policy_weights, NET_LANES);
        for (int age = 0; age < recent_stones(board); age++)
            chances[i] += head->offsets[age][offset_from_recent(board, age, cell)];
        top = chances[i] > top ? chances[i] : top;
    }
    float sum = 0;
    for (int i = 0; i < lesson->move_count; i++) {
        const float hopeless = -12;
        chances[i] = chances[i] - top > hopeless ? expf(chances[i] - top) : 0;
        sum += chances[i];
    }
    for (int i = 0; i < lesson->move_count; i++)
        chances[i] /= sum;
}

static void learn_policy(Pass *pass, const Board *board, const Lesson *lesson, Outcome *outcome)
{
    const VariantModel *head = &pass->variants[board->to_move];
    VariantModel *slopes = &pass->variant_gradients[board->to_move];
    float chances[MAX_STONES];
    predict_policy(pass, board, lesson, chances);

    float weight_slopes[NET_LANES] = {0};
    int favourite = 0;
    for (int i = 0; i < lesson->move_count; i++) {
        Cell cell = lesson->moves[i];
        favourite = chances[i] > chances[favourite] ? i : favourite;
        float slope = chances[i] - (float)(cell == lesson->best);
        if (cell == lesson->best)
            outcome->policy_loss = cross_entropy(1, chances[i]);
        if (slope == 0)
            continue;
        pass->points[pass->point_of[cell]].logit_slope = slope;
        add_scaled(weight_slopes, pass->features[pass->point_of[cell]], slope, NET_LANES);
        for (int age = 0; age < recent_stones(board); age++)
            slopes->offsets[age][offset_from_recent(board, age, cell)] += slope;
    }
    outcome->found_best = lesson->moves[favourite] == lesson->best;

    float mover_slopes[NET_LANES];
    turn_lanes(mover_slopes, weight_slopes, board->to_move);
    add_scaled(slopes->policy_bias, mover_slopes, 1, NET_LANES);
    for (int unit = 0; unit < NET_HIDDEN; unit++) {
        add_scaled(slopes->policy[unit], mover_slopes, pass->hidden[unit], NET_LANES);
        pass->hidden_slopes[unit] += dot(head->policy[unit], mover_slopes, NET_LANES);
    }
}

static void backward(Pass *pass, Colour mover)
{
    const VariantModel *head = &pass->variants[mover];
    VariantModel *slopes = &pass->variant_gradients[mover];
    for (int unit = 0; unit < NET_HIDDEN; unit++)
        pass->hidden_slopes[unit] = pass->hidden[unit] > 0 ? pass->hidden_slopes[unit] : 0;
    add_scaled(slopes->hidden_bias, pass->hidden_slopes, 1, NET_HIDDEN);
    float mover_slopes[NET_LANES];
    for (int lane = 0; lane < NET_LANES; lane++) {
        add_scaled(slopes->hidden[lane], pass->hidden_slopes, pass->mover_inputs[lane], NET_HIDDEN);
        mover_slopes[lane] =
            dot(head->hidden[lane], pass->hidden_slopes, NET_HIDDEN) / NET_TOTAL_DIVISOR;
    }
    float total_slopes[NET_LANES];
    turn_lanes(total_slopes, mover_slopes, mover);

    for (int i = 1; i < pass->point_count; i++) {
        Point point = pass->points[i];
        float point_slopes[NET_LANES];
        for (int lane = 0; lane < NET_LANES; lane++) {
            float feature = pass->features[i][lane];
            float slope = total_slopes[lane] + point.logit_slope * pass->policy_weights[lane];
            point_slopes[lane] = slope * (float)((feature > 0) & (feature < NET_FEATURE_CLIP));
        }
        for (int row = 0; row < point.row_count; row++)
            add_scaled(pass->rows[point.rows[row]].gradient, point_slopes, 1, NET_LANES);
    }
}

VECTORISED Outcome pass_learn(Pass *pass, const Board *board, const Lesson *lesson)
{
    Outcome outcome = {0};
    find_points(pass, board);
    forward(pass, &pass->variants[board->to_move], board->to_move);
    learn_value(pass, board->to_move, lesson, &outcome);
    if (lesson->best != NO_CELL)
        learn_policy(pass, board, lesson, &outcome);
    if (pass->gradient)
        backward(pass, board->to_move);
    return outcome;
}
