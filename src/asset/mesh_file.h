/* The formats that fauna_mesh_save writes. */
#ifndef FAUNA_ASSET_MESH_FILE_H
#define FAUNA_ASSET_MESH_FILE_H

#include <fauna/tools.h>

enum { MESH_FORMAT_COUNT = 4 };
extern const char *const MESH_FORMATS[MESH_FORMAT_COUNT];

#endif
