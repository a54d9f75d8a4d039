// The ways into the coach from the rest of the window.
#pragma once

#include "app/study/study-page.h"
#include "tabletop/match.h"

// Adds the Analysis and Review tabs, and shows the review kept with the game, if there is one.
void coach_attach(Study *study);
// Shows the Review tab, and starts a review unless the game has one.
void coach_review(Study *study);
bool coach_is_reviewing(Study *study);

// Call on MATCH_ENDED, once the game is in the library. It tells later reviews which side the
// person played. Returns the level to suggest after a run of wins or losses, or 0.
int coach_note_game(Context *context, const Match *match, gint64 library_id);

// Each pushes a page: puzzles, the player's mistakes and lessons for both games; one lesson.
void coach_open_practice(Context *context);
void coach_open_lesson(Context *context, const BoardGame *kind);

// An AdwPreferencesPage for adding other engines.
GtkWidget *coach_engines_page(Context *context);
// A row for the new-game sheet that chooses the computer's engine. NULL while no other is added.
GtkWidget *coach_opponent_row(Settings *settings, const Rules *rules);
// That choice as Player.engine, for the caller to free. NULL for the built-in engine.
char *coach_opponent_engine(Settings *settings, const Rules *rules);
