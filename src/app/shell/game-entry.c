#include "app/shell/game-entry.h"

#include <glib/gi18n.h>

#include "app/shell/sheet.h"
#include "app/shell/widgets.h"

void game_entry_show_help(const GameEntry *entry, Context *context)
{
    GtkWidget *topics = gtk_box_new(GTK_ORIENTATION_VERTICAL, 16);
    for (const HelpTopic *topic = entry->help; topic->heading; topic++) {
        GtkWidget *text = widget_paragraph(_(topic->text), NULL);
        gtk_label_set_max_width_chars(GTK_LABEL(text), 56);
        gtk_box_append(GTK_BOX(topics),
                       widget_box(GTK_ORIENTATION_VERTICAL, 4,
                                  widget_paragraph(_(topic->heading), "heading accent"), text,
                                  NULL));
    }
    g_autofree char *title = g_strdup_printf(_("How to Play %s"), _(entry->title));
    sheet_present(context, title, topics);
}
