#pragma once

#include <QVarLengthArray>

#include <utility>

namespace daub {

/// A list that stays off the heap for as long as it has at most `Inline` items.
template <class Item, qsizetype Inline>
class SmallList : public QVarLengthArray<Item, Inline> {
    using Base = QVarLengthArray<Item, Inline>;

public:
    using Base::Base;
    SmallList() = default;
    SmallList(const SmallList&) = default;
    SmallList(SmallList&&) noexcept = default;
    SmallList& operator=(const SmallList&) = default;
    ~SmallList() = default;

    /// Qt 6.4's move assignment leaks this list's memory when both lists are on the heap.
    SmallList& operator=(SmallList&& other) noexcept
    {
        this->clear();
        this->squeeze();
        Base::operator=(std::move(other));
        return *this;
    }
};

} // namespace daub
