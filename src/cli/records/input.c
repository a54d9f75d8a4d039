#include "cli/records/input.h"

#include "records/encoding.h"

typedef struct {
    Cli *cli;
    const char *name;
    RecordVisitor visit;
    void *data;
} Input;

static bool on_record(Record *record, size_t number, void *data)
{
    const Input *input = data;
    return input->visit(record, number, input->data);
}

static void on_problem(const RecordsProblem *problem, void *data)
{
    const Input *input = data;
    if (problem->harmless)
        cli_note(input->cli, "%s: %s", input->name, problem->message);
    else
        cli_bad_input(input->cli, "%s: %s", input->name, problem->message);
}

static void on_progress(double fraction, void *data)
{
    const Input *input = data;
    cli_progress(input->cli, "%s: %.0f%%", input->name, fraction * 100);
}

bool cli_read_records(Cli *cli, const char *path, const char *encoding, RecordVisitor visit,
                      void *data)
{
    g_autofree char *name = g_filename_display_name(path);
    Input input = {cli, name, visit, data};
    RecordsSink sink = {on_record, on_problem, on_progress, &input, .encoding = encoding};
    g_autoptr(GError) error = NULL;
    if (g_str_equal(path, "-")) {
        g_autoptr(GBytes) bytes = cli_read(cli, path, RECORDS_MAX_BYTES);
        if (!bytes)
            return false;
        records_read(bytes, &sink, &error);
    } else {
        g_autoptr(GFile) file = g_file_new_for_path(path);
        records_read_file(file, &sink, &error);
    }
    cli_progress_clear(cli);
    return !error || cli_bad_input(cli, "%s: %s", name, error->message);
}

bool cli_check_encoding(Cli *cli, const char *encoding)
{
    g_autoptr(GError) error = NULL;
    return !encoding || encoding_check(encoding, &error) ||
           cli_wrong_usage(cli, "%s", error->message);
}
