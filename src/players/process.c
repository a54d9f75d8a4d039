#define G_LOG_DOMAIN "engine"
#include "players/process.h"

#include <gio/gio.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

enum {
    READ_SIZE = 16384,
    WRITE_SIZE = 512, // What any pipe that is ready takes without blocking.
    LONGEST_LINE = 1 << 16,
    FLOOD_BYTES_A_SECOND = 2 << 20,
};

// Counted, because a callback may end the process while its lines are being handed out.
struct Process {
    GSubprocess *child; // NULL once ended.
    const ProcessCallbacks *callbacks;
    void *data;
    bool logged;
    GSource *reader;
    GSource *writer; // Only while the pipe is full.
    GString *unread;
    GString *unsent;
    gint64 second_began;
    size_t bytes_this_second;
};

static void clear_process(void *data)
{
    Process *process = data;
    g_string_free(process->unread, TRUE);
    g_string_free(process->unsent, TRUE);
}

static void remove_source(GSource **source)
{
    if (*source)
        g_source_destroy(*source);
    g_clear_pointer(source, g_source_unref);
}

static GSource *watch(GSource *source, GPollableSourceFunc callback, Process *process)
{
    g_source_set_callback(source, G_SOURCE_FUNC(callback), process, NULL);
    g_source_attach(source, g_main_context_get_thread_default());
    return source;
}

static void lose(Process *process, EngineError why)
{
    remove_source(&process->reader);
    process->callbacks->lost(why, process->data);
}

static bool floods(Process *process, size_t count)
{
    gint64 now = g_get_monotonic_time();
    if (now - process->second_began > G_TIME_SPAN_SECOND) {
        process->second_began = now;
        process->bytes_this_second = 0;
    }
    process->bytes_this_second += count;
    return process->bytes_this_second > FLOOD_BYTES_A_SECOND || process->unread->len > LONGEST_LINE;
}

static void hand_out_lines(Process *process)
{
    GString *unread = process->unread;
    size_t start = 0;
    for (size_t end = 0; end < unread->len && process->child; end++) {
        if (unread->str[end] != '\n' && unread->str[end] != '\r')
            continue;
        g_autofree char *line =
            g_strstrip(g_utf8_make_valid(unread->str + start, (gssize)(end - start)));
        start = end + 1;
        if (*line && process->logged)
            g_debug("%p > %s", (void *)process, line);
        if (*line)
            process->callbacks->line(line, process->data);
    }
    g_string_erase(unread, 0, (gssize)start);
}

static gboolean on_readable(GObject *stream, void *data)
{
    char block[READ_SIZE];
    g_autoptr(GError) error = NULL;
    gssize count = g_pollable_input_stream_read_nonblocking(G_POLLABLE_INPUT_STREAM(stream), block,
                                                            sizeof block, NULL, &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
        return G_SOURCE_CONTINUE;
    Process *process = g_rc_box_acquire(data);
    if (count <= 0) {
        lose(process, ENGINE_ERROR_DIED);
    } else if (floods(process, (size_t)count)) {
        lose(process, ENGINE_ERROR_FLOODED);
    } else {
        g_string_append_len(process->unread, block, count);
        hand_out_lines(process);
    }
    g_rc_box_release_full(process, clear_process);
    return G_SOURCE_CONTINUE;
}

static gboolean on_writable(GObject *stream, void *data)
{
    Process *process = data;
    GPollableOutputStream *pipe = G_POLLABLE_OUTPUT_STREAM(stream);
    GString *unsent = process->unsent;
    while (unsent->len > 0) {
        g_autoptr(GError) error = NULL;
        gssize count = g_pollable_output_stream_write_nonblocking(
            pipe, unsent->str, MIN(unsent->len, WRITE_SIZE), NULL, &error);
        if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK)) {
            if (!process->writer)
                process->writer =
                    watch(g_pollable_output_stream_create_source(pipe, NULL), on_writable, process);
            return G_SOURCE_CONTINUE;
        }
        // A broken pipe drops it all; the reader or a deadline will tell what happened.
        g_string_erase(unsent, 0, count);
    }
    remove_source(&process->writer);
    return G_SOURCE_REMOVE;
}

void process_send(Process *process, const char *lines)
{
    if (*lines && process->logged)
        g_debug("%p < %s", (void *)process, lines);
    g_string_append(process->unsent, lines);
    on_writable(G_OBJECT(g_subprocess_get_stdin_pipe(process->child)), process);
}

// Runs between fork and exec. Where there is no death signal, an engine that outlives a killed
// parent still sees the end of its input.
static void prepare_child(void *parent)
{
    setpgid(0, 0);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    if (getppid() != GPOINTER_TO_INT(parent))
        _exit(EXIT_FAILURE);
}

static GSubprocess *spawn(const char *program, const GPtrArray *arguments, GError **error)
{
    g_autofree char *found = strchr(program, '/') ? NULL : g_find_program_in_path(program);
    g_autofree char *path = g_canonicalize_filename(found ? found : program, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GPtrArray) argv = g_ptr_array_new();
    g_ptr_array_add(argv, path);
    g_ptr_array_extend(argv, (GPtrArray *)arguments, NULL, NULL);
    g_ptr_array_add(argv, NULL);

    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                  G_SUBPROCESS_FLAGS_STDERR_SILENCE);
    if (g_file_test(folder, G_FILE_TEST_IS_DIR))
        g_subprocess_launcher_set_cwd(launcher, folder);
    g_subprocess_launcher_set_child_setup(launcher, prepare_child, GINT_TO_POINTER(getpid()), NULL);
    return g_subprocess_launcher_spawnv(launcher, (const char *const *)argv->pdata, error);
}

Process *process_start(const char *program, const GPtrArray *arguments,
                       const ProcessCallbacks *callbacks, void *data, GError **error)
{
    signal(SIGPIPE, SIG_IGN); // Or writing to a dead engine would kill us.
    GSubprocess *child = spawn(program, arguments, error);
    if (!child)
        return NULL;
    Process *process = g_rc_box_new0(Process);
    *process = (Process){
        .child = child,
        .callbacks = callbacks,
        .data = data,
        .logged = !g_log_writer_default_would_drop(G_LOG_LEVEL_DEBUG, G_LOG_DOMAIN),
        .unread = g_string_new(NULL),
        .unsent = g_string_new(NULL),
    };
    GPollableInputStream *pipe = G_POLLABLE_INPUT_STREAM(g_subprocess_get_stdout_pipe(child));
    process->reader =
        watch(g_pollable_input_stream_create_source(pipe, NULL), on_readable, process);
    return process;
}

void process_end(Process *process)
{
    remove_source(&process->reader);
    remove_source(&process->writer);
    const char *id = g_subprocess_get_identifier(process->child);
    pid_t group = id ? (pid_t)g_ascii_strtoll(id, NULL, 10) : 0;
    if (group > 1)
        kill(-group, SIGKILL);
    g_subprocess_force_exit(process->child);
    g_clear_object(&process->child);
    g_rc_box_release_full(process, clear_process);
}
