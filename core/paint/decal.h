#pragma once

#include "core/image/texture.h"
#include "core/level/level.h"
#include "core/material/layer.h"
#include "core/paint/lettering.h"

#include <set>

namespace daub {

using DecalId = Id<struct DecalTag>;

/// Which of the surfaces in a decal's box take it.
enum class DecalReach {
    Seen,         ///< Those that a brush at its centre would paint.
    ThroughWalls, ///< Those, and all that face its way.
    Facing,       ///< Only all that face its way. Version 1 projects have these.
};

inline constexpr std::array decalReachNames{"seen", "throughWalls", "facing"};

/// How a decal falls on a triangle within its box.
enum class Marking { None, WhereSeen, Everywhere };

/// Which ways an image is mirrored: left to right, and top to bottom.
enum class Flip { None, Across, Down, Both };

inline constexpr std::array flipNames{"none", "x", "y", "xy"};

/// How a decal looks, besides its image and its place.
struct DecalFinish {
    glm::dvec4 color{1}; ///< sRGB. It tints the image.
    TexturePtr normalMap;
    NormalFormat normalFormat = NormalFormat::OpenGl;
    std::optional<double> roughness; ///< With none, it has that of what it lies on.
    Flip flip = Flip::None;
    double angleFade = 0; ///< The share of the angles up to the cutoff over which it fades out.

    bool operator==(const DecalFinish&) const = default;

    /// -1 for each axis that is mirrored.
    glm::dvec2 mirroring() const
    {
        return {flip == Flip::Across || flip == Flip::Both ? -1 : 1, flip >= Flip::Down ? -1 : 1};
    }
};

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
    bool onBacks = false; ///< It was put on the back of a double-sided surface, so such backs are what faces its way.

    std::set<SurfaceId> spared; ///< They were hidden or locked when it reached them, and take none of it.
    DecalReach reach = DecalReach::Seen;
    std::set<SurfaceId> ignored; ///< They were hidden when it reached them, and do not stand in its way.
    DecalFinish finish;
    bool asMesh = false;           ///< It is a mesh of its own over the level, and is not drawn into any canvas.
    std::optional<Lettering> text; ///< What its image says, if that is text.
    DecalId id;                    ///< It gets one when it is stamped or read. It is not saved.

    bool operator==(const Decal&) const = default;

    /// To a space where the image spans 0..1 in x and y, top first, and the depth -1..1 in z.
    glm::dmat4 boxFromWorld() const;
    double boundingRadius() const { return glm::length(glm::dvec3(sizeMetres, depthMetres)) / 2; }
    /// How much of it a surface with this normal takes.
    float strengthAt(glm::dvec3 normal) const;
    Marking marking(const Level& level, TriangleId triangle) const;
};

/// What the artist chooses before stamping.
struct DecalOptions {
    double widthMetres = 1;
    double rotationDegrees = 0; ///< Anticlockwise from upright, as seen from the front.
    double opacity = 1;
    bool throughWalls = false;
    DecalFinish finish;
    bool asMesh = false;
    std::optional<Lettering> text;
};

/// A decal centred on `point`, with the aspect ratio of its image.
Decal placeDecal(const Level& level, const SurfacePoint& point, TexturePtr image, const DecalOptions& options);

} // namespace daub
