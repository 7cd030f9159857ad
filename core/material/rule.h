#pragma once

#include "core/image/texture.h"

#include <QStringList>

#include <glm/glm.hpp>

#include <array>
#include <optional>

namespace daub {

enum class RuleKind {
    Slope,
    Height,
    Corners,
    Edges,
    Sky,
    Near,
    Noise,
    Objects,
    Materials,
    Image,
    VertexColor,
    Hollows
};

/// The names of the rule kinds in scripts and projects.
inline constexpr std::array ruleKindNames{"slope", "height",  "corners",   "edges", "sky",         "near",
                                          "noise", "objects", "materials", "image", "vertexColor", "hollows"};

inline constexpr std::array channelNames{"r", "g", "b", "a"};

inline constexpr std::size_t maxRulesPerLayer = 16;

/// Gives a layer a weight from 0 to 1 at every point of a level. The weights of a layer's rules are multiplied.
struct Rule {
    static constexpr double minMetres = 0.005;
    static constexpr double maxMetres = 1000;
    static constexpr double maxCreaseMetres = 16;
    static constexpr double farthestHeight = 1e6;
    static constexpr int lastSet = 15;

    RuleKind kind = RuleKind::Slope;
    glm::dvec2 range{0}; ///< From and to: degrees for Slope, and metres for Height.
    double metres = 1;   ///< The reach of Corners, Edges and Near, and the size of Noise and Hollows.
    double amount = 0.5; ///< For Noise: the share of the surface that it covers.
    int seed = 1;
    QStringList names;         ///< The names that Near, Objects and Materials match.
    bool needsFloor = false;   ///< For Corners: only corners that meet a floor count.
    bool skipsTerrain = false; ///< For Corners and Edges: the folds within a terrain do not count.
    bool isInverted = false;
    /// The width of the weight's fall from 1 to 0: degrees for Slope, a share of the surface for Noise, else metres.
    std::optional<double> fade;
    double strength = 1; ///< At 0 the rule has no effect: its weight is 1 everywhere.

    TexturePtr image;
    int channel = 0; ///< Of the image, or of the vertex colour.
    /// For Image: the channels, as bits, that divide the surface between them as a terrain's splat map does. The rule
    /// then gives the weight at which a soft layer shows its channel's share, with the others' layers in their order.
    int splatChannels = 0;
    std::optional<int> set;     ///< The set of vertex colours, or the UV set that the image is laid through.
    std::optional<Box2> bounds; ///< The x and z that an image is laid over from above. None for the level's own.

    bool operator==(const Rule&) const = default;

    bool hasRange() const { return kind == RuleKind::Slope || kind == RuleKind::Height; }
    bool followsCreases() const { return kind == RuleKind::Corners || kind == RuleKind::Edges; }
    bool hasReach() const { return followsCreases() || kind == RuleKind::Near; }
    bool choosesSurfaces() const { return kind == RuleKind::Objects || kind == RuleKind::Materials; }
    bool readsChannel() const { return kind == RuleKind::Image || kind == RuleKind::VertexColor; }
    bool hasNames() const { return choosesSurfaces() || kind == RuleKind::Near; }

    /// The least and the most that `range` may hold.
    glm::dvec2 rangeLimits() const
    {
        return kind == RuleKind::Slope ? glm::dvec2(0, 180) : glm::dvec2(-farthestHeight, farthestHeight);
    }
    double mostMetres() const { return followsCreases() ? maxCreaseMetres : maxMetres; }
    double mostFade() const
    {
        return kind == RuleKind::Slope ? 90 : kind == RuleKind::Noise ? 1 : kind == RuleKind::Sky ? 4 : maxMetres;
    }

    double effectiveFade() const
    {
        if (hasReach())
            return std::min(fade.value_or(followsCreases() ? metres : metres / 2), metres);
        return fade.value_or(kind == RuleKind::Slope                                 ? 4
                             : kind == RuleKind::Height || kind == RuleKind::Hollows ? 0.05
                                                                                     : 0.1);
    }
};

} // namespace daub
