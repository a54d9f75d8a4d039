// Where the product's own files and the user's files are. Each result is the caller's to g_free().
#pragma once

// Call once from main. Everything installed is found relative to the running program, so any prefix
// and the build folder work alike.
void paths_init(const char *argv0);

// One of the programs installed beside this one.
char *paths_sibling_program(const char *name);
char *paths_locale_dir(void);
// These two need not exist yet.
char *paths_database(void);
char *paths_settings(void);
