#include "coach/reviewer.h"

#include <glib/gi18n.h>

#include "coach/tactics.h"

enum {
    GAME_TIME = 18000,
    LEAST_MOVE_TIME = 20,
    MOST_MOVE_TIME = 1000,
    SECOND_LOOK_EFFORT = 3,
};

// It works backwards from the end, so that the engine's table already knows what each move led to.
struct Reviewer {
    Review *review;
    EngineClient *engine;
    SearchLimits limits;
    const ReviewerCallbacks *callbacks;
    void *data;
    Game *game; // The position in hand.
    bool second_look;
    bool heard_a_score;
    bool searched;
    guint starter;
};

static void consider(Reviewer *self);

static void finish(Reviewer *self)
{
    g_autoptr(GError) error = NULL;
    if (self->searched && !self->heard_a_score && review_length(self->review) > 2)
        g_set_error(&error, ENGINE_ERROR, ENGINE_ERROR_REFUSED,
                    _("%s gives no scores, so it cannot review a game."),
                    engine_client_name(self->engine));
    self->callbacks->done(error, self->data);
}

// The engine chose the move that was played, yet one move later it likes the position far less.
static bool was_surprised(const Reviewer *self)
{
    if (self->game->ply == review_length(self->review))
        return false;
    Verdict verdict = review_verdict(self->review, self->game->ply + 1);
    return verdict.grade == GRADE_BEST &&
           grade_of_loss(verdict.before - verdict.after) >= GRADE_MISTAKE;
}

static void on_searched(const EngineReport *report, void *data)
{
    Reviewer *self = data;
    size_t position = self->game->ply;
    Opinion *opinion = &self->review->opinions[position];
    *opinion = opinion_of_report(self->game->rules, report);
    self->searched = true;
    self->heard_a_score |= opinion->score.kind != SCORE_UNKNOWN;
    self->second_look = !self->second_look && was_surprised(self);
    if (self->second_look) {
        consider(self);
        return;
    }
    // Engines answer an only move without searching it, so the next position knows better.
    if (position < review_length(self->review) &&
        line_first(&opinion->line) == self->review->game->moves[position] &&
        opinion->score.kind != SCORE_FORCED)
        opinion->chance = opinion[1].chance;
    if (game_undo(self->game))
        consider(self);
    else
        finish(self);
}

static void on_failed(const GError *error, void *data)
{
    Reviewer *self = data;
    self->callbacks->done(error, self->data);
}

// Settles the position in hand if no engine is needed for it.
static bool settle(Reviewer *self)
{
    Opinion *opinion = &self->review->opinions[self->game->ply];
    bool last = self->game->ply == review_length(self->review);
    Result result = game_outcome(self->game).result;
    if (last && result != RESULT_NONE)
        *opinion = opinion_of_result(result);
    else if (!tactics_can_judge(self->game))
        opinion->chance = last ? 0.5 : opinion[1].chance;
    else
        return false;
    return true;
}

static void consider(Reviewer *self)
{
    static const SearchCallbacks callbacks = {.done = on_searched, .failed = on_failed};
    while (settle(self)) {
        if (!game_undo(self->game)) {
            finish(self);
            return;
        }
    }
    if (self->callbacks->progress) {
        double left = (double)(self->game->ply + 1) / (double)(review_length(self->review) + 1);
        self->callbacks->progress(1 - left, self->data);
    }
    SearchLimits limits = self->limits;
    if (self->second_look) {
        limits.move_time *= SECOND_LOOK_EFFORT;
        limits.nodes *= SECOND_LOOK_EFFORT;
    }
    engine_client_search(self->engine, self->game, &limits, &callbacks, self);
}

static gboolean begin(gpointer data)
{
    Reviewer *self = data;
    self->starter = 0;
    consider(self);
    return G_SOURCE_REMOVE;
}

SearchLimits reviewer_usual_limits(const Review *review)
{
    Millis share = GAME_TIME / (Millis)(review_length(review) + 1);
    return (SearchLimits){.move_time = CLAMP(share, LEAST_MOVE_TIME, MOST_MOVE_TIME)};
}

Reviewer *reviewer_start(Review *review, EngineClient *engine, SearchLimits limits,
                         const ReviewerCallbacks *callbacks, void *data)
{
    Reviewer *self = g_new(Reviewer, 1);
    *self = (Reviewer){review, engine, limits, callbacks, data, .game = game_copy(review->game)};
    self->starter = g_idle_add(begin, self);
    return self;
}

void reviewer_free(Reviewer *reviewer)
{
    g_clear_handle_id(&reviewer->starter, g_source_remove);
    engine_client_cancel(reviewer->engine);
    game_free(reviewer->game);
    g_free(reviewer);
}

typedef struct {
    void (*progress)(double fraction, void *data);
    void *data;
    bool done;
    GError *error;
} Wait;

static void on_wait_progress(double fraction, void *data)
{
    Wait *wait = data;
    if (wait->progress)
        wait->progress(fraction, wait->data);
}

static void on_wait_done(const GError *error, void *data)
{
    Wait *wait = data;
    wait->done = true;
    wait->error = error ? g_error_copy(error) : NULL;
}

bool reviewer_run(Review *review, EngineClient *engine, SearchLimits limits,
                  void (*progress)(double fraction, void *data), void *data, GError **error)
{
    static const ReviewerCallbacks callbacks = {on_wait_progress, on_wait_done};
    Wait wait = {.progress = progress, .data = data};
    Reviewer *reviewer = reviewer_start(review, engine, limits, &callbacks, &wait);
    while (!wait.done)
        g_main_context_iteration(NULL, TRUE);
    reviewer_free(reviewer);
    if (wait.error)
        g_propagate_error(error, wait.error);
    return !wait.error;
}
