// For benchmarks. When TEAHOUSE_FRAME_LOG names a file, each second of unbroken play appends a line
// to it: the frames drawn, and the microseconds of wall clock and of the process's CPU they took.
#pragma once

#include <stdbool.h>

void frame_log_count(bool playing);
