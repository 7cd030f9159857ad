#include "editor/painting/layer_maps.h"

#include "core/paint/edits/layer_edits.h"

namespace daub {

namespace {

QRgb greyOf(double shade, std::uint8_t weight)
{
    const auto grey = int(std::lerp(55 + 40 * shade, 255, std::min(weight / 160.0, 1.0)));
    return qRgb(grey, grey, grey);
}

} // namespace

std::map<LayerId, QImage> mapsOfLayers(const Level& level, const Visibility& visibility,
                                       const std::vector<Layer>& layers, const std::map<FaceId, Canvas>& canvases,
                                       const View& view)
{
    const glm::ivec2 size = view.size;
    QImage blank(size.x, size.y, QImage::Format_RGB32);
    blank.fill(0x16181C);
    std::map<LayerId, QImage> maps{{decalsRow, blank}};
    for (const Layer& layer : layers)
        maps[layer.id] = blank;

    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const std::optional<SurfacePoint> point =
                level.rays().pick(view.rayThrough({x + 0.5, y + 0.5}), visibility);
            if (!point)
                continue;
            const std::optional<FaceId> face = level.faceOf(point->triangle);
            const auto found = face ? canvases.find(*face) : canvases.end();
            for (auto& [id, map] : maps) {
                std::uint8_t weight = 0;
                if (found != canvases.end()) {
                    const Canvas& canvas = found->second;
                    const glm::ivec2 texel = canvas.map->texelUnder(point->position);
                    weight = id == decalsRow ? canvas.decalLayer.at(texel).a : canvas.mask(id).at(texel);
                }
                map.setPixel(x, y, greyOf(std::abs(point->normal.y), weight));
            }
        }
    }
    return maps;
}

} // namespace daub
