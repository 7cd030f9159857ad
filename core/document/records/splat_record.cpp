#include "core/document/records/splat_record.h"

#include "core/gltf/asset.h"
#include "core/material/layer_json.h"
#include "core/paint/paint.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

#include <set>

namespace daub {

namespace {

constexpr std::array recordArrays{
    std::pair("color", &SplatRecord::colorArray), std::pair("data", &SplatRecord::dataArray),
    std::pair("masks", &SplatRecord::maskArray), std::pair("decal_relief", &SplatRecord::reliefArray),
    std::pair("decal", &SplatRecord::decalArray)};

RecordArray arrayFromJson(const JsonField& field)
{
    constexpr int mostCells = 4096;
    RecordArray array;
    for (const JsonField& image : field.items())
        array.push_back({image["image"].text(),
                         {int(image["columns"].integer(1, mostCells)), int(image["rows"].integer(1, mostCells))},
                         image["digest"].text("").toUtf8(),
                         image["bc"].text(""),
                         image["astc"].text("")});
    return array;
}

Json arrayImageToJson(const ArrayImage& image)
{
    Json json = {{"image", image.path.toStdString()},
                 {"columns", image.grid.columns},
                 {"rows", image.grid.rows},
                 {"digest", image.digest.toStdString()}};
    if (!image.bcPath.isEmpty())
        json.update({{"bc", image.bcPath.toStdString()}, {"astc", image.astcPath.toStdString()}});
    return json;
}

qint64 sliceCountOf(const RecordArray& array)
{
    qint64 count = 0;
    for (const ArrayImage& image : array)
        count += image.grid.count();
    return count;
}

void readSlices(const JsonField& field, const SplatRecord& record, RecordLayer& layer)
{
    const auto sliceIn = [&](const RecordArray& array, const char* key) {
        return int(field[key].integer(-1, std::min<qint64>(sliceCountOf(array) - 1, INT_MAX), -1));
    };
    layer.slices = {sliceIn(record.colorArray, "color"), sliceIn(record.dataArray, "surface"),
                    sliceIn(record.dataArray, "extra"), sliceIn(record.colorArray, "emission")};
    layer.maskSlice = sliceIn(record.maskArray, "mask");
}

/// Other tools write colours that are brighter than white, or lack a channel.
glm::dvec4 recordedColor(const JsonField& field)
{
    glm::dvec4 color(1);
    for (int channel = 0; channel < std::min(int(field.size()), 4); ++channel)
        color[channel] = std::min(field.element(channel).number(0, 1e30), 1.0);
    return color;
}

/// The record whose face a material's name gives. Godot's exporter adds a number to a name that it has used before, so
/// the longest face that the digits start with counts.
std::optional<JsonField> recordNamedBy(const JsonField& material)
{
    static const QRegularExpression pattern(R"(\ASplat_(\d+))");
    const Json name = material["name"] ? material["name"].json() : Json();
    QString digits = name.is_string() ? pattern.match(QString::fromStdString(name)).captured(1) : QString();
    for (; !digits.isEmpty(); digits.chop(1))
        for (const JsonField& record : recordsOf(material))
            if (record && record.json().is_object() && record.json().value("face", Json()) == digits.toDouble())
                return record;
    return {};
}

} // namespace

QStringList SplatRecord::images() const
{
    QStringList paths = decalRelief + QStringList(decal);
    for (const RecordLayer& layer : layers)
        paths << layer.texture << layer.mask << layer.reliefTexture << layer.finishTexture << layer.emissionTexture;
    for (const auto& [key, member] : recordArrays)
        for (const ArrayImage& image : this->*member)
            paths << image.path;
    paths.removeAll(QString());
    return paths;
}

QStringList SplatRecord::files() const
{
    QStringList paths = images() + QStringList(underfoot);
    for (const auto& [key, member] : recordArrays)
        for (const ArrayImage& image : this->*member)
            paths << image.bcPath << image.astcPath;
    paths.removeAll(QString());
    return paths;
}

bool isSharedMap(const QString& path)
{
    static const QRegularExpression name(R"((\A|/)daub_(color|data|map)_[0-9a-f]{16}\.(png|jpg)\z)");
    return name.match(path).hasMatch();
}

Json recordToJson(const SplatRecord& record)
{
    const bool isAtlas = record.isAtlas();
    Json json = {{"version", record.version}, {"mask_uv", record.maskUv}, {"layers", Json::array()}};
    if (isAtlas)
        json.update({{"planar_uv", record.planarUv},
                     {"tiling_uv", record.tilingUv},
                     {"texels_per_metre", record.texelsPerMetre}});
    else
        json["face"] = record.face;
    if (!record.decalUv.empty())
        json["decal_uv"] = record.decalUv;
    if (!record.pieceUv.empty())
        json["piece_uv"] = record.pieceUv;
    if (record.version == arrayRecordVersion)
        json["arrays"] = Json::object();
    for (const auto& [key, member] : recordArrays)
        for (const ArrayImage& image : record.*member)
            json["arrays"][key].push_back(arrayImageToJson(image));
    if (!record.underfoot.isEmpty())
        json["underfoot"] = {{"file", record.underfoot.toStdString()},
                             {"digest", record.underfootDigest.toStdString()}};
    for (const RecordLayer& entry : record.layers) {
        const Layer& material = entry.material;
        Json layer = {{"slot", json["layers"].size() + 1}};
        if (record.version != arrayRecordVersion)
            layer.update({{"texture", entry.texture.toStdString()}, {"mask", entry.mask.toStdString()}});
        for (const auto& [key, slice] : {std::pair("color", entry.slices.color),
                                         {"surface", entry.slices.surface},
                                         {"extra", entry.slices.extra},
                                         {"emission", entry.slices.emission},
                                         {"mask", entry.maskSlice}})
            if (slice >= 0)
                layer["slices"][key] = slice;
        for (const LayerProperty& property : layerProperties())
            if (property.isRecordedFor(material))
                layer[property.recordKey] = propertyToJson(property, material, {});
        if (isAtlas)
            layer.update({{"name", material.name.toStdString()}, {"tiling", tilingNames[int(material.tiling)]}});
        if (entry.weight)
            layer["weight"] = *entry.weight / 255.0;
        if (entry.planarUv)
            layer["planar_uv"] = matrixRows(*entry.planarUv);
        if (entry.isTriplanar)
            layer.update({{"triplanar", true}, {"automatic", entry.isAutomatic}});
        if (!entry.reliefTexture.isEmpty())
            layer["relief_texture"] = entry.reliefTexture.toStdString();
        if (!entry.finishTexture.isEmpty())
            layer["finish_texture"] = entry.finishTexture.toStdString();
        if (!entry.emissionTexture.isEmpty())
            layer["emission_texture"] = entry.emissionTexture.toStdString();
        for (const QString& map : entry.maps)
            layer["maps"].push_back(map.toStdString());
        json["layers"].push_back(std::move(layer));
    }
    if (!record.decal.isEmpty())
        json["decal"] = record.decal.toStdString();
    for (const QString& plane : record.decalRelief)
        json["decal_relief"].push_back(plane.toStdString());
    if (record.decalsFlatten)
        json["decals_flatten"] = true;
    return json;
}

SplatRecord recordFromJson(const JsonField& field)
{
    const double version = field["version"].number(-1e30, 1e30);
    if (version != perFaceRecordVersion && version != atlasRecordVersion && version != arrayRecordVersion)
        throw Error(Tr::tr("its record has version %1, and only versions 1 to 3 are known").arg(version));
    const bool isAtlas = version != perFaceRecordVersion;

    SplatRecord record{.version = int(version),
                       .maskUv = field["mask_uv"].text("TEXCOORD_2").toStdString(),
                       .decal = field["decal"].text("")};
    if (isAtlas) {
        record.planarUv = field["planar_uv"].text().toStdString();
        record.tilingUv = field["tiling_uv"].text().toStdString();
        record.decalUv = record.decal.isEmpty() ? "" : field["decal_uv"].text().toStdString();
        record.texelsPerMetre = field["texels_per_metre"].number(PaintSettings::minDensity, PaintSettings::maxDensity);
    }
    for (const auto& [key, member] : recordArrays)
        record.*member = arrayFromJson(field["arrays"][key]);
    record.decalsFlatten = field["decals_flatten"].flag(false);
    const int reliefPlanes = DecalRelief::storedPlanes(record.decalsFlatten);
    if (!record.reliefArray.empty() && sliceCountOf(record.reliefArray) < reliefPlanes)
        field["arrays"]["decal_relief"].fail(Tr::tr("has too few slices"));
    record.underfoot = field["underfoot"]["file"].text("");
    record.underfootDigest = field["underfoot"]["digest"].text("").toUtf8();
    for (const JsonField& layer : field["layers"].items()) {
        RecordLayer& read = record.layers.emplace_back(RecordLayer{layer["texture"].text(""), layer["mask"].text("")});
        for (const LayerProperty& property : layerProperties()) {
            const JsonField value = layer[property.recordKey];
            if (!value || property.recorded == LayerProperty::Recorded::Never)
                continue;
            if (const auto* color = std::get_if<LayerProperty::Color>(&property.type))
                read.material.*color->member = recordedColor(value);
            else
                propertyFromJson(property, value, read.material, {});
        }
        readSlices(layer["slices"], record, read);
        if (layer["planar_uv"])
            read.planarUv = layer["planar_uv"].matrix();
        read.isTriplanar = layer["triplanar"].flag(false);
        read.isAutomatic = layer["automatic"].flag(false);
        read.material.tiling = read.isTriplanar ? Tiling::Triplanar : read.planarUv ? Tiling::Planar : Tiling::Uv;
        read.reliefTexture = layer["relief_texture"].text("");
        read.finishTexture = layer["finish_texture"].text("");
        read.emissionTexture = layer["emission_texture"].text("");
        for (const JsonField& map : layer["maps"].items())
            read.maps << map.text();
        if (isAtlas) {
            read.material.name = layer["name"].text("").simplified();
            read.material.tiling = Tiling(layer["tiling"].choice(tilingNames, 0));
            read.weight = read.mask.isEmpty() && read.maskSlice < 0
                              ? std::optional(byteFromUnit(float(layer["weight"].number(0, 1))))
                              : std::nullopt;
        } else if (read.material.sizeMetres > 0) {
            // With a size in metres, the recorded scale is only what that size comes to on this face.
            read.material.scale = 1;
        }
    }
    // PoiBuilder lists slots that are not in use.
    std::erase_if(record.layers, [](const RecordLayer& layer) {
        return layer.mask.isEmpty() && layer.maskSlice < 0 && !layer.weight;
    });
    for (int plane = 0; !record.decal.isEmpty() && field["decal_relief"] && plane < reliefPlanes; ++plane)
        record.decalRelief << field["decal_relief"].element(plane).text();
    if (!record.decal.isEmpty() && field["decal_rect"].size() > 0) {
        const glm::dvec4 rect = field["decal_rect"].vector<4>(-1e6, 1e6);
        if (rect.z <= 0 || rect.w <= 0)
            field["decal_rect"].fail(Tr::tr("has no area"));
        record.decalRect = {{rect.x, rect.y}, {rect.x + rect.z, rect.y + rect.w}};
    }
    return record;
}

std::vector<JsonField> recordsOf(const JsonField& material)
{
    const JsonField extras = material["extras"];
    if (!extras || !extras.json().is_object() || !extras[splatKey])
        return {};
    return extras[splatKey].json().is_array() ? extras[splatKey].items() : std::vector{extras[splatKey]};
}

std::map<int, std::vector<JsonField>> ownRecordsOf(const JsonField& materials)
{
    std::map<int, std::vector<JsonField>> own;
    std::set<Json> claimed;
    for (int index = 0; index < int(materials.size()); ++index) {
        if (const std::optional<JsonField> record = recordNamedBy(materials.element(index))) {
            own[index] = {*record};
            claimed.insert(record->json());
        }
    }
    for (int index = 0; index < int(materials.size()); ++index) {
        std::vector<JsonField> records = recordsOf(materials.element(index));
        std::erase_if(records, [&](const JsonField& record) { return record && claimed.contains(record.json()); });
        if (!records.empty())
            own.try_emplace(index, std::move(records));
    }
    return own;
}

NamedFiles filesNamedBy(const QString& glbPath)
{
    // Mapping spares reading the buffer, which may be gigabytes.
    QFile file(glbPath);
    const uchar* bytes =
        QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    if (!bytes)
        return {};
    try {
        const Json json =
            parseJson(splitGlb(QByteArray::fromRawData(reinterpret_cast<const char*>(bytes), file.size())).json);
        NamedFiles paths;
        for (const JsonField& material : JsonField(json)["materials"].items())
            for (const JsonField& record : recordsOf(material))
                paths.ofRecords << recordFromJson(record).files();
        for (const JsonField& image : JsonField(json)["images"].items())
            if (image["uri"])
                paths.images << QUrl::fromPercentEncoding(image["uri"].text().toUtf8());
        return paths;
    } catch (const Error&) {
        return {};
    }
}

} // namespace daub
