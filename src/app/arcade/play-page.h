// The page on which either game is played.
#pragma once

#include "app/arcade/play.h"

#define TYPE_PLAY_PAGE (play_page_get_type())
G_DECLARE_FINAL_TYPE(PlayPage, play_page, APP, PLAY_PAGE, Page)

// Takes the play.
Page *play_page_new(Play *play);
// Starts another run in place of the one on the page, which joins the scores as it stands.
void play_page_start(Page *page, const char *settings);
// Shows a new run on a page of its own.
void play_page_push(const ArcadeGame *game, Context *context, PlayKind kind, const char *settings);
