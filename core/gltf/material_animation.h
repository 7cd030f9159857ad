#pragma once

#include "core/gltf/asset.h"

#include <optional>
#include <set>

namespace daub {

/// The JSON pointer to the KHR_animation_pointer target within an animation channel.
inline constexpr const char* animationPointerPlace = "/target/extensions/KHR_animation_pointer/pointer";

struct AnimatedProperty {
    int material = 0;
    std::string place; ///< The property's JSON pointer within the material, such as "/emissiveFactor".
};

/// The material property that a channel animates. None if it animates no material.
std::optional<AnimatedProperty> animatedPropertyOf(const Json& channel);

/// Removes the channels that animate these materials.
void dropAnimationOf(GltfAsset& asset, const std::set<int>& materials);

} // namespace daub
