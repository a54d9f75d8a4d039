#include "e2e/session.h"

#include <ftw.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>

#include "e2e/child.h"
#include "e2e/desktop.h"
#include "e2e/input.h"
#include "e2e/screen.h"
#include "e2e/tree.h"

// Only a failing test waits this long, so it can be generous to a loaded machine.
#define PATIENCE (90 * G_TIME_SPAN_SECOND)
#define POLL_INTERVAL (25 * G_TIME_SPAN_MILLISECOND)

static char *scratch;
static char *home;
static GStrv environment;
static GSubprocess *window;
static int window_pid;
static bool exit_expected;

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    g_remove(path);
    return 0;
}

static void remove_tree(const char *path)
{
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

char *e2e_home_path(const char *relative)
{
    char *path = g_build_filename(home, relative, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    g_mkdir_with_parents(parent, 0700);
    return path;
}

void e2e_write_file(const char *relative, const char *contents)
{
    g_autofree char *path = e2e_home_path(relative);
    g_assert_true(g_file_set_contents(path, contents, -1, NULL));
}

void e2e_set_animations(bool enabled)
{
    g_autofree char *settings =
        g_strdup_printf("[Settings]\ngtk-enable-animations=%d\ngtk-cursor-blink=false\n", enabled);
    e2e_write_file(".config/gtk-4.0/settings.ini", settings);
}

void e2e_setenv(const char *variable, const char *value)
{
    environment = value ? g_environ_setenv(environment, variable, value, TRUE)
                        : g_environ_unsetenv(environment, variable);
}

int session_scale(void)
{
    const char *scale = g_environ_getenv(environment, "GDK_SCALE");
    return scale ? (int)g_ascii_strtoll(scale, NULL, 10) : 1;
}

char *session_output_path(const char *label, const char *extension)
{
    const char *chosen = g_getenv("TEAHOUSE_SCREENSHOTS");
    g_autofree char *folder = chosen ? g_strdup(chosen) : program_path("e2e-output");
    g_mkdir_with_parents(folder, 0755);
    return g_strdup_printf("%s/%s.%s", folder, label, extension);
}

static char *read_log(void)
{
    g_autofree char *path = e2e_home_path("log");
    char *log = NULL;
    return g_file_get_contents(path, &log, NULL, NULL) ? log : g_strdup("");
}

void e2e_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    static bool reporting;
    if (!reporting) {
        reporting = true;
        g_autofree char *label = g_strdelimit(g_strdup(g_test_get_path() + 1), "/", '-');
        g_autofree char *picture = session_output_path(label, "png");
        g_autofree char *log = read_log();
        g_autofree char *tree = window && child_is_running(window) ? e2e_tree() : g_strdup("");
        e2e_screenshot(label);
        fprintf(stderr, "On screen:\n%s\nLog:\n%s\nScreenshot: %s\n%s\n", tree, log, picture,
                cause);
    }
    remove_tree(scratch);
    g_error("%s", cause);
}

static void check_log(void)
{
    g_autofree char *log = read_log();
    // Two warnings are GTK 4.8's own. It loses count of a press when a grab or a drag of the title
    // bar takes it over. And a text view may measure new text as it draws, so that its scroll bar
    // misses a frame.
    if (g_regex_match_simple("CRITICAL|Sanitizer|runtime error:|WARNING \\*\\*(?!.*("
                             "Broken accounting of active state|Trying to snapshot GtkGizmo))",
                             log, G_REGEX_RAW, 0))
        e2e_fail("The program's log holds a warning or an error");
}

void e2e_keep_waiting(gint64 since, const char *what)
{
    check_log();
    if (window && !exit_expected && !child_is_running(window)) {
        bool signalled = g_subprocess_get_if_signaled(window);
        e2e_fail("The program ended with %s %d while the test waited for %s",
                 signalled ? "signal" : "status",
                 signalled ? g_subprocess_get_term_sig(window)
                           : g_subprocess_get_exit_status(window),
                 what);
    }
    if (g_get_monotonic_time() - since > PATIENCE)
        e2e_fail("Gave up waiting for %s", what);
    g_usleep(POLL_INTERVAL);
}

static GSubprocess *start(GSubprocessLauncher *launcher, const char *program, const char *first,
                          va_list rest)
{
    g_autofree char *path = program_path(program);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, path);
    for (const char *word = first; word; word = va_arg(rest, const char *))
        g_strv_builder_add(builder, word);
    g_auto(GStrv) argv = g_strv_builder_end(builder);
    g_subprocess_launcher_set_environ(launcher, environment);
    g_subprocess_launcher_set_cwd(launcher, home);
    return child_start(launcher, (const char *const *)argv);
}

