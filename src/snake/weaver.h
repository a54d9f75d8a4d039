// Fills an open field with even sides, and cannot lose.
//
// Rows and columns are one-way streets, so each cell has two exits: one circles its 2x2 block, and
// the other crosses to the next block, circling the junction between four. The snake enters a block
// or a junction that it already touches only by going back along itself; the whole border counts as
// one junction. The blocks that it touches then form a tree, and so do the junctions, which means
// that its body is always part of some cycle through every cell.
#pragma once

#include "base/rng.h"
#include "snake/forager.h"

// False if the field does not suit, or the snake has not kept to the streets.
bool weaver_plan(const SnakeField *field, Rng *rng, SnakePath *path);
