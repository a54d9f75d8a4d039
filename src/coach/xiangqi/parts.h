// The members of xiangqi_tactics that have files of their own.
#pragma once

#include "coach/tactics.h"
#include "xiangqi/xiangqi.h"

Fact xiangqi_name_win(const Game *game, const WinningLine *win);
Fact xiangqi_name_gain(const Game *game, const Line *line, bool as_reply);
const Theme *xiangqi_theme_of(const Game *game, const WinningLine *win);
extern const Theme xiangqi_themes[];
extern const LessonStep xiangqi_lesson[];

bool xiangqi_gives_check(const Game *game, Move move);
