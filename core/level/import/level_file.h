#pragma once

#include "core/level/level.h"

#include <QStringList>

namespace daub {

enum class UpAxis { Y, Z };
inline constexpr std::array upAxisNames{"y", "z"};

/// The user's correction of a level's units and axis.
struct Placement {
    static constexpr double minScale = 1e-6;
    static constexpr double maxScale = 1e6;

    double scale = 1;
    UpAxis up = UpAxis::Y;

    bool operator==(const Placement&) const = default;
    glm::dmat4 worldFromFile() const;
};

struct ImportOptions {
    Placement placement;
    /// The path of daub-cli. Assimp can abort on a bad file, so it runs there, in a child process. If this is empty,
    /// Assimp runs in the calling process.
    QString converter;
    /// The folder of an INCLUDE export's sidecar files, if they are no longer beside the level.
    QString sidecarFolder;
    /// A folder that is searched, with its subfolders, for textures that are not found near the level.
    QString textureFolder;
    /// Whether layers of an INCLUDE export that state no softness get the soft edge of PoiBuilder's own shader.
    bool softensEdges = false;
};

/// Reads a level file of any supported format, under a root node that applies the placement.
GltfAsset importAsset(const QString& path, const ImportOptions& options, Warnings& warnings,
                      const Progress& progress = {});

/// Imports a file as importAsset does, and builds a Level that is ready to paint. Errors name the file.
LevelPtr importLevel(const QString& path, const ImportOptions& options, Warnings& warnings,
                     const Progress& progress = {});

} // namespace daub
