#include "app/about.h"

#include <glib/gi18n.h>

#include "app/shell/sheet.h"
#include "app/shell/widgets.h"

void about_show(Context *context)
{
    GtkWidget *icon = g_object_new(GTK_TYPE_IMAGE, "icon-name", APP_ID, "pixel-size", 128, NULL);
    gtk_widget_add_css_class(icon, "icon-dropshadow");
    g_autofree char *name = g_strdup_printf("%s %s", _("Teahouse"), TEAHOUSE_VERSION);
    GtkWidget *licence = widget_centred_paragraph(
        _("Teahouse is free software under the MIT licence, and comes with no warranty."),
        "dim-label");
    GtkWidget *content = widget_box(
        GTK_ORIENTATION_VERTICAL, 12, icon, widget_centred_paragraph(name, "title-1"),
        widget_centred_paragraph(_("Gomoku, Xiangqi, Snake and Breakout"), NULL), licence, NULL);
    widget_set_margins(content, 24);
    gtk_window_present(sheet_new(context, _("About Teahouse"), adw_header_bar_new(), content));
}
