#include "core/base/io/files.h"
#include "core/base/io/zip.h"
#include "core/base/json.h"
#include "core/collision/scan/readers.h"
#include "core/collision/scan/scan_file.h"
#include "core/collision/scan/splat_values.h"
#include "core/image/decoding.h"

#include <QDir>
#include <QFileInfo>

#include <nlohmann/json.hpp>

#include <map>

namespace daub {
namespace {

/// A range of a SOG file's splats.
struct SogRange {
    std::size_t first = 0;
    std::size_t count = 0;
};

using PartReader = std::function<QByteArray(const QString& name)>;

/// The five images of a SOG. Each splat's values are at the same pixel in all of them.
class SogImages {
public:
    static constexpr std::size_t imageCount = 5;

    explicit SogImages(const JsonField& meta)
    {
        m_version = meta["version"].integer(1, INT32_MAX, 1);
        if (m_version > 3)
            throw Error(Tr::tr("this is SOG version %1, and versions 1 to 3 can be read").arg(m_version));
        count = (m_version == 1 ? meta["means"]["shape"].element(0) : meta["count"]).integer(0, INT32_MAX);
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
        m_version == 1 ? readRanges(meta) : readCodebooks(meta);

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
        const auto lookedUp = [](const std::array<Codebook, 3>& values, Rgba8 codes) {
            return glm::vec3(values[0][codes.r], values[1][codes.g], values[2][codes.b]);
        };
        return {{m_positions[0][high.r << 8 | low.r], m_positions[1][high.g << 8 | low.g],
                 m_positions[2][high.b << 8 | low.b]},
                lookedUp(m_logSizes, pixel(1)),
                rotationOf(pixel(2)),
                {colorOfHarmonic(lookedUp(m_harmonics, look)), m_opacities[look.a]}};
    }

    std::size_t count = 0;

private:
    using Codebook = std::array<float, 256>;

    /// In version 1 each channel runs evenly from a lowest to a highest value, and opacity is a logit.
    void readRanges(const JsonField& meta)
    {
        const auto evenSteps = [&](const char* part, int channel) {
            const auto end = [&](const char* key) { return meta[part][key].element(channel).number(-1e30, 1e30); };
            Codebook values{};
            for (int code = 0; code < 256; ++code)
                values[code] = float(std::lerp(end("mins"), end("maxs"), code / 255.0));
            return values;
        };
        for (int channel = 0; channel < 3; ++channel) {
            m_logSizes[channel] = evenSteps("scales", channel);
            m_harmonics[channel] = evenSteps("sh0", channel);
        }
        std::ranges::transform(evenSteps("sh0", 3), m_opacities.begin(), opacityOfLogit);
    }

    void readCodebooks(const JsonField& meta)
    {
        const auto codebook = [&](const char* part) {
            const JsonField entries = meta[part]["codebook"];
            Codebook values{};
            // A writer leaves null in the entries that it does not use.
            for (std::size_t code = 0; code < std::min(values.size(), entries.size()); ++code)
                values[code] = float(entries.element(std::int64_t(code)).number(-1e30, 1e30, 0));
            return values;
        };
        m_logSizes.fill(codebook("scales"));
        m_harmonics.fill(codebook("sh0"));
        for (int code = 0; code < 256; ++code)
            m_opacities[code] = m_version == 2 ? float(code) / 255 : float(code * code) / (204 * 204);
    }

    glm::vec4 rotationOf(Rgba8 pixel) const
    {
        const glm::vec3 bytes(pixel.r, pixel.g, pixel.b);
        if (m_version < 3)
            return fromWxyz(withLargest((bytes / 255.0F - 0.5F) * std::numbers::sqrt2_v<float>, pixel.a));
        // Version 3 stores the rotation's axis, scaled so that a length of 1 is a half turn.
        const glm::vec3 axis = (bytes - 128.0F) / 127.0F;
        const float length = std::max(glm::length(axis), 1e-6F);
        const float halfAngle = length * std::numbers::pi_v<float> / 2;
        return {axis * (std::sin(halfAngle) / length), std::cos(halfAngle)};
    }

    std::int64_t m_version = 0;
    std::array<std::vector<float>, 3> m_positions; ///< The coordinate for each 16-bit code, on each axis.
    std::array<Codebook, 3> m_logSizes{};
    std::array<Codebook, 3> m_harmonics{};
    Codebook m_opacities{};
    std::array<QString, imageCount> m_names;
    std::array<ColorBitmap, imageCount> m_images;
};

/// Appends the splats in `ranges` of one SOG, or all of its splats if `ranges` is empty.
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

/// Collects each file's ranges for one level of detail. A region that lacks that level gives the nearest that it has.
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
