#include "tests/fuzz/parsers.h"

#include "core/base/io/files.h"
#include "core/base/io/zip.h"
#include "core/collision/audit/probe_report.h"
#include "core/collision/audit/setup/known_finding.h"
#include "core/collision/edits/edits_json.h"
#include "core/collision/player/shape_queries.h"
#include "core/collision/scan/scan_file.h"
#include "core/collision/scan/scan_order.h"
#include "core/document/file/collision_json.h"
#include "core/document/file/paint_json.h"
#include "core/document/file/project_file.h"
#include "core/document/records/include_import.h"
#include "core/files/export_project.h"
#include "core/gltf/reader.h"
#include "core/image/dds.h"
#include "core/material/layer_file.h"
#include "core/paint/brush/fill.h"
#include "core/script/paint_script.h"
#include "tests/support/harness.h"
#include "tests/support/image_files.h"
#include "tests/support/scan_files.h"
#include "tests/support/scenes.h"
#include "tests/support/voxel_scenes.h"

#include <QtEndian>

namespace daub {

namespace {

constexpr const char* newestProjectPath = ":/data/version2.daub";

const Scratch& folder()
{
    static const Scratch scratch;
    return scratch;
}

/// What was read is trusted from then on, so a fault of the reader may show only when it is used. That takes far longer
/// than reading, so it is done for one input in 32.
bool isToBeUsed(const QByteArray& bytes)
{
    return qChecksum(bytes) % 32 == 0;
}

void exportSmall(Project project)
{
    project.paint.settings = {4, 4, 64};
    for (const ExportMode mode : {ExportMode::Bake, ExportMode::Include})
        exportProject(project, folder().path("out.glb"), {LargeFaces::Clamp, 1 << 20, mode, false});
}

void saveAndOpen(const Project& project)
{
    saveProject(project, folder().path("out.daub"));
    if (const QString error = errorOf([] { imported(folder().path("out.daub")); }); !error.isEmpty())
        qFatal("What was saved does not open: %s", qPrintable(error));
}

FuzzInput partsOf(const QByteArray& glb)
{
    const GlbChunks chunks = splitGlb(glb);
    return {chunks.json, chunks.binary.toByteArray()};
}

GltfAsset assetOf(const QByteArray& bytes)
{
    Warnings warnings;
    if (isGlb(bytes))
        return importGltf(bytes, nullptr, warnings);
    const auto [json, binary] = FuzzInput::split(bytes);
    const auto word = [](qsizetype value) {
        const quint32 stored = qToLittleEndian(quint32(value));
        return QByteArray(reinterpret_cast<const char*>(&stored), sizeof(stored));
    };
    return importGltf("glTF" + word(2) + word(28 + json.size() + binary.size()) + word(json.size()) + "JSON" + json +
                          word(binary.size()) + "BIN" + '\0' + binary,
                      nullptr, warnings);
}

FuzzedParser voxelParser()
{
    FuzzedParser parser;
    for (const VoxelFile& file :
         {floorWithBlock(), voxelsWhere({9, 1, 2}, 1, [](glm::ivec3 at) { return at.x % 7 < 5; })}) {
        const VoxelBytes bytes = encodeVoxels(file);
        parser.seeds << FuzzInput{bytes.header, bytes.data}.joined();
    }
    parser.read = [](const QByteArray& bytes) {
        const auto [header, data] = FuzzInput::split(bytes);
        const VoxelFile file = decodeVoxels({header, data});
        const PlacedVoxels voxels(file.voxels, {file.isInSplatSpace()});
        const Box3 bounds = voxels.bounds();
        for (int corner = 0; corner < 8; ++corner) {
            const Ray ray{bounds.corner(corner), unitOr(bounds.centre() - bounds.corner(corner), {0, 1, 0})};
            voxels.isSolid(ray.at(voxels.voxelMetres()));
            voxels.raycast(ray);
            sweep(voxels, Capsule::sphere(voxels.voxelMetres()), ray, 100 * voxels.voxelMetres());
        }
        if (decodeVoxels(encodeVoxels(file)).voxels->solidVoxels() != file.voxels->solidVoxels())
            qFatal("The voxels have changed on their way through a file");
    };
    return parser;
}

/// All the JSON that the voxel commands take.
FuzzedParser editParser()
{
    constexpr const char* seed =
        R"({"edits": [{"fill": {"min": [0, 0, 0], "max": [1, 3, 1]}}, {"carve": {"centre": [2, 1, 2], "radius": 1}},
        {"fill": {"triangle": [[0, 1, 0], [3, 2, 0], [0, 1, 3]]}},
        {"removeIsland": [3, 1, 1]}], "findings": [{"kind": "blocked", "position": [0, 0, 0], "goals": [0], "probe": "a"},
        {"kind": "hole", "bounds": {"min": [0, 0, 0], "max": [1, 1, 1]}}], "probes": [{"name": "a", "origin": [1, 3, 1],
        "target": [1, 0, 1], "maxDistance": 9, "radius": 0.2, "height": 1, "expect": "hit"}]})";
    return {{FuzzInput{seed}.joined()}, [file = floorWithBlock()](const QByteArray& bytes) {
                const Json json = parseJson(FuzzInput::split(bytes).json);
                const JsonField root(json);
                Project project{.collision = {.file = file,
                                              .probes = probesFromJson(root["probes"]),
                                              .accepted = knownFindingsFromJson(root["findings"], "reason")}};
                project.collision.addEdits(editsFromJson(root["edits"]));
                probesAsJson(project);
            }};
}

