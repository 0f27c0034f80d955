/* A shape written as JSON; docs/solids.md gives the form. */
#ifndef FAUNA_ASSET_SOLIDS_FILE_H
#define FAUNA_ASSET_SOLIDS_FILE_H

#include "io/json.h"

#include <fauna/sdf.h>

/* Sets the cells and the box in `options`, and leaves the rest. */
fauna_field *solids_read(const char *path, fauna_mesher_options *options, warnings listener,
                         fauna_error *error);

#endif
