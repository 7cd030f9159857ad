#pragma once

#include <atomic>
#include <compare>
#include <cstdint>

namespace daub {

/// A number that identifies one kind of thing, and cannot be passed for another kind.
template <class Tag>
struct Id {
    std::uint32_t value = 0;

    auto operator<=>(const Id&) const = default;

    /// An id that this run of the program has not given out before.
    static Id unique()
    {
        static std::atomic<std::uint32_t> last = 0;
        return {++last};
    }
};

} // namespace daub
