// The options of a new board game, and the sheet where they are chosen.
#pragma once

#include "app/board/board-game.h"
#include "tabletop/match.h"

typedef enum { OPPONENT_COMPUTER, OPPONENT_PERSON, OPPONENT_NOBODY } Opponent;
typedef enum { COLOUR_FIRST, COLOUR_SECOND, COLOUR_BY_LOT } ColourChoice;

extern const char *const opponent_names[], *const colour_names[], *const level_names[];

#define TABLE_SETTINGS(group)                                                                      \
    {                                                                                              \
        .opponent = {group, "opponent", OPPONENT_COMPUTER, opponent_names},                        \
        .colour = {group, "colour", COLOUR_FIRST, colour_names},                                   \
        .level = {group, "level", 2, level_names},                                                 \
        .second_level = {group, "second-level", 2, level_names},                                   \
        .clocks = {group, "clocks", false}, .minutes = {group, "minutes", 10, 1, 180},             \
        .increment = {group, "increment", 5, 0, 120},                                              \
    }

// "Apprentice", translated.
const char *level_title(int level);

// The players and clocks that were last chosen. `opponent`, from the command line, overrides them
// unless it is NULL.
MatchSettings new_game_settings(const BoardGame *kind, Settings *settings, const char *opponent);
// Draws lots for colours, if the player asked for that. May replace `*setup`.
void new_game_draw_lots(const BoardGame *kind, Settings *settings, MatchSettings *match,
                        char **setup);
// The Start button activates "page.start" of `page`.
void new_game_show_sheet(const BoardGame *kind, Page *page);
