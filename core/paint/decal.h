#pragma once

#include "core/image/texture.h"
#include "core/level/level.h"

#include <set>

namespace daub {

/// An image projected onto whatever faces it within a box. It is kept as an object, and drawn into the decal layers
/// of the canvases that it reaches.
struct Decal {
    static constexpr double minSideMetres = 0.005;
    static constexpr double maxSideMetres = 32;
    static inline const Box3 box{{0, 0, -1}, {1, 1, 1}}; ///< In the space of boxFromWorld.

    TexturePtr image;
    int anchorNode = 0; ///< The node under its centre.
    glm::dvec3 position{};
    SurfaceAxes axes;
    glm::dvec2 sizeMetres{1};
    double depthMetres = 0.5;  ///< Half of it lies on each side of the centre.
    double cutoffDegrees = 65; ///< Triangles turned further away take none of it.
    double opacity = 1;
    bool onBacks = false; ///< It was put on the back of a double-sided surface, and marks only such backs.

    std::set<SurfaceId> spared; ///< They were hidden or locked when it reached them, and take none of it.

    bool operator==(const Decal&) const = default;

    /// To a space where the image spans 0..1 in x and y, top first, and the depth -1..1 in z.
    glm::dmat4 boxFromWorld() const;
    double boundingRadius() const { return glm::length(glm::dvec3(sizeMetres, depthMetres)) / 2; }
    bool marks(const Level& level, SurfaceId surface, glm::dvec3 triangleNormal) const;
};

/// The position among `decals` of the topmost one whose rectangle covers `point`.
std::optional<std::size_t> decalAt(const Level& level, const std::vector<Decal>& decals, const SurfacePoint& point);

/// What the artist chooses before stamping.
struct DecalOptions {
    double widthMetres = 1;
    double rotationDegrees = 0; ///< Anticlockwise from upright, as seen from the front.
    double opacity = 1;
};

/// A decal centred on `point`, with the aspect ratio of its image.
Decal placeDecal(const Level& level, const SurfacePoint& point, TexturePtr image, const DecalOptions& options);

} // namespace daub
