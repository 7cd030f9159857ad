#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/base/zip.h"
#include "core/document/collision_json.h"
#include "core/document/layer_json.h"
#include "core/document/project_file.h"
#include "core/document/tile_pool.h"
#include "core/level/gltf_asset.h"
#include "core/level/gltf_import.h"
#include "core/paint/decal_layer.h"

#include <QDir>
#include <QFileInfo>

namespace daub {

namespace {

constexpr std::int64_t largestIndex = std::numeric_limits<int>::max();

std::pair<int, int> nodeAndPrimitive(const JsonField& canvas)
{
    return {canvas["node"].integer(0, largestIndex), canvas["primitive"].integer(0, largestIndex)};
}

GivenFaces paintedFaces(const JsonField& canvases)
{
    GivenFaces faces;
    for (const JsonField& canvas : canvases.items()) {
        TriangleList& triangles = faces[nodeAndPrimitive(canvas)].emplace_back();
        for (const JsonField& triangle : canvas["triangles"].items())
            triangles.push_back(std::uint32_t(triangle.integer(0, largestIndex)));
        if (triangles.empty())
            canvas.fail(Tr::tr("has no triangles"));
    }
    return faces;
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

class ProjectReader {
public:
    ProjectReader(const QString& path, Warnings& warnings)
        : m_folder(QFileInfo(path).absoluteDir()), m_warnings(warnings), m_zip(readFile(path)),
          m_json(parseJson(m_zip.read("project.json"))), m_root(m_json)
    {
        if (m_root["format"].text("") != "daub")
            throw Error(Tr::tr("this is not a Daub project"));
        if (const std::int64_t version = m_root["version"].integer(1, largestIndex); version > projectFormatVersion)
            throw Error(
                Tr::tr("the project has format version %1 and needs a newer Daub; this one reads up to version %2")
                    .arg(version)
                    .arg(projectFormatVersion));
    }

    Project read(const Progress& progress)
    {
        // Unpacking the masks takes one core, and may take as long as all the rest.
        parallelFor(2, [&](std::size_t half) {
            if (half == 0) {
                m_masks = TilePoolReader<std::uint8_t>(m_zip.read("masks.bin"));
                return;
            }
            if (m_root["level"] || m_root["canvases"] || m_root["decals"])
                readLevel(progress.part(0, 0.6));
            m_project.collision = collisionFromJson(m_root["collision"], m_folder, m_zip);
            readTextures(progress.part(0.6, 0.75));
            m_decalPixels = TilePoolReader<Rgba8>(m_zip.read("decals.bin"));
        });
        Paint& paint = m_project.paint;
        paint.settings = readSettings(m_root["settings"]);
        for (const JsonField& layer : m_root["layers"].items())
            paint.layers.push_back(readLayer(layer));
        for (const JsonField& decal : m_root["decals"].items())
            paint.decals.push_back(readDecal(decal));
        readCanvases();
        if (m_project.level)
            applyEdit(paint, redrawDecalLayers(*m_project.level, paint, progress.part(0.8, 1)));
        return std::move(m_project);
    }

private:
    void readLevel(const Progress& progress)
    {
        const JsonField field = m_root["level"];
        if (const QString source = field["source"].text(""); !source.isEmpty())
            m_project.source.path = QDir::cleanPath(m_folder.absoluteFilePath(source));
        m_project.source.placement = {field["scale"].number(Placement::minScale, Placement::maxScale),
                                      UpAxis(field["up"].choice(upAxisNames))};
        m_project.level = std::make_shared<const Level>(importGltf(m_zip.read("level.glb"), {}, m_warnings), progress,
                                                        paintedFaces(m_root["canvases"]));
        m_warnings << m_project.level->warnings();
    }

    void readTextures(const Progress& progress)
    {
        const std::vector<JsonField> fields = m_root["textures"].items();
        QByteArrayList files;
        std::set<QString> parts;
        for (const JsonField& field : fields) {
            // Else a small file could unpack to any size.
            if (!parts.insert(field["part"].text()).second)
                field["part"].fail(Tr::tr("is used twice"));
            files << m_zip.read(field["part"].text());
        }
        m_textures.resize(fields.size());
        const QString folder = m_folder.absolutePath();
        parallelFor(fields.size(), progress, [&](std::size_t index) {
            const QString name = fields[index]["name"].text();
            const QString source = fields[index]["source"].text("");
            const QString path = source.isEmpty() ? source : QDir::cleanPath(QDir(folder).absoluteFilePath(source));
            m_textures[index] = aboutFile(name, [&] { return decodeTexture(name, files.at(qsizetype(index)), path); });
        });
    }

    TexturePtr texture(const JsonField& index) const
    {
        return m_textures[index.integer(0, std::ssize(m_textures) - 1)];
    }

    Layer readLayer(const JsonField& field) const
    {
        Layer layer = layerFromJson(field);
        layer.id = {std::uint32_t(field["id"].integer(1, largestIndex))};
        if (m_project.paint.findLayer(layer.id))
            field["id"].fail(Tr::tr("is used twice"));
        if (field["texture"])
            layer.texture = texture(field["texture"]);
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
        std::set<SurfaceId> spared;
        for (const JsonField& entry : field["spared"].items()) {
            const std::optional<SurfaceId> surface = m_project.level->findSurface(
                int(entry.element(0).integer(0, largestIndex)), int(entry.element(1).integer(0, largestIndex)));
            if (!surface)
                entry.fail(Tr::tr("is on a surface that the level does not have"));
            spared.insert(*surface);
        }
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
                .spared = std::move(spared)};
    }

    FaceMapPtr readMap(const JsonField& field) const
    {
        const Level& level = *m_project.level;
        const auto [node, primitive] = nodeAndPrimitive(field);
        const std::optional<SurfaceId> surface = level.findSurface(node, primitive);
        const auto triangle = std::uint32_t(field["triangles"].element(0).integer(0, largestIndex));
        const std::optional<FaceId> face = surface ? level.faceOf({*surface, triangle}) : std::nullopt;
        if (!face)
            field.fail(Tr::tr("is on a surface that the level does not have"));
        CanvasFrame frame{texelRows(field), field["size"].vector<2>(1, maxCanvasSide)};
        if (field["planar"])
            frame.planarFromTexel = field["planar"].matrix();
        return std::make_shared<const FaceMap>(level, *face, frame);
    }

    void readCanvases()
    {
        const auto readImages = [&](const JsonField& field, glm::ivec2 size, auto& owner) {
            for (const JsonField& mask : field["masks"].items()) {
                const LayerId layer{std::uint32_t(mask["layer"].integer(1, largestIndex))};
                if (!m_project.paint.findLayer(layer) || owner.masks.size() == maxLayersPerFace)
                    mask.fail(Tr::tr("is for a layer that does not exist, or is one too many"));
                owner.masks[layer] = m_masks.read(mask, size);
            }
            if (field["decalPixels"])
                owner.decalPixels = m_decalPixels.read(field["decalPixels"], size);
        };
        for (const JsonField& field : m_root["canvases"].items()) {
            Canvas canvas{readMap(field)};
            readImages(field, canvas.map->frame().size, canvas);
            const FaceId face = canvas.map->face();
            m_project.paint.canvases[face] = std::move(canvas);
        }
        for (const JsonField& field : m_root["orphans"].items()) {
            Patch orphan{field["object"].text(), {}, texelRows(field), field["size"].vector<2>(1, maxCanvasSide)};
            for (const JsonField& corners : field["triangles"].items())
                orphan.triangles.push_back({corners.element(0).vector<3>(-1e12, 1e12),
                                            corners.element(1).vector<3>(-1e12, 1e12),
                                            corners.element(2).vector<3>(-1e12, 1e12)});
            if (orphan.triangles.empty())
                field.fail(Tr::tr("has no triangles"));
            readImages(field, orphan.size, orphan);
            m_project.paint.orphans.push_back(std::move(orphan));
        }
    }

    QDir m_folder;
    Warnings& m_warnings;
    ZipReader m_zip;
    Json m_json;
    JsonField m_root;
    std::vector<TexturePtr> m_textures;
    TilePoolReader<std::uint8_t> m_masks;
    TilePoolReader<Rgba8> m_decalPixels;
    Project m_project;
};

} // namespace

bool isProjectPath(const QString& path)
{
    return path.endsWith(".daub", Qt::CaseInsensitive);
}

Project loadProject(const QString& path, Warnings& warnings, const Progress& progress)
{
    return aboutFile(path, [&] { return ProjectReader(path, warnings).read(progress); });
}

} // namespace daub
