// A record in a few words, for titles, lists and file names. The caller frees each.
#pragma once

#include <glib.h>

#include "tabletop/record.h"

// "Hu Ronghua – Yang Guanlin", or else the record's title, its event or the game's name.
char *describe_players(const Record *record);
// The event, date and result, as far as they are known.
char *describe_occasion(const Record *record);
char *describe_game_count(guint count);
// The first few of the messages from reading a file, a line each.
char *describe_problems(const GPtrArray *messages);
