#include "core/document/file/paint_json.h"
#include "core/document/file/tile_pool.h"
#include "core/document/surfaces_json.h"
#include "core/level/scene_reader.h"
#include "core/material/layer_json.h"
#include "core/paint/decal/decal_json.h"
#include "core/paint/edits/density.h"
#include "core/paint/rules/paths/path_json.h"

namespace daub {

namespace {

constexpr std::int64_t largestIndex = std::numeric_limits<int>::max();

std::pair<int, int> nodeAndPrimitive(const JsonField& canvas)
{
    return {canvas["node"].integer(0, largestIndex), canvas["primitive"].integer(0, largestIndex)};
}

glm::dmat4x2 texelRows(const JsonField& field)
{
    return glm::transpose(glm::dmat2x4(field["texelX"].vector<4>(), field["texelY"].vector<4>()));
}

/// Reads and checks all that is described first, and builds the images only when asked.
class PaintReader {
public:
    /// Reads everything but the canvases.
    PaintReader(const JsonField& root, const Level* level, const std::vector<TexturePtr>& textures)
        : m_level(level), m_textures(textures)
    {
        m_paint.settings = settingsFromJson(root["settings"]);
        for (const JsonField& field : root["layers"].items())
            m_paint.layers.push_back(readLayer(field));
        for (const JsonField& field : root["decals"].items())
            m_paint.decals.push_back(readDecal(field));
        for (const JsonField& field : root["paths"].items())
            m_paint.paths.push_back(readPath(field));
        for (const JsonField& field : root["orphans"].items())
            m_paint.orphans.push_back(readOrphan(field));
        for (const JsonField& field : root["fills"].items()) {
            if (!m_paint.findLayer(layerOf(field)))
                field.fail(Tr::tr("is for a layer that does not exist"));
            m_paint.fills[{surfaceOf(field), layerOf(field)}] = {std::uint8_t(field["weight"].integer(0, 255)),
                                                                 field["ofObject"].flag(false),
                                                                 field["ofMaterial"].flag(false)};
        }
        for (const JsonField& field : root["copies"].items())
            m_paint.copyRoles[surfaceOf(field)] = CopyRole(field["role"].choice(copyRoleNames));
    }

    std::pair<FaceId, CanvasFrame> readCanvas(const JsonField& field)
    {
        const TriangleId triangle{surfaceOf(field),
                                  std::uint32_t(field["triangles"].element(0).integer(0, largestIndex))};
        const std::optional<FaceId> face = m_level->faceOf(triangle);
        if (!face)
            field.fail(Tr::tr("is on a surface that the level does not have"));
        CanvasFrame frame{texelRows(field), field["size"].vector<2>(1, maxCanvasSide)};
        if (field["planar"])
            frame.planarFromTexel = field["planar"].matrix();
        if (const JsonField tiling = field["automaticTiling"])
            frame.automaticTiling = FaceTiling(tiling.choice(faceTilingNames));
        if (field["metresPerUv"])
            frame.metresPerUv =
                field["metresPerUv"].number(CanvasFrame::leastMetresPerUv, 1 / CanvasFrame::leastMetresPerUv);
        checkImages(field);
        return {*face, frame};
    }

