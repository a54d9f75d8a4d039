// A review in words: the reason for each bad move, and the annotated record.
#include <glib/gi18n.h>

#include "coach/review.h"

#define SIGNATURE "[Teahouse] "

enum { VARIATION_PLIES = 9 };

static bool tells_more(const Fact *a, const Fact *b)
{
    return a->kind != b->kind ? a->kind > b->kind : a->worth > b->worth;
}

static char *tell_numbers(const Game *before, Verdict verdict, Notation notation)
{
    char best[MOVE_TEXT_SIZE];
    game_format_move(before, verdict.best, notation, best);
    return g_strdup_printf(_("%s was stronger: it keeps a winning chance of %d%%."), best,
                           chance_percent(verdict.before));
}

Explanation review_explain(const Review *review, size_t move, const Audience *audience)
{
    Verdict verdict = review_verdict(review, move);
    if (verdict.grade < GRADE_INACCURACY)
        return (Explanation){.text = g_strdup("")};
    g_autoptr(Game) before = review_position(review, move - 1);
    g_autoptr(Game) after = review_position(review, move);
    const Opinion *better = &review->opinions[move - 1];
    Fact missed = fact_find(before, better, false);
    Fact allowed = fact_find(after, &review->opinions[move], true);
    // That the opponent gets to defend is no reason.
    if (allowed.kind == FACT_BLOCK)
        allowed.kind = FACT_NONE;
    const Reason *ruling = move == review_length(review) ? game_outcome(after).reason : NULL;

    Explanation why = {.concrete = true};
    if (ruling) {
        why.line = (Line){1, {verdict.played}};
        why.text = g_strdup(_(ruling->text));
    } else if (allowed.kind != FACT_NONE && !tells_more(&missed, &allowed)) {
        why.fact = allowed;
        why.allowed = true;
        why.line = allowed.line;
        why.text = fact_tell(after, &allowed, TELL_ALLOWED, audience->notation);
    } else if (missed.kind != FACT_NONE) {
        Telling telling = audience->is_player[verdict.mover] ? TELL_MISSED_BY_YOU : TELL_MISSED;
        why.fact = missed;
        why.line = missed.line;
        why.text = fact_tell(before, &missed, telling, audience->notation);
    } else {
        why.concrete = false;
        why.line = better->line;
        why.line.length = MIN(why.line.length, VARIATION_PLIES);
        why.text = tell_numbers(before, verdict, audience->notation);
    }
    return why;
}

void explanation_clear(Explanation *explanation)
{
    g_clear_pointer(&explanation->text, g_free);
}

void review_add_variations(const Review *review, Record *record)
{
    for (size_t move = 1; move <= review_length(review); move++) {
        RecordNode *played = review_node(review, record, move);
        if (!played || review_verdict(review, move).grade < GRADE_INACCURACY)
            continue;
        const Opinion *better = &review->opinions[move - 1];
        size_t length = better->line.length;
        if (!score_is_forced_win(better->score, review->movers[move]))
            length = MIN(length, VARIATION_PLIES);
        RecordNode *node = played->parent;
        for (size_t i = 0; i < length; i++)
            node = record_add(record, node, better->line.moves[i]);
    }
}

// Lines that an earlier review wrote, in any language, make way; the player's own stay.
static void set_remark(RecordNode *node, const char *remark)
{
    if (!node || (!node->comment && !remark))
        return;
    g_auto(GStrv) lines = g_strsplit(node->comment ? node->comment : "", "\n", -1);
    g_autoptr(GStrvBuilder) kept = g_strv_builder_new();
    for (char **line = lines; *line; line++) {
        if (!g_str_has_prefix(*line, SIGNATURE))
            g_strv_builder_add(kept, *line);
    }
    g_autofree char *signed_remark = g_strconcat(SIGNATURE, remark, NULL);
    if (remark)
        g_strv_builder_add(kept, signed_remark);
    g_auto(GStrv) all = g_strv_builder_end(kept);
    g_autofree char *comment = g_strjoinv("\n", all);
    record_set_comment(node, comment);
}

void review_add_comments(const Review *review, Record *record, const Audience *audience)
{
    const char *const *sides = record->rules->side_names;
    g_autofree char *summary =
        g_strdup_printf(_("Accuracy: %s %.0f%%, %s %.0f%%."), _(sides[SIDE_FIRST]),
                        review_accuracy(review, SIDE_FIRST), _(sides[SIDE_SECOND]),
                        review_accuracy(review, SIDE_SECOND));
    set_remark(record->root, summary);
    for (size_t move = 1; move <= review_length(review); move++) {
        Verdict verdict = review_verdict(review, move);
        if (verdict.grade < GRADE_INACCURACY) {
            set_remark(review_node(review, record, move), NULL);
            continue;
        }
        g_auto(Explanation) why = review_explain(review, move, audience);
        g_autofree char *text = g_strdup_printf(
            "%s %s (%d%% → %d%%). %s", grade_sign(verdict.grade), grade_title(verdict.grade),
            chance_percent(verdict.before), chance_percent(verdict.after), why.text);
        set_remark(review_node(review, record, move), text);
    }
}
