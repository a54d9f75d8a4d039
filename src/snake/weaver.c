#include "snake/weaver.h"

#include <stdlib.h>
#include <string.h>

#include "base/mem.h"

enum {
    NEXT_FOOD_WEIGHT = 384, // In 256ths. More than 1, since a good shape pays for several foods.
    TOLERATED_DELAY = 4,    // Steps behind its deadlines before a walk works them out again.
    EXITS = 2,
    CIRCLE = 0,
    CROSS = 1,
    MAX_PLACES = SNAKE_MAX_CELLS + 2 * (SNAKE_MAX_SIDE / 2) * (SNAKE_MAX_SIDE / 2) + 2,
    LONG_AGO = -2 * SNAKE_MAX_CELLS,
    NEVER = INT16_MAX,
    HORIZON = 2 * SNAKE_MAX_CELLS + 2,
};

// Cells, blocks and junctions are all "places", numbered in that order.
typedef struct {
    int16_t to;   // A cell, or `outside`.
    int16_t gate; // The block or junction that is entered.
    uint8_t direction;
} Exit;

// A snake, as the time at which its head was last in each place. It is there for `length` steps.
typedef struct {
    int head;
    int length;
    int now;
    int16_t visited[MAX_PLACES];
} Trail;

typedef struct {
    const SnakeField *field;
    int area;
    int outside;
    int places;
    Exit exits[SNAKE_MAX_CELLS][EXITS];
    int16_t entries[SNAKE_MAX_CELLS][EXITS]; // The cell whose exit of each kind leads here.
    int16_t block[SNAKE_MAX_CELLS];
    int16_t junction[SNAKE_MAX_CELLS];

    Trail start;
    Trail trail;
    int16_t arrival[SNAKE_MAX_CELLS];
    int16_t deadline[SNAKE_MAX_CELLS];
    int16_t first_deadline[SNAKE_MAX_CELLS];
    SnakePath attempt;
} Weaver;

static void map_streets(Weaver *weaver)
{
    int width = weaver->field->width;
    int height = weaver->field->height;
    int area = weaver->area = width * height;
    int border = area + area / 4;
    weaver->outside = border + area / 4;
    weaver->places = weaver->outside + 1;
    for (int y = 0, cell = 0; y < height; y++) {
        for (int x = 0; x < width; x++, cell++) {
            bool at_edge = x == 0 || y == 0 || x == width - 1 || y == height - 1;
            weaver->block[cell] = area + y / 2 * (width / 2) + x / 2;
            weaver->junction[cell] =
                border + (at_edge ? 0 : (y + 1) / 2 * (width / 2) + (x + 1) / 2);
            weaver->entries[cell][CROSS] = SNAKE_NO_CELL;
        }
    }
    for (int y = 0, cell = 0; y < height; y++) {
        for (int x = 0; x < width; x++, cell++) {
            const SnakeDirection ways[] = {x % 2 ? SNAKE_UP : SNAKE_DOWN,
                                           y % 2 ? SNAKE_RIGHT : SNAKE_LEFT};
            for (int kind = 0; kind < EXITS; kind++) {
                SnakeDirection way = ways[(x + y + kind) % 2];
                int to_x = x + snake_dx(way);
                int to_y = y + snake_dy(way);
                int to = to_y * width + to_x;
                Exit *exit = &weaver->exits[cell][kind];
                *exit = (Exit){weaver->outside, weaver->outside, way};
                if (to_x < 0 || to_x >= width || to_y < 0 || to_y >= height)
                    continue;
                *exit = (Exit){to, kind == CROSS ? weaver->block[to] : weaver->junction[to], way};
                weaver->entries[to][kind] = cell;
            }
        }
    }
}

static void visit(const Weaver *weaver, Trail *trail, int cell)
{
    trail->head = cell;
    trail->visited[cell] = trail->visited[weaver->block[cell]] =
        trail->visited[weaver->junction[cell]] = ++trail->now;
}

// The first time at which the head may arrive through an exit.
static inline int opening_time(const Weaver *weaver, const Trail *trail, int cell, int kind)
{
    const Exit *exit = &weaver->exits[cell][kind];
    int gate = trail->visited[exit->gate];
    // If the snake last left that place by way of our other exit, this leads back along its body.
    bool returns = trail->visited[weaver->exits[cell][!kind].to] > gate;
    return (returns ? trail->visited[exit->to] : gate) + trail->length;
}

