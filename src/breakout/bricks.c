#include "breakout/bricks.h"

#include "breakout/bonuses.h"

enum {
    CLASSIC_COLUMNS = 10,
    CLASSIC_ROWS = 5,
    FUSE_TICKS = 7,
    HEALING_TICKS = 4 * TICKS_A_SECOND,
    POINTS_A_HIT = 50,
    LAST_BRICKS = 3,
    LAST_BRICK_PATIENCE = 12 * TICKS_A_SECOND,
    PATIENCE = 20 * TICKS_A_SECOND,
    ROCKET_INTERVAL = 2 * TICKS_A_SECOND,
};

static void put(BrickWall *wall, int cell, BrickType type, Bonus bonus)
{
    wall->bricks[cell] = (Brick){.kind = type.kind,
                                 .hits = type.hits,
                                 .full_hits = type.hits,
                                 .colour = type.colour,
                                 .bonus = bonus,
                                 .grown = type.grown};
    wall->breakable += brick_is_breakable(type.kind);
}

void bricks_lay_classic(BrickWall *wall, Rng *rng)
{
    *wall = (BrickWall){.columns = CLASSIC_COLUMNS,
                        .rows = CLASSIC_ROWS,
                        .top = 52 * PIXEL,
                        .cell_width = FIELD_WIDTH / CLASSIC_COLUMNS,
                        .cell_height = 26 * PIXEL};
    for (int cell = 0; cell < CLASSIC_COLUMNS * CLASSIC_ROWS; cell++)
        put(wall, cell, brick_type((char)('d' + rng_below(rng, BRICK_COLOURS))), BONUS_NONE);
}

void bricks_lay_level(BrickWall *wall, const Level *level)
{
    *wall = (BrickWall){.columns = LEVEL_COLUMNS,
                        .rows = LEVEL_ROWS,
                        .cell_width = FIELD_WIDTH / LEVEL_COLUMNS,
                        .cell_height = 20 * PIXEL};
    for (int cell = 0; cell < LEVEL_CELLS; cell++)
        put(wall, cell, brick_type(level->bricks[cell]), bonus_from_letter(level->bonuses[cell]));
}

Box bricks_box(const BrickWall *wall, int cell)
{
    int left = cell % wall->columns * wall->cell_width;
    int top = wall->top + cell / wall->columns * wall->cell_height;
    return (Box){left, top, left + wall->cell_width, top + wall->cell_height};
}

int bricks_under(const BrickWall *wall, Box box, int cells[4])
{
    if (box.bottom <= wall->top || box.top >= wall->top + wall->rows * wall->cell_height)
        return 0;
    int first_row = sim_clamp((box.top - wall->top) / wall->cell_height, 0, wall->rows - 1);
    int last_row = sim_clamp((box.bottom - 1 - wall->top) / wall->cell_height, 0, wall->rows - 1);
    int first_column = sim_clamp(box.left / wall->cell_width, 0, wall->columns - 1);
    int last_column = sim_clamp((box.right - 1) / wall->cell_width, 0, wall->columns - 1);
    int count = 0;
    for (int row = first_row; row <= last_row; row++) {
        for (int column = first_column; column <= last_column; column++) {
            if (wall->bricks[row * wall->columns + column].kind != BRICK_NONE)
                cells[count++] = row * wall->columns + column;
        }
    }
    return count;
}

int bricks_struck(const BrickWall *wall, Box box)
{
    int cells[4];
    int count = bricks_under(wall, box, cells);
    int struck = NO_CELL;
    int64_t best = -1;
    for (int i = 0; i < count; i++) {
        Box brick = bricks_box(wall, cells[i]);
        int64_t width = sim_clamp(box.right, brick.left, brick.right) -
                        sim_clamp(box.left, brick.left, brick.right);
        int64_t height = sim_clamp(box.bottom, brick.top, brick.bottom) -
                         sim_clamp(box.top, brick.top, brick.bottom);
        // On a seam the player gets the benefit of the doubt.
        int64_t claim =
            width * height + (brick_is_breakable(wall->bricks[cells[i]].kind) ? INT32_MAX : 0);
        if (claim > best) {
            best = claim;
            struck = cells[i];
        }
    }
    return struck;
}

static void emit(const BrickWall *wall, int cell, BreakoutEventKind kind, int value,
                 SimEvents *events)
{
    Box box = bricks_box(wall, cell);
    sim_emit(events,
             (SimEvent){kind, (box.left + box.right) / 2, (box.top + box.bottom) / 2, value});
}

static int neighbours(const BrickWall *wall, int cell, int found[8])
{
    int count = 0;
    for (int row = cell / wall->columns - 1; row <= cell / wall->columns + 1; row++) {
        for (int column = cell % wall->columns - 1; column <= cell % wall->columns + 1; column++) {
            int other = row * wall->columns + column;
            if (row >= 0 && row < wall->rows && column >= 0 && column < wall->columns &&
                other != cell)
                found[count++] = other;
        }
    }
    return count;
}