/// An input is the file's suffix, a zero byte, and the file.
FuzzedParser scanParser()
{
    FuzzedParser parser;
    for (const auto& [name, bytes] : oneSplatInEachFormat())
        parser.seeds << FuzzInput{name.section('.', -1).toUtf8(), bytes}.joined();
    // A SOG's JSON is best changed as JSON, so there are seeds that are only that.
    ZipReader sog(oneSplatInEachFormat()["a.sog"]);
    for (const QString& name : sog.names())
        folder().write(name, sog.read(name));
    parser.seeds << FuzzInput{sog.read("meta.json")}.joined()
                 << FuzzInput{R"({"lodLevels": 2, "filenames": ["meta.json"], "environment": "meta.json", "tree":
                        {"children": [{"lods": {"1": {"file": 0, "offset": 0, "count": 1}}}]}})"}
                        .joined();
    parser.read = [](const QByteArray& bytes) {
        const auto [start, rest] = FuzzInput::split(bytes);
        const bool isSuffix = QByteArrayList{"ply", "splat", "spz", "sog", "glb"}.contains(start);
        const ScanPtr scan =
            loadScan(isSuffix ? folder().write("in." + start, rest) : folder().write("in.json", start));
        scan->pick({{}, {0, 0, 1}}, {});
        if (scan->splats.size() > 1)
            drawingOrder(*scan, {{}, {0, 0, 1}, 1});
    };
    return parser;
}

Project projectIn(const QString& resource)
{
    return imported(folder().write("seed.daub", readFile(resource)));
}

/// Uses each part of glTF that the import reads.
GltfAsset richAsset()
{
    GltfAsset asset = projectIn(releasedProjectPath).level->asset();
    const Json original = asset.json["meshes"][0]["primitives"][0];
    const Json& at = original["attributes"];
    Json posed = original;
    posed["mode"] = 5;
    posed["attributes"].update({{"JOINTS_0", at["NORMAL"]}, {"WEIGHTS_0", at["NORMAL"]}, {"COLOR_0", at["NORMAL"]}});
    posed["targets"] = Json::array({{{"POSITION", at["NORMAL"]}}});
    const int mesh = asset.add("meshes", {{"primitives", Json::array({posed})}, {"weights", {0.5}}});
    asset.add("skins", {{"joints", {0, 1}}, {"inverseBindMatrices", at["NORMAL"]}});
    asset.json["nodes"][1]["children"] = {
        asset.add("nodes", {{"mesh", mesh}, {"skin", 0}, {"rotation", {0, 0, 0, 1}}})};
    asset.json["nodes"][2]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"] = {{"TRANSLATION", at["POSITION"]}};
    asset.json["accessors"][at["TEXCOORD_0"].get<int>()]["sparse"] = {
        {"count", 1}, {"indices", {{"bufferView", 1}, {"componentType", 5121}}}, {"values", {{"bufferView", 1}}}};
    asset.json["materials"][0].update(Json::parse(R"({"normalTexture": {"index": 0, "scale": 1, "extensions":
        {"KHR_texture_transform": {"offset": [0, 0], "scale": [1, 2], "rotation": 1, "texCoord": 0}}},
        "emissiveFactor": [0, 0, 0], "alphaMode": "OPAQUE",
        "extensions": {"KHR_materials_clearcoat": {"clearcoatNormalTexture": {"index": 0, "texCoord": 1}}}})"));
    asset.add("images", {{"uri", "data:image/png;base64," + textureOf(1, {red})->bytes.toBase64().toStdString()}});
    return asset;
}

