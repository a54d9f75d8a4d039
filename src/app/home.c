#include "app/home.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/arcade/entries.h"
#include "app/board/board-game.h"
#include "app/shell/canvas.h"
#include "app/shell/widgets.h"
#include "paint/landscape.h"

static const GameEntry *const games[] = {&gomoku_game.entry, &xiangqi_game.entry, &snake_entry,
                                         &breakout_entry};

enum { GAME_COUNT = G_N_ELEMENTS(games), MAX_WIDTH = 1320 };

typedef struct {
    const GameEntry *entry;
    Context *context;
    GtkWidget *button;
    GtkWidget *picture;
    GtkWidget *progress;
} Card;

#define TYPE_HOME (home_get_type())
G_DECLARE_FINAL_TYPE(Home, home, APP, HOME, Page)

struct _Home {
    Page parent;
    Card cards[GAME_COUNT];
    Card *last_opened;
};

G_DEFINE_FINAL_TYPE(Home, home, TYPE_PAGE)

const GameEntry *home_find_game(const char *name)
{
    for (size_t i = 0; i < GAME_COUNT; i++) {
        if (strcmp(games[i]->name, name) == 0)
            return games[i];
    }
    return NULL;
}

static void paint_card(cairo_t *cr, double width, double height, gpointer data)
{
    Card *card = data;
    ink_rounded_rectangle(cr, 0, 0, width, height, 8);
    cairo_clip(cr);
    card->entry->draw_preview(card->entry, card->context, cr, width, height);
}

static void paint_backdrop(cairo_t *cr, double width, double height, gpointer data)
{
    landscape_paint(cr, width, height, adw_style_manager_get_dark(adw_style_manager_get_default()));
}

static void repaint_with_theme(GtkWidget *canvas)
{
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(canvas_repaint), canvas, G_CONNECT_SWAPPED);
}

static void on_card_clicked(GtkWidget *button, Card *card)
{
    APP_HOME(gtk_widget_get_ancestor(button, TYPE_HOME))->last_opened = card;
    page_push(card->entry->open(card->entry, card->context, &(GameLaunch){0}));
}

static GtkWidget *build_card(Card *card)
{
    card->picture = canvas_new(paint_card, card, 1.08);
    repaint_with_theme(card->picture);
    g_signal_connect_object(card->context->settings, "changed::board-pieces",
                            G_CALLBACK(canvas_repaint), card->picture, G_CONNECT_SWAPPED);
    card->progress = widget_centred_paragraph("", NULL);
    GtkWidget *title = widget_label(_(card->entry->title), "game-title brush");
    gtk_widget_set_margin_top(title, 8);
    card->button = g_object_new(
        GTK_TYPE_BUTTON, "child",
        widget_box(GTK_ORIENTATION_VERTICAL, 2, card->picture, title, card->progress, NULL),
        "hexpand", TRUE, NULL);
    gtk_widget_add_css_class(card->button, "game-card");
    widget_set_name_for_reader(card->button, _(card->entry->title));
    g_signal_connect(card->button, "clicked", G_CALLBACK(on_card_clicked), card);
    return card->button;
}

static GtkWidget *signboard(void)
{
    GtkWidget *sign = widget_box(GTK_ORIENTATION_HORIZONTAL, 14,
                                 widget_label(_("Teahouse"), "wordmark brush"), NULL);
    if (ink_can_write_chinese()) {
        GtkWidget *seal = widget_label("茶", "seal brush");
        gtk_widget_set_valign(seal, GTK_ALIGN_CENTER);
        gtk_box_prepend(GTK_BOX(sign), seal);
    }
    gtk_widget_set_halign(sign, GTK_ALIGN_CENTER);
    return widget_box(GTK_ORIENTATION_VERTICAL, 4, sign,
                      widget_label(_("Sit down, pour a cup, and play."), "dim-label"), NULL);
}

static GtkWidget *doors(void)
{
    static const char *const places[][2] = {
        {N_("Puzzles and Lessons"), "app.practice"},
        {N_("Library"), "app.library"},
        {N_("Open a File…"), "app.open"},
    };
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "spacing", 10, "halign", GTK_ALIGN_CENTER, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++)
        gtk_box_append(GTK_BOX(row), widget_button(_(places[i][0]), places[i][1], "door"));
    return row;
}

static void enter(Page *page)
{
    Home *self = APP_HOME(page);
    for (Card *card = self->cards; card < self->cards + GAME_COUNT; card++) {
        g_autofree char *progress = card->entry->describe_progress(card->entry, card->context);
        g_autofree char *text = progress ? g_strdup_printf(_("Continue · %s"), progress)
                                         : g_strdup(_(card->entry->tagline));
        gtk_label_set_text(GTK_LABEL(card->progress), text);
        widget_set_class(card->progress, "accent", progress != NULL);
        widget_set_class(card->progress, "dim-label", progress == NULL);
        gtk_accessible_update_property(GTK_ACCESSIBLE(card->button),
                                       GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
    }
    gtk_widget_grab_focus(self->last_opened->button);
}

static void home_class_init(HomeClass *class)
{
    APP_PAGE_CLASS(class)->enter = enter;
}

static void home_init(Home *self)
{
    self->last_opened = self->cards;
}

Page *home_new(Context *context)
{
    Home *self = page_new(TYPE_HOME, context, "");
    GtkWidget *cards = g_object_new(GTK_TYPE_BOX, "spacing", 16, "homogeneous", TRUE, NULL);
    for (size_t i = 0; i < GAME_COUNT; i++) {
        self->cards[i] = (Card){.entry = games[i], .context = context};
        gtk_box_append(GTK_BOX(cards), build_card(&self->cards[i]));
    }
    GtkWidget *column = widget_box(GTK_ORIENTATION_VERTICAL, 26, signboard(), cards, doors(), NULL);
    gtk_widget_set_valign(column, GTK_ALIGN_CENTER);
    widget_set_margins(column, 22);
    GtkWidget *scroller =
        widget_scroller(g_object_new(ADW_TYPE_CLAMP, "maximum-size", MAX_WIDTH,
                                     "tightening-threshold", MAX_WIDTH, "child", column, NULL));

    GtkWidget *backdrop = canvas_new(paint_backdrop, NULL, 0);
    repaint_with_theme(backdrop);
    GtkOverlay *layers = g_object_new(GTK_TYPE_OVERLAY, "child", backdrop, NULL);
    gtk_overlay_add_overlay(layers, scroller);
    gtk_overlay_set_measure_overlay(layers, scroller, TRUE);
    page_set_content(self, GTK_WIDGET(layers));
    return APP_PAGE(self);
}
