#pragma once

#include "core/base/error.h"
#include "core/level/import/source_material.h"

#include <map>

namespace daub {

class FileFinder;

struct ObjMaterials {
    std::map<QString, SourceMaterial> byName;
    bool lacksLibrary = false; ///< A .mtl file could not be read, and a warning has been given.
};

/// The materials of the .mtl files that an OBJ names in `libraries`. A missing file gives a warning. Assimp's own
/// reader would lose each map's options, and the folder that its path starts from.
ObjMaterials readObjMaterials(const QString& objPath, const QStringList& libraries, FileFinder& files,
                              Warnings& warnings);

} // namespace daub