    Paint build(const JsonField& root, const PaintParts& parts)
    {
        const std::vector<JsonField> canvases = root["canvases"].items();
        std::vector<std::pair<FaceId, CanvasFrame>> frames(canvases.size());
        std::ranges::transform(canvases, frames.begin(), [&](const JsonField& field) { return readCanvas(field); });

        TilePartReader tiles(parts.tiles);
        const auto buildImages = [&](const JsonField& field, glm::ivec2 size, auto& owner) {
            const auto read = [&]<class Pixel>(TiledImage<Pixel>& image, const JsonField& description) {
                const SharedBytes& pool = std::is_integral_v<Pixel> ? parts.maskPool : parts.decalPool;
                image = pool ? readPooledImage<Pixel>(description, size, pool) : tiles.next<Pixel>(description, size);
            };
            for (const JsonField& mask : field["masks"].items())
                read(owner.masks[layerOf(mask)], mask);
            for (const JsonField& erasure : field["erasures"].items())
                read(owner.erasures[layerOf(erasure)], erasure);
            if (field["decalPixels"])
                read(owner.decalPixels, field["decalPixels"]);
            const int planes = DecalRelief::storedPlanes(field["reliefPixels"].size() > DecalRelief::Flatness);
            for (int plane = 0; field["reliefPixels"] && plane < planes; ++plane)
                read(owner.reliefPixels.planes[plane], field["reliefPixels"].element(plane));
        };
        for (std::size_t index = 0; Patch & orphan : m_paint.orphans)
            buildImages(root["orphans"].element(index++), orphan.size, orphan);
        for (std::size_t index = 0; index < frames.size(); ++index) {
            const auto& [face, frame] = frames[index];
            Canvas canvas;
            if (const JsonField twin = canvases[index]["paintOf"])
                canvas = m_paint.canvases.at(frames[twin.integer(0, std::int64_t(index) - 1)].first);
            else
                buildImages(canvases[index], frame.size, canvas);
            if (canvas.map && canvas.map->frame().size != frame.size)
                canvases[index]["paintOf"].fail(Tr::tr("names a canvas of another size"));
            canvas.map = std::make_shared<const FaceMap>(*m_level, face, frame);
            m_paint.canvases[face] = std::move(canvas);
        }
        return std::move(m_paint);
    }

private:
    static LayerId layerOf(const JsonField& mask) { return {std::uint32_t(mask["layer"].integer(1, largestIndex))}; }

    SurfaceId surfaceOf(const JsonField& field) const
    {
        return savedSurface(field, m_level, field["node"], field["primitive"]);
    }

    std::set<int> copyNodesOf(const JsonField& decal) const
    {
        std::set<int> nodes;
        for (const JsonField& node : decal["copies"].items())
            nodes.insert({int(node.integer(0, largestIndex)), int(decal["node"].integer(0, largestIndex))});
        if (std::ranges::any_of(nodes, [&](int node) { return !m_level || m_level->surfacesOf(node).empty(); }))
            decal.fail(Tr::tr("is on a surface that the level does not have"));
        return nodes;
    }

    TexturePtr texture(const JsonField& index) const
    {
        return m_textures[index.integer(0, std::ssize(m_textures) - 1)];
    }

    Layer readLayer(const JsonField& field) const
    {
        Layer layer = layerFromJson(field, [this](const JsonField& index) { return texture(index); });
        layer.id = {std::uint32_t(field["id"].integer(1, largestIndex))};
        if (m_paint.findLayer(layer.id))
            field["id"].fail(Tr::tr("is used twice"));

        return layer;
    }

    static glm::dvec3 directionOf(const JsonField& field)
    {
        const glm::dvec3 vector = field.vector<3>();
        if (std::abs(glm::length(vector) - 1) > 1e-3)
            field.fail(Tr::tr("must have length 1"));
        return vector;
    }

    Path readPath(const JsonField& field) const
    {
        Path path{.id = PathId::unique()};
        if (field["ribbon"])
            path.ribbon = texture(field["ribbon"]);
        else if (path.layer = layerOf(field); !m_paint.findLayer(path.layer))
            field.fail(Tr::tr("is for a layer that does not exist"));
        for (const JsonField& point : field["points"].items())
            path.points.push_back({point["position"].vector<3>(-maxCoordinate, maxCoordinate),
                                   directionOf(point["normal"]),
                                   point["width"].number(Path::minWidthMetres, Path::maxWidthMetres)});
        return pathSettingsFromJson(field, std::move(path));
    }

