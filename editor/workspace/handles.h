#pragma once

#include "widgets/viewport/pointer.h"

#include <ranges>
#include <vector>

namespace daub {

/// A point that can be grabbed, and what it stands for.
template <class Meaning>
struct Handle {
    glm::dvec3 position;
    Meaning meaning;
};

/// Whether `position` shows near enough to the pointer to be grabbed.
inline bool isUnder(const Pointer& pointer, glm::dvec3 position)
{
    constexpr double reachPixels = 10;
    const std::optional<glm::dvec2> pixel = pointer.view.pixelOf(position);
    return pixel && glm::distance(*pixel, pointer.pixel) <= reachPixels;
}

/// The meaning of the last of `handles` that is under the pointer.
template <class Meaning>
std::optional<Meaning> handleUnder(const Pointer& pointer, const std::vector<Handle<Meaning>>& handles)
{
    for (const auto& [position, meaning] : std::views::reverse(handles))
        if (isUnder(pointer, position))
            return meaning;
    return {};
}

} // namespace daub
