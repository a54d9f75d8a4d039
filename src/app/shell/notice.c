#include "app/shell/notice.h"

#include "app/shell/widgets.h"

enum { SHORTEST_MS = 3500, MS_A_CHARACTER = 40, SIDE_MARGIN = 150 };

struct _Notice {
    AdwBin parent;
    GtkWidget *label;
    guint timer;
};

G_DEFINE_FINAL_TYPE(Notice, notice, ADW_TYPE_BIN)

static void dispose(GObject *object)
{
    g_clear_handle_id(&APP_NOTICE(object)->timer, g_source_remove);
    G_OBJECT_CLASS(notice_parent_class)->dispose(object);
}

static void notice_class_init(NoticeClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_ALERT);
}

static void notice_init(Notice *self)
{
    self->label = widget_centred_paragraph("", "notice");
    g_object_set(self, "child", self->label, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_START,
                 "margin-top", 5, "margin-start", SIDE_MARGIN, "margin-end", SIDE_MARGIN,
                 "can-target", FALSE, "visible", FALSE, NULL);
}

Notice *notice_new(void)
{
    return g_object_new(TYPE_NOTICE, NULL);
}

void notice_hide(Notice *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

static gboolean on_time_up(gpointer self)
{
    notice_hide(self);
    return G_SOURCE_REMOVE;
}

void notice_show(Notice *self, const char *text)
{
    notice_hide(self);
    gtk_label_set_text(GTK_LABEL(self->label), text);
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
    self->timer = g_timeout_add(SHORTEST_MS + MS_A_CHARACTER * (guint)g_utf8_strlen(text, -1),
                                on_time_up, self);
}
