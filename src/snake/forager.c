#include "snake/forager.h"

#include <string.h>

enum { NEVER = INT16_MAX, UNSEEN = 0xFF, RIVAL_SIGHT = 4, RIVAL_OVERSHOOT = 4 };

typedef struct {
    const SnakeField *field;
    const Snake *snake;
    int sight;
    int16_t free_at[SNAKE_MAX_CELLS]; // The first step on which the cell may be entered.
} Survey;

// What lies beyond one first step.
typedef struct {
    int room;
    int food; // The nearest, or SNAKE_NO_CELL.
    int food_distance;
    uint8_t entered[SNAKE_MAX_CELLS];
    uint16_t parent[SNAKE_MAX_CELLS];
} Outlook;

static void survey_field(Survey *survey)
{
    const SnakeField *field = survey->field;
    for (int cell = 0; cell < snake_field_area(field); cell++)
        survey->free_at[cell] = field->tiles[cell] <= TILE_FOOD ? 0 : NEVER;
    for (int i = 0; i < field->snake_count; i++) {
        const Snake *snake = &field->snakes[i];
        int delay = snake != survey->snake; // Another snake may eat, and keep its tail in place.
        for (int segment = 0; segment < snake->length; segment++)
            survey->free_at[snake_segment(snake, segment).cell] = snake->length - segment + delay;
    }
}

// Stops once it has found both food and enough room.
static void explore(const Survey *survey, int first, int enough, Outlook *outlook)
{
    const SnakeField *field = survey->field;
    uint16_t queue[SNAKE_MAX_CELLS];
    uint16_t distance[SNAKE_MAX_CELLS];
    int growth = field->tiles[first] == TILE_FOOD;
    memset(outlook->entered, UNSEEN, snake_field_area(field));
    outlook->entered[first] = 0;
    outlook->food = SNAKE_NO_CELL;
    outlook->room = 1;
    queue[0] = (uint16_t)first;
    distance[0] = 1;
    for (int i = 0; i < outlook->room; i++) {
        bool looking = outlook->food == SNAKE_NO_CELL && distance[i] <= survey->sight;
        if (looking && field->tiles[queue[i]] == TILE_FOOD) {
            outlook->food = queue[i];
            outlook->food_distance = distance[i];
        } else if (!looking && outlook->room >= enough) {
            return;
        }
        for (SnakeDirection direction = 0; direction < SNAKE_DIRECTIONS; direction++) {
            int next = snake_field_step(field, queue[i], direction);
            if (next == SNAKE_NO_CELL || outlook->entered[next] != UNSEEN ||
                survey->free_at[next] + growth > distance[i] + 1)
                continue;
            outlook->entered[next] = direction;
            outlook->parent[next] = queue[i];
            distance[outlook->room] = distance[i] + 1;
            queue[outlook->room++] = (uint16_t)next;
        }
    }
}

static bool is_contested(const Survey *survey, int cell)
{
    for (int i = 0; i < survey->field->snake_count; i++) {
        const Snake *other = &survey->field->snakes[i];
        for (SnakeDirection way = 0; way < SNAKE_DIRECTIONS; way++) {
            if (other != survey->snake && other->alive &&
                snake_field_step(survey->field, snake_segment(other, 0).cell, way) == cell)
                return true;
        }
    }
    return false;
}

static void trace(const Outlook *outlook, SnakeDirection first, SnakePath *path)
{
    path->length = outlook->food == SNAKE_NO_CELL ? 1 : outlook->food_distance;
    path->steps[0] = first;
    for (int i = path->length - 1, cell = outlook->food; i > 0; i--, cell = outlook->parent[cell])
        path->steps[i] = outlook->entered[cell];
}

// With no food in sight, a snake goes straight on until it is `slack` cells past it.
static bool nears_food(const SnakeField *field, int from, SnakeDirection direction, int slack)
{
    for (int cell = 0; cell < snake_field_area(field); cell++) {
        if (field->tiles[cell] != TILE_FOOD)
            continue;
        int ahead = (cell % field->width - from % field->width) * snake_dx(direction) +
                    (cell / field->width - from / field->width) * snake_dy(direction);
        if (ahead > -slack)
            return true;
    }
    return false;
}

static void plan(const SnakeField *field, int index, int sight, SnakePath *path)
{
    const Snake *snake = &field->snakes[index];
    Survey survey = {.field = field, .snake = snake, .sight = sight};
    survey_field(&survey);
    int enough = 2 * snake->length;
    int64_t best = -1;
    path->steps[0] = snake_heading(snake);
    path->length = 1;
    static const int turns[] = {0, 1, 3};
    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        SnakeDirection direction = (snake_heading(snake) + turns[i]) % SNAKE_DIRECTIONS;
        int first = snake_field_step(field, snake_segment(snake, 0).cell, direction);
        if (first == SNAKE_NO_CELL || survey.free_at[first] > 1)
            continue;
        Outlook outlook;
        explore(&survey, first, enough, &outlook);
        // Room matters most, then keeping clear of other heads, then food.
        int64_t worth = outlook.room < enough ? outlook.room : enough;
        worth = (worth * 2 + !is_contested(&survey, first)) * 4 * NEVER;
        worth += outlook.food != SNAKE_NO_CELL
                     ? 2 * NEVER - outlook.food_distance
                     : nears_food(field, first, direction, i == 0 ? RIVAL_OVERSHOOT : 0);
        if (worth > best) {
            best = worth;
            trace(&outlook, direction, path);
        }
    }
}

void forager_plan(const SnakeField *field, int index, SnakePath *path)
{
    plan(field, index, NEVER, path);
}

SnakeDirection forager_rival_move(const SnakeField *field, int index)
{
    SnakePath path;
    plan(field, index, RIVAL_SIGHT, &path);
    return (SnakeDirection)path.steps[0];
}
