// A headline about the game, an explanation under it, and buttons for what can be done about it.
#pragma once

#include "app/board/board-game.h"

#define TYPE_STATUS_CARD (status_card_get_type())
G_DECLARE_FINAL_TYPE(StatusCard, status_card, APP, STATUS_CARD, AdwBin)

typedef enum { STATUS_CALM, STATUS_URGENT, STATUS_VERDICT } StatusTone;

StatusCard *status_card_new(void);
// Also removes the buttons. `detail` may be NULL.
void status_card_show(StatusCard *self, StatusTone tone, const char *headline, const char *detail);
void status_card_add_button(StatusCard *self, const char *label, const char *action,
                            bool suggested);
// Each activates "page.choose" with its Move, a uint32.
void status_card_add_choices(StatusCard *self, const Advice *advice);
// Tells screen readers of `news`, which may be NULL, and then of what the card shows.
void status_card_announce(StatusCard *self, const char *news);
