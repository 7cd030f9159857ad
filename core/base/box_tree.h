#pragma once

#include "core/base/geometry.h"
#include "core/base/parallel.h"

#include <algorithm>
#include <vector>

namespace daub {

/// A bounding volume hierarchy, which finds items in 2D or 3D by their bounding boxes.
template <class Item, class Bounds = Box3>
class BoxTree {
public:
    struct Entry {
        Bounds bounds;
        Item item;
    };

    explicit BoxTree(std::vector<Entry> entries) : m_entries(std::move(entries))
    {
        build(0, m_entries.size(), m_nodes);
    }

    const std::vector<Entry>& entries() const { return m_entries; }

    /// Calls `visit` with each item whose bounds overlap `box`, always in the same order.
    template <class Visit>
    void forEachIn(const Bounds& box, const Visit& visit) const
    {
        forEachWhere([&](const Bounds& bounds) { return bounds.overlaps(box); }, visit);
    }

    /// Calls `visit` with each item whose bounds `isNear` accepts. `isNear` must also accept any bounds that contain
    /// accepted ones. It may get stricter during the search.
    template <class IsNear, class Visit>
    void forEachWhere(const IsNear& isNear, const Visit& visit) const
    {
        for (std::size_t next = 0; next < m_nodes.size();) {
            const Node& node = m_nodes[next];
            const bool isEntered = isNear(node.bounds);
            for (std::size_t index = node.begin; isEntered && node.after == next + 1 && index < node.end; ++index)
                if (isNear(m_entries[index].bounds))
                    visit(m_entries[index].item);
            next = isEntered ? next + 1 : node.after;
        }
    }

    /// A leaf node: a few neighbouring entries, as a range of entries().
    struct Leaf {
        Bounds bounds;
        std::size_t begin = 0;
        std::size_t end = 0;
    };

    std::vector<Leaf> leaves() const
    {
        std::vector<Leaf> found;
        for (std::size_t index = 0; index < m_nodes.size(); ++index)
            if (const Node& node = m_nodes[index]; node.after == index + 1)
                found.push_back({node.bounds, node.begin, node.end});
        return found;
    }

    /// Calls `visit` with the index of each entry after `entry` that overlaps `box`, so that a pair is found only once.
    template <class Visit>
    void forEachAfter(std::size_t entry, const Bounds& box, const Visit& visit) const
    {
        for (std::size_t next = 0; next < m_nodes.size();) {
            const Node& node = m_nodes[next];
            const bool isEntered = node.end > entry + 1 && node.bounds.overlaps(box);
            for (std::size_t index = std::max(node.begin, entry + 1);
                 isEntered && node.after == next + 1 && index < node.end; ++index)
                if (m_entries[index].bounds.overlaps(box))
                    visit(index);
            next = isEntered ? next + 1 : node.after;
        }
    }

private:
    /// Nodes are stored depth first.
    struct Node {
        Bounds bounds;
        std::size_t begin = 0;
        std::size_t end = 0;
        std::size_t after = 0; ///< The index of the first node after this node's subtree.
    };

    void build(std::size_t begin, std::size_t end, std::vector<Node>& nodes)
    {
        constexpr std::size_t leafSize = 6;
        const std::size_t own = nodes.size();
        Bounds bounds;
        Bounds centres;
        for (std::size_t index = begin; index < end; ++index) {
            bounds.add(m_entries[index].bounds);
            centres.add(m_entries[index].bounds.centre());
        }
        nodes.push_back({bounds, begin, end});
        if (end - begin > leafSize) {
            const auto size = centres.size();
            int axis = 0;
            for (int other = 1; other < size.length(); ++other)
                axis = size[other] > size[axis] ? other : axis;
            const std::size_t middle = (begin + end) / 2;
            std::ranges::nth_element(
                &m_entries[begin], &m_entries[middle], m_entries.data() + end, {},
                [axis](const Entry& entry) { return entry.bounds.min[axis] + entry.bounds.max[axis]; });
            buildHalves({begin, middle, end}, nodes);
        }
        nodes[own].after = nodes.size();
    }

    void buildHalves(const std::array<std::size_t, 3>& limits, std::vector<Node>& nodes)
    {
        constexpr std::size_t worthACore = 1 << 14;
        if (limits[1] - limits[0] < worthACore) {
            build(limits[0], limits[1], nodes);
            build(limits[1], limits[2], nodes);
            return;
        }
        std::array<std::vector<Node>, 2> halves;
        parallelFor(2, [&](std::size_t half) { build(limits[half], limits[half + 1], halves[half]); });
        for (const std::vector<Node>& half : halves)
            for (const std::size_t first = nodes.size(); const Node& node : half)
                nodes.emplace_back(node).after += first;
    }

    std::vector<Entry> m_entries;
    std::vector<Node> m_nodes;
};

} // namespace daub
