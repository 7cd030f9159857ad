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
    /// The daub-cli program. Assimp can abort on a bad file, so it is run there, in a process of its own. With none
    /// it runs in this one.
    QString converter;
    /// Where the sidecars of an INCLUDE export are, if they are no longer beside it.
    QString sidecarFolder;
    /// Where textures that are not found otherwise are looked for, also in its subfolders.
    QString textureFolder;
    /// Gives the layers of an INCLUDE export that state no softness the one that PoiBuilder's own shader shows.
    bool softensEdges = false;
};

/// Reads a level file of any supported format, under a root node that applies the placement.
GltfAsset importAsset(const QString& path, const ImportOptions& options, Warnings& warnings,
                      const Progress& progress = {});

/// The same, ready to paint. Errors name the file.
LevelPtr importLevel(const QString& path, const ImportOptions& options, Warnings& warnings,
                     const Progress& progress = {});

} // namespace daub
