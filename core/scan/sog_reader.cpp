#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/zip.h"
#include "core/image/decoding.h"
#include "core/scan/readers.h"
#include "core/scan/scan_file.h"
#include "core/scan/splat_values.h"

#include <QDir>
#include <QFileInfo>

#include <nlohmann/json.hpp>

#include <map>

namespace daub {
namespace {

/// The splats from `first` on.
struct SogRange {
    std::size_t first = 0;
    std::size_t count = 0;
};

using PartReader = std::function<QByteArray(const QString& name)>;

/// A splat is the same pixel of five images.
class SogImages {
public:
    static constexpr std::size_t imageCount = 5;

    explicit SogImages(const JsonField& meta)
    {
        m_version = meta["version"].integer(1, INT32_MAX, 1);
        if (m_version < 2 || m_version > 3)
            throw Error(Tr::tr("this is SOG version %1, and versions 2 and 3 can be read").arg(m_version));
        count = meta["count"].integer(0, INT32_MAX);
        checkSplatCount(double(count));
        const glm::dvec3 low = meta["means"]["mins"].vector<3>();
        const glm::dvec3 high = meta["means"]["maxs"].vector<3>();
        for (int axis = 0; axis < 3; ++axis) {
            for (int step = 0; step < 65536; ++step) {
                const double squeezed = std::lerp(low[axis], high[axis], step / 65535.0);
                m_positions[axis].push_back(
                    float(std::copysign(std::expm1(std::min(std::abs(squeezed), 80.0)), squeezed)));
            }
        }
        // A writer leaves null in the entries that it does not use.
        for (auto [codebook, name] : {std::pair(&m_logSizes, "scales"), {&m_harmonics, "sh0"}})
            for (std::size_t index = 0; index < std::min(codebook->size(), meta[name]["codebook"].size()); ++index)
                (*codebook)[index] = float(meta[name]["codebook"].element(std::int64_t(index)).number(-1e30, 1e30, 0));

        const auto nameOf = [&](const char* part, int index) { return meta[part]["files"].element(index).text(); };
        m_names = {nameOf("means", 0), nameOf("scales", 0), nameOf("quats", 0), nameOf("sh0", 0), nameOf("means", 1)};
    }

    void decode(std::size_t image, const PartReader& read)
    {
        m_images[image] = aboutFile(m_names[image], [&] { return decodeImage(read(m_names[image])); });
        if (m_images[image].pixels().size() < count)
            throw Error(Tr::tr("\"%1\" has fewer pixels than the scan has splats").arg(m_names[image]));
    }

    /// All images must have been decoded.
    SplatValues at(std::size_t index) const
    {
        const auto pixel = [&](int image) { return m_images[image].pixels()[index]; };
        const Rgba8 low = pixel(0);
        const Rgba8 high = pixel(4);
        const Rgba8 look = pixel(3);
        const auto lookedUp = [](const Codebook& values, Rgba8 codes) {
            return glm::vec3(values[codes.r], values[codes.g], values[codes.b]);
        };
        const auto alpha = float(look.a);
        return {
            {m_positions[0][high.r << 8 | low.r], m_positions[1][high.g << 8 | low.g],
             m_positions[2][high.b << 8 | low.b]},
            lookedUp(m_logSizes, pixel(1)),
            rotationOf(pixel(2)),
            {colorOfHarmonic(lookedUp(m_harmonics, look)), m_version == 2 ? alpha / 255 : alpha * alpha / (204 * 204)}};
    }

    std::size_t count = 0;

private:
    using Codebook = std::array<float, 256>;

    glm::vec4 rotationOf(Rgba8 pixel) const
    {
        const glm::vec3 bytes(pixel.r, pixel.g, pixel.b);
        if (m_version == 2)
            return fromWxyz(withLargest((bytes / 255.0F - 0.5F) * std::numbers::sqrt2_v<float>, pixel.a));
        // Version 3 holds the axis, at a length of 1 for a half turn.
        const glm::vec3 axis = (bytes - 128.0F) / 127.0F;
        const float length = std::max(glm::length(axis), 1e-6F);
        const float halfAngle = length * std::numbers::pi_v<float> / 2;
        return {axis * (std::sin(halfAngle) / length), std::cos(halfAngle)};
    }

