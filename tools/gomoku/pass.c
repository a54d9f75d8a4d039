#include "gomoku/pass.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "engine/gomoku/aligned.h"
#include "gomoku/floats.h"
#include "gomoku/head.h"

enum { NO_ROW = UINT16_MAX, MOST_INPUT = INT16_MAX / NET_ONE_TOTAL };

// A pattern's embedding is assembled once a pass, and its gradient shared out once.
typedef struct {
    float lanes[NET_LANES];
    float gradient[NET_LANES];
} Row;

// An empty point that sees a stone.
typedef struct {
    uint16_t row_count;
    uint16_t block;
    uint16_t rows[DIRECTIONS];
    float logit_slope;
} Point;

// Lanes are in the board's order, Black's first, except where a name says "mover".
struct Pass {
    Row rows[PATTERN_COUNT];
    float features[MAX_STONES + 1][NET_LANES];
    float blocks[NET_MAX_BLOCKS][NET_LANES];
    float windows[NET_MAX_BLOCKS][NET_LANES]; // by their first block
    float block_slopes[NET_MAX_BLOCKS][NET_LANES];
    float point_bias[NET_LANES];
    float point_bias_slopes[NET_LANES];
    float policy_weights[NET_LANES];
    VariantModel variants[2];
    VariantModel variant_gradients[2];
    const Model *model;
    const LineTable *table;
    Model *gradient;
    int row_count;
    uint16_t row_of[PATTERN_COUNT];
    Line line_of[PATTERN_COUNT];
    int blocks_across;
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
    memset(pass->point_bias_slopes, 0, sizeof pass->point_bias_slopes);
    for (int colour = BLACK; colour <= WHITE; colour++) {
        model_combine(model, variant_of(table->rule, colour), &pass->variants[colour]);
        for (int i = 0; i < NET_WIDTH; i++)
            pass->point_bias[colour * NET_WIDTH + i] =
                fminf(pass->variants[colour].point_bias[i], 0);
    }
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
    for (int colour = BLACK; colour <= WHITE; colour++) {
        // A bias above its limit of zero can only be drawn back.
        for (int i = 0; i < NET_WIDTH; i++) {
            float slope = pass->point_bias_slopes[colour * NET_WIDTH + i];
            if (pass->variants[colour].point_bias[i] <= 0 || slope > 0)
                pass->variant_gradients[colour].point_bias[i] = slope;
        }
        model_add_gradient(pass->gradient, variant_of(pass->table->rule, colour),
                           &pass->variant_gradients[colour]);
    }
}