// The same for a search, whose own steps are not on the trail. If it has been to the other cell
// that leads there within `steps`, it may be going back along itself, and only the body is in its
// way.
static inline int likely_opening(const Weaver *weaver, const Trail *trail, int cell, int kind,
                                 int steps)
{
    int to = weaver->exits[cell][kind].to;
    int twin = weaver->entries[to][!kind];
    if (twin != SNAKE_NO_CELL && weaver->arrival[twin] < steps)
        return trail->visited[to] + trail->length;
    return opening_time(weaver, trail, cell, kind);
}

static bool may_take(const Weaver *weaver, const Trail *trail, int kind)
{
    int to = weaver->exits[trail->head][kind].to;
    return to != weaver->outside && opening_time(weaver, trail, trail->head, kind) +
                                            (weaver->field->tiles[to] == TILE_FOOD) <=
                                        trail->now + 1;
}

// Lays the body down from its tail, checking each step as if it were being taken now.
static bool read_snake(Weaver *weaver)
{
    const Snake *snake = &weaver->field->snakes[0];
    Trail *trail = &weaver->start;
    trail->length = snake->length;
    trail->now = -snake->length;
    for (int place = 0; place < weaver->places; place++)
        trail->visited[place] = place == weaver->outside ? NEVER : LONG_AGO;
    visit(weaver, trail, snake_segment(snake, snake->length - 1).cell);
    for (int i = snake->length - 2; i >= 0; i--) {
        int cell = snake_segment(snake, i).cell;
        int kind = weaver->exits[trail->head][CROSS].to == cell;
        if (weaver->exits[trail->head][kind].to != cell || !may_take(weaver, trail, kind))
            return false;
        visit(weaver, trail, cell);
    }
    return true;
}

// Finds how soon the head could reach each cell, were it able to wait for the body to clear. Stops
// at the first food, which it returns, if `to_food`.
static int find_arrivals(Weaver *weaver, const Trail *trail, bool to_food)
{
    int16_t first[HORIZON]; // A list of exits for each time.
    int16_t next[SNAKE_MAX_CELLS * EXITS];
    int16_t *arrival = weaver->arrival;
    int last = 0;
    for (int cell = 0; cell < weaver->area; cell++)
        arrival[cell] = NEVER;
    int start = weaver->entries[trail->head][CIRCLE] * EXITS + CIRCLE;
    first[0] = start;
    next[start] = -1;
    arrival[trail->head] = 0;
    for (int time = 0; time <= last; time++) {
        for (int link = first[time]; link >= 0; link = next[link]) {
            int cell = weaver->exits[link / EXITS][link % EXITS].to;
            if (arrival[cell] != time)
                continue;
            if (to_food && weaver->field->tiles[cell] == TILE_FOOD)
                return cell;
            for (int kind = 0; kind < EXITS; kind++) {
                int to = weaver->exits[cell][kind].to;
                if (to == weaver->outside || arrival[to] <= time + 1)
                    continue;
                int when = likely_opening(weaver, trail, cell, kind, time) - trail->now;
                when = when > time ? when : time + 1;
                if (when >= arrival[to])
                    continue;
                while (last < when)
                    first[++last] = -1;
                arrival[to] = when;
                next[cell * EXITS + kind] = first[when];
                first[when] = cell * EXITS + kind;
            }
        }
    }
    return SNAKE_NO_CELL;
}

// Finds the last time at which the head can be in each cell and still reach the food soonest.
static void find_deadlines(Weaver *weaver, const Trail *trail)
{
    int food = find_arrivals(weaver, trail, true);
    int16_t *deadline = weaver->deadline;
    int16_t queue[SNAKE_MAX_CELLS];
    for (int cell = 0; cell < weaver->area; cell++)
        deadline[cell] = LONG_AGO;
    queue[0] = food;
    deadline[food] = trail->now + weaver->arrival[food];
    for (int i = 0, count = 1; i < count; i++) {
        int time = deadline[queue[i]];
        for (int kind = 0; kind < EXITS && time > trail->now + 1 - TOLERATED_DELAY; kind++) {
            int from = weaver->entries[queue[i]][kind];
            if (from == SNAKE_NO_CELL || deadline[from] != LONG_AGO ||
                likely_opening(weaver, trail, from, kind, time - trail->now - 1) > time)
                continue;
            deadline[from] = time - 1;
            queue[count++] = from;
        }
    }
}

