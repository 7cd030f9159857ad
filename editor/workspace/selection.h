#pragma once

#include "editor/workspace/observed.h"

#include <optional>
#include <vector>

namespace daub {

/// The selected item of a list whose items have ids. The selection follows its item when the list changes, and is none
/// while the item is missing.
template <class Item>
class Selection : public Observable {
public:
    /// `items` must outlive this.
    explicit Selection(const std::vector<Item>& items) : m_items(items) {}

    std::optional<std::size_t> index() const
    {
        const auto found = std::ranges::find(m_items, m_id, &Item::id);
        return found == m_items.end() ? std::nullopt : std::optional<std::size_t>(found - m_items.begin());
    }

    void choose(std::optional<std::size_t> index)
    {
        m_id = index && *index < m_items.size() ? std::optional(m_items[*index].id) : std::nullopt;
        Q_EMIT changed();
    }

private:
    const std::vector<Item>& m_items;
    std::optional<decltype(Item::id)> m_id;
};

} // namespace daub
