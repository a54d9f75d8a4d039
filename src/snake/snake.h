// The rules of Snake. One tick is one step.
#pragma once

#include "arcade/sim.h"
#include "snake/field.h"

enum {
    SNAKE_FOOD_SCORE = 10,
    SNAKE_POISON_BITE = 3, // Segments lost.
    SNAKE_TIMED_SECONDS = 90,
    SNAKE_RACE_FOODS = 25, // Wins a game of several snakes.
    SNAKE_NOBODY = -1,
};

typedef enum {
    SNAKE_GOING_ON,
    SNAKE_HIT_WALL,
    SNAKE_HIT_BODY,
    SNAKE_POISONED,
    SNAKE_TIME_UP,
    SNAKE_FILLED,
    SNAKE_OUTLASTED,
    SNAKE_WON_RACE,
} SnakeEnding;

// x and y are a cell, and the value is the snake.
typedef enum {
    SNAKE_EVENT_TURN,
    SNAKE_EVENT_EAT,
    SNAKE_EVENT_POISON,
    SNAKE_EVENT_PORTAL,
    SNAKE_EVENT_WALL,
    SNAKE_EVENT_CRASH,
} SnakeEventKind;

typedef struct {
    SnakeSetup setup;
    SnakeField field;
    Rng rng;
    int steps;
    int score; // Of the first snake; in a duel, of whichever has eaten more.
    SnakeEnding ending;
    int winner;
} SnakeGame;

extern const Sim snake_sim;

// The input that turns a player's snake. Two players' inputs are or-ed together.
static inline SimInput snake_input(int player, SnakeDirection direction)
{
    return (direction + 1U) << (4U * (unsigned)player);
}

int snake_steps_left(const SnakeGame *game);

// Turns that a player has asked for, which take effect one a step. Starts as {0}.
typedef struct {
    SnakeDirection turns[3];
    int count;
} SnakeSteering;

// Ignores a turn that would reverse the snake or leave its course unchanged.
void snake_steering_push(SnakeSteering *steering, const Snake *snake, SnakeDirection direction);
SimInput snake_steering_take(SnakeSteering *steering, int player);
