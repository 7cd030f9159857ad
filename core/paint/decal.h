#pragma once

#include "core/image/texture.h"
#include "core/level/level.h"
#include "core/material/layer.h"
#include "core/paint/lettering.h"

#include <set>

namespace daub {

using DecalId = Id<struct DecalTag>;

/// Which of the surfaces in a decal's box it marks.
enum class DecalReach {
    Seen,         ///< The surfaces that a brush at the decal's centre would paint.
    ThroughWalls, ///< The seen surfaces, and all that face the same way as the decal.
    Facing,       ///< Only the surfaces that face the same way as the decal. Used by version 1 projects.
};

inline constexpr std::array decalReachNames{"seen", "throughWalls", "facing"};

/// How a decal falls on a triangle within its box.
enum class Marking { None, WhereSeen, Everywhere };

/// Which ways an image is mirrored: left to right, and top to bottom.
enum class Flip { None, Across, Down, Both };

inline constexpr std::array flipNames{"none", "x", "y", "xy"};

/// How a decal looks, besides its image and its place.
struct DecalFinish {
    glm::dvec4 color{1}; ///< The image's tint, in sRGB.
    TexturePtr normalMap;
    NormalFormat normalFormat = NormalFormat::OpenGl;
    std::optional<double> roughness; ///< None keeps the roughness of the surface under the decal.
    double flatten = 0;              ///< How far it hides the relief under it. A decal that is a mesh always hides all.
    Flip flip = Flip::None;
    double angleFade = 0;            ///< The fraction of the cutoff angle over which the decal fades out.
    glm::dvec4 emission{0, 0, 0, 1}; ///< As a layer's.
    TexturePtr emissionMap;
    double emissionStrength = 1;

    bool operator==(const DecalFinish&) const = default;

    /// Sets the tint, and the colour of a glow that had the same.
    void setTint(glm::dvec4 tint)
    {
        if (glows() && glm::dvec3(emission) == glm::dvec3(color))
            emission = {glm::dvec3(tint), emission.a};
        color = tint;
    }
    glm::vec3 glow() const { return glowOf(emission, emissionStrength); }
    bool glows() const { return glow() != glm::vec3(0); }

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
    static inline const Box3 box{{0, 0, -1}, {1, 1, 1}}; ///< The decal's box, in the space of boxFromWorld.

    TexturePtr image;
    int anchorNode = 0; ///< The glTF node under the decal's centre.
    glm::dvec3 position{};
    SurfaceAxes axes;
    glm::dvec2 sizeMetres{1};
    double depthMetres = 0.5;  ///< The depth of the box, half on each side of the centre.
    double cutoffDegrees = 65; ///< Triangles that are turned further away are not marked.
    double opacity = 1;
    bool onBacks = false; ///< The decal was put on the back of a double-sided surface, and so faces such backs.

    std::set<SurfaceId> spared; ///< Surfaces left unmarked: hidden or locked when the decal reached them.
    DecalReach reach = DecalReach::Seen;
    std::set<SurfaceId> ignored; ///< Surfaces that do not block the decal: hidden when it reached them.
    DecalFinish finish;
    bool asMesh = false;           ///< The user wants it to be a mesh. See isMesh().
    std::optional<Lettering> text; ///< Set if the image was drawn from text.
    /// The nodes that each show the decal, because they are copies of one mesh. Empty, or `anchorNode` is among them.
    std::set<int> copyNodes;
    DecalId id; ///< Assigned when the decal is stamped or loaded. Not saved.

    bool operator==(const Decal&) const = default;

    /// Whether the decal is a mesh over the level, and is not drawn into any canvas. Canvases hold no glow.
    bool isMesh() const { return asMesh || finish.glows(); }
    /// Maps the world to a space where the image spans 0..1 in x and y, top first, and the depth -1..1 in z.
    glm::dmat4 boxFromWorld() const;
    /// The nodes that the decal was put on.
    std::set<int> nodes() const { return copyNodes.empty() ? std::set{anchorNode} : copyNodes; }
    double boundingRadius() const { return glm::length(glm::dvec3(sizeMetres, depthMetres)) / 2; }
    /// The decal's angle fade, from 0 to 1, on a surface with this normal.
    float strengthAt(glm::dvec3 normal) const;
    Marking marking(const Level& level, TriangleId triangle) const;
    /// The decal on a surface that has been moved by `motion`. It grows only as far as the surface does in both of its
    /// directions, and is never stretched or mirrored.
    Decal carriedBy(const glm::dmat4& motion) const;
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
