// A thread that runs one job, with a stack deep enough for a search on every platform.
#pragma once

#include <pthread.h>
#include <stdbool.h>

typedef void WorkerJob(void *context);

// Starts as {0}, and must not move while its job runs.
typedef struct {
    pthread_t thread;
    bool started;
    WorkerJob *job;
    void *context;
} Worker;

// Joins any earlier job first. False when the system has no thread to give.
bool worker_start(Worker *worker, WorkerJob *job, void *context);
// Waits for the job, if there is one.
void worker_join(Worker *worker);
