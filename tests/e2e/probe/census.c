#include "e2e/probe/census.h"

#include <adwaita.h>

static int live_objects, live_surfaces, live_animations, live_styles;
static GQueue live_widgets;
static void (*finish_construction)(GObject *object);

static void count_out(gpointer count, GObject *gone)
{
    g_atomic_int_add((int *)count, -1);
}

static void forget_widget(gpointer link, GObject *gone)
{
    g_queue_delete_link(&live_widgets, link);
}

static int *count_for(GObject *object)
{
    if (GDK_IS_SURFACE(object))
        return &live_surfaces;
    return ADW_IS_ANIMATION(object) ? &live_animations : &live_objects;
}

static void count_in(GObject *object)
{
    finish_construction(object);
    int *count = count_for(object);
    g_atomic_int_inc(count);
    g_object_weak_ref(object, count_out, count);
    if (g_str_has_prefix(G_OBJECT_TYPE_NAME(object), "GtkCss") &&
        g_str_has_suffix(G_OBJECT_TYPE_NAME(object), "Style")) {
        g_atomic_int_inc(&live_styles);
        g_object_weak_ref(object, count_out, &live_styles);
    }
    if (GTK_IS_WIDGET(object)) {
        g_queue_push_tail(&live_widgets, object);
        g_object_weak_ref(object, forget_widget, live_widgets.tail);
    }
}

static void count_family(GType type)
{
    GObjectClass *class = g_type_class_peek(type);
    if (class && class->constructed == finish_construction)
        class->constructed = count_in;
    g_autofree GType *children = g_type_children(type, NULL);
    for (GType *child = children; *child; child++)
        count_family(*child);
}

// Classes that are first used after this inherit the change. The other two are in use already.
void census_start(void)
{
    GObjectClass *class = g_type_class_peek(G_TYPE_OBJECT);
    finish_construction = class->constructed;
    class->constructed = count_in;
    count_family(GDK_TYPE_SURFACE);
    count_family(G_TYPE_CANCELLABLE);
}

void census_report_objects(GString *answer)
{
    g_string_printf(answer, "%d", g_atomic_int_get(&live_objects));
}

void census_report_objects_but_styles(GString *answer)
{
    g_string_printf(answer, "%d", g_atomic_int_get(&live_objects) - g_atomic_int_get(&live_styles));
}

void census_report_surfaces(GString *answer)
{
    g_string_printf(answer, "%d", g_atomic_int_get(&live_surfaces));
}

void census_report_animations(GString *answer)
{
    g_string_printf(answer, "%d", g_atomic_int_get(&live_animations));
}

void census_report_strays(GString *answer)
{
    for (GList *link = live_widgets.head; link; link = link->next) {
        GtkWidget *widget = link->data;
        bool open_window = GTK_IS_WINDOW(widget) && gtk_widget_get_visible(widget);
        if (gtk_widget_get_parent(widget) || open_window)
            continue;
        g_string_append_printf(answer, " %s", G_OBJECT_TYPE_NAME(widget));
        if (GTK_IS_LABEL(widget))
            g_string_append_printf(answer, "(%.20s)", gtk_label_get_text(GTK_LABEL(widget)));
    }
}
