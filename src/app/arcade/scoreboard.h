// The panel beside a field: the score, the game's own figures and the best runs.
#pragma once

#include "app/arcade/game.h"

#define TYPE_SCOREBOARD (scoreboard_get_type())
G_DECLARE_FINAL_TYPE(Scoreboard, scoreboard, APP, SCOREBOARD, GtkBox)

Scoreboard *scoreboard_new(const ArcadeGame *game);
// Cheap when nothing has changed.
void scoreboard_show(Scoreboard *self, const Scene *scene);
// `best` holds RunSummary; the run with the id `current` stands out. NULL hides the table.
void scoreboard_show_best(Scoreboard *self, const GPtrArray *best, gint64 current);
// Sets a field and its scoreboard side by side, with `footer` (or NULL) under the scoreboard.
GtkWidget *scoreboard_beside(Scoreboard *self, GtkWidget *field, GtkWidget *footer);
