#include "cli/board/describe.h"
#include "cli/records/input.h"
#include "coach/reviewer.h"
#include "records/write.h"

typedef struct {
    Cli *cli;
    const char *path;
    const char *out;
    EngineSpec *engine;
    SearchLimits limits; // With neither time nor nodes, the usual ones.
    RecordsWriter *writer;
    int written;
    size_t number; // Of the game in hand.
} Job;

static void show_progress(double fraction, void *data)
{
    Job *job = data;
    cli_progress(job->cli, _("Reviewing game %zu: %d%%"), job->number, chance_percent(fraction));
}

static void report_move(Job *job, const Review *review, size_t move, const Audience *audience)
{
    Verdict verdict = review_verdict(review, move);
    g_autoptr(Game) game = review_position(review, move - 1);
    g_auto(Explanation) why = review_explain(review, move, audience);
    char played[MOVE_TEXT_SIZE];
    char best[MOVE_TEXT_SIZE];
    game_format_move(game, verdict.played, audience->notation, played);
    game_format_move(game, verdict.best, audience->notation, best);
    if (verdict.grade < GRADE_INACCURACY) {
        cli_say(job->cli, "%3zu. %s\t%3d%%  %s", move, played, chance_percent(verdict.after),
                grade_title(verdict.grade));
    } else {
        g_autofree char *better = g_strdup_printf(_("Better: %s"), best);
        cli_say(job->cli, "%3zu. %s%s\t%3d%%  %s · %s · %s", move, played,
                grade_sign(verdict.grade), chance_percent(verdict.after),
                grade_title(verdict.grade), better, why.text);
    }

    game_format_move(game, verdict.played, NOTATION_PLAIN, played);
    game_format_move(game, verdict.best, NOTATION_PLAIN, best);
    g_autofree char *side = describe_side(game, verdict.mover);
    if (why.allowed)
        game_play(game, verdict.played);
    g_autoptr(Game) end = line_play(game, &why.line);
    g_auto(GStrv) line = describe_moves(end, move - 1);
    JsonObject *object = json_object_new();
    json_object_set_int_member(object, "number", (gint64)job->number);
    json_object_set_int_member(object, "ply", (gint64)move);
    json_object_set_string_member(object, "side", side);
    json_object_set_string_member(object, "move", played);
    json_object_set_string_member(object, "best", best);
    json_object_set_double_member(object, "win_chance", verdict.after);
    json_object_set_double_member(object, "win_chance_before", verdict.before);
    json_object_set_string_member(object, "grade", grade_code(verdict.grade));
    json_object_set_string_member(object, "why", why.text);
    json_object_set_array_member(object, "line", describe_words(line));
    cli_emit(job->cli, object);
}

static void report_game(Job *job, const Review *review, const Audience *audience)
{
    if (job->number > 1)
        cli_say(job->cli, "%s", "");
    for (size_t move = 1; move <= review_length(review); move++)
        report_move(job, review, move, audience);
    for (Side side = SIDE_FIRST; side <= SIDE_SECOND; side++)
        cli_say(job->cli, _("%s: accuracy %.0f%%, inaccuracies %d, mistakes %d, blunders %d"),
                _(review->game->rules->side_names[side]), review_accuracy(review, side),
                review_count(review, side, GRADE_INACCURACY),
                review_count(review, side, GRADE_MISTAKE),
                review_count(review, side, GRADE_BLUNDER));
}

static bool review_record(Job *job, Record *record, GError **error)
{
    g_autoptr(Review) review = review_new(record, NULL);
    if (!review || review_length(review) == 0) {
        cli_note(job->cli, _("%s: game %zu has no moves to review."), job->path, job->number);
        return true;
    }
    g_autoptr(EngineClient) engine = engine_client_new(record->rules, job->engine);
    engine_client_new_game(engine, 1);
    bool limited = job->limits.move_time || job->limits.nodes;
    if (!reviewer_run(review, engine, limited ? job->limits : reviewer_usual_limits(review),
                      show_progress, job, error))
        return false;
    Audience audience = {.notation = describe_notation()};
    report_game(job, review, &audience);
    review_add_variations(review, record);
    review_add_comments(review, record, &audience);
    return true;
}

static void complain(const Job *job, const GError *error)
{
    cli_bad_input(job->cli, _("%s: game %zu: %s"), job->path, job->number, error->message);
}

// A game that could not be reviewed is still written, as it was.
static bool visit(Record *record, size_t number, void *data)
{
    Job *job = data;
    job->number = number;
    g_autoptr(GError) error = NULL;
    if (!review_record(job, record, &error))
        complain(job, error);
    g_clear_error(&error);
    if (job->writer && records_writer_add(job->writer, record, &error))
        job->written++;
    else if (error)
        complain(job, error);
    record_free(record);
    return true;
}

static void save(const Job *job)
{
    g_autoptr(GError) error = NULL;
    if (!records_writer_save(job->writer, job->out, &error)) {
        cli_bad_input(job->cli, "%s: %s", job->out, error->message);
        return;
    }
    g_autofree char *losses = records_loss_text(records_writer_losses(job->writer));
    if (losses)
        cli_note(job->cli, "%s: %s", job->out, losses);
}

static void run(Cli *cli)
{
    int time = 0;
    gint64 nodes = 0;
    g_autofree char *out = NULL;
    g_autofree char *engine = NULL;
    const GOptionEntry options[] = {
        {"time", 0, 0, G_OPTION_ARG_INT, &time,
         N_("Milliseconds a move (by default, about 20 seconds a game)"), "MS"},
        {"nodes", 0, 0, G_OPTION_ARG_INT64, &nodes, N_("Nodes a move"), "N"},
        {"engine", 0, 0, G_OPTION_ARG_FILENAME, &engine, N_("Review with another engine"),
         "ENGINE"},
        {"out", 0, 0, G_OPTION_ARG_FILENAME, &out, N_("Write the annotated record"), "FILE"},
        G_OPTION_ENTRY_NULL,
    };
    if (!cli_parse(cli, options, 1, 1) || !cli_check_range(cli, "--time", time, 0, G_MAXINT) ||
        !cli_check_range(cli, "--nodes", nodes, 0, G_MAXINT64 / 16))
        return;
    const RecordsFormat *format = out ? records_format_for_path(out) : NULL;
    if (out && !format) {
        cli_wrong_value(cli, "--out", out);
        return;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(EngineSpec) spec =
        engine ? engine_spec_parse(engine, &error) : engine_spec_builtin(0);
    if (error) {
        cli_wrong_usage(cli, "%s", error->message);
        return;
    }
    g_autoptr(RecordsWriter) writer =
        format ? records_writer_new(format, NOTATION_CHINESE, NULL) : NULL;
    Job job = {cli,
               cli->args[0],
               out,
               spec,
               {.move_time = time, .nodes = (uint64_t)nodes},
               .writer = writer};
    if (cli_read_records(cli, job.path, NULL, visit, &job) && job.written > 0)
        save(&job);
}

const Command command_review = {"review", "FILE",
                                N_("Grade every move of a game, and explain the mistakes."), run};
