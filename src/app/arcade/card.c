#include "app/arcade/card.h"

#include <glib/gi18n.h>

#include "app/shell/widgets.h"

GtkWidget *card_lay_over(Card *card, GtkWidget *field)
{
    card->heading = widget_centred_paragraph("", "title-1 brush");
    card->text = widget_centred_paragraph("", NULL);
    GtkWidget *labels[] = {card->heading, card->text};
    for (size_t i = 0; i < G_N_ELEMENTS(labels); i++)
        g_object_set(labels[i], "max-width-chars", 54, NULL);
    card->buttons = widget_box(GTK_ORIENTATION_HORIZONTAL, 8,
                               widget_button(_("Play Again"), "page.new", "suggested-action pill"),
                               widget_button(_("Watch Replay"), "page.watch", "pill"), NULL);
    g_object_set(card->buttons, "halign", GTK_ALIGN_CENTER, "margin-top", 6, NULL);
    card->box = g_object_new(GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT,
                             "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, "halign",
                             GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "margin-top", 110, NULL);
    gtk_widget_add_css_class(card->box, "arcade-card");
    gtk_box_append(GTK_BOX(card->box), card->heading);
    gtk_box_append(GTK_BOX(card->box), card->text);
    gtk_box_append(GTK_BOX(card->box), card->buttons);

    GtkWidget *overlay = gtk_overlay_new();
    gtk_overlay_set_child(GTK_OVERLAY(overlay), field);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), card->box);
    return overlay;
}

void card_show(const Card *card, Notice notice, bool with_buttons)
{
    gtk_label_set_text(GTK_LABEL(card->heading), notice.heading);
    gtk_label_set_text(GTK_LABEL(card->text), notice.text ? notice.text : "");
    widget_set_name_for_reader(card->box, notice.heading);
    gtk_widget_set_visible(card->text, notice.text != NULL);
    gtk_widget_set_visible(card->buttons, with_buttons);
    gtk_widget_set_can_target(card->box, with_buttons);
    if (notice.text)
        gtk_widget_remove_css_class(card->box, "counting");
    else
        gtk_widget_add_css_class(card->box, "counting");
    gtk_widget_set_visible(card->box, TRUE);
    g_free(notice.heading);
    g_free(notice.text);
}

void card_hide(const Card *card)
{
    gtk_widget_set_visible(card->box, FALSE);
}