FuzzedParser gltfParser()
{
    const QByteArray glb = toGlb(richAsset()).join();
    const QByteArray plain = toGlb(projectOf({floorOf(1, 1)}).level->asset()).join();
    return {{glb, partsOf(glb).joined(), partsOf(plain).joined()}, [](const QByteArray& bytes) {
                Project project{std::make_shared<const Level>(assetOf(bytes))};
                if (!isToBeUsed(bytes))
                    return;
                project.paint = {{4}, {{{1}, "layer"}}};
                std::vector<FaceId> faces = project.level->faces();
                faces.resize(std::min<std::size_t>(faces.size(), 3));
                applyEdit(project.paint, fillFaces(*project.level, project.paint, faces, {1}, {}).edit);
                exportSmall(project);
            }};
}

/// One floor keeps the rest of the glTF, which has a fuzzer of its own, a small part of the input.
Project paintedFloor(const Layer& layer)
{
    Project project = projectOf({floorOf(2, 2)});
    project.paint.settings = {4, 4, 64};
    Document document(project);
    paintLine(document, addLayerTo(document, layer), {}, {{1, 0, 1}});
    stampAt(document, quadrants(), {1, 0, 1});
    return document.project();
}

FuzzedParser recordParser()
{
    Layer withAllMaps = projectIn(newestProjectPath).paint.layers.at(3);
    withAllMaps.rules.clear();
    QByteArrayList seeds;
    for (const Project& project : {paintedFloor({.name = "plain"}), paintedFloor(withAllMaps)}) {
        for (const bool atlas : {false, true}) {
            const QString path = folder().path(QString("map%1.glb").arg(seeds.size()));
            ExportOptions options{.mode = ExportMode::Include, .atlas = atlas};
            options.decalsAsMeshes = seeds.size() == 1; // One seed of the four has its decal as a mesh.
            exportProject(project, path, options);
            FuzzInput seed = partsOf(readFile(path));
            if (!atlas)
                seed.json.replace(R"("decal":)", R"("decal_rect":[0,0,1,1],"decal":)");
            seeds << seed.joined();
        }
    }
    return {seeds, [](const QByteArray& bytes) {
                Sidecars sidecars(folder().path({}), {});
                Warnings warnings;
                const Project read = projectWithRecords(assetOf(bytes), sidecars, warnings, {});
                if (isToBeUsed(bytes))
                    exportSmall(read);
            }};
}

/// A project file, taken apart so that its description can be read again and again without its level and images.
class OpenedProject {
public:
    explicit OpenedProject(const QString& path) : m_project(projectIn(path))
    {
        ZipReader zip(readFile(path));
        for (const QString& name : zip.names()) {
            const auto bytes = std::make_shared<const QByteArray>(zip.read(name));
            if (name == "project.json")
                m_description = parseJson(*bytes);
            else
                m_entries.push_back({name, *bytes, false});
            if (name.startsWith("textures/"))
                m_parts.textures.push_back(decodeTexture(name, *bytes));
            else if (name.startsWith("tiles/"))
                m_parts.tiles.push_back(bytes);
            else if (name == "masks.bin" || name == "decals.bin")
                (name == "masks.bin" ? m_parts.maskPool : m_parts.decalPool) = bytes;
        }
    }

    /// Each member of the description, with what it refers to.
    QByteArrayList seeds() const
    {
        Json least = {{"version", m_description["version"]}};
        for (const Json& layer : m_description["layers"])
            least["layers"].push_back({{"id", layer["id"]}, {"name", ""}});
        QByteArrayList all;
        for (const auto& [key, value] : m_description.items()) {
            Json seed = least;
            seed[key] = value;
            if (key == "canvases")
                seed["orphans"] = m_description["orphans"];
            if (value.is_structured() && key != "orphans")
                all << FuzzInput{dumpJson(seed)}.joined();
        }
        return all;
    }

    void readMembers(const JsonField& root) const
    {
        paintedFacesOf(root);
        paintFromJson(root, m_project.level.get(), m_parts);
        if (root["collision"])
            collisionFromJson(root["collision"], m_project.level.get(), folder().path({}), m_project.collision.file);
        if (root["view"])
            outlookFromJson(root["view"], m_project.level.get(), folder().path({}));
    }

