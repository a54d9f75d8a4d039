#include "app/table/player-card.h"

#include <glib/gi18n.h>

#include "app/board/appearance.h"
#include "app/shell/widgets.h"
#include "app/table/new-game.h"

enum { LOW_TIME_MS = 20000 };

struct _PlayerCard {
    AdwBin parent;
    const BoardGame *kind;
    GtkWidget *icon;
    GtkWidget *name;
    GtkWidget *detail;
    GtkWidget *clock;
};

G_DEFINE_FINAL_TYPE(PlayerCard, player_card, ADW_TYPE_BIN)

static void player_card_class_init(PlayerCardClass *class)
{
}

static void player_card_init(PlayerCard *self)
{
}

static GtkWidget *line_of_text(const char *classes)
{
    GtkWidget *label = widget_label("", classes);
    g_object_set(label, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    return label;
}

PlayerCard *player_card_new(const BoardGame *kind, Settings *settings)
{
    PlayerCard *self = g_object_new(TYPE_PLAYER_CARD, NULL);
    self->kind = kind;
    self->icon = appearance_piece_icon(settings, kind->art, kind->emblems[SIDE_FIRST], 38);
    self->name = line_of_text("heading");
    self->detail = line_of_text("caption dim-label");
    self->clock = widget_label("", "clock");
    GtkWidget *who = widget_box(GTK_ORIENTATION_VERTICAL, 0, self->name, self->detail, NULL);
    g_object_set(who, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    adw_bin_set_child(ADW_BIN(self), widget_box(GTK_ORIENTATION_HORIZONTAL, 8, self->icon, who,
                                                self->clock, NULL));
    widget_add_classes(self, "panel player");
    return self;
}

static void show_clock(PlayerCard *self, Millis left)
{
    // Rounded up, so that 0:00 means the flag has fallen.
    int seconds = (int)((left + 999) / 1000);
    g_autofree char *text =
        seconds >= 3600
            ? g_strdup_printf("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60)
            : g_strdup_printf("%d:%02d", seconds / 60, seconds % 60);
    gtk_label_set_text(GTK_LABEL(self->clock), text);
    widget_set_class(self->clock, "low", left <= LOW_TIME_MS);
}

static void show_names(PlayerCard *self, const Match *match, Side side, Seat seat)
{
    const Player *players = match_settings(match)->players;
    const char *colour = _(match_game(match)->rules->side_names[side]);
    bool built_in = players[seat].kind == PLAYER_COMPUTER && !players[seat].engine;
    const char *name = NULL;
    if (built_in)
        name = level_title(players[seat].level);
    else if (players[seat].kind == PLAYER_COMPUTER)
        name = record_player(match_record(match), side);
    else if (players[seat_other(seat)].kind == PLAYER_COMPUTER)
        name = _("You");
    g_autofree char *detail = built_in
                                  ? g_strdup_printf(_("%s · level %d"), colour, players[seat].level)
                                  : g_strdup(colour);
    gtk_label_set_text(GTK_LABEL(self->name), name ? name : colour);
    gtk_label_set_text(GTK_LABEL(self->detail), detail);
    gtk_widget_set_visible(self->detail, name != NULL);
}

void player_card_show(PlayerCard *self, const Match *match, Side side, Millis now)
{
    const Game *game = match_game(match);
    const MatchSettings *settings = match_settings(match);
    Seat seat = game_seat_of_side(game, side);
    appearance_set_icon_piece(self->icon, self->kind->art, self->kind->emblems[side]);
    show_names(self, match, side, seat);
    widget_set_class(self, "to-move", !match_is_over(match) && game_seat_to_move(game) == seat);
    gtk_widget_set_visible(self->clock, settings->time.initial > 0);
    show_clock(self, match_clock(match, seat, now));
}
