#include "core/collision/scan/readers.h"
#include "core/collision/scan/splat_values.h"

#include <QIODevice>
#include <QMap>

namespace daub {
namespace {

struct PlyProperty {
    QByteArray type;
    qsizetype offset = 0;
};

/// A table in the file.
struct PlyElement {
    QByteArray name;
    qint64 count = 0;
    qsizetype rowBytes = 0;
    QMap<QByteArray, PlyProperty> properties;

    /// The byte offsets of the named properties within a row. Throws unless each has `type`, a four-byte type.
    template <std::size_t N>
    std::array<qsizetype, N> offsetsOf(const std::array<const char*, N>& names, const QByteArray& type) const
    {
        std::array<qsizetype, N> offsets{};
        for (std::size_t index = 0; index < N; ++index) {
            if (!properties.value(names[index]).type.startsWith(type))
                throw Error(Tr::tr("it has no property \"%1\" of the type %2").arg(names[index], type));
            offsets[index] = properties[names[index]].offset;
        }
        return offsets;
    }
};

/// A PLY type's older name and its size in bytes. Each type has two names, such as "float" and "float32".
std::pair<QByteArray, int> plyType(const QByteArray& name)
{
    static const std::array<std::tuple<const char*, const char*, int>, 8> types{{{"char", "int8", 1},
                                                                                 {"uchar", "uint8", 1},
                                                                                 {"short", "int16", 2},
                                                                                 {"ushort", "uint16", 2},
                                                                                 {"int", "int32", 4},
                                                                                 {"uint", "uint32", 4},
                                                                                 {"float", "float32", 4},
                                                                                 {"double", "float64", 8}}};
    for (const auto& [old, sized, bytes] : types)
        if (name == old || name == sized)
            return {old, bytes};
    throw Error(Tr::tr("it has a property of the type \"%1\", which no scan has").arg(QString::fromUtf8(name)));
}

std::vector<PlyElement> readPlyHeader(QIODevice& file)
{
    constexpr qint64 longestHeader = 1 << 16;
    if (file.readLine(longestHeader).trimmed() != "ply")
        throw Error(Tr::tr("this is not a PLY file"));
    std::vector<PlyElement> elements;
    while (!file.atEnd() && file.pos() < longestHeader) {
        const QByteArrayList words = file.readLine(longestHeader).simplified().split(' ');
        if (words[0] == "end_header")
            return elements;
        if (words[0] == "format" && words.value(1) != "binary_little_endian")
            throw Error(Tr::tr("its format is \"%1\", and a scan must be \"binary_little_endian\"")
                            .arg(QString::fromUtf8(words.value(1))));
        if (words[0] == "element") {
            checkSplatCount(words.value(2).toDouble());
            elements.push_back({words.value(1), words.value(2).toUInt()});
        } else if (words[0] == "property" && !elements.empty() && elements.back().count > 0) {
            const auto [type, bytes] = plyType(words.value(1));
            elements.back().properties[words.value(2)] = {type, elements.back().rowBytes};
            elements.back().rowBytes += bytes;
        }
    }
    throw Error(Tr::tr("its header has no end"));
}

/// Reads `count` rows of `rowBytes`, and turns each into a splat by `valuesOf(row, index)`.
template <class ValuesOf>
std::vector<Gaussian> readRows(QIODevice& file, qint64 count, qsizetype rowBytes, const Progress& progress,
                               const ValuesOf& valuesOf)
{
    const qint64 batch = (4 << 20) / rowBytes + 1;
    std::vector<Gaussian> splats;
    splats.reserve(count);
    QByteArray rows(std::min(batch, count) * rowBytes, Qt::Uninitialized);
    for (qint64 first = 0; first < count; first += batch) {
        progress.report(first, count);
        const qint64 size = std::min(batch, count - first);
        if (file.read(rows.data(), size * rowBytes) != size * rowBytes)
            throw Error(file.errorString());
        appendSplats(splats, size, [&](std::size_t index) {
            return valuesOf(rows.constData() + index * rowBytes, first + index).turned();
        });
    }
    return splats;
}

template <int N>
glm::vec<N, float> floatsAt(const char* row, const qsizetype* offsets)
{
    glm::vec<N, float> values{};
    for (int index = 0; index < N; ++index)
        values[index] = qFromLittleEndian<float>(row + offsets[index]);
    return values;
}

std::vector<Gaussian> readPlainPly(QIODevice& file, const PlyElement& vertices, const Progress& progress)
{
    // 2D Gaussians are discs, with no third size. A decimated scan has the opacity itself, and not its logit.
    const bool isFlat = !vertices.properties.contains("scale_2");
    const bool isLinear = vertices.properties.contains("opacity_linear");
    const auto at = vertices.offsetsOf(std::array{"x", "y", "z", "scale_0", "scale_1", isFlat ? "scale_1" : "scale_2",
                                                  "rot_1", "rot_2", "rot_3", "rot_0", "f_dc_0", "f_dc_1", "f_dc_2",
                                                  isLinear ? "opacity_linear" : "opacity"},
                                       "float");
    return readRows(file, vertices.count, vertices.rowBytes, progress, [&](const char* row, std::size_t) {
        const glm::vec3 logSizes = floatsAt<3>(row, &at[3]);
        const glm::vec4 look = floatsAt<4>(row, &at[10]);
        return SplatValues{floatsAt<3>(row, at.data()),
                           {logSizes.x, logSizes.y, isFlat ? Gaussian::smallestLogSize : logSizes.z},
                           floatsAt<4>(row, &at[6]),
                           {colorOfHarmonic(look), isLinear ? look.a : opacityOfLogit(look.a)}};
    });
}

/// Reads a compressed PLY. Each chunk of 256 splats has its own ranges, and values are fractions of those ranges.
std::vector<Gaussian> readCompressedPly(QIODevice& file, const PlyElement& chunks, const QByteArray& ranges,
                                        const PlyElement& vertices, const Progress& progress)
{
    constexpr int chunkSplats = 256;
    if (chunks.count * chunkSplats < vertices.count)
        throw Error(Tr::tr("it has too few chunks for its splats"));
    const auto at =
        vertices.offsetsOf(std::array{"packed_position", "packed_scale", "packed_rotation", "packed_color"}, "uint");
    const auto ends =
        chunks.offsetsOf(std::array{"min_x", "min_y", "min_z", "max_x", "max_y", "max_z", "min_scale_x", "min_scale_y",
                                    "min_scale_z", "max_scale_x", "max_scale_y", "max_scale_z"},
                         "float");
    const auto colorEnds =
        chunks.properties.contains("min_r")
            ? std::optional(chunks.offsetsOf(std::array{"min_r", "min_g", "min_b", "max_r", "max_g", "max_b"}, "float"))
            : std::nullopt;
    return readRows(file, vertices.count, vertices.rowBytes, progress, [&](const char* row, std::size_t index) {
        const char* chunk = ranges.constData() + index / chunkSplats * chunks.rowBytes;
        const auto between = [&](const qsizetype* offsets, glm::vec3 share) {
            return glm::mix(floatsAt<3>(chunk, offsets), floatsAt<3>(chunk, offsets + 3), share);
        };
        const auto word = [&](int which) { return qFromLittleEndian<quint32>(row + at[which]); };
        const auto shares = [](quint32 bits) {
            return glm::vec3(bits >> 21, bits >> 11 & 1023, bits & 2047) / glm::vec3(2047, 1023, 2047);
        };
        const glm::vec3 others =
            (glm::vec3(word(2) >> glm::uvec3(20, 10, 0) & 1023U) / 1023.0F - 0.5F) * std::numbers::sqrt2_v<float>;
        const glm::vec4 color = glm::vec4(word(3) >> glm::uvec4(24, 16, 8, 0) & 255U) / 255.0F;
        return SplatValues{between(ends.data(), shares(word(0))), between(&ends[6], shares(word(1))),
                           fromWxyz(withLargest(others, word(2) >> 30)),
                           colorEnds ? glm::vec4(between(colorEnds->data(), color), color.a) : color};
    });
}

} // namespace

std::vector<Gaussian> readPly(QIODevice& file, const Progress& progress)
{
    const std::vector<PlyElement> elements = readPlyHeader(file);
    qint64 needed = file.pos();
    for (const PlyElement& element : elements)
        needed += element.count * element.rowBytes;
    if (file.size() < needed)
        throw Error(Tr::tr("the file is truncated: it has %1 of its %2 bytes").arg(file.size()).arg(needed));
    PlyElement chunks;
    QByteArray ranges;
    for (const PlyElement& element : elements) {
        if (element.name == "vertex" && element.count > 0)
            return element.properties.contains("packed_position")
                       ? readCompressedPly(file, chunks, ranges, element, progress)
                       : readPlainPly(file, element, progress);
        if (element.name == "chunk") {
            chunks = element;
            ranges = file.read(element.count * element.rowBytes);
        } else {
            file.skip(element.count * element.rowBytes);
        }
    }
    return {};
}

std::vector<Gaussian> readDotSplat(QIODevice& file, const Progress& progress)
{
    constexpr qint64 rowBytes = 32;
    if (file.size() % rowBytes != 0)
        throw Error(Tr::tr("its size is not a multiple of the 32 bytes of a splat"));
    const qint64 count = file.size() / rowBytes;
    checkSplatCount(double(count));
    return readRows(file, count, rowBytes, progress, [](const char* row, std::size_t) {
        constexpr std::array<qsizetype, 3> three{0, 4, 8};
        const auto bytesAt = [&](int offset) {
            return glm::vec4(qFromLittleEndian<quint32>(row + offset) >> glm::uvec4(0, 8, 16, 24) & 255U);
        };
        return SplatValues{floatsAt<3>(row, three.data()), glm::log(floatsAt<3>(row + 12, three.data())),
                           fromWxyz(bytesAt(28) - 127.5F), bytesAt(24) / 255.0F};
    });
}

} // namespace daub
