// Fills in a Review by asking an engine about each position, on the default main context.
#pragma once

#include "coach/review.h"

typedef struct Reviewer Reviewer;

// Neither comes from inside a call. `done` may free the reviewer.
typedef struct {
    void (*progress)(double fraction, void *data); // May be NULL.
    void (*done)(const GError *error, void *data); // `error` is NULL on success.
} ReviewerCallbacks;

// Limits for each position with which a whole game takes about twenty seconds.
SearchLimits reviewer_usual_limits(const Review *review);

// Borrows all but the limits.
Reviewer *reviewer_start(Review *review, EngineClient *engine, SearchLimits limits,
                         const ReviewerCallbacks *callbacks, void *data);
// Cancels it, if it is still at work.
void reviewer_free(Reviewer *reviewer);

// Runs the main context to the end. For programs with no window.
bool reviewer_run(Review *review, EngineClient *engine, SearchLimits limits,
                  void (*progress)(double fraction, void *data), void *data, GError **error);
