// A private X server, session bus and accessibility registry, named in this process's environment.
#pragma once

// `folder` takes the bus's socket and the font cache.
void desktop_start(const char *folder);
void desktop_stop(void);
