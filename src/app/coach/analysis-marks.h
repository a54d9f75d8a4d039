// What analysis draws on the board.
#pragma once

#include "paint/marks.h"
#include "players/engine_client.h"

// Threes, fours and forced wins; or attacked and undefended pieces.
void analysis_mark_survey(MarkList *marks, const Game *game);
// The first move of each line, numbered by rank.
void analysis_mark_lines(MarkList *marks, const Game *game, const EngineReport *report,
                         bool threat);
