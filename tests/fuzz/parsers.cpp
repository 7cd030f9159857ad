#include "tests/fuzz/parsers.h"

#include "core/audit/probe_report.h"
#include "core/base/files.h"
#include "core/base/zip.h"
#include "core/document/project_file.h"
#include "core/export/include/include_import.h"
#include "core/files/export_project.h"
#include "core/gltf/reader.h"
#include "core/image/dds.h"
#include "core/material/layer_file.h"
#include "core/paint/fill.h"
#include "core/scan/scan_file.h"
#include "core/scan/scan_order.h"
#include "core/script/paint_script.h"
#include "core/voxel/edits_json.h"
#include "core/voxel/known_findings_json.h"
#include "core/voxel/shape_queries.h"
#include "tests/support/harness.h"
#include "tests/support/image_files.h"
#include "tests/support/scan_files.h"
#include "tests/support/scenes.h"
#include "tests/support/voxel_scenes.h"

#include <QtEndian>

namespace daub {

namespace {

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
        exportProject(project, folder().path("out.glb"), {LargeFaces::Clamp, 1 << 20, mode});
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
                                              .accepted = knownFindingsFromJson(root["findings"])}};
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

/// Uses each part of glTF that the import reads.
GltfAsset richAsset()
{
    GltfAsset asset = imported(releasedProjectPath).level->asset();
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
    return {{glb, partsOf(glb).joined()}, [](const QByteArray& bytes) {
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

FuzzedParser recordParser()
{
    Project project = imported(releasedProjectPath);
    project.paint.settings = {4, 4, 64};
    exportProject(project, folder().path("map.glb"), {.largeFaces = LargeFaces::Clamp, .mode = ExportMode::Include});
    FuzzInput seed = partsOf(readFile(folder().path("map.glb")));
    seed.json.replace(R"("decal":)", R"("decal_rect":[0,0,1,1],"decal":)");
    exportProject(project, folder().path("atlas.glb"), {.mode = ExportMode::Include, .atlas = true});
    return {{seed.joined(), partsOf(readFile(folder().path("atlas.glb"))).joined()}, [](const QByteArray& bytes) {
                Sidecars sidecars(folder().path({}), {});
                Warnings warnings;
                const Project read = projectWithRecords(assetOf(bytes), sidecars, warnings, {});
                if (isToBeUsed(bytes))
                    exportSmall(read);
            }};
}

FuzzedParser projectParser()
{
    // Both versions' descriptions find their parts among these.
    std::vector<ZipEntry> parts{{"project.json", {}, false}};
    ZipReader newer(readFile(":/data/version2.daub"));
    const std::vector<ZipEntry> older = releasedProjectParts();
    for (const QString& name : newer.names())
        if (name != parts[0].name)
            parts.push_back({name, newer.read(name), false});
    std::ranges::copy_if(older, std::back_inserter(parts),
                         [&](const ZipEntry& part) { return !newer.names().contains(part.name); });
    return {{readFile(releasedProjectPath), readFile(":/data/version2.daub"), FuzzInput{older[0].bytes}.joined(),
             FuzzInput{newer.read("project.json")}.joined()},
            [parts](const QByteArray& bytes) mutable {
                parts[0].bytes = FuzzInput::split(bytes).json;
                const Project project =
                    imported(folder().write("in.daub", bytes.startsWith("PK") ? bytes : packZip(parts)));
                if (!isToBeUsed(bytes))
                    return;
                probesAsCsv(project);
                saveAndOpen(project);
                if (project.level)
                    exportSmall(project);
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
    saveLayer(imported(":/data/version2.daub").paint.layers.at(3), folder().path("in.daublayer"));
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

constexpr const char* everyAction = R"({
"layers": [{"name": "a", "texture": "q.png", "color": [1, 1, 1, 1], "roughness": 0.5, "softness": 0.5, "scale": 2,
            "tiling": "planar", "hidden": false, "locked": false}, {"name": "b", "rules": [
  {"slope": [0, 90], "fade": 5}, {"height": [0, 1], "invert": true, "strength": 0.5}, {"corners": 1, "onFloors": true},
  {"edges": 0.2, "invert": true}, {"sky": true}, {"near": ["node1"], "distance": 2}, {"noise": 1, "amount": 0.9, "seed": 2},
  {"objects": ["n*"]}, {"materials": ["*"]}]}],
"actions": [
  {"stroke": "a", "points": [[0.5, 0, 0.5], [1.5, 0, 0.2]], "pressures": [1, 0.9], "radius": 0.5, "hardness": 0.5,
   "opacity": 0.5, "erase": false, "wrap": false, "slope": [0, 90], "height": [-1, 1], "pressureSizes": true},
  {"pixels": [1, 0, 0], "points": [[1, 0, 1], [1, 1, 0]], "tip": "q.png", "spacing": 1, "turnTip": true},
  {"stroke": "b", "points": [[1, 0, 1], [0, 0, 1]], "erase": true, "flow": 0.5, "scatter": 1, "sizeJitter": 0.5,
   "stabiliser": 0.2, "followStroke": true, "onlyThisObject": true},
  {"path": "a", "name": "p", "points": [[0, 0, 1], [1, 0, 2], [2, 1, 0]], "width": [1, 0.5, 1], "broken": 0.5},
  {"ribbon": "q.png", "points": [[0, 0, 1], [1, 0, 2], [2, 0, 1]], "width": 0.5, "closed": true, "merge": true},
  {"editPath": "p", "hardness": 0.5, "opacity": 0.5, "delete": false},
  {"editLayer": "b", "duplicate": "frozen"}, {"editLayer": "frozen", "freeze": true},
  {"smooth": "a", "points": [[1, 0, 0.5]], "pressureFades": true},
  {"fill": "b", "at": [1, 1, 0], "opacity": 0.5, "extent": "object"},
  {"decal": "q.png", "at": [1, 0, 1], "width": 1, "rotation": 30, "depth": 0.5, "merge": false,
   "height": 1, "flip": "x", "angleFade": 0.5},
  {"editDecal": [1, 0, 1], "at": [1.5, 0, 1], "width": 0.5, "duplicate": true, "position": 0, "delete": false},
  {"scope": {"hide": ["node1"], "lock": [], "cut": 1}},
  {"editLayer": "b", "name": "c", "position": 0, "duplicate": "d", "clear": false, "delete": true}]})";

FuzzedParser scriptParser()
{
    Project project = projectOf({floorOf(2, 2), quad({0, 0, 0}, {2, 0, 0}, {0, 2, 0})});
    project.paint.settings.texelsPerMetre = 8;
    folder().write("q.png", textureOf(2, {red, green, blue, white})->bytes);
    return {{FuzzInput{everyAction}.joined()}, [project](const QByteArray& bytes) {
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
        {"voxels", voxelParser},  {"edits", editParser},     {"scan", scanParser},
        {"gltf", gltfParser},     {"records", recordParser}, {"project", projectParser},
        {"script", scriptParser}, {"dds", imageParser},      {"layer", layerParser}};
    return makers.at(name)();
}

} // namespace daub
