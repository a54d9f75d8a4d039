// The widget that shows a field, and turns the game's events into sounds and sparks. It asks for
// frames only while something moves.
#pragma once

#include "app/arcade/game.h"

#define TYPE_STAGE (stage_get_type())
G_DECLARE_FINAL_TYPE(Stage, stage, APP, STAGE, GtkWidget)

extern const FlagSetting reduced_motion_setting;

typedef void (*FrameHandler)(gpointer owner, gint64 now_us);

Stage *stage_new(const ArcadeGame *game, Settings *settings);
// The caller keeps what the scene points to alive. A NULL state shows nothing.
void stage_show(Stage *self, Scene scene);
// Calls the handler before each frame; NULL stops.
void stage_animate(Stage *self, FrameHandler handler, gpointer owner);
void stage_react(Stage *self, const void *state, const SimEvents *events);
void stage_celebrate(Stage *self);
void stage_clear_effects(Stage *self);
// From the stage's coordinates to the field's.
bool stage_locate(Stage *self, double *x, double *y);

// A still picture outside any widget.
void stage_paint(const ArcadeGame *game, const void *state, cairo_t *cr, int width, int height);
