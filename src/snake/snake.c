#include "snake/snake.h"

#include <string.h>

#include "snake/forager.h"
#include "snake/mazes.h"
#include "snake/scatter.h"

enum { START_LENGTH = 2, CELLS_A_POISON = 100, WALLS_A_FOOD = 2, WINNER_BONUS = 250 };

typedef struct {
    SnakeDirection direction;
    int target;
    SnakeTile found; // On the target, before anything moved.
    SnakeEnding crash;
} Move;

static void add_snake(SnakeField *field, int tail, SnakeDirection direction)
{
    Snake *snake = &field->snakes[field->snake_count++];
    snake->alive = true;
    snake_push_head(field, snake, tail, direction);
    snake_push_head(field, snake, snake_field_step(field, tail, direction), direction);
}

static bool init(void *state, const char *settings, uint64_t seed, Error *error)
{
    SnakeGame *game = state;
    const SnakeSetup *setup = &game->setup;
    SnakeField *field = &game->field;
    if (!snake_setup_parse(&game->setup, settings, error))
        return false;
    game->rng = rng_from_seed(seed);
    game->winner = SNAKE_NOBODY;
    field->width = setup->width;
    field->height = setup->height;
    field->wraps = setup->mode == SNAKE_WRAP || setup->mode == SNAKE_PEACEFUL;

    int area = snake_field_area(field);
    int others = setup->mode == SNAKE_RIVALS ? setup->rivals : setup->mode == SNAKE_DUEL;
    const int corners[] = {0, area - 1, field->width - 1, area - field->width};
    const SnakeDirection headings[] = {SNAKE_DOWN, SNAKE_UP, SNAKE_LEFT, SNAKE_RIGHT};
    for (int i = 0; i <= others && i < SNAKE_MAX_SNAKES; i++)
        add_snake(field, corners[i], headings[i]);

    if (setup->mode == SNAKE_MAZE)
        snake_maze_build(field, setup->maze);
    if (setup->mode == SNAKE_PORTALS)
        scatter_portals(field, &game->rng);
    for (int i = 0; setup->mode == SNAKE_POISON && i <= area / CELLS_A_POISON; i++)
        scatter_poison(field, &game->rng);
    for (int i = 0; i < setup->foods; i++)
        scatter_food(field, &game->rng);
    return true;
}

static void emit(const SnakeGame *game, SimEvents *events, SnakeEventKind kind, int cell, int snake)
{
    int width = game->field.width;
    if (cell != SNAKE_NO_CELL)
        sim_emit(events, (SimEvent){kind, cell % width, cell / width, snake});
}

static Move choose_move(const SnakeGame *game, int index, SimInput input)
{
    const SnakeField *field = &game->field;
    const Snake *snake = &field->snakes[index];
    Move move = {.direction = snake_heading(snake)};
    unsigned asked = (input >> (4U * (unsigned)index) & 0xFU) - 1;
    if (index > 0 && game->setup.mode == SNAKE_RIVALS)
        move.direction = forager_rival_move(field, index);
    else if (asked < SNAKE_DIRECTIONS && asked != snake_opposite(move.direction))
        move.direction = (SnakeDirection)asked;
    move.target = snake_field_step(field, snake_segment(snake, 0).cell, move.direction);
    move.found = move.target == SNAKE_NO_CELL ? TILE_WALL : field->tiles[move.target];
    return move;
}

static SnakeEnding find_crash(const SnakeField *field, const Move *moves, int index)
{
    const Move *move = &moves[index];
    if (move->found == TILE_WALL)
        return SNAKE_HIT_WALL;
    bool blocked = move->found == TILE_BODY;
    for (int i = 0; i < field->snake_count; i++) {
        const Snake *other = &field->snakes[i];
        if (!other->alive)
            continue;
        if (i != index && moves[i].target == move->target)
            return SNAKE_HIT_BODY;
        if (moves[i].found != TILE_FOOD &&
            snake_segment(other, other->length - 1).cell == move->target)
            blocked = false; // That tail is leaving.
    }
    return blocked ? SNAKE_HIT_BODY : SNAKE_GOING_ON;
}

