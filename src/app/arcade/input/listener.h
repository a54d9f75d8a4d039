// Gathers keyboard, pointer and pads into what the players hold and what they press.
#pragma once

#include "app/arcade/stage.h"

typedef struct {
    Hands hands;
    GtkWidget *page;
    Stage *stage;
    Settings *settings;
    void (*pressed)(gpointer page, Action action);
    bool pointer_seen;
    double pointer_x; // In the page's coordinates.
    double pointer_y;
} Listener;

// `listener`, with its page, stage, settings and callback set, must live as long as the page.
void listener_attach(Listener *listener);
// Pads are read only while the page is on top. Either way, everything counts as released.
void listener_set_active(Listener *listener, bool active);
bool listener_is_in_menu(const Listener *listener);
const Hands *listener_hands(Listener *listener);
