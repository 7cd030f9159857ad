#pragma once

#include "core/level/source_material.h"

#include <assimp/material.h>

namespace daub {

/// Assimp passes some values on as the file has them, and their meaning depends on who wrote it.
struct FileDialect {
    bool isFbx = false;
    bool isBlenders = false;
};

SourceMaterial readAssimpMaterial(const aiMaterial& source, FileDialect dialect);

} // namespace daub
