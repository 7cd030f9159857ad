#include "tests/support/scan_files.h"

#include "core/gltf/accessor.h"
#include "core/gltf/asset.h"
#include "tests/support/image_files.h"
#include "tests/support/scenes.h"

#include <QDataStream>

#include <glm/gtc/quaternion.hpp>
#include <nlohmann/json.hpp>

#include <numbers>

namespace daub {

// Written from each format's specification.

namespace {

constexpr float firstHarmonic = 0.28209479F;

template <class Number>
QByteArray littleEndian(std::initializer_list<Number> numbers)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
    for (const Number number : numbers)
        stream << number;
    return bytes;
}

QByteArray plyElement(const QByteArray& name, std::size_t count, const QByteArray& type, const QByteArray& properties)
{
    QByteArray text = "element " + name + ' ' + QByteArray::number(count) + '\n';
    for (const QByteArray& property : properties.split(' '))
        text += "property " + type + ' ' + property + '\n';
    return text;
}

constexpr const char* plyStart = "ply\nformat binary_little_endian 1.0\n";

QByteArray compressedPly()
{
    return plyStart +
           plyElement("chunk", 1, "float",
                      "min_x min_y min_z max_x max_y max_z min_scale_x min_scale_y min_scale_z max_scale_x max_scale_y "
                      "max_scale_z") +
           plyElement("vertex", 1, "uint", "packed_position packed_rotation packed_scale packed_color") +
           "end_header\n" +
           littleEndian<float>({-1, -9, 3, 9, -2, 9, -std::numbers::ln10_v<float>, -std::numbers::ln10_v<float>,
                                -std::numbers::ln10_v<float>, 0, 0, 0}) +
           littleEndian<quint32>({1023U << 11, 512U << 20 | 512U << 10 | 512U, 0, 0xFF000080});
}

/// A 2D Gaussian, which has no third size, with its opacity as splat-transform writes it after decimating.
QByteArray flatLinearPly()
{
    const float logSize = -std::numbers::ln10_v<float>;
    const float full = 0.5F / firstHarmonic;
    return plyStart +
           plyElement("vertex", 1, "float",
                      "x y z f_dc_0 f_dc_1 f_dc_2 opacity_linear scale_0 scale_1 rot_0 rot_1 rot_2 rot_3") +
           "end_header\n" + littleEndian<float>({-1, -2, 3, full, -full, -full, 0.502F, logSize, logSize, 1, 0, 0, 0});
}

/// An SPZ file of version 3, with 8 bits of fraction, as one frame that is not compressed.
QByteArray rawSpz()
{
    return "NGSP" + littleEndian<quint32>({3, 1}) +
           QByteArray::fromHex("00080000 00FFFF 00FEFF 000300 80 C33C3C 7B7B7B 000000C0");
}

/// An SPZ file of version 4, with the splat of rawSpz. A zstd frame may hold its bytes uncompressed.
QByteArray zstdSpz()
{
    QByteArray list;
    QByteArray streams;
    for (const QByteArray& hex : QByteArrayList{"00FFFF00FEFF000300", "80", "C33C3C", "7B7B7B", "000000C0"}) {
        const QByteArray table = QByteArray::fromHex(hex);
        const QByteArray frame = QByteArray::fromHex("28B52FFD20") + char(table.size()) +
                                 littleEndian<quint32>({quint32(table.size()) << 3 | 1}).first(3) + table;
        list += littleEndian<qint64>({frame.size(), table.size()});
        streams += frame;
    }
    return "NGSP" + littleEndian<quint32>({4, 1, 0x05000800, 32, 0, 0, 0}) + list + streams;
}

QByteArray sogZip(int version)
{
    const auto image = [](Rgba8 pixel) { return imageFile(ColorBitmap({1, 1}, pixel), "png"); };
    const Json squeezed = {-std::numbers::ln2, -std::log(3), std::log(4)};
    Json meta = {{"version", 2},
                 {"count", 1},
                 {"means", {{"mins", {0, 0, 0}}, {"maxs", squeezed}, {"files", {"l", "l"}}}},
                 {"scales", {{"codebook", {-std::numbers::ln10}}, {"files", {"s"}}}},
                 {"quats", {{"files", {"q"}}}},
                 {"sh0", {{"codebook", {-0.5 / firstHarmonic, 0.5 / firstHarmonic}}, {"files", {"c"}}}}};
    // Version 1 has no number, and a range for each channel, in which the colour's codes are 1, 0, 0 and 128.
    if (version == 1) {
        const double low = -0.5 / firstHarmonic;
        meta.erase("version");
        meta.erase("count");
        meta["means"]["shape"] = {1, 3};
        meta["scales"] = {{"mins", {-1, -std::numbers::ln10, -3}}, {"maxs", {0, 0, 0}}, {"files", {"s"}}};
        meta["sh0"] = {{"mins", {low, low, low, -4}}, {"maxs", {-509 * low, 0, 0, 3.98}}, {"files", {"c"}}};
    }
    return packZip({{"meta.json", dumpJson(meta), false},
                    {"l", image(white), false},
                    {"s", image(black), false},
                    {"q", image({128, 128, 128, 252}), false},
                    {"c", image({1, 0, 0, 128}), false}});
}

/// A .glb whose node doubles the splat's size, and moves it.
QByteArray splatGlb()
{
    GltfAsset asset = emptyAsset();
    Json primitive = {{"mode", 0}, {"extensions", {{"KHR_gaussian_splatting", {{"kernel", "ellipse"}}}}}};
    const auto add = [&](const std::string& name, const std::vector<float>& values) {
        primitive["attributes"][name] =
            asset.add("accessors", writeAttribute(asset, name, {{int(values.size())}, values}));
    };
    add("POSITION", {0.5, 0.5, 1.5});
    add("KHR_gaussian_splatting:SCALE", {0.05F, 0.05F, 0.05F});
    add("KHR_gaussian_splatting:ROTATION", {0, 0, 0, 1});
    add("KHR_gaussian_splatting:OPACITY", {0.502F});
    add("KHR_gaussian_splatting:SH_DEGREE_0_COEF_0",
        {0.5F / firstHarmonic, -0.5F / firstHarmonic, -0.5F / firstHarmonic});
    const int mesh = asset.add("meshes", {{"primitives", Json::array({primitive})}});
    asset.json["scenes"][0]["nodes"] = {
        asset.add("nodes", {{"mesh", mesh}, {"scale", {2, 2, 2}}, {"translation", {0, 1, 0}}})};
    return toGlb(asset).join();
}

} // namespace