void e2e_start(const char *first_argument, ...)
{
    g_assert_null(window);
    g_autoptr(GSubprocessLauncher) launcher = child_launcher(G_SUBPROCESS_FLAGS_STDOUT_SILENCE);
    g_autofree char *log = e2e_home_path("log");
    g_remove(log);
    g_subprocess_launcher_set_stderr_file_path(launcher, log);
    va_list rest;
    va_start(rest, first_argument);
    window = start(launcher, "teahouse", first_argument, rest);
    va_end(rest);
    const char *identifier = g_subprocess_get_identifier(window);
    window_pid = identifier ? (int)g_ascii_strtoll(identifier, NULL, 10) : 0;
    exit_expected = false;

    E2E_WAIT_UNTIL(screen_has_window());
    e2e_regain_focus();
    e2e_bounds("[main window] *");
}

int e2e_pid(void)
{
    return window_pid;
}

static void wait_for_exit(void)
{
    exit_expected = true;
    E2E_WAIT_UNTIL(!child_is_running(window) && !screen_has_window());
    check_log();
    tree_forget();
}

void e2e_kill(void)
{
    if (!child_is_running(window))
        e2e_fail("The program ended by itself");
    g_subprocess_force_exit(window);
    wait_for_exit();
    g_clear_object(&window);
}

void e2e_quit(void)
{
    e2e_keys("ctrl+q");
    exit_expected = true;
    E2E_WAIT_UNTIL(e2e_has_quit());
}

bool e2e_has_quit(void)
{
    if (screen_has_window())
        return false;
    wait_for_exit();
    if (!g_subprocess_get_successful(window))
        e2e_fail("The program quit with status %d", g_subprocess_get_status(window));
    g_clear_object(&window);
    return true;
}

ProgramRun e2e_cli(const char *first_argument, ...)
{
    g_autoptr(GSubprocessLauncher) launcher = program_launcher();
    va_list rest;
    va_start(rest, first_argument);
    g_autoptr(GSubprocess) process = start(launcher, "teahouse-cli", first_argument, rest);
    va_end(rest);
    return program_finish(process, NULL);
}

static void make_home(void)
{
    static const char *const settings[][2] = {
        {"XDG_DATA_HOME", NULL},
        {"XDG_CONFIG_HOME", NULL},
        {"XDG_STATE_HOME", NULL},
        {"G_DEBUG", NULL},
        {"G_SLICE", NULL},
        {"GDK_SCALE", NULL},
        {"GTK_A11Y", NULL},
        {"LANGUAGE", NULL},
        {"LC_ALL", "C.UTF-8"},
        {"GDK_BACKEND", "x11"},
        {"GTK_USE_PORTAL", "0"},
        {"GTK_IM_MODULE", "simple"},
        {"GIO_USE_VFS", "local"},
        {"GSETTINGS_BACKEND", "memory"},
        {"SDL_AUDIODRIVER", "dummy"},
        // GTK and fontconfig free nothing at exit.
        {"ASAN_OPTIONS", "detect_leaks=0"},
    };
    home = g_build_filename(scratch, "home", NULL);
    environment = g_get_environ();
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++)
        e2e_setenv(settings[i][0], settings[i][1]);
    e2e_setenv("HOME", home);
    e2e_setenv("XDG_RUNTIME_DIR", scratch);
    e2e_setenv("XDG_CACHE_HOME", scratch);
    e2e_set_animations(false);
}

static void run_case(gconstpointer data)
{
    void (*const *test)(void) = data;
    make_home();
    (*test)();
    if (window)
        e2e_kill();
    input_reset();
    remove_tree(home);
    g_clear_pointer(&home, g_free);
    g_clear_pointer(&environment, g_strfreev);
}

void e2e_add(const char *path, void (*test)(void))
{
    g_test_add_data_func_full(path, g_memdup2(&test, sizeof test), run_case, g_free);
}

void e2e_init(int *argc, char ***argv)
{
    g_test_init(argc, argv, NULL);
}

int e2e_run(void)
{
    scratch = g_dir_make_tmp("teahouse-e2e-XXXXXX", NULL);
    g_assert_nonnull(scratch);
    desktop_start(scratch);
    screen_open();
    tree_open();
    int status = g_test_run();
    screen_close();
    desktop_stop();
    remove_tree(scratch);
    g_free(scratch);
    return status;
}

// libatspi keeps every object that it has met. ASan looks this function up by name.
const char *__lsan_default_options(void);
const char *__lsan_default_options(void)
{
    return "detect_leaks=0";
}
