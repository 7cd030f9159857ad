#include "core/level/import/far_coordinates.h"

#include "core/base/text_lines.h"

#include <QHash>
#include <QtEndian>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <optional>
#include <vector>

namespace daub {

namespace {

enum class NumberForm { Text, LittleEndianDouble, BigEndianDouble };

/// Receives one coordinate, as a view into the file. Coordinates come in the file's order.
using CoordinateVisitor = std::function<void(int axis, QByteArrayView bytes, NumberForm form)>;

struct PlyVertexLayout {
    NumberForm form = NumberForm::Text;
    qsizetype start = 0;
    qsizetype count = 0;
    qsizetype rowBytes = 0;
    std::vector<std::pair<int, qsizetype>> properties; ///< Each property's axis, or -1, and its offset in a binary row.
};

/// Parses a PLY's header. None if the vertices are not first in the file, or their positions are only 32-bit anyway.
std::optional<PlyVertexLayout> plyVertexLayout(QByteArrayView file)
{
    static const QHash<QByteArray, int> sizes{{"char", 1},  {"uchar", 1},   {"int8", 1},   {"uint8", 1},
                                              {"short", 2}, {"ushort", 2},  {"int16", 2},  {"uint16", 2},
                                              {"int", 4},   {"uint", 4},    {"int32", 4},  {"uint32", 4},
                                              {"float", 4}, {"float32", 4}, {"double", 8}, {"float64", 8}};
    const qsizetype headerEnd = file.indexOf("\nend_header");
    if (headerEnd < 0)
        return {};
    PlyVertexLayout layout{.start = file.indexOf('\n', headerEnd + 1) + 1};
    int elements = 0;
    for (const QByteArray& line : file.first(headerEnd).toByteArray().split('\n')) {
        const QByteArrayList words = line.simplified().split(' ');
        if (words.size() < 3)
            continue;
        if (words[0] == "format" && words[1] != "ascii") {
            layout.form = words[1].contains("big") ? NumberForm::BigEndianDouble : NumberForm::LittleEndianDouble;
        } else if (words[0] == "element" && ++elements == 1) {
            layout.count = words[1] == "vertex" ? words[2].toLongLong() : 0;
        } else if (words[0] == "property" && elements == 1) {
            const auto axis = int(QByteArrayList{"x", "y", "z"}.indexOf(words[2]));
            const int size = sizes.value(words[1]);
            if (size == 0 || (axis >= 0 && layout.form != NumberForm::Text && size != 8))
                return {};
            layout.properties.emplace_back(axis, layout.rowBytes);
            layout.rowBytes += size;
        }
    }
    return layout.start > 0 && layout.rowBytes > 0 ? std::optional(layout) : std::nullopt;
}

void forEachPlyCoordinate(QByteArrayView file, const CoordinateVisitor& visit)
{
    const std::optional<PlyVertexLayout> layout = plyVertexLayout(file);
    if (!layout)
        return;
    QByteArrayView rest = file.sliced(layout->start);
    const bool isText = layout->form == NumberForm::Text;
    for (qsizetype row = 0; row < layout->count && rest.size() >= (isText ? 1 : layout->rowBytes); ++row) {
        for (const auto& [axis, offset] : layout->properties)
            if (const QByteArrayView value = isText ? takeWord(rest) : rest.sliced(offset); axis >= 0)
                visit(axis, isText ? value : value.first(sizeof(double)), layout->form);
        rest = rest.sliced(isText ? 0 : layout->rowBytes);
    }
}

void forEachCoordinate(QByteArrayView file, const QString& suffix, const CoordinateVisitor& visit)
{
    // A binary STL may start with "solid" too, but has a zero byte in its header or its first triangle.
    const bool isTextStl = suffix == "stl" && !file.first(std::min<qsizetype>(file.size(), 134)).contains('\0');
    if (suffix == "ply") {
        forEachPlyCoordinate(file, visit);
    } else if (suffix == "obj" || isTextStl) {
        const QByteArrayView keyword = isTextStl ? "vertex" : "v";
        forEachLine(file, [&](QByteArrayView line) {
            if (takeWord(line) == keyword)
                for (int axis = 0; axis < 3; ++axis)
                    visit(axis, takeWord(line), NumberForm::Text);
        });
    }
}

/// Parses a coordinate, or gives NaN. It accepts a decimal comma, as Assimp does.
double coordinateOf(QByteArrayView bytes, NumberForm form)
{
    if (form != NumberForm::Text)
        return form == NumberForm::BigEndianDouble ? qFromBigEndian<double>(bytes.data())
                                                   : qFromLittleEndian<double>(bytes.data());
    bool isNumber = false;
    const double value = bytes.toByteArray().replace(',', '.').toDouble(&isNumber);
    return isNumber ? value : NAN;
}

QByteArray bytesOfCoordinate(double value, NumberForm form)
{
    if (form == NumberForm::Text)
        return QByteArray::number(value, 'f', 7);
    QByteArray bytes(sizeof(double), '\0');
    form == NumberForm::BigEndianDouble ? qToBigEndian(value, bytes.data()) : qToLittleEndian(value, bytes.data());
    return bytes;
}

/// The median vertex position, which unlike the mean is not skewed by a stray vertex at the origin.
glm::dvec3 medianPosition(QByteArrayView file, const QString& suffix)
{
    const qsizetype stride = file.size() / (1 << 20) + 1;
    std::array<std::vector<double>, 3> samples;
    std::array<qsizetype, 3> seen{};
    forEachCoordinate(file, suffix, [&](int axis, QByteArrayView bytes, NumberForm form) {
        if (seen[axis]++ % stride != 0)
            return;
        if (const double value = coordinateOf(bytes, form); std::isfinite(value))
            samples[axis].push_back(value);
    });
    glm::dvec3 median(0);
    for (int axis = 0; axis < 3 && !samples[axis].empty(); ++axis) {
        const auto middle = samples[axis].begin() + std::ssize(samples[axis]) / 2;
        std::ranges::nth_element(samples[axis], middle);
        median[axis] = *middle;
    }
    return median;
}

} // namespace

glm::dvec3 moveNearOrigin(QByteArray& file, const QString& suffix)
{
    const glm::dvec3 median = medianPosition(file, suffix);
    if (glm::all(glm::lessThan(glm::abs(median), glm::dvec3(farCoordinate))))
        return glm::dvec3(0);
    const glm::dvec3 offset = glm::round(median / 1000.0) * 1000.0;
    QByteArray moved;
    const char* copied = file.constData();
    forEachCoordinate(file, suffix, [&](int axis, QByteArrayView bytes, NumberForm form) {
        if (const double value = coordinateOf(bytes, form); std::isfinite(value)) {
            moved.append(copied, bytes.begin() - copied).append(bytesOfCoordinate(value - offset[axis], form));
            copied = bytes.end();
        }
    });
    file = moved.append(copied, file.cend() - copied);
    return offset;
}

} // namespace daub
