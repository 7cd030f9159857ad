#include "core/image/panorama.h"

#include "core/base/error.h"
#include "core/base/io/files.h"
#include "core/image/decoding.h"
#include "core/image/exr.h"
#include "core/image/radiance.h"

#include <QFileInfo>

#include <numbers>

namespace daub {

namespace {

bool hasPanoramaShape(glm::ivec2 size)
{
    return size.x > 1 && size.y > 0 && std::abs(size.x - 2 * size.y) <= 2;
}

/// Keeps a value where sums of it stay finite. One that is not a number becomes 0.
float usableLight(float value)
{
    return value > 0 ? std::min(value, 1e8F) : 0;
}

} // namespace

glm::dvec3 directionOf(const Panorama& panorama, int x, int y)
{
    const double longitude = ((x + 0.5) / panorama.width() - 0.5) * 2 * std::numbers::pi;
    const double fromZenith = (y + 0.5) / panorama.height() * std::numbers::pi;
    return {std::sin(fromZenith) * std::cos(longitude), std::cos(fromZenith),
            std::sin(fromZenith) * std::sin(longitude)};
}

double steradiansOf(const Panorama& panorama, int y)
{
    const auto heightAt = [&](int row) { return std::cos(std::numbers::pi * row / panorama.height()); };
    return (heightAt(y) - heightAt(y + 1)) * 2 * std::numbers::pi / panorama.width();
}

bool isPanoramaFile(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    try {
        return (suffix == "hdr" || suffix == "exr") && hasPanoramaShape(statedSize(readFile(path)));
    } catch (const Error&) {
        return false; // Whatever opens the file will report the error.
    }
}

Panorama decodePanorama(const QByteArray& file, int widest)
{
    if (!isExr(file) && !isRadiance(file))
        throw Error(Tr::tr("this is not an HDR or an EXR image"));
    const glm::ivec2 size = isExr(file) ? exrSize(file) : radianceSize(file);
    if (!hasPanoramaShape(size))
        throw Error(Tr::tr("the image is %1 × %2 pixels, and a panorama is twice as wide as it is high")
                        .arg(size.x)
                        .arg(size.y));

    const int step = (size.x + widest - 1) / widest;
    Panorama panorama(size / step);
    const auto addRow = [&](int y, std::span<const glm::vec4> row) {
        for (int x = 0; y < panorama.height() * step && x < panorama.width() * step; ++x)
            for (int channel = 0; channel < 3; ++channel)
                panorama.at(x / step, y / step)[channel] += usableLight(row[x][channel]) / float(step * step);
    };
    isExr(file) ? readExrRows(file, addRow) : readRadianceRows(file, addRow);
    return panorama;
}

Panorama resized(const Panorama& panorama, int width)
{
    Panorama result({width, width / 2});
    for (int y = 0; y < result.height(); ++y) {
        for (int x = 0; x < width; ++x) {
            const glm::ivec2 first = glm::ivec2(x, y) * panorama.size() / result.size();
            const glm::ivec2 end = glm::max(glm::ivec2(x + 1, y + 1) * panorama.size() / result.size(), first + 1);
            for (int row = first.y; row < end.y; ++row)
                for (int column = first.x; column < end.x; ++column)
                    result.at(x, y) += panorama.at(column, row);
            result.at(x, y) /= float((end.x - first.x) * (end.y - first.y));
        }
    }
    return result;
}

} // namespace daub
