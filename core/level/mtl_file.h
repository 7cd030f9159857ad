#pragma once

#include "core/base/error.h"
#include "core/level/source_material.h"

#include <map>

namespace daub {

class FileFinder;

/// The materials of the .mtl files that an OBJ names, by name. A file that is missing is a warning. Assimp reads them
/// too, but loses their maps' options and where they were.
std::map<QString, SourceMaterial> readObjMaterials(const QString& objPath, const QByteArray& objText, FileFinder& files,
                                                   Warnings& warnings);

} // namespace daub
