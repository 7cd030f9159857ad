#include "core/document/file/paint_json.h"
#include "core/document/surfaces_json.h"
#include "core/material/layer_json.h"
#include "core/paint/decal/decal_json.h"
#include "core/paint/rules/paths/path_json.h"

namespace daub {

namespace {

class PaintWriter {
public:
    explicit PaintWriter(const Level* level) : m_level(level) {}

    WrittenPaint write(const Paint& paint, Json& root)
    {
        root["settings"] = {{"texelsPerMetre", paint.settings.texelsPerMetre},
                            {"minImageSide", paint.settings.minImageSide},
                            {"maxImageSide", paint.settings.maxImageSide}};
        for (const Layer& layer : paint.layers)
            root["layers"].push_back(layerJson(layer));
        for (const Decal& decal : paint.decals)
            root["decals"].push_back(decalJson(decal));
        for (const Path& path : paint.paths)
            root["paths"].push_back(pathJson(path));
        for (const Patch& orphan : paint.orphans)
            root["orphans"].push_back(orphanJson(orphan));
        for (const auto& [key, fill] : paint.fills)
            root["fills"].push_back(surfaceJson(key.first, {{"layer", key.second.value},
                                                            {"weight", fill.weight},
                                                            {"ofObject", fill.isOfObject},
                                                            {"ofMaterial", fill.isOfMaterial}}));
        for (const auto& [surface, role] : paint.copyRoles)
            root["copies"].push_back(surfaceJson(surface, {{"role", copyRoleNames[int(role)]}}));
        // The code that will read the file checks it now, so that the two cannot come to disagree.
        QByteArrayList canvases;
        auto canvas = paint.canvases.begin();
        checkPaintJson(JsonField(root), m_level, m_textures, [&] {
            if (canvas == paint.canvases.end())
                return Json();
            Json json = canvasJson((canvas++)->second);
            canvases << dumpJson(json);
            return json;
        });
        return {m_textures, m_tiles.parts(), '[' + canvases.join(',') + ']'};
    }

private:
    std::ptrdiff_t textureIndex(const TexturePtr& texture)
    {
        const auto isSame = [&](const TexturePtr& other) {
            return other->name == texture->name && other->path == texture->path &&
                   other->orientation == texture->orientation && other->bytes == texture->bytes;
        };
        const std::ptrdiff_t index = std::ranges::find_if(m_textures, isSame) - m_textures.begin();
        if (index == std::ssize(m_textures))
            m_textures.push_back(texture);
        return index;
    }

    Json surfaceJson(SurfaceId id, Json fields) const
    {
        fields.update({{"node", m_level->surface(id).node}, {"primitive", m_level->surface(id).primitive}});
        return fields;
    }

    Json layerJson(const Layer& layer)
    {
        Json json = layerToJson(layer, [this](const TexturePtr& image) { return textureIndex(image); });
        json["id"] = layer.id.value;

        return json;
    }

    Json decalJson(const Decal& decal)
    {
        Json json = {{"texture", textureIndex(decal.image)},
                     {"node", decal.anchorNode},
                     {"position", components(decal.position)},
                     {"right", components(decal.axes.right)},
                     {"up", components(decal.axes.up)},
                     {"normal", components(decal.axes.normal)},
                     {"size", components(decal.sizeMetres)},
                     {"depth", decal.depthMetres},
                     {"cutoffDegrees", decal.cutoffDegrees},
                     {"opacity", decal.opacity},
                     {"onBacks", decal.onBacks},
                     {"spared", surfacesToJson(decal.spared, m_level)},
                     {"reach", decalReachNames[int(decal.reach)]},
                     {"ignored", surfacesToJson(decal.ignored, m_level)}};
        if (decal.asMesh)
            json["asMesh"] = true;
        if (!decal.copyNodes.empty())
            json["copies"] = decal.copyNodes;
        if (decal.text)
            json.update(letteringToJson(*decal.text));
        json.update(decalFinishToJson(decal.finish, [this](const TexturePtr& image) { return textureIndex(image); }));
        return json;
    }

