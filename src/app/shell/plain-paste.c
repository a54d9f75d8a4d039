#include "app/shell/plain-paste.h"

static void insert_text(GObject *clipboard, GAsyncResult *result, gpointer held_view)
{
    g_autoptr(GtkTextView) view = held_view;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    // Another program may answer after the view's page has closed.
    if (!text || !*text || !gtk_widget_get_mapped(GTK_WIDGET(view)))
        return;
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(view);
    gboolean editable = gtk_text_view_get_editable(view);
    gtk_text_buffer_begin_user_action(buffer);
    gtk_text_buffer_delete_selection(buffer, TRUE, editable);
    gtk_text_buffer_insert_interactive_at_cursor(buffer, text, -1, editable);
    gtk_text_buffer_end_user_action(buffer);
    gtk_text_view_scroll_to_mark(view, gtk_text_buffer_get_insert(buffer), 0, FALSE, 0, 0);
}

static void on_paste(GtkWidget *view)
{
    g_signal_stop_emission_by_name(view, "paste-clipboard");
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(view), NULL, insert_text,
                                  g_object_ref(view));
}

void plain_paste_install(GtkTextView *view)
{
    g_signal_connect(view, "paste-clipboard", G_CALLBACK(on_paste), NULL);
}
