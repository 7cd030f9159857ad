#pragma once

#include <QByteArray>

#include <initializer_list>
#include <ranges>

namespace daub {

/// The memory of a contiguous range, such as a vector of pixels.
QByteArrayView bytesOf(const std::ranges::contiguous_range auto& values)
{
    return {reinterpret_cast<const char*>(values.data()), qsizetype(values.size() * sizeof(*values.data()))};
}

/// Sixteen hexadecimal digits that tell this content from any other. It is no defence against forgery.
QByteArray digestOf(std::initializer_list<QByteArrayView> parts);

/// A zlib stream, at libdeflate's fastest level.
QByteArray zlibCompressed(QByteArrayView bytes);

/// The values as little-endian words of 32 bits.
QByteArray littleEndianWords(std::initializer_list<qint64> values);

} // namespace daub