std::vector<TestSplat> scannedRoom()
{
    constexpr float spacing = 0.05F;
    const glm::ivec3 steps(80, 50, 60);
    std::vector<TestSplat> splats;
    for (int wall = 0; wall < 6; ++wall) {
        const int axis = wall % 3;
        const int across = (axis + 1) % 3;
        const int along = (axis + 2) % 3;
        for (int index = 0; index < steps[across] * steps[along]; ++index) {
            TestSplat splat{.size = 0.03F, .opacity = 0.8F};
            const int row = index / steps[across];
            splat.normal[axis] = 1;
            splat.position[axis] = wall < 3 ? 0 : float(steps[axis]) * spacing;
            splat.position[across] = (float(index % steps[across]) + 0.5F) * spacing;
            splat.position[along] = (float(row) + 0.5F) * spacing;
            if (Box3{{1, 1, 2.9}, {2, 2, 3.1}}.distanceTo(splat.position) > 0)
                splats.push_back(splat);
        }
    }
    return splats;
}

std::vector<TestSplat> movedSplats(std::vector<TestSplat> splats, const glm::dmat4& motion)
{
    for (TestSplat& splat : splats) {
        splat.position = transformPoint(motion, splat.position);
        splat.normal = glm::mat3(motion) * splat.normal;
        splat.size *= float(glm::length(motion[0]));
    }
    return splats;
}

QByteArray plyOf(const std::vector<TestSplat>& splats)
{
    QByteArray file =
        plyStart +
        plyElement("vertex", splats.size(), "float",
                   "x y z nx f_dc_0 f_dc_1 f_dc_2 opacity scale_0 scale_1 scale_2 rot_0 rot_1 rot_2 rot_3") +
        "end_header\n";
    for (const auto& [at, color, size, opacity, normal] : splats) {
        const glm::dquat turn({0, 0, 1}, unitOr({-normal.x, -normal.y, normal.z}, {0, 0, 1}));
        const glm::vec3 harmonic = (color - 0.5F) / firstHarmonic;
        const float logSize = std::log(size);
        file += littleEndian<float>({-at.x, -at.y, at.z, 0, harmonic.r, harmonic.g, harmonic.b,
                                     std::log(opacity / (1 - opacity)), logSize, logSize,
                                     normal == glm::vec3(0) ? logSize : std::log(size / 5), float(turn.w),
                                     float(turn.x), float(turn.y), float(turn.z)});
    }
    return file;
}

std::map<QString, QByteArray> oneSplatInEachFormat()
{
    return {{"a.ply", plyOf({{{1, 2, 3}, {1, 0, 0}, 0.1F, 0.502F}})},
            {"a.compressed.ply", compressedPly()},
            {"a.splat", littleEndian<float>({-1, -2, 3, 0.1F, 0.1F, 0.1F}) + QByteArray::fromHex("FF000080 FF808080")},
            {"3.spz", rawSpz()},
            {"4.spz", zstdSpz()},
            {"a.sog", sogZip(2)},
            {"1.sog", sogZip(1)},
            {"flat.ply", flatLinearPly()},
            {"a.glb", splatGlb()}};
}

} // namespace daub