    QByteArray fileWith(const Json& members) const
    {
        Json description = m_description;
        description.update(members);
        std::vector<ZipEntry> entries = m_entries;
        entries.push_back({"project.json", dumpJson(description), false});
        return packZip(entries);
    }

private:
    Project m_project;
    Json m_description;
    std::vector<ZipEntry> m_entries;
    PaintParts m_parts;
};

void useProjectFile(const QByteArray& file)
{
    const Project project = imported(folder().write("in.daub", file));
    probesAsCsv(project);
    saveAndOpen(project);
    if (project.level)
        exportSmall(project);
}

/// An input is some members of project.json.
FuzzedParser projectParser()
{
    const OpenedProject older(releasedProjectPath);
    const OpenedProject newer(newestProjectPath);
    return {older.seeds() + newer.seeds(), [older, newer](const QByteArray& bytes) {
                const Json json = parseJson(FuzzInput::split(bytes).json);
                const JsonField root(json);
                const OpenedProject& project = root["version"].integer(1, 2) == 1 ? older : newer;
                project.readMembers(root);
                if (isToBeUsed(bytes))
                    useProjectFile(project.fileWith(json));
            }};
}

/// An input is a whole .daub, whose checksums keep nearly all changes from getting further.
FuzzedParser zipParser()
{
    return {{readFile(releasedProjectPath), readFile(newestProjectPath)}, [](const QByteArray& bytes) {
                ZipReader zip(bytes);
                for (const QString& name : zip.names())
                    zip.read(name);
                if (isToBeUsed(bytes))
                    useProjectFile(bytes);
            }};
}

/// Daub decodes DDS itself. Other formats are their libraries' job.
FuzzedParser imageParser()
{
    const QByteArray blocks(64, '\x5A');
    FuzzedParser parser{{ddsFile("DXT1", {5, 5}, blocks), ddsFile("DXT5", {5, 5}, blocks),
                         ddsFile("ATI2", {5, 5}, blocks), ddsFile(98, {8, 8}, blocks), ddsFile(28, {4, 4}, blocks)}};
    parser.read = [](const QByteArray& bytes) {
        if (isDds(bytes))
            decodeImage(bytes);
    };
    return parser;
}

FuzzedParser layerParser()
{
    saveLayer(projectIn(newestProjectPath).paint.layers.at(3), folder().path("in.daublayer"));
    const QByteArray file = readFile(folder().path("in.daublayer"));
    ZipReader zip(file);
    std::vector<ZipEntry> parts;
    for (const QString& name : zip.names())
        parts.push_back({name, zip.read(name), false});
    return {{file, FuzzInput{zip.read("layer.json")}.joined()}, [parts](const QByteArray& bytes) mutable {
                std::ranges::find(parts, "layer.json", &ZipEntry::name)->bytes = FuzzInput::split(bytes).json;
                loadLayer(folder().write("in.daublayer", bytes.startsWith("PK") ? bytes : packZip(parts)));
            }};
}

