#include "app/board/appearance.h"

#include <glib/gi18n.h>

#include "app/shell/widgets.h"
#include "platform/language.h"

typedef enum { WRITE_BY_LANGUAGE, WRITE_CHINESE, WRITE_WXF, WRITE_ICCS } NotationChoice;

static const ChoiceSetting pieces_setting = {
    "board", "pieces", PIECES_TRADITIONAL,
    (const char *const[]){"traditional", "simplified", "pictorial", NULL}};
static const ChoiceSetting notation_setting = {
    "board", "notation", WRITE_BY_LANGUAGE,
    (const char *const[]){"automatic", "chinese", "wxf", "iccs", NULL}};
const FlagSetting move_numbers_setting = {"board", "move-numbers", false};

Notation appearance_notation(Settings *settings)
{
    NotationChoice choice = settings_choice(settings, &notation_setting);
    if (choice == WRITE_ICCS)
        return NOTATION_PLAIN;
    if (choice == WRITE_WXF ||
        (choice == WRITE_BY_LANGUAGE && language_current() == LANGUAGE_ENGLISH))
        return NOTATION_WXF;
    return language_current() == LANGUAGE_TRADITIONAL_CHINESE ? NOTATION_CHINESE_TRADITIONAL
                                                              : NOTATION_CHINESE;
}

BoardStyle appearance_style(Settings *settings)
{
    Notation notation = appearance_notation(settings);
    return (BoardStyle){
        .pieces = settings_choice(settings, &pieces_setting),
        .chinese_numerals =
            notation == NOTATION_CHINESE || notation == NOTATION_CHINESE_TRADITIONAL,
        .coordinates = notation == NOTATION_PLAIN,
    };
}

GtkWidget *appearance_preferences(Settings *settings)
{
    static const char *const pieces[] = {N_("Traditional characters"), N_("Simplified characters"),
                                         N_("Pictures")};
    static const char *const notations[] = {N_("By language"), N_("Chinese (炮二平五)"),
                                            N_("WXF (C2.5)"), N_("Coordinates (h2e2)")};
    AdwPreferencesGroup *group =
        g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", _("Board Games"), NULL);
    adw_preferences_group_add(
        group, row_for_choice(settings, &pieces_setting, _("Xiangqi pieces"), pieces));
    adw_preferences_group_add(
        group, row_for_choice(settings, &notation_setting, _("Xiangqi notation"), notations));
    adw_preferences_group_add(
        group, row_for_flag(settings, &move_numbers_setting, _("Move numbers on stones")));
    return GTK_WIDGET(group);
}

static void draw_icon(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer settings)
{
    const BoardArt *art = g_object_get_data(G_OBJECT(area), "art");
    uint8_t piece = (uint8_t)GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(area), "piece"));
    if (!art)
        return;
    cairo_translate(cr, width / 2.0 - 0.5, height / 2.0 - 1);
    art->paint_piece(cr, piece, MIN(width, height) * 0.41, appearance_style(settings).pieces,
                     false);
}

void appearance_set_icon_piece(GtkWidget *icon, const BoardArt *art, uint8_t piece)
{
    if (GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(icon), "piece")) == piece &&
        g_object_get_data(G_OBJECT(icon), "art") == art)
        return;
    g_object_set_data(G_OBJECT(icon), "art", (gpointer)art);
    g_object_set_data(G_OBJECT(icon), "piece", GUINT_TO_POINTER(piece));
    gtk_widget_queue_draw(icon);
}

GtkWidget *appearance_piece_icon(Settings *settings, const BoardArt *art, uint8_t piece, int size)
{
    GtkWidget *icon =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", size, "content-height", size, "valign",
                     GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    appearance_set_icon_piece(icon, art, piece);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(icon), draw_icon, settings, NULL);
    g_signal_connect_object(settings, "changed::board-pieces", G_CALLBACK(gtk_widget_queue_draw),
                            icon, G_CONNECT_SWAPPED);
    return icon;
}
