// The winning chances through a game, each side in its own colour, with the bad moves marked.
#pragma once

#include "app/board/board-game.h"
#include "coach/review.h"

#define TYPE_CHANCE_GRAPH (chance_graph_get_type())
G_DECLARE_FINAL_TYPE(ChanceGraph, chance_graph, APP, CHANCE_GRAPH, GtkDrawingArea)

typedef void (*PositionChosen)(size_t position, gpointer data);

ChanceGraph *chance_graph_new(const BoardGame *kind, PositionChosen chosen, gpointer data);
// The review is borrowed, and may be NULL. A `current` past the end marks no position.
void chance_graph_show(ChanceGraph *self, const Review *review, size_t current);

// What stands for a side or a grade, in the graph and beside it.
Rgb side_colour(const BoardGame *kind, Side side);
Rgb grade_colour(Grade grade);
