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

/// The meaning of the last of `handles` that shows near enough to the pointer.
template <class Meaning>
std::optional<Meaning> handleUnder(const Pointer& pointer, const std::vector<Handle<Meaning>>& handles)
{
    constexpr double reachPixels = 10;
    for (const auto& [position, meaning] : std::views::reverse(handles))
        if (const std::optional<glm::dvec2> pixel = pointer.view.pixelOf(position);
            pixel && glm::distance(*pixel, pointer.pixel) <= reachPixels)
            return meaning;
    return {};
}

} // namespace daub