    std::int64_t m_version = 0;
    std::array<std::vector<float>, 3> m_positions; ///< For each axis and each value of 16 bits.
    Codebook m_logSizes{};
    Codebook m_harmonics{};
    std::array<QString, imageCount> m_names;
    std::array<ColorBitmap, imageCount> m_images;
};

/// With no `ranges`, all of it.
void appendSog(std::vector<Gaussian>& splats, const QString& path, std::vector<SogRange> ranges = {})
{
    aboutFile(path, [&] {
        std::optional<ZipReader> zip;
        if (!path.endsWith(".json", Qt::CaseInsensitive))
            zip.emplace(readFile(path));
        const PartReader read = [&](const QString& name) {
            return zip ? zip->read(name) : readFile(QFileInfo(path).dir().filePath(name));
        };
        const Json meta = parseJson(zip ? read("meta.json") : readFile(path));
        SogImages images{JsonField(meta)};
        if (ranges.empty())
            ranges.push_back({0, images.count});
        std::size_t next = splats.size();
        std::size_t total = next;
        for (const SogRange& range : ranges) {
            if (range.first + range.count > images.count)
                throw Error(Tr::tr("it has fewer splats than its lod-meta.json says"));
            total += range.count;
        }
        checkSplatCount(double(total));
        // Clearing the splats' memory takes about as long as decoding an image, so it is one more item of that loop.
        parallelFor(SogImages::imageCount + 1, [&](std::size_t item) {
            item < SogImages::imageCount ? images.decode(item, read) : splats.resize(total);
        });
        for (const SogRange& range : ranges) {
            fillSplats(std::span(splats).subspan(next, range.count),
                       [&](std::size_t index) { return images.at(range.first + index).turned(); });
            next += range.count;
        }
    });
}

/// The parts of each file that make up one level. A region that lacks it gives the nearest that it has.
void collectLevel(const JsonField& node, int level, std::map<std::int64_t, std::vector<SogRange>>& files)
{
    for (const JsonField& child : node["children"].items())
        collectLevel(child, level, files);
    const std::vector<std::string> levels = node["lods"].keys();
    if (levels.empty())
        return;
    const JsonField lod = node["lods"][std::ranges::min(levels, {}, [&](const std::string& key) {
        return std::abs(QString::fromStdString(key).toShort() - level - 0.25);
    })];
    files[lod["file"].integer(0, INT32_MAX)].push_back(
        {std::size_t(lod["offset"].integer(0, INT32_MAX)), std::size_t(lod["count"].integer(0, INT32_MAX))});
}

} // namespace

std::vector<Gaussian> readSog(const QString& path, const Progress& progress)
{
    std::vector<Gaussian> splats;
    const Json json = path.endsWith(".json", Qt::CaseInsensitive) ? parseJson(readFile(path)) : Json::object();
    const JsonField index(json);
    if (!index["lodLevels"]) {
        appendSog(splats, path);
        return splats;
    }
    std::map<std::int64_t, std::vector<SogRange>> files;
    std::size_t count = maxStreamedSplats + 1;
    for (int level = 0; level < index["lodLevels"].integer(1, 64) && count > maxStreamedSplats; ++level) {
        files.clear();
        collectLevel(index["tree"], level, files);
        count = 0;
        for (const auto& [file, ranges] : files)
            for (const SogRange& range : ranges)
                count += range.count;
    }
    checkSplatCount(double(count));
    splats.reserve(count);
    const QDir folder = QFileInfo(path).dir();
    for (const auto& [file, ranges] : files) {
        progress.report(splats.size(), count + 1);
        appendSog(splats, folder.filePath(index["filenames"].element(file).text()), ranges);
    }
    if (index["environment"])
        appendSog(splats, folder.filePath(index["environment"].text()));
    return splats;
}

} // namespace daub
