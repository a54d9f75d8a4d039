#include "engine/common/output.h"

#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

void output_line(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    pthread_mutex_lock(&lock);
    vfprintf(stdout, format, arguments);
    fputc('\n', stdout);
    fflush(stdout);
    pthread_mutex_unlock(&lock);
    va_end(arguments);
}
