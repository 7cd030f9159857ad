#include "core/gltf/compression.h"

#include "core/base/io/files.h"
#include "core/gltf/accessor.h"
#include "core/gltf/asset.h"
#include "core/gltf/meshopt_additions.h"

#include <draco/compression/decode.h>
#include <meshoptimizer.h>

#include <set>

namespace daub {

namespace {

constexpr const char* dracoExtension = "KHR_draco_mesh_compression";

Elements dracoElements(const draco::Mesh& mesh, const JsonField& id, const ElementFormat& format)
{
    const draco::PointAttribute* attribute =
        mesh.GetAttributeByUniqueId(id.integer(0, std::numeric_limits<int>::max()));
    if (!attribute)
        id.fail(Tr::tr("names an attribute that the Draco data lacks"));
    Elements elements{format, std::vector<float>(std::size_t(mesh.num_points()) * format.components)};
    for (draco::PointIndex point(0); point < mesh.num_points(); ++point)
        attribute->ConvertValue(attribute->mapped_index(point), format.components,
                                &elements.values[std::size_t(point.value()) * format.components]);

    // Draco scales whole numbers to 0..1 by a flag of its own, which need not agree with the accessor's.
    if (format.normalized && !attribute->normalized() && draco::IsDataTypeIntegral(attribute->data_type())) {
        const float range = format.type == ComponentType::Int8    ? 127
                            : format.type == ComponentType::Uint8 ? 255
                            : format.type == ComponentType::Int16 ? 32767
                                                                  : 65535;
        for (float& value : elements.values)
            value /= range;
    }
    return elements;
}

void decodePrimitive(GltfAsset& asset, Json& primitive, const JsonField& field)
{
    const JsonField extension = field["extensions"][dracoExtension];
    const QByteArrayView bytes = asset.viewBytes(asset["bufferViews"].element(extension["bufferView"]));
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data(), bytes.size());
    const auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok())
        field.fail(Tr::tr("has damaged Draco data (%1)").arg(decoded.status().error_msg()));
    const draco::Mesh& mesh = *decoded.value();

    const auto replace = [&](const JsonField& reference, const Json& written) {
        asset["accessors"].element(reference);
        replaceAccessor(asset, reference.json().get<std::int64_t>(), written);
    };
    for (const std::string& semantic : extension["attributes"].keys()) {
        const JsonField reference = field["attributes"][semantic];
        const ElementFormat format = elementFormat(asset["accessors"].element(reference));
        replace(reference,
                writeAttribute(asset, semantic, dracoElements(mesh, extension["attributes"][semantic], format)));
    }

    std::vector<std::uint32_t> indices;
    for (draco::FaceIndex face(0); face < mesh.num_faces(); ++face)
        for (const draco::PointIndex& point : mesh.face(face))
            indices.push_back(point.value());
    if (field["indices"])
        replace(field["indices"], writeIndices(asset, indices));
    else
        primitive["indices"] = asset.add("accessors", writeIndices(asset, indices));
    primitive.erase("mode");
    eraseExtension(primitive, dracoExtension);
}

} // namespace

QByteArray decodeMeshopt(const JsonField& extension, QByteArrayView compressed)
{
    enum Mode { Attributes, Triangles, Indices };
    enum Filter { None, Octahedral, Quaternion, Exponential, Color };
    const std::size_t mode = extension["mode"].choice(std::array{"ATTRIBUTES", "TRIANGLES", "INDICES"});
    const std::size_t filter =
        extension["filter"].choice(std::array{"NONE", "OCTAHEDRAL", "QUATERNION", "EXPONENTIAL", "COLOR"}, None);
    const qsizetype stride = extension["byteStride"].integer(2, 256);
    const bool isVersion1 = mode == Attributes && isMeshoptVersion1(compressed);
    // The best possible ratio is two bits for 16 bytes, or for 256 bytes in version 1.
    const qsizetype mostBytes = std::min<qsizetype>(compressed.size() * (isVersion1 ? 1024 : 64), maxFileBytes);
    const qsizetype count = extension["count"].integer(0, mostBytes / stride);

    // meshoptimizer asserts these conditions instead of reporting an error.
    const bool strideFitsMode = mode == Attributes ? stride % 4 == 0 : (stride == 2 || stride == 4) && filter == None;
    const bool strideFitsFilter =
        filter == Octahedral || filter == Color ? stride == 4 || stride == 8 : filter != Quaternion || stride == 8;
    if (!strideFitsMode || !strideFitsFilter || (mode == Triangles && count % 3 != 0))
        extension.fail(Tr::tr("has a stride or count that does not fit its mode"));

    QByteArray bytes(count * stride, '\0');
    const auto* source = reinterpret_cast<const unsigned char*>(compressed.data());
    const int status =
        isVersion1           ? int(!decodeMeshoptVersion1(compressed, stride, bytes))
        : mode == Attributes ? meshopt_decodeVertexBuffer(bytes.data(), count, stride, source, compressed.size())
        : mode == Triangles  ? meshopt_decodeIndexBuffer(bytes.data(), count, stride, source, compressed.size())
                             : meshopt_decodeIndexSequence(bytes.data(), count, stride, source, compressed.size());
    if (status != 0)
        extension.fail(Tr::tr("holds damaged data"));

    if (filter == Octahedral)
        meshopt_decodeFilterOct(bytes.data(), count, stride);
    else if (filter == Quaternion)
        meshopt_decodeFilterQuat(bytes.data(), count, stride);
    else if (filter == Exponential)
        meshopt_decodeFilterExp(bytes.data(), count, stride);
    else if (filter == Color)
        decodeMeshoptColors(bytes, stride);
    return bytes;
}

void decodeDraco(GltfAsset& asset)
{
    std::set<std::size_t> spentViews;
    asset.forEachPrimitive([&](Json& primitive, const JsonField& field) {
        if (const JsonField extension = field["extensions"][dracoExtension]) {
            spentViews.insert(extension["bufferView"].integer(0, INT_MAX));
            decodePrimitive(asset, primitive, field);
        }
    });
    // The views keep their numbers, but their bytes are not passed on.
    for (const std::size_t view : spentViews)
        asset.json["bufferViews"][view]["byteLength"] = 1;
    asset.dropExtension(dracoExtension);
}

} // namespace daub