// A peaceful snake waits for another turn. With no way out, it draws in its tail until one opens.
static void wait_in_peace(SnakeField *field, Snake *snake)
{
    for (SnakeDirection direction = 0; direction < SNAKE_DIRECTIONS; direction++) {
        int cell = snake_field_step(field, snake_segment(snake, 0).cell, direction);
        if (field->tiles[cell] != TILE_BODY)
            return;
    }
    snake_pop_tail(field, snake);
    snake->tail_moved = true;
}

static void eat_food(SnakeGame *game, int index, SimEvents *events)
{
    SnakeField *field = &game->field;
    Snake *snake = &field->snakes[index];
    snake->eaten++;
    if (index == 0 || game->setup.mode == SNAKE_DUEL) {
        bool leads =
            game->setup.mode != SNAKE_DUEL || snake->eaten * SNAKE_FOOD_SCORE > game->score;
        game->score += leads ? SNAKE_FOOD_SCORE : 0;
    }
    emit(game, events, SNAKE_EVENT_EAT, snake_segment(snake, 0).cell, index);
    scatter_food(field, &game->rng);
    if (game->setup.mode == SNAKE_POISON)
        scatter_poison(field, &game->rng);
    for (int i = 0; game->setup.mode == SNAKE_GROWING_WALLS && i < WALLS_A_FOOD; i++)
        emit(game, events, SNAKE_EVENT_WALL, scatter_wall(field, &game->rng), index);
}

static void eat_poison(SnakeGame *game, Snake *snake, SimEvents *events)
{
    emit(game, events, SNAKE_EVENT_POISON, snake_segment(snake, 0).cell, 0);
    if (snake->length - SNAKE_POISON_BITE < START_LENGTH) {
        snake->alive = false;
        game->ending = SNAKE_POISONED;
        return;
    }
    for (int i = 0; i < SNAKE_POISON_BITE; i++)
        snake_pop_tail(&game->field, snake);
    game->score -= SNAKE_POISON_BITE * SNAKE_FOOD_SCORE;
}

static void crash(SnakeGame *game, int index, SnakeEnding cause, SimEvents *events)
{
    Snake *snake = &game->field.snakes[index];
    if (game->setup.mode == SNAKE_PEACEFUL) {
        wait_in_peace(&game->field, snake);
        return;
    }
    snake->alive = false;
    emit(game, events, SNAKE_EVENT_CRASH, snake_segment(snake, 0).cell, index);
    if (index == 0 || game->setup.mode == SNAKE_DUEL)
        game->ending = cause;
    else
        while (snake->length > 0)
            snake_pop_tail(&game->field, snake);
}

static void advance_head(SnakeGame *game, int index, const Move *move, SimEvents *events)
{
    SnakeField *field = &game->field;
    Snake *snake = &field->snakes[index];
    int from = snake_segment(snake, 0).cell;
    int straight = from + snake_dx(move->direction) + snake_dy(move->direction) * field->width;
    if (move->direction != snake_heading(snake))
        emit(game, events, SNAKE_EVENT_TURN, from, index);
    if (game->setup.mode == SNAKE_PORTALS && move->target != straight)
        emit(game, events, SNAKE_EVENT_PORTAL, move->target, index);
    snake_push_head(field, snake, move->target, move->direction);
}

static void judge_race(SnakeGame *game)
{
    const SnakeField *field = &game->field;
    int alive = 0;
    int finished = 0;
    int leader = SNAKE_NOBODY;
    for (int i = 0; i < field->snake_count; i++) {
        const Snake *snake = &field->snakes[i];
        if (!snake->alive)
            continue;
        alive++;
        finished += snake->eaten >= SNAKE_RACE_FOODS;
        if (leader == SNAKE_NOBODY || snake->eaten > field->snakes[leader].eaten)
            leader = i;
    }
    if (game->ending != SNAKE_GOING_ON) {
        game->winner = game->setup.mode == SNAKE_DUEL ? leader : SNAKE_NOBODY;
    } else if (alive == 1 || finished > 0) {
        game->ending = finished > 0 ? SNAKE_WON_RACE : SNAKE_OUTLASTED;
        game->winner = finished > 1 ? SNAKE_NOBODY : leader;
        if (game->winner == 0 && game->setup.mode == SNAKE_RIVALS)
            game->score += WINNER_BONUS;
    }
}

