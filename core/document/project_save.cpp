#include "core/base/files.h"
#include "core/base/version.h"
#include "core/base/zip.h"
#include "core/document/collision_json.h"
#include "core/document/layer_json.h"
#include "core/document/project_file.h"
#include "core/document/tile_pool.h"
#include "core/level/gltf_asset.h"

#include <QDir>
#include <QFileInfo>

namespace daub {

namespace {

class ProjectWriter {
public:
    ProjectWriter(const Project& project, const QDir& folder) : m_project(project), m_folder(folder) {}

    std::vector<ZipEntry> entries()
    {
        const Paint& paint = m_project.paint;
        Json json = {
            {"format", "daub"}, {"version", projectFormatVersion}, {"generator", "Daub " + version().toStdString()}};
        if (m_project.level)
            json["level"] = levelJson();
        json["collision"] = collisionToJson(m_project.collision, m_folder, m_entries);
        json["settings"] = {{"texelsPerMetre", paint.settings.texelsPerMetre},
                            {"minImageSide", paint.settings.minImageSide},
                            {"maxImageSide", paint.settings.maxImageSide}};
        for (const Layer& layer : paint.layers)
            json["layers"].push_back(layerJson(layer));
        for (const Decal& decal : paint.decals)
            json["decals"].push_back(decalJson(decal));
        for (const auto& [face, canvas] : paint.canvases)
            json["canvases"].push_back(canvasJson(canvas));
        for (const Patch& orphan : paint.orphans)
            json["orphans"].push_back(orphanJson(orphan));
        for (const TexturePtr& texture : m_textures) {
            const QString part = QString("textures/%1").arg(json["textures"].size());
            json["textures"].push_back({{"name", texture->name.toStdString()}, {"part", part.toStdString()}});
            if (!texture->path.isEmpty())
                json["textures"].back()["source"] = m_folder.relativeFilePath(texture->path).toStdString();
            m_entries.push_back({part, texture->bytes, false});
        }
        m_entries.push_back({"masks.bin", m_masks.bytes()});
        m_entries.push_back({"decals.bin", m_decalPixels.bytes()});
        m_entries.insert(m_entries.begin(), {"project.json", dumpJson(json)});
        return std::move(m_entries);
    }

private:
    Json levelJson()
    {
        const LevelSource& source = m_project.source;
        m_entries.push_back({"level.glb", toGlb(m_project.level->asset()).join()});
        return {{"source", source.path.isEmpty() ? "" : m_folder.relativeFilePath(source.path).toStdString()},
                {"scale", source.placement.scale},
                {"up", upAxisNames[int(source.placement.up)]}};
    }

    std::ptrdiff_t textureIndex(const TexturePtr& texture)
    {
        const auto isSame = [&](const TexturePtr& other) {
            return other->name == texture->name && other->path == texture->path && other->bytes == texture->bytes;
        };
        const std::ptrdiff_t index = std::ranges::find_if(m_textures, isSame) - m_textures.begin();
        if (index == std::ssize(m_textures))
            m_textures.push_back(texture);
        return index;
    }

    Json layerJson(const Layer& layer)
    {
        Json json = layerToJson(layer);
        json["id"] = layer.id.value;
        if (layer.texture)
            json["texture"] = textureIndex(layer.texture);
        return json;
    }

    Json decalJson(const Decal& decal)
    {
        Json spared = Json::array();
        for (const SurfaceId id : decal.spared)
            spared.push_back({m_project.level->surface(id).node, m_project.level->surface(id).primitive});
        return {{"texture", textureIndex(decal.image)},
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
                {"spared", std::move(spared)}};
    }

    Json canvasJson(const Canvas& canvas)
    {
        const Level& level = *m_project.level;
        const Surface& surface = level.surface(canvas.map->face().surface);
        const std::span<const std::uint32_t> triangles = level.triangles(canvas.map->face());
        const glm::dmat2x4 rows = glm::transpose(canvas.map->frame().texelFromObject);
        Json json = {{"node", surface.node},
                     {"primitive", surface.primitive},
                     {"triangles", TriangleList(triangles.begin(), triangles.end())},
                     {"texelX", components(rows[0])},
                     {"texelY", components(rows[1])},
                     {"size", components(canvas.map->frame().size)}};
        if (const auto& planar = canvas.map->frame().planarFromTexel)
            json["planar"] = matrixRows(*planar);
        addImages(json, canvas.masks, canvas.decalPixels);
        return json;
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
        addImages(json, orphan.masks, orphan.decalPixels);
        return json;
    }

    void addImages(Json& json, const std::map<LayerId, Mask>& masks, const DecalImage& decalPixels)
    {
        for (const auto& [layer, mask] : masks) {
            json["masks"].push_back(m_masks.add(mask));
            json["masks"].back()["layer"] = layer.value;
        }
        if (!decalPixels.isBlank())
            json["decalPixels"] = m_decalPixels.add(decalPixels);
    }

    const Project& m_project;
    QDir m_folder;
    std::vector<ZipEntry> m_entries;
    std::vector<TexturePtr> m_textures;
    TilePoolWriter<std::uint8_t> m_masks;
    TilePoolWriter<Rgba8> m_decalPixels;
};

} // namespace

void saveProject(const Project& project, const QString& path, const Progress& progress)
{
    aboutFile(path, [&] {
        writeFile(path, {packZip(ProjectWriter(project, QFileInfo(path).absoluteDir()).entries(), progress)});
    });
}

} // namespace daub
