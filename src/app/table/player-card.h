// One side at the table: its piece, who plays it, and its clock.
#pragma once

#include "app/board/board-game.h"
#include "tabletop/match.h"

#define TYPE_PLAYER_CARD (player_card_get_type())
G_DECLARE_FINAL_TYPE(PlayerCard, player_card, APP, PLAYER_CARD, AdwBin)

PlayerCard *player_card_new(const BoardGame *kind, Settings *settings);
void player_card_show(PlayerCard *self, const Match *match, Side side, Millis now);
