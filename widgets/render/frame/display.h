#pragma once

#include "core/material/layer.h"
#include "core/paint/scope.h"
#include "widgets/render/frame/voxel_display.h"

namespace daub {

struct WalkableFloor;

enum class Shading {
    Lit,
    Albedo,  ///< Unlit colour, as it is exported.
    Mask,    ///< The active layer's weights.
    Density, ///< A square for each 64 texels.
    Faces,   ///< A colour for each face, and the cuts between its pages.
};

struct ViewOptions {
    Shading shading = Shading::Lit;
    bool showsGrid = false;
    bool isSolo = false; ///< Only the active layer shows, and no decals.

    bool operator==(const ViewOptions&) const = default;
    bool inspects() const { return shading != Shading::Lit && shading != Shading::Albedo; }
};

/// What one picture needs besides the project and the camera. Each part is a copy of state that has its own owner.
struct Display {
    ViewOptions options;
    VoxelDisplay voxels;
    Scope scope;
    LayerId activeLayer;
    std::shared_ptr<const WalkableFloor> tintedFloor;

    bool shows(const Layer& layer) const { return options.isSolo ? layer.id == activeLayer : !layer.isHidden; }
};

} // namespace daub
