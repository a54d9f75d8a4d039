#include "app/shell/sheet.h"

#include "app/shell/widgets.h"

enum { SHEET_WIDTH = 520, ROOM_AROUND_SHEET = 110 };

GtkWindow *sheet_new(Context *context, const char *title, GtkWidget *header, GtkWidget *content)
{
    GtkWindow *sheet =
        g_object_new(ADW_TYPE_WINDOW, "title", title, "transient-for", context->window, "modal",
                     TRUE, "destroy-with-parent", TRUE, "default-width", SHEET_WIDTH, "content",
                     widget_box(GTK_ORIENTATION_VERTICAL, 0, header, content, NULL), NULL);
    g_object_set_data(G_OBJECT(sheet), "header", header);
    widget_bind_keys(sheet, "Escape", "window.close");
    return sheet;
}

GtkWindow *sheet_present(Context *context, const char *title, GtkWidget *content)
{
    widget_set_margins(content, 18);
    GtkWidget *scroller = widget_scroller(content);
    int room = gtk_widget_get_height(GTK_WIDGET(context->window)) - ROOM_AROUND_SHEET;
    g_object_set(scroller, "propagate-natural-height", TRUE, "max-content-height", MAX(room, 360),
                 NULL);
    GtkWindow *sheet = sheet_new(context, title, adw_header_bar_new(), scroller);
    gtk_window_present(sheet);
    return sheet;
}

void sheet_set_main_button(GtkWindow *sheet, GtkWidget *button)
{
    gtk_widget_add_css_class(button, "suggested-action");
    adw_header_bar_pack_end(g_object_get_data(G_OBJECT(sheet), "header"), button);
    gtk_window_set_default_widget(sheet, button);
    gtk_widget_grab_focus(button);
}