    Json pathJson(const Path& path)
    {
        Json json = pathSettingsToJson(path);
        json.update(path.ribbon ? Json{{"ribbon", textureIndex(path.ribbon)}} : Json{{"layer", path.layer.value}});
        for (const auto& [position, normal, widthMetres] : path.points)
            json["points"].push_back(
                {{"position", components(position)}, {"normal", components(normal)}, {"width", widthMetres}});
        return json;
    }

    Json canvasJson(const Canvas& canvas)
    {
        const Surface& surface = m_level->surface(canvas.map->face().surface);
        const std::span<const std::uint32_t> triangles = m_level->triangles(canvas.map->face());
        const glm::dmat2x4 rows = glm::transpose(canvas.map->frame().texelFromObject);
        Json json = {{"node", surface.node},
                     {"primitive", surface.primitive},
                     {"triangles", TriangleList(triangles.begin(), triangles.end())},
                     {"texelX", components(rows[0])},
                     {"texelY", components(rows[1])},
                     {"size", components(canvas.map->frame().size)}};
        if (const auto& planar = canvas.map->frame().planarFromTexel)
            json["planar"] = matrixRows(*planar);
        if (const auto& tiling = canvas.map->frame().automaticTiling)
            json["automaticTiling"] = faceTilingNames[int(*tiling)];
        if (const auto& metres = canvas.map->frame().metresPerUv)
            json["metresPerUv"] = *metres;
        const HandPaint images = HandPaint::of(canvas);
        if (const std::optional<std::size_t> twin = earlierTwin(canvas.map->face(), images))
            json["paintOf"] = *twin;
        else
            addImages(json, images);
        return json;
    }

    /// Counts the canvas, and gives the index of an earlier one on a copy of its face, if the two share their images.
    std::optional<std::size_t> earlierTwin(FaceId face, const HandPaint& images)
    {
        constexpr std::size_t mostTried = 8;
        const std::size_t index = m_canvasCount++;
        if (m_level->copiesOf(face.surface).size() == 1)
            return {};
        auto& earlier = m_copies[{m_level->copiesOf(face.surface).front(), face.firstTriangle}];
        for (const auto& [theirs, theirIndex] : earlier)
            if (theirs.isSharedWith(images))
                return theirIndex;
        if (earlier.size() == mostTried)
            earlier.pop_back();
        earlier.emplace_back(images, index);
        return {};
    }

    Json orphanJson(const Patch& orphan)
    {
        const glm::dmat2x4 rows = glm::transpose(orphan.texelFromWorld);
        Json json = {{"object", orphan.object.toStdString()},
                     {"texelX", components(rows[0])},
                     {"texelY", components(rows[1])},
                     {"size", components(orphan.size)}};
        for (const Triangle3& triangle : orphan.triangles)
            json["triangles"].push_back({components(triangle[0]), components(triangle[1]), components(triangle[2])});
        addImages(json, orphan);
        return json;
    }

    void addImages(Json& json, const HandPaint& owner)
    {
        for (const auto& [list, masks] : {std::pair("masks", &owner.masks), {"erasures", &owner.erasures}}) {
            for (const auto& [layer, mask] : *masks) {
                json[list].push_back(m_tiles.add(mask));
                json[list].back()["layer"] = layer.value;
            }
        }
        if (!owner.decalPixels.isBlank())
            json["decalPixels"] = m_tiles.add(owner.decalPixels);
        for (const Mask& plane : std::span(owner.reliefPixels.planes).first(owner.reliefPixels.neededPlanes()))
            json["reliefPixels"].push_back(m_tiles.add(plane));
    }

    const Level* m_level;
    std::vector<TexturePtr> m_textures;
    TilePartWriter m_tiles;
    std::size_t m_canvasCount = 0;
    std::map<FaceId, std::vector<std::pair<HandPaint, std::size_t>>> m_copies; ///< By the face of the first copy.
};

} // namespace

WrittenPaint paintToJson(const Paint& paint, const Level* level, Json& root)
{
    return PaintWriter(level).write(paint, root);
}

} // namespace daub
