#pragma once

#include "core/base/parallel.h"

#include <array>
#include <mutex>
#include <vector>

namespace daub {

/// A value for each enumerator up to `Last`, which is made when it is first asked for. Any thread may ask.
template <auto Last, class Value>
class MadeOnFirstUse {
public:
    using Key = decltype(Last);

    explicit MadeOnFirstUse(Value (*make)(Key)) : m_make(make) {}

    const Value& one(Key key)
    {
        const auto index = std::size_t(key);
        std::call_once(m_made[index], [&] { m_values[index] = m_make(key); });
        return m_values[index];
    }

    const std::vector<Value>& all()
    {
        parallelFor(count, [this](std::size_t index) { one(Key(index)); });
        return m_values;
    }

private:
    static constexpr std::size_t count = std::size_t(Last) + 1;

    Value (*m_make)(Key);
    std::array<std::once_flag, count> m_made;
    std::vector<Value> m_values = std::vector<Value>(count);
};

} // namespace daub