    Decal readDecal(const JsonField& field) const
    {
        constexpr double tiny = 1e-9;
        return {.image = texture(field["texture"]),
                .anchorNode = int(field["node"].integer(0, largestIndex)),
                .position = field["position"].vector<3>(),
                .axes = {directionOf(field["right"]), directionOf(field["up"]), directionOf(field["normal"])},
                .sizeMetres = field["size"].vector<2>(tiny, Decal::maxSideMetres),
                .depthMetres = field["depth"].number(tiny, Decal::maxSideMetres),
                .cutoffDegrees = field["cutoffDegrees"].number(0, 90),
                .opacity = field["opacity"].number(0, 1),
                .onBacks = field["onBacks"].flag(false),
                .spared = surfacesFromJson(field["spared"], m_level),
                .reach = DecalReach(field["reach"].choice(decalReachNames, std::size_t(DecalReach::Facing))),
                .ignored = surfacesFromJson(field["ignored"], m_level),
                .finish = decalFinishFromJson(field, [this](const JsonField& index) { return texture(index); }),
                .asMesh = field["asMesh"].flag(false),
                .text = field["text"] ? std::optional(letteringFromJson(field)) : std::nullopt,
                .copyNodes = copyNodesOf(field),
                .id = DecalId::unique()};
    }

    Patch readOrphan(const JsonField& field)
    {
        constexpr double farthest = 1e12;
        Patch orphan{{field["size"].vector<2>(1, maxCanvasSide)}, field["object"].text(), {}, texelRows(field)};
        for (const JsonField& corners : field["triangles"].items())
            orphan.triangles.push_back({corners.element(0).vector<3>(-farthest, farthest),
                                        corners.element(1).vector<3>(-farthest, farthest),
                                        corners.element(2).vector<3>(-farthest, farthest)});
        if (orphan.triangles.empty())
            field.fail(Tr::tr("has no triangles"));
        checkImages(field);
        return orphan;
    }

    void checkImages(const JsonField& field)
    {
        std::vector<JsonField> images = field["masks"].items();
        for (std::size_t index = 0; index < images.size(); ++index)
            if (!m_paint.findLayer(layerOf(images[index])) || index == maxLayersPerFace)
                images[index].fail(Tr::tr("is for a layer that does not exist, or is one too many"));
        for (const JsonField& erasure : field["erasures"].items())
            if (!m_paint.findLayer(layerOf(images.emplace_back(erasure))))
                erasure.fail(Tr::tr("is for a layer that does not exist"));
        std::ranges::copy(field["reliefPixels"].items(), std::back_inserter(images));
        images.push_back(field["decalPixels"]);
        for (const JsonField& image : images)
            m_tileCount += image["chunks"].integer(0, largestIndex, 0) * chunkTiles + qint64(image["tiles"].size());
        if (m_tileCount > maxProjectTiles)
            throw Error(Tr::tr("the paint covers more than the limit of %L1 tiles").arg(maxProjectTiles));
    }

    const Level* m_level;
    const std::vector<TexturePtr>& m_textures;
    Paint m_paint;
    qint64 m_tileCount = 0;
};

} // namespace

PaintSettings settingsFromJson(const JsonField& field, const PaintSettings& settings)
{
    using Limits = PaintSettings;
    const int maxSide =
        int(field["maxImageSide"].integer(Limits::smallestPageSide, Limits::largestImageSide, settings.maxImageSide));
    return {field["texelsPerMetre"].number(Limits::minDensity, Limits::maxDensity, settings.texelsPerMetre),
            int(field["minImageSide"].integer(Limits::smallestImageSide, maxSide,
                                              std::min(settings.minImageSide, maxSide))),
            maxSide};
}

GivenFaces paintedFacesOf(const JsonField& root)
{
    GivenFaces faces;
    for (const JsonField& canvas : root["canvases"].items()) {
        TriangleList& triangles = faces[nodeAndPrimitive(canvas)].emplace_back();
        for (const JsonField& triangle : canvas["triangles"].items())
            triangles.push_back(std::uint32_t(triangle.integer(0, largestIndex)));
        if (triangles.empty())
            canvas.fail(Tr::tr("has no triangles"));
    }
    return faces;
}

Paint paintFromJson(const JsonField& root, const Level* level, const PaintParts& parts)
{
    return PaintReader(root, level, parts.textures).build(root, parts);
}

void checkPaintJson(const JsonField& root, const Level* level, const std::vector<TexturePtr>& textures,
                    const std::function<Json()>& nextCanvas)
{
    PaintReader reader(root, level, textures);
    for (Json canvas = nextCanvas(); !canvas.is_null(); canvas = nextCanvas())
        reader.readCanvas(JsonField(canvas, "canvas"));
}

} // namespace daub
