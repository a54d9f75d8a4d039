#include "e2e/desktop.h"

#include "e2e/child.h"

static GSubprocess *x_server, *bus, *registry;

static GSubprocess *start_server(const char *const *argv)
{
    g_autoptr(GSubprocessLauncher) launcher =
        child_launcher(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
    return child_start(launcher, argv);
}

// The bus can start no services, so nothing runs on it but what the test starts itself.
static void start_bus(const char *folder)
{
    g_autofree char *config = g_markup_printf_escaped(
        "<busconfig><type>session</type><listen>unix:dir=%s</listen>"
        "<policy context='default'><allow send_destination='*'/><allow receive_sender='*'/>"
        "<allow own='*'/></policy></busconfig>",
        folder);
    g_autofree char *path = g_build_filename(folder, "bus.conf", NULL);
    g_assert_true(g_file_set_contents(path, config, -1, NULL));
    bus = start_server(
        (const char *[]){"dbus-daemon", "--print-address", "--config-file", path, NULL});
}

static const char *registry_program(void)
{
    static const char *const places[] = {
        "/usr/libexec/at-spi2-registryd",
        "/usr/lib/at-spi2-registryd",
        "/usr/lib/at-spi2-core/at-spi2-registryd",
        "/usr/local/libexec/at-spi2-registryd",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        if (g_file_test(places[i], G_FILE_TEST_IS_EXECUTABLE))
            return places[i];
    }
    g_error("at-spi2-registryd is not installed");
}

static void wait_for_registry(const char *address)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GDBusConnection) connection =
        g_dbus_connection_new_for_address_sync(address,
                                               G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                                   G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                               NULL, NULL, &error);
    g_assert_no_error(error);
    for (;;) {
        g_autoptr(GVariant) owner = g_dbus_connection_call_sync(
            connection, "org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus",
            "GetNameOwner", g_variant_new("(s)", "org.a11y.atspi.Registry"), NULL,
            G_DBUS_CALL_FLAGS_NONE, -1, NULL, NULL);
        if (owner)
            break;
        g_assert_true(child_is_running(registry));
        g_usleep(10 * G_TIME_SPAN_MILLISECOND);
    }
    g_dbus_connection_close_sync(connection, NULL, NULL);
}

void desktop_start(const char *folder)
{
    // Large enough for a 1280x800 window at 2x.
    x_server = start_server((const char *[]){"Xvfb", "-displayfd", "1", "-screen", "0",
                                             "2560x1600x24", "-nolisten", "tcp", "-noreset", NULL});
    start_bus(folder);
    g_autofree char *number = child_first_line(x_server);
    g_autofree char *display = g_strconcat(":", number, NULL);
    g_autofree char *address = child_first_line(bus);
    g_setenv("DISPLAY", display, TRUE);
    g_setenv("DBUS_SESSION_BUS_ADDRESS", address, TRUE);
    g_setenv("AT_SPI_BUS_ADDRESS", address, TRUE);
    g_unsetenv("WAYLAND_DISPLAY");

    registry = start_server((const char *[]){registry_program(), NULL});
    wait_for_registry(address);
}

void desktop_stop(void)
{
    child_stop(&registry);
    child_stop(&bus);
    child_stop(&x_server);
}
