#include "core/document/paint_json.h"
#include "core/material/layer_json.h"
#include "core/paint/decal_json.h"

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

PaintSettings readSettings(const JsonField& field)
{
    using Limits = PaintSettings;
    const int maxSide = int(field["maxImageSide"].integer(Limits::smallestPageSide, Limits::largestImageSide));
    return {field["texelsPerMetre"].number(Limits::minDensity, Limits::maxDensity),
            int(field["minImageSide"].integer(Limits::smallestImageSide, maxSide)), maxSide};
}

/// Reads and checks everything first, and builds the canvases only when asked.
class PaintReader {
public:
    PaintReader(const JsonField& root, const Level* level, const PaintParts& parts) : m_level(level), m_parts(parts)
    {
        m_paint.settings = readSettings(root["settings"]);
        for (const JsonField& field : root["layers"].items())
            m_paint.layers.push_back(readLayer(field));
        for (const JsonField& field : root["decals"].items())
            m_paint.decals.push_back(readDecal(field));
        for (const JsonField& field : root["canvases"].items())
            m_canvases.push_back(readCanvas(field));
        for (const JsonField& field : root["orphans"].items())
            m_orphans.push_back(readOrphan(field));
        if (m_tileCount > maxProjectTiles)
            throw Error(Tr::tr("the paint covers more than the limit of %L1 tiles").arg(maxProjectTiles));
    }

    Paint build()
    {
        const auto maskTiles = std::make_shared<const QByteArray>(m_parts.maskTiles);
        const auto decalTiles = std::make_shared<const QByteArray>(m_parts.decalTiles);
        const auto buildImages = [&](const Images& images, auto& owner) {
            for (const auto& [layer, mask] : images.masks)
                owner.masks[layer] = mask.build(maskTiles);
            owner.decalPixels = images.decalPixels.build(decalTiles);
            for (std::size_t plane = 0; plane < images.reliefPixels.size(); ++plane)
                owner.reliefPixels.planes[plane] = images.reliefPixels[plane].build(maskTiles);
        };
        for (const auto& [face, frame, images] : m_canvases)
            buildImages(images, m_paint.canvases[face] = {std::make_shared<const FaceMap>(*m_level, face, frame)});
        for (auto& [patch, images] : m_orphans)
            buildImages(images, m_paint.orphans.emplace_back(std::move(patch)));
        return std::move(m_paint);
    }

private:
    struct Images {
        std::map<LayerId, PooledImage<std::uint8_t>> masks;
        PooledImage<Rgba8> decalPixels;
        std::vector<PooledImage<std::uint8_t>> reliefPixels;
    };

    struct SavedCanvas {
        FaceId face;
        CanvasFrame frame;
        Images images;
    };

    TexturePtr texture(const JsonField& index) const
    {
        return m_parts.textures[index.integer(0, std::ssize(m_parts.textures) - 1)];
    }

    SurfaceId surface(const JsonField& owner, std::pair<int, int> place) const
    {
        const std::optional<SurfaceId> found = m_level ? m_level->findSurface(place.first, place.second) : std::nullopt;
        if (!found)
            owner.fail(Tr::tr("is on a surface that the level does not have"));
        return *found;
    }

    std::set<SurfaceId> readSurfaces(const JsonField& field) const
    {
        std::set<SurfaceId> surfaces;
        for (const JsonField& entry : field.items())
            surfaces.insert(
                surface(entry, {entry.element(0).integer(0, largestIndex), entry.element(1).integer(0, largestIndex)}));
        return surfaces;
    }

    Layer readLayer(const JsonField& field) const
    {
        Layer layer = layerFromJson(field, [this](const JsonField& index) { return texture(index); });
        layer.id = {std::uint32_t(field["id"].integer(1, largestIndex))};
        if (m_paint.findLayer(layer.id))
            field["id"].fail(Tr::tr("is used twice"));

        return layer;
    }

