#pragma once

#include <QByteArray>

#include <cstddef>

namespace daub {

/// Says that a new block is about to be filled. Linux then maps a large one 2 MiB at a time, which makes the first
/// write to it several times quicker. Elsewhere this does nothing.
void expectToFill(void* block, std::size_t bytes);

/// `bytes.reserve(size)`, for an array that is about to grow that far.
void reserveToFill(QByteArray& bytes, qsizetype size);

/// Hands freed memory back to the system, where the C library would keep it.
void releaseFreedMemory();

} // namespace daub
