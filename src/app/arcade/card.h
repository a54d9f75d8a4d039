// The message over a field: how to start, the pause, the countdown and the ending.
#pragma once

#include "app/arcade/game.h"

typedef struct {
    GtkWidget *box;
    GtkWidget *heading;
    GtkWidget *text;
    GtkWidget *buttons;
} Card;

// Returns the field with the card above it. The card's buttons are "page.new" and "page.watch".
GtkWidget *card_lay_over(Card *card, GtkWidget *field);
// Takes the notice. Without buttons, clicks pass through to the field.
void card_show(const Card *card, Notice notice, bool with_buttons);
void card_hide(const Card *card);
