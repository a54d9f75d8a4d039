// The wall: where bricks are, and what happens when they are hit.
#pragma once

#include "breakout/breakout.h"

// Right and bottom lie just outside.
typedef struct {
    int left;
    int top;
    int right;
    int bottom;
} Box;

static inline bool box_overlaps(Box a, Box b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static inline Box box_around(int x, int y, int half_width, int half_height)
{
    return (Box){x - half_width, y - half_height, x + half_width, y + half_height};
}

void bricks_lay_classic(BrickWall *wall, Rng *rng);
void bricks_lay_level(BrickWall *wall, const Level *level);
Box bricks_box(const BrickWall *wall, int cell);
// The bricks under a box that is smaller than one. Returns how many.
int bricks_under(const BrickWall *wall, Box box, int cells[4]);
// Of the bricks under a box, the one that takes the blow, or NO_CELL.
int bricks_struck(const BrickWall *wall, Box box);

// One hit, which unbreakable bricks shrug off.
void bricks_hit(BreakoutGame *game, int cell, SimEvents *events);
void bricks_destroy(BreakoutGame *game, int cell, SimEvents *events);
// Lights the fuses of the breakable neighbours.
void bricks_blast(BreakoutGame *game, int cell, SimEvents *events);
// Fuses, healing, and the fireworks that finish bricks which the ball does not reach.
void bricks_tick(BreakoutGame *game, SimEvents *events);