// Row 0 is all zeros, and stands for a bare line.
static void find_points(Pass *pass, const Board *board)
{
    pass->point_count = 1;
    pass->blocks_across = net_blocks_across(board->size);
    for (int y = 0; y < board->size; y++)
        for (Cell cell = cell_at(0, y); cell < cell_at(board->size, y); cell++) {
            Point *point = &pass->points[pass->point_count];
            int count = 0;
            *point = (Point){.block = net_block(cell, pass->blocks_across)};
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

static void find_features(Pass *pass)
{
    memset(pass->blocks, 0, sizeof pass->blocks[0] * pass->blocks_across * pass->blocks_across);
    for (int i = 1; i < pass->point_count; i++) {
        const uint16_t *rows = pass->points[i].rows;
        const float *a = pass->rows[rows[0]].lanes, *b = pass->rows[rows[1]].lanes;
        const float *c = pass->rows[rows[2]].lanes, *d = pass->rows[rows[3]].lanes;
        float features[NET_LANES];
        for (int lane = 0; lane < NET_LANES; lane++) {
            float sum = (a[lane] + b[lane]) + (c[lane] + d[lane]) + pass->point_bias[lane];
            sum = sum > 0 ? sum : 0;
            features[lane] = sum < NET_FEATURE_CLIP ? sum : NET_FEATURE_CLIP;
        }
        memcpy(pass->features[i], features, sizeof features);
        add_scaled(pass->blocks[pass->points[i].block], features, 1, NET_LANES);
    }
}

static bool starts_a_window(int block, int across)
{
    return block % across + 1 < across && block / across + 1 < across;
}

static void gather_inputs(Pass *pass, Colour mover, float *inputs)
{
    int across = pass->blocks_across;
    float totals[NET_LANES] = {0};
    float crowding[NET_LANES] = {0};
    for (int block = 0; block < across * across; block++) {
        add_scaled(totals, pass->blocks[block], 1.0F / NET_TOTAL_DIVISOR, NET_LANES);
        if (!starts_a_window(block, across))
            continue;
        float window[NET_LANES];
        for (int lane = 0; lane < NET_LANES; lane++) {
            window[lane] =
                (pass->blocks[block][lane] + pass->blocks[block + 1][lane]) +
                (pass->blocks[block + across][lane] + pass->blocks[block + across + 1][lane]);
            crowding[lane] += window[lane] * window[lane] / NET_CROWDING_DIVISOR;
        }
        memcpy(pass->windows[block], window, sizeof window);
    }
    turn_lanes(inputs, totals, mover);
    turn_lanes(inputs + NET_LANES, crowding, mover);
    for (int i = 0; i < NET_INPUTS; i++)
        inputs[i] = inputs[i] < MOST_INPUT ? inputs[i] : MOST_INPUT;
}

static float cross_entropy(float target, float chance)
{
    const float tiny = 1e-6F;
    return -target * logf(chance + tiny) - (1 - target) * logf(1 - chance + tiny);
}

// Returns the slope of the value.
static float learn_value(const Lesson *lesson, Outcome *outcome)
{
    float chance = 1 / (1 + expf(-outcome->value));
    outcome->value_loss = cross_entropy(lesson->win_chance, chance) -
                          cross_entropy(lesson->win_chance, lesson->win_chance);
    return (chance - lesson->win_chance) * lesson->value_weight;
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

static void learn_policy(Pass *pass, const Board *board, const Lesson *lesson, Outcome *outcome,
                         float *mover_slopes)
{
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
    turn_lanes(mover_slopes, weight_slopes, board->to_move);
}

static void spread_input_slopes(Pass *pass, Colour mover, const float *input_slopes)
{
    int across = pass->blocks_across;
    float totals[NET_LANES];
    float crowding[NET_LANES];
    turn_lanes(totals, input_slopes, mover);
    turn_lanes(crowding, input_slopes + NET_LANES, mover);
    for (int block = 0; block < across * across; block++)
        for (int lane = 0; lane < NET_LANES; lane++)
            pass->block_slopes[block][lane] = totals[lane] / NET_TOTAL_DIVISOR;
    for (int block = 0; block < across * across; block++) {
        if (!starts_a_window(block, across))
            continue;
        float slopes[NET_LANES];
        for (int lane = 0; lane < NET_LANES; lane++)
            slopes[lane] =
                crowding[lane] * pass->windows[block][lane] * (2.0F / NET_CROWDING_DIVISOR);
        for (int corner = 0; corner < 4; corner++)
            add_scaled(pass->block_slopes[block + corner % 2 + corner / 2 * across], slopes, 1,
                       NET_LANES);
    }
}

static void spread_point_slopes(Pass *pass)
{
    float bias_slopes[NET_LANES] = {0};
    for (int i = 1; i < pass->point_count; i++) {
        Point point = pass->points[i];
        float slopes[NET_LANES];
        for (int lane = 0; lane < NET_LANES; lane++) {
            float feature = pass->features[i][lane];
            float slope = pass->block_slopes[point.block][lane] +
                          point.logit_slope * pass->policy_weights[lane];
            slopes[lane] = ((feature > 0) & (feature < NET_FEATURE_CLIP)) ? slope : 0;
            bias_slopes[lane] += slopes[lane];
        }
        for (int row = 0; row < point.row_count; row++)
            add_scaled(pass->rows[point.rows[row]].gradient, slopes, 1, NET_LANES);
    }
    add_scaled(pass->point_bias_slopes, bias_slopes, 1, NET_LANES);
}

VECTORISED Outcome pass_learn(Pass *pass, const Board *board, const Lesson *lesson)
{
    Colour mover = board->to_move;
    Head head;
    find_points(pass, board);
    find_features(pass);
    gather_inputs(pass, mover, head.inputs);
    head_forward(&pass->variants[mover], &head);
    turn_lanes(pass->policy_weights, head.policy_weights, mover);

    Outcome outcome = {.value = head.value};
    HeadSlopes slopes = {.value = learn_value(lesson, &outcome)};
    if (lesson->best != NO_CELL)
        learn_policy(pass, board, lesson, &outcome, slopes.policy_weights);
    if (pass->gradient) {
        head_backward(&pass->variants[mover], &head, &slopes, &pass->variant_gradients[mover]);
        spread_input_slopes(pass, mover, slopes.inputs);
        spread_point_slopes(pass);
    }
    return outcome;
}
