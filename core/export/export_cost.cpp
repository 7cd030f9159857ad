#include "core/export/export_cost.h"

#include "core/export/baked_maps.h"
#include "core/gltf/asset.h"
#include "core/gltf/instancing.h"
#include "core/material/map_arrays.h"
#include "core/paint/decal/decal_mesh.h"

#include <numeric>

namespace daub {

namespace {

/// Godot keeps a texel in half a byte, or in a whole one if it has alpha or is a normal.
double bytesPerTexel(const Material& material, const Paint& paint, const PaintedPage& page,
                     const ExportOptions& options)
{
    const bool isCompressed = options.compressesTextures();
    if (options.mode == ExportMode::Include)
        return int(page.layers.size()) + (page.hasDecal ? (isCompressed ? 1 : 4) : 0) + page.reliefPlanes;
    const int images = mostBakedImages(material, paint, page);
    const bool hasNormals = reliefOf(material, paint, page).hasNormals || material.map(MapRole::Normal);
    return isCompressed ? 0.5 * (images + int(hasNormals) + int(material.alphaMode != AlphaMode::Opaque)) : 4 * images;
}

/// The GPU memory of the images that hold the paint.
qint64 paintBytesOf(const Level& level, const ExportPlan& plan, const ExportOptions& options)
{
    const auto depthOf = [&](const ExportPage& page) {
        return bytesPerTexel(level.material(page.face().surface), *plan.paint, page, options);
    };
    qint64 bytes = plan.atlas.gpuBytes(options.compressesTextures() ? 1 : 4);
    for (const Sheet& sheet : plan.sheets) {
        double depth = 0;
        for (const Sheet::PackedRect& place : sheet.places)
            depth = std::max(depth, depthOf(plan.pages[place.item]));
        bytes += gpuBytes(sheet.size, depth);
    }
    for (const ExportPage& page : plan.pages)
        bytes += plan.sheets.empty() ? gpuBytes(page.imageSize, depthOf(page)) : 0;
    return bytes;
}

/// The images that are written whole, whatever the density.
class WholeImages {
public:
    /// Counts one image, as large as the largest of its `parts`. Images of one `group` share a loader's texture array.
    void add(std::vector<TexturePtr> parts, std::optional<int> group = {})
    {
        std::erase(parts, nullptr);
        if (parts.empty() || !m_known.insert(parts).second)
            return;
        glm::ivec2 size(0);
        for (const TexturePtr& part : parts)
            size = glm::max(size, part->size());
        fileBytes +=
            parts.size() == 1 && !parts[0]->bytes.isEmpty() ? parts[0]->bytes.size() : qint64(size.x) * size.y * 2;
        auto& [largest, count] = m_arrays[group.value_or(-int(m_known.size()))];
        largest = glm::max(largest, size);
        ++count;
    }

    qint64 textureBytes(bool countsGroups, int bytesPerTexel) const
    {
        qint64 bytes = 0;
        for (const auto& [group, array] : m_arrays)
            bytes += group < 0 || countsGroups ? gpuBytes(array.first, bytesPerTexel * array.second) : 0;
        return bytes;
    }

