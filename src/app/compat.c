#include "app/compat.h"

#include <glib/gi18n.h>

#include "app/hidden-windows.h"
#include "app/stray-gestures.h"

G_GNUC_BEGIN_IGNORE_DEPRECATIONS

typedef struct {
    GtkWidget *owner;
    FileChosen chosen;
    Confirmed confirmed;
} Request;

static Request *request_new(gpointer owner, FileChosen chosen, Confirmed confirmed)
{
    Request *request = g_new(Request, 1);
    *request = (Request){g_object_ref(owner), chosen, confirmed};
    return request;
}

static void request_free(gpointer data, GClosure *closure)
{
    Request *request = data;
    g_object_unref(request->owner);
    g_free(request);
}

static GtkWindow *window_of(gpointer widget)
{
    return GTK_WINDOW(gtk_widget_get_root(widget));
}

static void on_files_chosen(GtkNativeDialog *dialog, int response, Request *request)
{
    if (response == GTK_RESPONSE_ACCEPT) {
        g_autoptr(GListModel) files = gtk_file_chooser_get_files(GTK_FILE_CHOOSER(dialog));
        for (guint i = 0; i < g_list_model_get_n_items(files) && window_of(request->owner); i++) {
            g_autoptr(GFile) file = g_list_model_get_item(files, i);
            request->chosen(request->owner, file);
        }
    }
    g_object_unref(dialog);
}

static GtkFileChooser *chooser_new(gpointer owner, const char *title, GtkFileChooserAction action,
                                   FileChosen chosen)
{
    stray_gestures_watch();
    GtkFileChooserNative *dialog =
        gtk_file_chooser_native_new(title, window_of(owner), action, NULL, NULL);
    stray_gestures_free();
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
    g_signal_connect_data(dialog, "response", G_CALLBACK(on_files_chosen),
                          request_new(owner, chosen, NULL), request_free, 0);
    return GTK_FILE_CHOOSER(dialog);
}

static void chooser_show(GtkFileChooser *chooser)
{
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
    // GTK's own dialog stays hidden if the desktop has one.
    hidden_windows_keep_addressable();
}

void compat_choose_files(gpointer owner, const char *title, bool several, FileChosen chosen)
{
    GtkFileChooser *chooser = chooser_new(owner, title, GTK_FILE_CHOOSER_ACTION_OPEN, chosen);
    gtk_file_chooser_set_select_multiple(chooser, several);
    chooser_show(chooser);
}

void compat_choose_folder(gpointer owner, const char *title, FileChosen chosen)
{
    GtkFileChooser *chooser =
        chooser_new(owner, title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, chosen);
    chooser_show(chooser);
}

void compat_choose_save_file(gpointer owner, const char *title, const char *name, FileChosen chosen)
{
    GtkFileChooser *chooser = chooser_new(owner, title, GTK_FILE_CHOOSER_ACTION_SAVE, chosen);
    // Names are made from players' names, which may hold anything.
    g_autofree char *safe_name = g_strdelimit(g_strdup(name), "/\\:*?\"<>|\n\r\t", '_');
    gtk_file_chooser_set_current_name(chooser, safe_name);
    chooser_show(chooser);
}

void compat_show_message(gpointer owner, const char *heading, const char *body)
{
    GtkWidget *dialog = adw_message_dialog_new(window_of(owner), heading, body);
    adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("OK"));
    adw_message_dialog_set_default_response(ADW_MESSAGE_DIALOG(dialog), "close");
    gtk_window_present(GTK_WINDOW(dialog));
}

static void on_confirmed(AdwMessageDialog *dialog, const char *response, Request *request)
{
    if (window_of(request->owner))
        request->confirmed(request->owner);
}

static AdwMessageDialog *question_new(gpointer owner, const char *heading, const char *body,
                                      const char *action, Confirmed confirmed)
{
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(window_of(owner), heading, body));
    adw_message_dialog_add_responses(dialog, "close", _("Cancel"), "confirm", action, NULL);
    adw_message_dialog_set_response_appearance(dialog, "confirm", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "confirm");
    g_signal_connect_data(dialog, "response::confirm", G_CALLBACK(on_confirmed),
                          request_new(owner, NULL, confirmed), request_free, 0);
    return dialog;
}

void compat_confirm(gpointer owner, const char *heading, const char *body, const char *action,
                    bool destructive, Confirmed confirmed)
{
    AdwMessageDialog *dialog = question_new(owner, heading, body, action, confirmed);
    if (destructive) {
        adw_message_dialog_set_response_appearance(dialog, "confirm", ADW_RESPONSE_DESTRUCTIVE);
        adw_message_dialog_set_default_response(dialog, "close");
    }
    gtk_window_present(GTK_WINDOW(dialog));
}

void compat_ask(gpointer owner, const char *heading, GtkWidget *form, const char *action,
                Confirmed confirmed)
{
    AdwMessageDialog *dialog = question_new(owner, heading, NULL, action, confirmed);
    adw_message_dialog_set_extra_child(dialog, form);
    gtk_window_present(GTK_WINDOW(dialog));
}

void compat_load_css(GtkCssProvider *provider, const char *css)
{
    gtk_css_provider_load_from_data(provider, css, -1);
}

GdkRGBA compat_text_colour(GtkWidget *widget)
{
    GdkRGBA colour;
    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &colour);
    return colour;
}

G_GNUC_END_IGNORE_DEPRECATIONS
