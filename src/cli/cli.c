#include "cli/cli.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <unistd.h>

enum { PROGRESS_INTERVAL_US = 100000 };

bool cli_parse(Cli *cli, const GOptionEntry *options, int min_args, int max_args)
{
    gboolean json = cli->json;
    g_auto(GStrv) words = NULL;
    const GOptionEntry shared[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print one JSON object a line"), NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &words, NULL, NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_autofree char *usage = g_strjoin(" ", cli->command->name, cli->command->arguments, NULL);
    g_autoptr(GOptionContext) context = g_option_context_new(usage);
    g_option_context_set_summary(context, _(cli->command->summary));
    if (options)
        g_option_context_add_main_entries(context, options, GETTEXT_PACKAGE);
    g_option_context_add_main_entries(context, shared, GETTEXT_PACKAGE);

    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse_strv(context, &cli->args, &error))
        return cli_wrong_usage(cli, "%s", error->message);
    g_strfreev(cli->args);
    cli->args = words ? g_steal_pointer(&words) : g_new0(char *, 1);
    cli->arg_count = (int)g_strv_length(cli->args);
    cli->json = json;
    if (cli->arg_count > max_args)
        return cli_wrong_usage(cli, _("Unexpected argument “%s”."), cli->args[max_args]);
    if (cli->arg_count < min_args)
        return cli_wrong_usage(cli, _("An argument is missing. Usage: teahouse-cli %s"), usage);
    return true;
}

// Always UTF-8, as the files and the JSON are: g_print() would turn Chinese into question marks
// wherever the locale is "C".
static void print_line(Cli *cli, FILE *stream, const char *prefix, const char *format,
                       va_list arguments)
{
    g_autofree char *raw = g_strdup_vprintf(format, arguments);
    g_autofree char *text = g_utf8_make_valid(raw, -1);
    cli_progress_clear(cli);
    g_autoptr(GString) line = g_string_new(prefix);
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        bool masked = g_unichar_iscntrl(character) && character != '\n' && character != '\t';
        g_string_append_unichar(line, masked ? ' ' : character);
    }
    fprintf(stream, "%s\n", line->str);
    fflush(stream);
}

bool cli_wrong_usage(Cli *cli, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_line(cli, stderr, "teahouse-cli: ", format, arguments);
    va_end(arguments);
    g_autofree char *help = cli->command
                                ? g_strdup_printf("teahouse-cli %s --help", cli->command->name)
                                : g_strdup("teahouse-cli --help");
    cli_note(cli, _("For more, run “%s”."), help);
    cli->status = CLI_WRONG_USAGE;
    return false;
}

bool cli_wrong_value(Cli *cli, const char *option, const char *value)
{
    return cli_wrong_usage(cli, _("%s cannot be “%s”."), option, value);
}

bool cli_check_range(Cli *cli, const char *option, gint64 number, gint64 min, gint64 max)
{
    g_autofree char *value = g_strdup_printf("%lld", (long long)number);
    return (number >= min && number <= max) || cli_wrong_value(cli, option, value);
}

bool cli_bad_input(Cli *cli, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_line(cli, stderr, "teahouse-cli: ", format, arguments);
    va_end(arguments);
    cli->status = MAX(cli->status, CLI_BAD_INPUT);
    return false;
}

void cli_note(Cli *cli, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_line(cli, stderr, "", format, arguments);
    va_end(arguments);
}

void cli_say(Cli *cli, const char *format, ...)
{
    if (cli->json)
        return;
    va_list arguments;
    va_start(arguments, format);
    print_line(cli, stdout, "", format, arguments);
    va_end(arguments);
}

void cli_emit(Cli *cli, JsonObject *object)
{
    g_autoptr(JsonNode) node = json_node_new(JSON_NODE_OBJECT);
    json_node_take_object(node, object);
    if (!cli->json)
        return;
    g_autofree char *raw = json_to_string(node, FALSE);
    g_autofree char *text = g_utf8_make_valid(raw, -1); // File names can hold any bytes.
    cli_progress_clear(cli);
    puts(text);
    fflush(stdout);
}

void cli_progress(Cli *cli, const char *format, ...)
{
    gint64 now = g_get_monotonic_time();
    if (now - cli->progress_shown_at < PROGRESS_INTERVAL_US || !isatty(STDERR_FILENO))
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    for (char *at = text; *at; at++)
        *at = g_ascii_iscntrl(*at) ? ' ' : *at;
    // Wrapping is off meanwhile, so that a long line can still be erased.
    fprintf(stderr, "\r\033[?7l%s\033[K\033[?7h", text);
    cli->progress_shown_at = now;
}

void cli_progress_clear(Cli *cli)
{
    if (cli->progress_shown_at)
        fputs("\r\033[K", stderr);
    cli->progress_shown_at = 0;
}

static GBytes *read_stream(Cli *cli, FILE *stream, const char *path, gsize limit)
{
    g_autoptr(GString) contents = g_string_new(NULL);
    char block[1 << 16];
    for (size_t length; (length = fread(block, 1, sizeof block, stream)) > 0;) {
        if (length > limit - contents->len) {
            g_autofree char *size = g_format_size(limit);
            cli_bad_input(cli, _("%s: The file is larger than the limit of %s."), path, size);
            return NULL;
        }
        g_string_append_len(contents, block, (gssize)length);
    }
    if (ferror(stream)) {
        cli_bad_input(cli, "%s: %s", path, g_strerror(errno));
        return NULL;
    }
    return g_string_free_to_bytes(g_steal_pointer(&contents));
}

GBytes *cli_read(Cli *cli, const char *path, gsize limit)
{
    if (g_str_equal(path, "-"))
        return read_stream(cli, stdin, path, limit);
    FILE *file = g_fopen(path, "rb");
    if (!file) {
        cli_bad_input(cli, "%s: %s", path, g_strerror(errno));
        return NULL;
    }
    GBytes *contents = read_stream(cli, file, path, limit);
    fclose(file);
    return contents;
}
