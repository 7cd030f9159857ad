#pragma once

#include "core/level/import/source_material.h"

#include <assimp/material.h>

namespace daub {

/// The format and exporter of a file. Assimp passes on some values unconverted, and their meaning depends on these.
struct FileDialect {
    bool isFbx = false;
    bool isBlenders = false;
};

SourceMaterial readAssimpMaterial(const aiMaterial& source, FileDialect dialect);

} // namespace daub
