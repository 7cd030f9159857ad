#pragma once

#include <QByteArray>

#include <algorithm>
#include <cstddef>
#include <vector>

namespace daub {

/// Says that a new block is about to be filled. Linux then maps a large one 2 MiB at a time, which makes the first
/// write to it several times quicker. Elsewhere this does nothing.
void expectToFill(void* block, std::size_t bytes);

/// `bytes.reserve(size)`, for an array that is about to grow that far.
void reserveToFill(QByteArray& bytes, qsizetype size);

/// The same for a list that grows again and again: it gets at least twice the room, if it needs any.
template <class Item>
void reserveToFill(std::vector<Item>& items, std::size_t count)
{
    if (count <= items.capacity())
        return;
    std::vector<Item> larger;
    larger.reserve(std::max(count, 2 * items.capacity()));
    expectToFill(larger.data(), larger.capacity() * sizeof(Item));
    larger.assign(items.begin(), items.end());
    items = std::move(larger);
}

/// Hands freed memory back to the system, where the C library would keep it.
void releaseFreedMemory();

} // namespace daub
