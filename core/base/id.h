#pragma once

#include <compare>
#include <cstdint>

namespace daub {

/// A number that identifies one kind of thing, and cannot be passed for another kind.
template <class Tag>
struct Id {
    std::uint32_t value = 0;

    auto operator<=>(const Id&) const = default;
};

} // namespace daub