// `crossing` is the chance in 256 of crossing when both exits will do.
static int choose_exit(Weaver *weaver, unsigned crossing, Rng *rng)
{
    const Trail *trail = &weaver->trail;
    if (!may_take(weaver, trail, CROSS))
        return CIRCLE;
    if (!may_take(weaver, trail, CIRCLE))
        return CROSS;
    const Exit *exits = weaver->exits[trail->head];
    int slack[EXITS];
    for (int pass = 0; pass < 2; pass++) {
        for (int kind = 0; kind < EXITS; kind++)
            slack[kind] = weaver->deadline[exits[kind].to] - trail->now - 1;
        if (pass == 1 || slack[CIRCLE] >= -TOLERATED_DELAY || slack[CROSS] >= -TOLERATED_DELAY)
            break;
        find_deadlines(weaver, trail);
    }
    int liked = rng_next(rng) % 256 < crossing;
    return slack[liked] >= 0 || slack[liked] >= slack[!liked] ? liked : !liked;
}

// Walks until it eats, or has taken `limit` steps.
static bool attempt(Weaver *weaver, unsigned crossing, Rng *rng, int limit)
{
    Trail *trail = &weaver->trail;
    SnakePath *path = &weaver->attempt;
    memcpy(trail, &weaver->start, offsetof(Trail, visited) + weaver->places * sizeof(int16_t));
    memcpy(weaver->deadline, weaver->first_deadline, weaver->area * sizeof(int16_t));
    for (path->length = 0; path->length < limit;) {
        const Exit *exit = &weaver->exits[trail->head][choose_exit(weaver, crossing, rng)];
        path->steps[path->length++] = exit->direction;
        visit(weaver, trail, exit->to);
        if (weaver->field->tiles[exit->to] == TILE_FOOD) {
            trail->length++;
            return true;
        }
    }
    return false;
}

// The steps taken, and the mean of those that the next food will take, in 256ths.
static int cost_of_attempt(Weaver *weaver)
{
    const Trail *trail = &weaver->trail;
    int total = 0;
    find_arrivals(weaver, trail, false);
    for (int cell = 0; cell < weaver->area; cell++)
        total += trail->visited[cell] + trail->length <= trail->now ? weaver->arrival[cell] : 0;
    int free_cells = weaver->area - trail->length;
    return 256 * trail->now +
           (free_cells ? (int)((int64_t)NEXT_FOOD_WEIGHT * total / free_cells) : 0);
}

// Tries several walks to the food, and takes the one that also leaves the best shape.
static void choose_path(Weaver *weaver, Rng *rng, SnakePath *path)
{
    static const unsigned crossings[] = {0, 256, 128, 32, 224, 64, 128, 192};
    find_deadlines(weaver, &weaver->start);
    memcpy(weaver->first_deadline, weaver->deadline, weaver->area * sizeof(int16_t));
    int best = INT32_MAX;
    path->length = 0;
    for (size_t i = 0; i < COUNT_OF(crossings); i++) {
        unsigned crossing = crossings[i];
        int limit = best / 256 < weaver->area ? best / 256 + 1 : weaver->area;
        bool ate = attempt(weaver, crossing, rng, limit);
        const SnakePath *tried = &weaver->attempt;
        if (tried->length == path->length && !memcmp(tried->steps, path->steps, path->length))
            continue;
        int cost = ate ? cost_of_attempt(weaver) : INT32_MAX;
        if (cost < best || (cost == best && !ate)) {
            best = cost;
            path->length = tried->length;
            memcpy(path->steps, tried->steps, tried->length);
        }
    }
}

bool weaver_plan(const SnakeField *field, Rng *rng, SnakePath *path)
{
    if (field->width % 2 || field->height % 2)
        return false;
    Weaver *weaver = mem_resize(NULL, 1, sizeof *weaver);
    weaver->field = field;
    map_streets(weaver);
    bool suits = read_snake(weaver);
    if (suits)
        choose_path(weaver, rng, path);
    free(weaver);
    return suits;
}
