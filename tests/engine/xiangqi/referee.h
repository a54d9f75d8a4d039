// The plain rules behind strings, since their header and the engine's use the same names.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct Referee Referee;

Referee *referee_new(const char *fen);
void referee_free(Referee *referee);
// `move` must be legal.
void referee_play(Referee *referee, const char *move);
size_t referee_move_count(const Referee *referee);
bool referee_allows(const Referee *referee, int from, int to);
bool referee_in_check(const Referee *referee);
const char *referee_result(const Referee *referee);
