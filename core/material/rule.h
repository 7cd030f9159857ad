#pragma once

#include <QStringList>

#include <glm/glm.hpp>

#include <array>
#include <optional>

namespace daub {

enum class RuleKind { Slope, Height, Corners, Edges, Sky, Near, Noise, Objects, Materials };

/// As scripts and projects spell them.
inline constexpr std::array ruleKindNames{"slope", "height", "corners", "edges",    "sky",
                                          "near",  "noise",  "objects", "materials"};

inline constexpr std::size_t maxRulesPerLayer = 16;

/// Gives a layer a weight from 0 to 1 all over a level. Those of a layer's rules multiply.
struct Rule {
    static constexpr double minMetres = 0.005;
    static constexpr double maxMetres = 1000;
    static constexpr double maxCreaseMetres = 16;
    static constexpr double farthestHeight = 1e6;

    RuleKind kind = RuleKind::Slope;
    glm::dvec2 range{0}; ///< Slope and Height: from and to.
    double metres = 1;   ///< The reach of Corners, Edges and Near, and the size of Noise.
    double amount = 0.5; ///< Noise: its share of the surface.
    int seed = 1;
    QStringList names;       ///< Near, Objects and Materials.
    bool needsFloor = false; ///< Corners: only those at the foot of something.
    bool isInverted = false;
    /// Over how much it falls from 1 to 0: degrees for Slope, a share of the surface for Noise, and otherwise metres.
    std::optional<double> fade;
    double strength = 1; ///< At 0 it holds nothing back.

    bool operator==(const Rule&) const = default;

    bool hasRange() const { return kind == RuleKind::Slope || kind == RuleKind::Height; }
    bool followsCreases() const { return kind == RuleKind::Corners || kind == RuleKind::Edges; }
    bool hasReach() const { return followsCreases() || kind == RuleKind::Near; }
    bool choosesSurfaces() const { return kind == RuleKind::Objects || kind == RuleKind::Materials; }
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
        return fade.value_or(kind == RuleKind::Slope ? 4 : kind == RuleKind::Height ? 0.05 : 0.1);
    }
};

} // namespace daub