static void judge(SnakeGame *game)
{
    if (game->field.snake_count > 1) {
        judge_race(game);
    } else if (game->ending == SNAKE_GOING_ON) {
        if (snake_field_find(&game->field, TILE_FOOD) == SNAKE_NO_CELL)
            game->ending = SNAKE_FILLED;
        else if (game->setup.mode == SNAKE_TIMED && snake_steps_left(game) == 0)
            game->ending = SNAKE_TIME_UP;
        game->winner = game->ending == SNAKE_GOING_ON ? SNAKE_NOBODY : 0;
    }
}

// All snakes move at once: tails first, then heads, then what follows from eating.
static void tick(void *state, SimInput input, SimEvents *events)
{
    SnakeGame *game = state;
    SnakeField *field = &game->field;
    Snake *snakes = field->snakes;
    Move moves[SNAKE_MAX_SNAKES] = {0};
    for (int i = 0; i < field->snake_count; i++) {
        if (snakes[i].alive)
            moves[i] = choose_move(game, i, input);
    }
    for (int i = 0; i < field->snake_count; i++) {
        moves[i].crash = snakes[i].alive ? find_crash(field, moves, i) : SNAKE_GOING_ON;
        snakes[i].head_moved = snakes[i].alive && moves[i].crash == SNAKE_GOING_ON;
        snakes[i].tail_moved = snakes[i].head_moved && moves[i].found != TILE_FOOD;
    }
    for (int i = 0; i < field->snake_count; i++) {
        if (snakes[i].tail_moved)
            snake_pop_tail(field, &snakes[i]);
        if (moves[i].crash != SNAKE_GOING_ON)
            crash(game, i, moves[i].crash, events);
    }
    for (int i = 0; i < field->snake_count; i++) {
        if (snakes[i].head_moved)
            advance_head(game, i, &moves[i], events);
    }
    for (int i = 0; i < field->snake_count; i++) {
        if (snakes[i].head_moved && moves[i].found == TILE_FOOD)
            eat_food(game, i, events);
        else if (snakes[i].head_moved && moves[i].found == TILE_POISON)
            eat_poison(game, &snakes[i], events);
    }
    game->steps++;
    judge(game);
}

static uint64_t hash(const void *state)
{
    const SnakeGame *game = state;
    const SnakeField *field = &game->field;
    uint64_t sum = SIM_FOLD(game->rng.state, game->steps, game->score, game->ending, game->winner);
    for (int cell = 0; cell < snake_field_area(field); cell++)
        sum = sim_fold(sum, field->tiles[cell]);
    for (int i = 0; i < field->snake_count; i++) {
        const Snake *snake = &field->snakes[i];
        sum = SIM_FOLD(sum, snake->length, snake->eaten, snake->alive, snake_heading(snake));
        for (int segment = 0; segment < snake->length; segment++)
            sum = sim_fold(sum, snake_segment(snake, segment).cell);
    }
    return sum;
}

static SimStatus status(const void *state)
{
    const SnakeGame *game = state;
    bool won = game->winner == 0 || (game->setup.mode == SNAKE_DUEL && game->winner == 1);
    return (SimStatus){
        .outcome = game->ending == SNAKE_GOING_ON ? SIM_PLAYING : (won ? SIM_WON : SIM_LOST),
        .score = game->score,
        .tick_us = 1000000 / snake_steps_a_second(game->setup.speed),
    };
}

const Sim snake_sim = {"snake", 1, sizeof(SnakeGame), init, tick, hash, status};

int snake_steps_left(const SnakeGame *game)
{
    return SNAKE_TIMED_SECONDS * snake_steps_a_second(game->setup.speed) - game->steps;
}

void snake_steering_push(SnakeSteering *steering, const Snake *snake, SnakeDirection direction)
{
    int count = steering->count;
    SnakeDirection course = count > 0 ? steering->turns[count - 1] : snake_heading(snake);
    if (count < (int)COUNT_OF(steering->turns) && direction != course &&
        direction != snake_opposite(course))
        steering->turns[steering->count++] = direction;
}

SimInput snake_steering_take(SnakeSteering *steering, int player)
{
    if (steering->count == 0)
        return 0;
    SimInput input = snake_input(player, steering->turns[0]);
    memmove(steering->turns, steering->turns + 1, --steering->count * sizeof *steering->turns);
    return input;
}
