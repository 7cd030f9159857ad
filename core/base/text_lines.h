#pragma once

#include <QByteArrayView>

#include <algorithm>

namespace daub {

// Splits text that may be too large to copy, and need not be UTF-8.

/// Visits each line that is not blank, without the spaces around it. A line ends in CR, LF or both.
template <class Visit>
void forEachLine(QByteArrayView text, const Visit& visit)
{
    for (const char* start = text.begin(); start != text.end();) {
        const char* end = std::find_if(start, text.end(), [](char byte) { return byte == '\n' || byte == '\r'; });
        if (const QByteArrayView line = QByteArrayView(start, end).trimmed(); !line.isEmpty())
            visit(line);
        start = end == text.end() ? end : end + 1;
    }
}

/// Removes the first word from `text`, and returns that word.
inline QByteArrayView takeWord(QByteArrayView& text)
{
    const auto isSpace = [](char byte) { return quint8(byte) <= ' '; };
    const char* start = std::ranges::find_if_not(text, isSpace);
    const char* end = std::find_if(start, text.end(), isSpace);
    text = QByteArrayView(end, text.end());
    return {start, end};
}

} // namespace daub
