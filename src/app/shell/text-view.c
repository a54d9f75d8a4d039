#include "app/shell/text-view.h"

static GQueue spare_buffers;

static void keep_as_spare(gpointer buffer)
{
    // A middle click's paste still awaits its text, which must not reach the next view.
    if (gtk_text_buffer_get_mark(buffer, "gtk_paste_point_override"))
        g_object_unref(buffer);
    else
        g_queue_push_head(&spare_buffers, buffer);
}

// Each view leaves one behind.
static void delete_unnamed_marks(GtkTextBuffer *empty)
{
    GtkTextIter start;
    gtk_text_buffer_get_start_iter(empty, &start);
    g_autoptr(GSList) marks = gtk_text_iter_get_marks(&start);
    for (GSList *link = marks; link; link = link->next) {
        if (!gtk_text_mark_get_name(link->data))
            gtk_text_buffer_delete_mark(empty, link->data);
    }
}

static GtkTextBuffer *empty_buffer(void)
{
    GtkTextBuffer *buffer = g_queue_pop_head(&spare_buffers);
    if (!buffer)
        return gtk_text_buffer_new(NULL);
    // This clears the undo history too.
    gtk_text_buffer_set_text(buffer, "", 0);
    delete_unnamed_marks(buffer);
    return buffer;
}

static bool line_runs_leftwards(const GtkTextIter *place)
{
    GtkTextIter start = *place, end = *place;
    gtk_text_iter_set_line_offset(&start, 0);
    gtk_text_iter_forward_line(&end);
    g_autofree char *line = gtk_text_iter_get_text(&start, &end);
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    return pango_find_base_dir(line, -1) == PANGO_DIRECTION_RTL;
    G_GNUC_END_IGNORE_DEPRECATIONS
}

// At the ends, a logical move does the same as a visual one, and needs no layout.
static void on_move_cursor(GtkTextView *view, GtkMovementStep step, int count, gboolean extend)
{
    if (step != GTK_MOVEMENT_VISUAL_POSITIONS)
        return;
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(view);
    GtkTextIter cursor;
    gtk_text_buffer_get_iter_at_mark(buffer, &cursor, gtk_text_buffer_get_insert(buffer));
    bool at_end = count < 0 ? gtk_text_iter_is_start(&cursor) : gtk_text_iter_is_end(&cursor);
    if (!at_end || line_runs_leftwards(&cursor))
        return;
    g_signal_stop_emission_by_name(view, "move-cursor");
    g_signal_emit_by_name(view, "move-cursor", GTK_MOVEMENT_LOGICAL_POSITIONS, count, extend);
}

GtkWidget *text_view_new(void)
{
    GtkTextBuffer *buffer = empty_buffer();
    GtkWidget *view = gtk_text_view_new_with_buffer(buffer);
    g_object_set_data_full(G_OBJECT(view), "reused-buffer", buffer, keep_as_spare);
    g_signal_connect(view, "move-cursor", G_CALLBACK(on_move_cursor), NULL);
    return view;
}
