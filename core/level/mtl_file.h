#pragma once

#include "core/base/error.h"
#include "core/level/source_material.h"

#include <map>

namespace daub {

class FileFinder;

struct ObjMaterials {
    std::map<QString, SourceMaterial> byName;
    bool lacksLibrary = false; ///< One of the files could not be read, which has been warned of.
};

/// The materials of the .mtl files that an OBJ names in `libraries`. A file that is missing is a warning. Assimp would
/// lose their maps' options and where they were.
ObjMaterials readObjMaterials(const QString& objPath, const QStringList& libraries, FileFinder& files,
                              Warnings& warnings);

} // namespace daub