/// Every action but `text`, which needs fonts; the project's fuzzer reads the same fields. The scripts are short, so
/// that most of a run goes on the value that was changed.
constexpr const char* scripts = R"([
{"settings": {"texelsPerMetre": 4, "minImageSide": 4, "maxImageSide": 64},
 "layers": [{"name": "a", "texture": "q.png", "color": [1, 1, 1, 1], "roughness": 0.5, "softness": 0.5, "scale": 2,
             "tiling": "planar", "hidden": false, "locked": false}],
 "actions": [{"fill": "a", "at": [1, 1, 0], "opacity": 0.5, "extent": "object"}]},
{"layers": [{"name": "a", "rules": [
   {"slope": [0, 90], "fade": 5}, {"height": [0, 1], "invert": true, "strength": 0.5}, {"corners": 1, "onFloors": true},
   {"edges": 0.2, "invert": true}, {"sky": true}, {"near": ["node1"], "distance": 2},
   {"noise": 1, "amount": 0.9, "seed": 2}, {"objects": ["n*"]}, {"materials": ["*"]}]}],
 "actions": [{"editLayer": "a", "freeze": true}]},
{"layers": [{"name": "a"}], "actions": [
  {"scope": {"hide": ["node1"], "show": [], "lock": [], "cut": 1, "lod": 0}},
  {"stroke": "a", "points": [[0.5, 0, 0.5], [1.5, 0, 0.2]], "pressures": [1, 0.9], "radius": 0.5, "hardness": 0.5,
   "opacity": 0.5, "erase": false, "wrap": false, "slope": [0, 90], "height": [-1, 1], "pressureSizes": true}]},
{"actions": [{"pixels": [1, 0, 0], "points": [[1, 0, 1], [1, 1, 0]], "tip": "q.png", "spacing": 1, "turnTip": true}]},
{"layers": [{"name": "a", "rules": [{"slope": [0, 90]}]}], "actions": [
  {"stroke": "a", "points": [[1, 0, 1], [0, 0, 1]], "erase": true, "flow": 0.5, "scatter": 1, "sizeJitter": 0.5,
   "stabiliser": 0.2, "followStroke": true, "onlyThisObject": true}]},
{"layers": [{"name": "a"}], "actions": [
  {"path": "a", "name": "p", "points": [[0, 0, 1], [1, 0, 2], [2, 1, 0]], "width": [1, 0.5, 1], "broken": 0.5},
  {"editPath": "p", "hardness": 0.5, "opacity": 0.5, "delete": false}]},
{"actions": [
  {"ribbon": "q.png", "points": [[0, 0, 1], [1, 0, 2], [2, 0, 1]], "width": 0.5, "closed": true, "merge": true}]},
{"layers": [{"name": "a"}], "actions": [
  {"fill": "a", "at": [1, 0, 1]}, {"smooth": "a", "points": [[1, 0, 0.5]], "pressureFades": true}]},
{"actions": [
  {"decal": "q.png", "at": [1, 0, 1], "width": 1, "rotation": 30, "depth": 0.5, "merge": false, "height": 1,
   "flip": "x", "angleFade": 0.5},
  {"editDecal": [1, 0, 1], "at": [1.5, 0, 1], "width": 0.5, "duplicate": true, "position": 0, "delete": false}]},
{"actions": [
  {"decal": "q.png", "at": [1, 0, 1], "asMesh": true, "throughWalls": true, "color": [1, 0, 0, 1], "normalMap": "q.png",
   "normalFormat": "dx", "roughness": 0.5, "opacity": 0.5}]},
{"layers": [{"name": "a", "normalMap": "q.png", "normalFormat": "dx", "normalStrength": 2, "heightMap": "q.png",
   "roughnessMap": {"image": "q.png", "channel": "g", "invert": true}, "metallicMap": "q.png", "occlusionMap": "",
   "alphaIs": "height", "opacity": 0.5, "metallic": 0.5, "heightBlend": 0.5, "variation": 0.5, "size": 1,
   "rotation": 30, "offset": [0.5, 0]}], "actions": [{"fill": "a", "at": [1, 0, 1]}]},
{"layers": [{"name": "a", "preset": "snow"}, {"name": "b", "material": "q.png"}]},
{"layers": [{"name": "a"}, {"name": "b"}], "actions": [
  {"editLayer": "b", "name": "c", "position": 0, "duplicate": "d", "clear": false, "delete": true}]}])";

FuzzedParser scriptParser()
{
    Project project = projectOf({floorOf(2, 2), quad({0, 0, 0}, {2, 0, 0}, {0, 2, 0})});
    project.paint.settings.texelsPerMetre = 8;
    folder().write("q.png", textureOf(2, {red, green, blue, white})->bytes);
    QByteArrayList seeds;
    for (const Json& script : parseJson(scripts))
        seeds << FuzzInput{dumpJson(script)}.joined();
    return {seeds, [project](const QByteArray& bytes) {
                Document document(project);
                Warnings warnings;
                applyPaintScript(document, folder().write("script.json", FuzzInput::split(bytes).json), warnings);
                if (!isToBeUsed(bytes))
                    return;
                saveAndOpen(document.project());
                exportSmall(document.project());
            }};
}

} // namespace

FuzzInput FuzzInput::split(const QByteArray& bytes)
{
    const qsizetype zero = bytes.indexOf('\0');
    return zero < 0 ? FuzzInput{bytes} : FuzzInput{bytes.first(zero), bytes.sliced(zero + 1)};
}

FuzzedParser fuzzedParser(const QString& name)
{
    const std::map<QString, FuzzedParser (*)()> makers{
        {"voxels", voxelParser},   {"edits", editParser},      {"scan", scanParser},     {"gltf", gltfParser},
        {"records", recordParser}, {"project", projectParser}, {"script", scriptParser}, {"dds", imageParser},
        {"layer", layerParser},    {"zip", zipParser}};
    return makers.at(name)();
}

} // namespace daub
