#include "app/board/status-card.h"

#include "app/shell/widgets.h"

enum { MAX_BUTTONS_A_ROW = 4, SHORT_LABEL = 2 };

struct _StatusCard {
    AdwBin parent;
    GtkWidget *headline;
    GtkWidget *detail;
    GtkWidget *buttons;
};

G_DEFINE_FINAL_TYPE(StatusCard, status_card, ADW_TYPE_BIN)

static void status_card_class_init(StatusCardClass *class)
{
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_STATUS);
}

static void status_card_init(StatusCard *self)
{
    self->headline = widget_paragraph("", "heading");
    self->detail = widget_paragraph("", NULL);
    self->buttons = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 6, "margin-top", 4, NULL);
    adw_bin_set_child(ADW_BIN(self), widget_box(GTK_ORIENTATION_VERTICAL, 4, self->headline,
                                                self->detail, self->buttons, NULL));
    widget_add_classes(self, "panel status");
}

StatusCard *status_card_new(void)
{
    return g_object_new(TYPE_STATUS_CARD, NULL);
}

void status_card_show(StatusCard *self, StatusTone tone, const char *headline, const char *detail)
{
    gtk_label_set_text(GTK_LABEL(self->headline), headline);
    gtk_label_set_text(GTK_LABEL(self->detail), detail ? detail : "");
    gtk_widget_set_visible(self->detail, detail && *detail);
    widget_set_class(self, "urgent", tone != STATUS_CALM);
    widget_set_class(self->headline, "verdict", tone == STATUS_VERDICT);
    widget_remove_children(self->buttons);
    gtk_widget_set_visible(self->buttons, FALSE);
}

static int count_children(GtkWidget *widget)
{
    int count = 0;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        count++;
    return count;
}

void status_card_add_button(StatusCard *self, const char *label, const char *action, bool suggested)
{
    GtkWidget *row = gtk_widget_get_last_child(self->buttons);
    if (!row ||
        count_children(row) >= (g_utf8_strlen(label, -1) < SHORT_LABEL ? MAX_BUTTONS_A_ROW : 2)) {
        row = g_object_new(GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);
        gtk_box_append(GTK_BOX(self->buttons), row);
    }
    GtkWidget *button = widget_button(label, action, suggested ? "suggested-action" : NULL);
    g_object_set(gtk_button_get_child(GTK_BUTTON(button)), "wrap", TRUE, "justify",
                 GTK_JUSTIFY_CENTER, NULL);
    gtk_box_append(GTK_BOX(row), button);
    gtk_widget_set_visible(self->buttons, TRUE);
}

void status_card_add_choices(StatusCard *self, const Advice *advice)
{
    for (size_t i = 0; i < advice->choice_count; i++) {
        g_autofree char *action =
            g_strdup_printf("page.choose(uint32 %u)", advice->choices[i].move);
        status_card_add_button(self, advice->choices[i].label, action, false);
    }
}

void status_card_announce(StatusCard *self, const char *news)
{
    g_autofree char *text =
        g_strjoin(" ", news ? news : "", gtk_label_get_text(GTK_LABEL(self->headline)),
                  gtk_label_get_text(GTK_LABEL(self->detail)), NULL);
    widget_set_name_for_reader(self, g_strstrip(text));
}
