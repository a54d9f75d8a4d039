#include "snake/circuit.h"

enum { SPARE_CELLS = 8 };

typedef struct {
    int16_t place[SNAKE_MAX_CELLS]; // How far round each cell is.
    int length;
} Circuit;

// Down the first column, to and fro across the field, and home along the top row.
static SnakeDirection onward(int x, int y, int width, int height)
{
    if (y == 0 && x > 0)
        return SNAKE_LEFT;
    int first_in_rows = width % 2 == 0 ? width : (height % 2 == 0 ? 1 : width - 2);
    if (x >= first_in_rows) {
        if ((height - y) % 2 == 1)
            return x == width - 1 ? SNAKE_UP : SNAKE_RIGHT;
        return x == first_in_rows ? SNAKE_UP : SNAKE_LEFT;
    }
    if (x % 2 == 0)
        return y == height - 1 ? SNAKE_RIGHT : SNAKE_DOWN;
    return y == 1 && x < width - 1 ? SNAKE_RIGHT : SNAKE_UP;
}

static void map_circuit(const SnakeField *field, Circuit *circuit)
{
    int width = field->width;
    int cell = 0;
    do {
        circuit->place[cell] = circuit->length++;
        cell =
            snake_field_step(field, cell, onward(cell % width, cell / width, width, field->height));
    } while (cell != 0);
    // With two odd sides no circuit takes in every cell, so a corner shares its neighbour's place.
    if (circuit->length < snake_field_area(field))
        circuit->place[width - 1] = circuit->place[2 * width - 2];
}

static int distance(const Circuit *circuit, int from, int to)
{
    return (circuit->place[to] - circuit->place[from] + circuit->length) % circuit->length;
}

static bool lies_along(const Circuit *circuit, const Snake *snake)
{
    int span = 0;
    for (int i = 1; i < snake->length; i++)
        span += distance(circuit, snake_segment(snake, i).cell, snake_segment(snake, i - 1).cell);
    return span < circuit->length;
}

bool circuit_plan(const SnakeField *field, SnakePath *path)
{
    const Snake *snake = &field->snakes[0];
    Circuit circuit = {0};
    map_circuit(field, &circuit);
    if (!lies_along(&circuit, snake))
        return false;
    int head = snake_segment(snake, 0).cell;
    int tail = snake_segment(snake, snake->length - 1).cell;
    int food = snake_field_find(field, TILE_FOOD);
    int gap = distance(&circuit, head, tail) - snake->length - SPARE_CELLS;
    for (path->length = 0; path->length < circuit.length && field->tiles[head] != TILE_FOOD;
         path->length++) {
        int to_food = distance(&circuit, head, food);
        int best = -1;
        int best_cell = head;
        for (SnakeDirection way = 0; way < SNAKE_DIRECTIONS; way++) {
            int next = snake_field_step(field, head, way);
            int leap = next == SNAKE_NO_CELL ? 0 : distance(&circuit, head, next);
            bool fits = leap == 1 || (leap > 1 && leap < gap && (leap < to_food || next == food));
            int worth = 2 * leap + (next == food);
            if (fits && worth > best) {
                best = worth;
                best_cell = next;
                path->steps[path->length] = way;
            }
        }
        gap -= best / 2 - 1;
        head = best_cell;
    }
    return true;
}