    Decal readDecal(const JsonField& field) const
    {
        const auto direction = [&](const char* key) {
            const glm::dvec3 vector = field[key].vector<3>();
            if (std::abs(glm::length(vector) - 1) > 1e-3)
                field[key].fail(Tr::tr("must have length 1"));
            return vector;
        };
        constexpr double tiny = 1e-9;
        return {.image = texture(field["texture"]),
                .anchorNode = int(field["node"].integer(0, largestIndex)),
                .position = field["position"].vector<3>(),
                .axes = {direction("right"), direction("up"), direction("normal")},
                .sizeMetres = field["size"].vector<2>(tiny, Decal::maxSideMetres),
                .depthMetres = field["depth"].number(tiny, Decal::maxSideMetres),
                .cutoffDegrees = field["cutoffDegrees"].number(0, 90),
                .opacity = field["opacity"].number(0, 1),
                .onBacks = field["onBacks"].flag(false),
                .spared = readSurfaces(field["spared"]),
                .reach = DecalReach(field["reach"].choice(decalReachNames, std::size_t(DecalReach::Facing))),
                .ignored = readSurfaces(field["ignored"]),
                .finish = decalFinishFromJson(field, [this](const JsonField& index) { return texture(index); }),
                .id = DecalId::unique()};
    }

    SavedCanvas readCanvas(const JsonField& field)
    {
        const TriangleId triangle{surface(field, nodeAndPrimitive(field)),
                                  std::uint32_t(field["triangles"].element(0).integer(0, largestIndex))};
        const std::optional<FaceId> face = m_level->faceOf(triangle);
        if (!face)
            field.fail(Tr::tr("is on a surface that the level does not have"));
        CanvasFrame frame{texelRows(field), field["size"].vector<2>(1, maxCanvasSide)};
        if (field["planar"])
            frame.planarFromTexel = field["planar"].matrix();
        if (const JsonField projection = field["automaticTiling"])
            frame.automaticProjection = Projection(projection.choice(projectionNames));
        return {*face, frame, readImages(field, frame.size)};
    }

    std::pair<Patch, Images> readOrphan(const JsonField& field)
    {
        constexpr double farthest = 1e12;
        Patch orphan{field["object"].text(), {}, texelRows(field), field["size"].vector<2>(1, maxCanvasSide)};
        for (const JsonField& corners : field["triangles"].items())
            orphan.triangles.push_back({corners.element(0).vector<3>(-farthest, farthest),
                                        corners.element(1).vector<3>(-farthest, farthest),
                                        corners.element(2).vector<3>(-farthest, farthest)});
        if (orphan.triangles.empty())
            field.fail(Tr::tr("has no triangles"));
        return {orphan, readImages(field, orphan.size)};
    }

    Images readImages(const JsonField& field, glm::ivec2 size)
    {
        Images images;
        for (const JsonField& mask : field["masks"].items()) {
            const LayerId layer{std::uint32_t(mask["layer"].integer(1, largestIndex))};
            if (!m_paint.findLayer(layer) || images.masks.size() == maxLayersPerFace)
                mask.fail(Tr::tr("is for a layer that does not exist, or is one too many"));
            images.masks[layer] = PooledImage<std::uint8_t>::read(mask, size, m_parts.maskTiles.size());
            m_tileCount += images.masks[layer].tileCount();
        }
        if (field["decalPixels"])
            images.decalPixels = PooledImage<Rgba8>::read(field["decalPixels"], size, m_parts.decalTiles.size());
        m_tileCount += images.decalPixels.tileCount();
        for (int plane = 0; field["reliefPixels"] && plane < DecalRelief::PlaneCount; ++plane) {
            images.reliefPixels.push_back(
                PooledImage<std::uint8_t>::read(field["reliefPixels"].element(plane), size, m_parts.maskTiles.size()));
            m_tileCount += images.reliefPixels.back().tileCount();
        }
        return images;
    }

    const Level* m_level;
    const PaintParts& m_parts;
    Paint m_paint;
    std::vector<SavedCanvas> m_canvases;
    std::vector<std::pair<Patch, Images>> m_orphans;
    qint64 m_tileCount = 0;
};

} // namespace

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
    return PaintReader(root, level, parts).build();
}

void checkPaintJson(const JsonField& root, const Level* level, const PaintParts& parts)
{
    const PaintReader reader(root, level, parts);
}

} // namespace daub
