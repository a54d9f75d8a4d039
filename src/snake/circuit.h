// Fills an open field that has an odd side, by going round one fixed circuit and cutting corners
// while the snake is short.
#pragma once

#include "snake/forager.h"

// False if the snake does not lie along the circuit.
bool circuit_plan(const SnakeField *field, SnakePath *path);
