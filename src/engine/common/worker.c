#include "engine/common/worker.h"

enum { STACK_BYTES = 8 * 1024 * 1024 };

static void *run(void *argument)
{
    Worker *worker = argument;
    worker->job(worker->context);
    return NULL;
}

bool worker_start(Worker *worker, WorkerJob *job, void *context)
{
    worker_join(worker);
    worker->job = job;
    worker->context = context;

    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    worker->started = pthread_create(&worker->thread, &attributes, run, worker) == 0;
    pthread_attr_destroy(&attributes);
    return worker->started;
}

void worker_join(Worker *worker)
{
    if (worker->started)
        pthread_join(worker->thread, NULL);
    worker->started = false;
}
