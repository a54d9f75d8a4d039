#include "app/shell/popup-parents.h"

#include "app/shell/widget-hooks.h"

static void after_freeing(GdkSurface *popup, GDestroyNotify act, gpointer data)
{
    g_object_set_data_full(G_OBJECT(popup), "after-freeing", data, act);
}

static void on_realized(GtkWidget *widget)
{
    GdkSurface *surface = GTK_IS_NATIVE(widget) ? gtk_native_get_surface(GTK_NATIVE(widget)) : NULL;
    if (GDK_IS_POPUP(surface))
        after_freeing(surface, g_object_unref, gdk_popup_get_parent(GDK_POPUP(surface)));
}

static guint references_without_popup;

static void judge_trial(gpointer parent)
{
    if (G_OBJECT(parent)->ref_count > references_without_popup) {
        g_object_unref(parent);
        widget_hooks_add("realize", on_realized);
    }
    gdk_surface_destroy(parent);
}

void popup_parents_guard(void)
{
    // Never shown, so no event holds a reference to it.
    GdkSurface *parent = gdk_surface_new_toplevel(gdk_display_get_default());
    references_without_popup = G_OBJECT(parent)->ref_count;
    GdkSurface *popup = gdk_surface_new_popup(parent, FALSE);
    after_freeing(popup, judge_trial, parent);
    gdk_surface_destroy(popup);
}
