#pragma once

#include "core/material/layer.h"
#include "core/paint/scope.h"
#include "widgets/render/frame/lighting.h"
#include "widgets/render/frame/voxel_display.h"

#include <QColor>

namespace daub {

struct Scan;
struct WalkableFloor;

enum class Shading {
    Lit,
    Albedo, ///< Unlit colour, as it is exported.
    Normals,
    Roughness,
    Height,
    Mask,    ///< The active layer's weights.
    Density, ///< A square for each 64 texels.
    Faces,   ///< A colour for each face, and the cuts between its pages.
};

struct ViewOptions {
    Shading shading = Shading::Lit;
    bool showsGrid = false;
    bool isSolo = false; ///< Only the active layer shows, and no decals.

    bool operator==(const ViewOptions&) const = default;
    bool inspects() const { return shading >= Shading::Mask; }
};

/// The indices of a scan's splats, in the order that they are drawn in.
using ScanOrder = std::shared_ptr<const std::vector<std::uint32_t>>;

/// A line in the world.
struct WorldLine {
    glm::dvec3 from{};
    glm::dvec3 to{};
    QColor color;
    double width = 1.5; ///< In the interface's pixels.
    Qt::PenStyle style = Qt::SolidLine;

    bool operator==(const WorldLine&) const = default;
};

/// What one picture needs besides the project and the camera. Each part is a copy of state that has its own owner.
struct Display {
    ViewOptions options;
    VoxelDisplay voxels;
    Scope scope;
    LayerId activeLayer;
    std::shared_ptr<const WalkableFloor> tintedFloor;
    Lighting lighting;
    std::vector<FaceId> flaggedFaces; ///< Faces to stripe in red.
    std::shared_ptr<const Scan> scan; ///< Null unless a scan is shown.
    ScanOrder scanOrder;              ///< The scan is not drawn while this is null.
    std::vector<WorldLine> lines;     ///< Lines that are depth-tested against the scene.
    double pixelRatio = 1;            ///< Device pixels for each logical pixel. Line widths are multiplied by it.
    bool isDraft = false;             ///< The picture must be quick, and a better one follows when the view is at rest.

    bool shows(const Layer& layer) const { return options.isSolo ? layer.id == activeLayer : !layer.isHidden; }
};

} // namespace daub
