#pragma once

#include "core/base/geometry.h"
#include "core/collision/player/capsule.h"

#include <QString>

#include <array>
#include <optional>
#include <vector>

namespace daub {

struct Goal {
    glm::dvec3 position{};
    QString name; ///< If this is empty, the goal is known by its number.

    bool operator==(const Goal&) const = default;
};

struct PlayerPreset {
    Player player;
    bool isThorough = false; ///< Traps and flaws are found.
};

inline constexpr std::array playerPresetNames{"viewer", "walker"};

/// The presets, in the order of playerPresetNames.
inline std::array<PlayerPreset, playerPresetNames.size()> playerPresets()
{
    return {{{Player::viewer(), true}, {Player::walker(), false}}};
}

/// The audit's settings. The spawn and the goals are in world space, and may be anywhere above their floors.
struct AuditSetup {
    static constexpr double minTolerance = 0.01;
    static constexpr double maxTolerance = 10;

    Player player = Player::viewer();
    std::optional<glm::dvec3> spawn;
    std::vector<Goal> goals;
    double tolerance = 0.1; ///< How far mesh and voxels may lie apart, in metres.
    bool findsTraps = true;
    bool findsFlaws = true; ///< Floaters, openings and weak floors.

    bool operator==(const AuditSetup&) const = default;

    /// Sets the player from a preset, along with the checks that suit it.
    void choose(const PlayerPreset& preset)
    {
        player = preset.player;
        findsTraps = findsFlaws = preset.isThorough;
    }
};

} // namespace daub
