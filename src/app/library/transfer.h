// An import or export on a worker thread, shown as a bar with its progress and a Cancel button. It
// tells the player how it went, and is cancelled if the bar is destroyed.
#pragma once

#include "app/shell/context.h"

// Emits "finished". Hidden while idle.
#define TYPE_TRANSFER (transfer_get_type())
G_DECLARE_FINAL_TYPE(Transfer, transfer, APP, TRANSFER, AdwBin)

Transfer *transfer_new(Context *context);
// `file` may be a folder. Files given before the import starts, or during it, join it.
void transfer_import_file(Transfer *self, GFile *file);
// `encoding` is static, or NULL to detect it.
void transfer_import_bytes(Transfer *self, const char *name, GBytes *bytes, const char *encoding);
void transfer_export(Transfer *self, GArray *ids, const char *path);