    qint64 fileBytes = 0;

private:
    std::set<std::vector<TexturePtr>> m_known;
    std::map<int, std::pair<glm::ivec2, int>> m_arrays;
};

/// In the block formats that engines compress to, a texel takes at most one byte.
qint64 compressedMapBytes(const ExportPlan& plan)
{
    const MapArrays arrays(plan.usedLayers());
    qint64 bytes = 0;
    for (const MapArrays::Array* array : {&arrays.colors(), &arrays.data()})
        bytes += gpuBytes(array->grid().size() * array->side, 1);
    return bytes;
}

WholeImages wholeImagesOf(const ExportPlan& plan, ExportMode mode)
{
    const bool includes = mode == ExportMode::Include;
    std::set<LayerId> layers;
    for (const ExportPage& page : plan.pages)
        if (includes || page.plain)
            layers.insert(page.layers.begin(), page.layers.end());
    WholeImages images;
    const auto group = [&](int number) { return includes ? std::optional(number) : std::nullopt; };
    for (const LayerId id : layers) {
        const Layer& layer = *plan.paint->findLayer(id);
        const TexturePtr heights = !layer.hasHeights() || !(includes || layer.normalMap) ? nullptr
                                   : layer.heightMap.image                               ? layer.heightMap.image
                                                                                         : layer.texture;
        images.add({layer.texture}, group(0));
        images.add({layer.emissionMap}, group(0));
        // A file that serves as both a colour map and a height map is written twice.
        images.add({layer.normalMap, heights, heights}, group(1));
        images.add({layer.occlusionMap.image, layer.roughnessMap.image, layer.metallicMap.image}, group(1));
    }
    for (const Decal& decal : plan.paint->decals)
        for (const TexturePtr& image : {decal.image, decal.finish.normalMap, decal.finish.emissionMap})
            images.add({decal.isMesh() ? image : nullptr});
    return images;
}

/// How many more draw calls each painted node takes. A surface is drawn once for each of its new materials, and once
/// more if any of it is left bare.
std::map<int, qint64> addedCallsOfNodes(const Level& level, const ExportPlan& plan)
{
    std::vector<std::size_t> sheetOfPage(plan.pages.size());
    std::iota(sheetOfPage.begin(), sheetOfPage.end(), 0);
    for (std::size_t sheet = 0; sheet < plan.sheets.size(); ++sheet)
        for (const Sheet::PackedRect& place : plan.sheets[sheet].places)
            sheetOfPage[place.item] = sheet;

    std::map<SurfaceId, std::set<std::array<std::size_t, 3>>> materials;
    std::map<SurfaceId, std::set<FaceId>> faces;
    for (const ExportPage& page : plan.pages) {
        const MaskAtlas::Look* look = plan.atlas.cells.empty() ? nullptr : &plan.atlas.cells[page.number].look;
        materials[page.face().surface].insert(
            look ? std::array<std::size_t, 3>{0, look->maskSheet, look->decalSheet}
            : page.plain
                ? std::array<std::size_t, 3>{1, page.plain->layer.value, page.plain->projectedFromObject.has_value()}
                : std::array<std::size_t, 3>{2, sheetOfPage[page.number]});
        faces[page.face().surface].insert(page.face());
    }
    std::map<int, qint64> calls;
    for (const auto& [surface, own] : materials)
        calls[level.surface(surface).node] +=
            std::ssize(own) - (faces[surface].size() == level.faces(surface).size() ? 1 : 0);
    return calls;
}

qint64 addedDrawCalls(const Level& level, const ExportPlan& plan, const ExportOptions& options)
{
    std::map<int, PaintedLook> looks;
    for (const auto& [node, calls] : addedCallsOfNodes(level, plan))
        looks[node] = {node, calls};
    for (const auto& [copy, model] : plan.sharedCopies)
        if (looks.contains(model))
            looks[copy] = looks.at(model);
    qint64 added = 0;
    for (const auto& [node, look] : looks)
        added += look.addedPrimitives;

    // An instance with a mesh decal is drawn by itself.
    std::set<std::tuple<int, TexturePtr, double>> decalBatches;
    for (const Decal& decal : plan.paint->decals) {
        for (const int node : !decal.isMesh() ? std::set<int>() : decal.nodes()) {
            decalBatches.emplace(node, decal.image, decal.opacity);
            looks[node].isAlone = true;
        }
    }
    return added + std::ssize(decalBatches) + drawCallsSavedByInstances(level.asset()) -
           (options.keepsInstances() ? drawCallsSavedByInstances(level.asset(), looks) : 0);
}

/// Painted surfaces are written again, beside the level's own data.
qint64 addedMeshBytes(const Level& level, const ExportPlan& plan)
{
    const qint64 vertexBytes = plan.atlas.cells.empty() ? 48 : 72;
    qint64 vertices = std::ssize(plan.pages) * 6;
    for (const auto& [face, canvas] : plan.paint->canvases)
        vertices += std::ssize(level.triangles(face));
    return vertices * vertexBytes;
}

} // namespace

qint64 pageBytes(const Material& material, const Paint& paint, const ExportPage& page, const ExportOptions& options)
{
    return gpuBytes(page.imageSize, bytesPerTexel(material, paint, page, options));
}

void addUpCosts(const Level& level, const ExportOptions& options, ExportPlan& plan)
{
    const bool bakes = options.mode == ExportMode::Bake;
    const bool hasCompressedArrays = !bakes && options.compressesTextures();
    const WholeImages images = wholeImagesOf(plan, options.mode);
    plan.fixedTextureBytes = images.textureBytes(!hasCompressedArrays, bakes && options.compressesTextures() ? 1 : 4) +
                             (hasCompressedArrays ? compressedMapBytes(plan) : 0);

    // Uncompressed, a baked texel takes 16/3 bytes on the GPU. It takes about 2 in the PNG of a photographic texture,
    // and a fifth of that in a JPEG.
    const double fileShare = bakes && !options.jpeg ? 3.0 / 8 : 3.0 / 40;
    const auto paintFileBytes = qint64(double(paintBytesOf(level, plan, {.mode = options.mode})) * fileShare);
    plan.added = {paintBytesOf(level, plan, options) + plan.fixedTextureBytes, addedDrawCalls(level, plan, options),
                  paintFileBytes + images.fileBytes + addedMeshBytes(level, plan)};
}

qint64 trianglesAddedByCuts(const Level& level, const ExportPlan& plan)
{
    std::map<int, qint64> copies = plan.copyCounts();
    qint64 added = 0;
    for (const auto& [surface, cut] : plan.cuts) {
        qint64 corners = std::ssize(cut.unpainted.indices);
        for (const MeshPiece& piece : cut.pages)
            corners += std::ssize(piece.indices);
        added += (corners / 3 - qint64(level.surface(surface).mesh->triangleCount())) *
                 (1 + copies[level.surface(surface).node]);
    }
    return added;
}

qint64 trianglesOfDecals(const Level& level, const Paint& paint)
{
    qint64 count = 0;
    for (const Decal& decal : paint.decals)
        for (const DecalMesh& part : decal.isMesh() ? decalMeshes(level, decal) : std::vector<DecalMesh>())
            count += part.mesh.triangleCount();
    return count;
}

EngineCost unpaintedCost(const Level& level)
{
    EngineCost cost{0, std::ssize(level.surfaces()) - drawCallsSavedByInstances(level.asset()),
                    level.asset().binary.size(), qint64(level.triangleCount())};
    std::set<TexturePtr> textures;
    for (const Surface& surface : level.surfaces())
        for (const MaterialMap& map : level.materials()[surface.material].maps)
            if (map.texture && textures.insert(map.texture).second)
                cost.textureBytes += gpuBytes(map.texture->size(), 4);
    return cost;
}

} // namespace daub
