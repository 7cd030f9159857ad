#pragma once

#include <memory>

namespace daub {

/// Makes `value` point to an object that nothing else holds, by copying it if it is shared, and returns that object.
/// Other threads may hold the old object, and may be letting go of it.
template <class Value>
Value& unshared(std::shared_ptr<Value>& value)
{
    // Reading use_count() does not synchronise with a thread that has just released the object, but releasing a pointer
    // does. So the count is read through a temporary copy, which is released before anything is written.
    if (std::shared_ptr<Value>(value).use_count() > 2)
        value = std::make_shared<Value>(*value);
    return *value;
}

} // namespace daub