static bool has_ball(const BreakoutGame *game, int cell)
{
    for (int i = 0; i < game->ball_count; i++) {
        Box ball = box_around(game->balls[i].x, game->balls[i].y, BALL_RADIUS, BALL_RADIUS);
        if (box_overlaps(ball, bricks_box(&game->wall, cell)))
            return true;
    }
    return false;
}

static void grow(BreakoutGame *game, int cell)
{
    int cells[8];
    for (int i = 0, count = neighbours(&game->wall, cell, cells); i < count; i++) {
        if (game->wall.bricks[cells[i]].kind != BRICK_NONE || has_ball(game, cells[i]))
            continue;
        char letter = (char)('F' + rng_below(&game->rng, BRICK_GROWN_COLOURS));
        put(&game->wall, cells[i], brick_type(letter), BONUS_NONE);
    }
}

void bricks_blast(BreakoutGame *game, int cell, SimEvents *events)
{
    int cells[8];
    emit(&game->wall, cell, BREAKOUT_EVENT_BLAST, 0, events);
    for (int i = 0, count = neighbours(&game->wall, cell, cells); i < count; i++) {
        Brick *brick = &game->wall.bricks[cells[i]];
        if (brick_is_breakable(brick->kind) && brick->fuse == 0) {
            brick->fuse = FUSE_TICKS;
            game->wall.has_timers = true;
        }
    }
}

void bricks_destroy(BreakoutGame *game, int cell, SimEvents *events)
{
    BrickWall *wall = &game->wall;
    Brick brick = wall->bricks[cell];
    wall->bricks[cell] = (Brick){.kind = BRICK_NONE};
    wall->breakable -= brick_is_breakable(brick.kind);
    game->barren_ticks = 0;
    emit(wall, cell, BREAKOUT_EVENT_BREAK, brick.kind * BRICK_COLOURS + brick.colour, events);

    int multiplier = breakout_multiplier(game);
    breakout_add_score(game, POINTS_A_HIT * brick.full_hits * multiplier);
    game->combo++;
    if (breakout_multiplier(game) > multiplier)
        emit(wall, cell, BREAKOUT_EVENT_COMBO, multiplier + 1, events);

    Box box = bricks_box(wall, cell);
    bonuses_release(game, brick.bonus, (box.left + box.right) / 2, (box.top + box.bottom) / 2);
    if (brick.kind == BRICK_EXPLOSIVE)
        bricks_blast(game, cell, events);
    if (brick.kind == BRICK_GROWING)
        grow(game, cell);
}

void bricks_hit(BreakoutGame *game, int cell, SimEvents *events)
{
    Brick *brick = &game->wall.bricks[cell];
    if (!brick_is_breakable(brick->kind)) {
        emit(&game->wall, cell, BREAKOUT_EVENT_BOUNCE, 0, events);
    } else if (brick->hits == 1) {
        bricks_destroy(game, cell, events);
    } else {
        brick->hits--;
        emit(&game->wall, cell, BREAKOUT_EVENT_DENT, 0, events);
        if (brick->kind == BRICK_HEALING) {
            brick->healing = HEALING_TICKS;
            game->wall.has_timers = true;
        }
    }
}

static void run_timers(BreakoutGame *game, SimEvents *events)
{
    BrickWall *wall = &game->wall;
    wall->has_timers = false;
    for (int cell = 0; cell < wall->columns * wall->rows; cell++) {
        Brick *brick = &wall->bricks[cell];
        if (brick->healing > 0 && --brick->healing == 0 && ++brick->hits < brick->full_hits)
            brick->healing = HEALING_TICKS;
        if (brick->fuse > 0 && --brick->fuse == 0)
            bricks_destroy(game, cell, events);
        if (brick->healing > 0 || brick->fuse > 0)
            wall->has_timers = true;
    }
}

static void launch_rocket(BreakoutGame *game, SimEvents *events)
{
    uint32_t skip = rng_below(&game->rng, game->wall.breakable);
    int cell = 0;
    while (!brick_is_breakable(game->wall.bricks[cell].kind) || skip-- > 0)
        cell++;
    game->rocket_cell = cell;
    game->rocket_ticks = ROCKET_TICKS;
    emit(&game->wall, cell, BREAKOUT_EVENT_ROCKET, 0, events);
}

static void run_fireworks(BreakoutGame *game, SimEvents *events)
{
    bool last = game->wall.breakable <= LAST_BRICKS;
    int patience = last ? LAST_BRICK_PATIENCE : PATIENCE;
    if (game->rocket_ticks > 0) {
        if (--game->rocket_ticks == 0 &&
            brick_is_breakable(game->wall.bricks[game->rocket_cell].kind)) {
            bricks_destroy(game, game->rocket_cell, events);
            // They keep coming until the player breaks a brick again.
            game->barren_ticks = patience - ROCKET_INTERVAL;
        }
    } else if (game->wall.breakable > 0 && (last || game->setup.mode != BREAKOUT_CLASSIC) &&
               !breakout_holds_ball(game) && ++game->barren_ticks >= patience) {
        launch_rocket(game, events);
    }
}

void bricks_tick(BreakoutGame *game, SimEvents *events)
{
    if (game->wall.has_timers)
        run_timers(game, events);
    run_fireworks(game, events);
}
