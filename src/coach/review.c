#include "coach/review.h"

#include <math.h>
#include <string.h>

#define TEXT_HEADER "teahouse-review 1"

// A move that loses this much chance counts as 1/e accurate.
static const double accuracy_scale = 0.2;

static Review *review_of_game(Game *game)
{
    Review *review = g_new(Review, 1);
    *review = (Review){game, g_new(Opinion, game->ply + 1), g_new0(Side, game->ply + 1)};
    g_autoptr(Game) there = game_copy(game);
    for (size_t position = game->ply + 1; position-- > 0;) {
        review->opinions[position] = opinion_of_result(RESULT_NONE);
        if (game_undo(there))
            review->movers[position] = game_side_to_move(there);
    }
    return review;
}

Review *review_new(const Record *record, Error *error)
{
    g_autoptr(Game) game = game_new(record->rules, record->setup, error);
    if (!game)
        return NULL;
    for (const RecordNode *node = record->root->child; node; node = node->child) {
        const Reason *refusal = game_play(game, node->move);
        if (refusal) {
            error_set(error, "%s", refusal->text);
            return NULL;
        }
    }
    return review_of_game(g_steal_pointer(&game));
}

void review_free(Review *review)
{
    if (!review)
        return;
    game_free(review->game);
    g_free(review->opinions);
    g_free(review->movers);
    g_free(review);
}

Game *review_position(const Review *review, size_t position)
{
    Game *game = game_copy(review->game);
    while (game->ply > position)
        game_undo(game);
    return game;
}

RecordNode *review_node(const Review *review, const Record *record, size_t position)
{
    RecordNode *node = record->root;
    for (size_t ply = 0; node && ply < position; ply++)
        node = record_find(node, review->game->moves[ply]);
    return node;
}

Verdict review_verdict(const Review *review, size_t move)
{
    Verdict verdict = {.mover = review->movers[move],
                       .played = review->game->moves[move - 1],
                       .best = line_first(&review->opinions[move - 1].line)};
    verdict.before = chance_for(verdict.mover, review->opinions[move - 1].chance);
    verdict.after = chance_for(verdict.mover, review->opinions[move].chance);
    if (verdict.best == MOVE_NONE) {
        verdict.best = verdict.played;
        verdict.grade = GRADE_GOOD;
    } else if (verdict.best != verdict.played) {
        verdict.grade = grade_of_loss(verdict.before - verdict.after);
    }
    return verdict;
}

static double loss_of(Verdict verdict)
{
    return verdict.best == verdict.played ? 0 : fmax(verdict.before - verdict.after, 0);
}

// Moves in a game that is already decided say little, so each counts by how much was at stake.
double review_accuracy(const Review *review, Side side)
{
    double sum = 0;
    double weights = 0;
    for (size_t move = 1; move <= review_length(review); move++) {
        Verdict verdict = review_verdict(review, move);
        if (verdict.mover != side)
            continue;
        double weight = 0.1 + fmax(4 * verdict.before * (1 - verdict.before), 2 * loss_of(verdict));
        sum += weight * exp(-loss_of(verdict) / accuracy_scale);
        weights += weight;
    }
    return weights > 0 ? 100 * sum / weights : 100;
}

int review_count(const Review *review, Side side, Grade grade)
{
    int count = 0;
    for (size_t move = 1; move <= review_length(review); move++)
        count += review->movers[move] == side && review_verdict(review, move).grade == grade;
    return count;
}

size_t review_turning_points(const Review *review, size_t moves[MAX_TURNING_POINTS])
{
    double losses[MAX_TURNING_POINTS + 1];
    size_t kept[MAX_TURNING_POINTS + 1];
    size_t count = 0;
    for (size_t move = 1; move <= review_length(review); move++) {
        Verdict verdict = review_verdict(review, move);
        if (verdict.grade < GRADE_MISTAKE)
            continue;
        kept[count] = move;
        losses[count++] = loss_of(verdict);
        if (count <= MAX_TURNING_POINTS)
            continue;
        size_t least = 0;
        for (size_t i = 1; i < count; i++)
            least = losses[i] < losses[least] ? i : least;
        for (count--; least < count; least++) {
            kept[least] = kept[least + 1];
            losses[least] = losses[least + 1];
        }
    }
    memcpy(moves, kept, count * sizeof *moves);
    return count;
}

// After the header and the moves, a row a position: score kind, score, chance and line.
char *review_to_text(const Review *review)
{
    g_autofree char *moves = history_format(review->game);
    GString *text = g_string_new(TEXT_HEADER "\n");
    g_string_append(text, moves);
    for (size_t position = 0; position <= review_length(review); position++) {
        const Opinion *opinion = &review->opinions[position];
        g_autoptr(Game) game = review_position(review, position);
        g_autofree char *line = line_format(game, &opinion->line, NOTATION_PLAIN);
        char chance[G_ASCII_DTOSTR_BUF_SIZE];
        g_string_append_printf(text, "\n%d\t%d\t%s\t%s", opinion->score.kind, opinion->score.value,
                               g_ascii_dtostr(chance, sizeof chance, opinion->chance), line);
    }
    return g_string_free(text, FALSE);
}

static bool read_opinion(const Game *game, const char *row, Opinion *opinion)
{
    g_auto(GStrv) fields = g_strsplit(row, "\t", -1);
    gint64 kind;
    gint64 value;
    if (g_strv_length(fields) != 4 ||
        !g_ascii_string_to_signed(fields[0], 10, SCORE_UNKNOWN, SCORE_FORCED, &kind, NULL) ||
        !g_ascii_string_to_signed(fields[1], 10, -G_MAXINT / 2, G_MAXINT / 2, &value, NULL))
        return false;
    opinion->score = (Score){(ScoreKind)kind, (int)value};
    opinion->chance = g_ascii_strtod(fields[2], NULL);
    return opinion->chance >= 0 && opinion->chance <= 1 &&
           line_parse(game, fields[3], &opinion->line);
}

Review *review_from_text(const Record *record, const char *text)
{
    g_auto(GStrv) rows = g_strsplit(text, "\n", -1);
    size_t row_count = g_strv_length(rows);
    if (row_count < 2 || strcmp(rows[0], TEXT_HEADER) != 0)
        return NULL;
    Game *game = history_parse(record->rules, record->setup, rows[1]);
    if (!game)
        return NULL;
    g_autoptr(Review) review = review_of_game(game);
    if (row_count != game->ply + 3 || !review_node(review, record, game->ply))
        return NULL;
    for (size_t position = 0; position <= game->ply; position++) {
        g_autoptr(Game) there = review_position(review, position);
        if (!read_opinion(there, rows[position + 2], &review->opinions[position]))
            return NULL;
    }
    return g_steal_pointer(&review);
}
