// teahouse-cli convert: a game file as another format, or as a picture.
#include <stdio.h>
#include <stdlib.h>

#include "cli/records/input.h"
#include "paint/picture.h"
#include "records/write.h"

typedef struct {
    Cli *cli;
    const char *out;
    const RecordsFormat *format; // NULL for a picture, or until the game is known.
    Notation notation;
    const char *encoding;
    int wanted; // The number of the one game to take, or 0.
    RecordsWriter *writer;
    GPtrArray *pictured;
    size_t games;
} Job;

static bool parse_notation(Cli *cli, const char *name, Notation *notation)
{
    static const char *const names[] = {
        [NOTATION_PLAIN] = "iccs",
        [NOTATION_WXF] = "wxf",
        [NOTATION_CHINESE] = "chinese",
        [NOTATION_CHINESE_TRADITIONAL] = "traditional",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        if (g_ascii_strcasecmp(name, names[i]) == 0) {
            *notation = (Notation)i;
            return true;
        }
    }
    return cli_wrong_usage(cli, _("“%s” is not a notation. Use chinese, traditional, wxf or iccs."),
                           name);
}

static bool choose_output(Job *job)
{
    job->format = records_format_for_path(job->out);
    if (picture_format_for(job->out) != PICTURE_NONE)
        job->pictured = g_ptr_array_new_with_free_func((GDestroyNotify)record_free);
    if (job->format || job->pictured || g_str_equal(job->out, "-"))
        return true;
    g_autoptr(GString) known = g_string_new(NULL);
    for (const RecordsFormat *const *format = records_formats; *format; format++) {
        if ((*format)->write)
            g_string_append_printf(known, ".%s ", (*format)->extensions[0]);
    }
    return cli_wrong_usage(job->cli, _("The output’s name must end in one of: %s"),
                           g_string_append(known, ".png .svg .pdf")->str);
}

static bool take_record(Record *record, size_t number, void *data)
{
    Job *job = data;
    bool wanted = job->wanted == 0 || number == (size_t)job->wanted;
    g_autoptr(GError) error = NULL;
    if (wanted && job->pictured && !records_is_text_page(record)) {
        g_ptr_array_add(job->pictured, g_steal_pointer(&record));
        job->games++;
    } else if (wanted && !job->pictured) {
        if (!job->writer)
            job->writer = records_writer_new(job->format ? job->format
                                                         : records_format_for_rules(record->rules),
                                             job->notation, job->encoding);
        job->games += records_writer_add(job->writer, record, &error);
    }
    record_free(record);
    if (error)
        return cli_bad_input(job->cli, "%s: %s", job->out, error->message);
    return job->wanted == 0 || number < (size_t)job->wanted;
}

static bool save_picture(Job *job, GError **error)
{
    PictureOptions options = {.notation = job->notation};
    if (job->games > 1 && picture_format_for(job->out) != PICTURE_PDF)
        cli_note(job->cli, _("%s: Only the first game is shown. Choose another with --game."),
                 job->out);
    return picture_save((Record *const *)job->pictured->pdata, job->games, &options, job->out,
                        error);
}

static bool save_records(Job *job, GError **error)
{
    if (!g_str_equal(job->out, "-"))
        return records_writer_save(job->writer, job->out, error);
    g_autoptr(GBytes) bytes = records_writer_bytes(job->writer, error);
    if (bytes)
        fwrite(g_bytes_get_data(bytes, NULL), 1, g_bytes_get_size(bytes), stdout);
    return bytes != NULL;
}

static bool same_file(const char *a, const char *b)
{
    g_autofree char *first = realpath(a, NULL);
    g_autofree char *second = realpath(b, NULL);
    return first && g_strcmp0(first, second) == 0;
}

static void finish(Job *job, const char *in)
{
    Cli *cli = job->cli;
    g_autoptr(GError) error = NULL;
    if (job->games == 0) {
        if (cli->status == CLI_DONE)
            cli_bad_input(cli, _("%s: There is no such game to convert."), in);
    } else if (cli->status != CLI_DONE && same_file(in, job->out)) {
        cli_bad_input(cli, _("%s: The file is left as it is, since parts of it could not be read."),
                      in);
    } else if (!(job->pictured ? save_picture : save_records)(job, &error)) {
        cli_bad_input(cli, "%s: %s", job->out, error->message);
    } else if (job->writer) {
        g_autofree char *losses = records_loss_text(records_writer_losses(job->writer));
        g_auto(GStrv) lines = g_strsplit(losses ? losses : "", "\n", -1);
        for (char **line = lines; *line; line++)
            cli_note(cli, "%s: %s", job->out, *line);
    }
}

static void run(Cli *cli)
{
    g_autofree char *notation = NULL;
    g_autofree char *encoding = NULL;
    g_autofree char *input_encoding = NULL;
    Job job = {.cli = cli, .notation = NOTATION_CHINESE};
    const GOptionEntry options[] = {
        {"notation", 0, 0, G_OPTION_ARG_STRING, &notation,
         N_("Xiangqi moves: chinese (the default), traditional, wxf or iccs"), "NAME"},
        {"encoding", 0, 0, G_OPTION_ARG_STRING, &encoding, N_("The encoding to write"), "E"},
        {"input-encoding", 0, 0, G_OPTION_ARG_STRING, &input_encoding,
         N_("The encoding of IN, if it is detected wrongly"), "E"},
        {"game", 0, 0, G_OPTION_ARG_INT, &job.wanted, N_("Take only this game, counted from 1"),
         "N"},
        G_OPTION_ENTRY_NULL,
    };
    if (!cli_parse(cli, options, 2, 2) || !cli_check_encoding(cli, encoding) ||
        !cli_check_encoding(cli, input_encoding) ||
        (notation && !parse_notation(cli, notation, &job.notation)))
        return;
    if (job.wanted < 0) {
        cli_wrong_usage(cli, _("Games are counted from 1."));
        return;
    }
    job.out = cli->args[1];
    job.encoding = encoding;
    if (choose_output(&job) &&
        cli_read_records(cli, cli->args[0], input_encoding, take_record, &job))
        finish(&job, cli->args[0]);
    records_writer_free(job.writer);
    g_clear_pointer(&job.pictured, g_ptr_array_unref);
}

const Command command_convert = {
    "convert", "IN OUT", N_("Save games in the format or picture that OUT’s extension names."),
    run};
