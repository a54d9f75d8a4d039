// Puts things on the field at random.
#pragma once

#include "base/rng.h"
#include "snake/field.h"

// Each returns the cell, or SNAKE_NO_CELL if there is no room.
int scatter_food(SnakeField *field, Rng *rng);
// These two keep clear of the player's head, and never shut a part of the field off.
int scatter_poison(SnakeField *field, Rng *rng);
int scatter_wall(SnakeField *field, Rng *rng);

void scatter_portals(SnakeField *field, Rng *rng);
