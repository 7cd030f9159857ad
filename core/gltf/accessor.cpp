#include "core/gltf/accessor.h"

#include "core/gltf/asset.h"

#include <QtEndian>

#include <cmath>

namespace daub {

namespace {

constexpr std::array typeNames{"SCALAR", "VEC2", "VEC3", "VEC4", "MAT2", "MAT3", "MAT4"};
constexpr std::array typeComponents{1, 2, 3, 4, 4, 9, 16};
constexpr std::int64_t maxAccessorValues = 300'000'000;
/// The most values in an accessor with no buffer view, whose implied zeros take no space in the file.
constexpr std::int64_t maxImpliedValues = 30'000'000;

/// Calls `visit` with a value of the C++ type that `type` stands for.
template <class Visit>
auto withType(ComponentType type, const Visit& visit)
{
    switch (type) {
    case ComponentType::Int8:
        return visit(std::int8_t{0});
    case ComponentType::Uint8:
        return visit(std::uint8_t{0});
    case ComponentType::Int16:
        return visit(std::int16_t{0});
    case ComponentType::Uint16:
        return visit(std::uint16_t{0});
    case ComponentType::Uint32:
        return visit(std::uint32_t{0});
    case ComponentType::Float:
        break;
    }
    return visit(0.0F);
}

qsizetype elementBytes(const ElementFormat& format)
{
    return format.components * withType(format.type, [](auto value) { return qsizetype(sizeof(value)); });
}

ComponentType componentType(const JsonField& field)
{
    const std::int64_t code = field.integer(5120, 5126);
    if (code == 5124)
        field.fail(Tr::tr("is not a glTF component type"));
    return ComponentType(code);
}

/// Elements in the buffer, known to lie within their view.
struct Strided {
    ElementFormat format;
    const char* first = nullptr;
    qsizetype stride = 0;
    qsizetype count = 0;
};

Strided locate(const GltfAsset& asset, const JsonField& owner, const ElementFormat& format, qsizetype count)
{
    const JsonField view = asset["bufferViews"].element(owner["bufferView"]);
    const QByteArrayView bytes = asset.viewBytes(view);
    const qsizetype offset = owner["byteOffset"].integer(0, bytes.size(), 0);
    const qsizetype stride = std::max<qsizetype>(view["byteStride"].integer(0, 252, 0), elementBytes(format));
    if (count > 0 && offset + (count - 1) * stride + elementBytes(format) > bytes.size())
        owner.fail(Tr::tr("reaches past the end of its buffer view"));
    return {format, bytes.data() + offset, stride, count};
}

template <class Value>
std::vector<Value> unpack(const Strided& data)
{
    std::vector<Value> values(data.count * data.format.components);
    withType(data.format.type, [&]<class Stored>(Stored) {
        Value* out = values.data();
        for (qsizetype element = 0; element < data.count; ++element) {
            for (int component = 0; component < data.format.components; ++component, ++out) {
                const auto* place = data.first + element * data.stride + component * sizeof(Stored);
                *out = Value(qFromLittleEndian<Stored>(place)); // NOLINT(bugprone-signed-char-misuse): it is a number
                if constexpr (std::is_integral_v<Stored> && std::is_floating_point_v<Value>) {
                    if (data.format.normalized)
                        *out = std::max(*out / Value(std::numeric_limits<Stored>::max()), Value(-1));
                }
            }
        }
    });
    return values;
}

struct Layout {
    ElementFormat format;
    qsizetype count = 0;
    std::optional<Strided> dense;
    std::vector<std::uint32_t> sparseIndices;
    Strided sparseValues;
};

Layout layoutOf(const GltfAsset& asset, const JsonField& accessor)
{
    Layout layout{elementFormat(accessor)};
    layout.count = accessor["count"].integer(0, (accessor["bufferView"] ? maxAccessorValues : maxImpliedValues) /
                                                    layout.format.components);
    if (accessor["bufferView"])
        layout.dense = locate(asset, accessor, layout.format, layout.count);
    if (const JsonField sparse = accessor["sparse"]) {
        const qsizetype count = sparse["count"].integer(0, layout.count);
        const ElementFormat indexFormat{1, componentType(sparse["indices"]["componentType"])};
        if (indexFormat.type == ComponentType::Float)
            sparse["indices"].fail(Tr::tr("must hold whole numbers"));
        layout.sparseIndices = unpack<std::uint32_t>(locate(asset, sparse["indices"], indexFormat, count));
        layout.sparseValues = locate(asset, sparse["values"], layout.format, count);
        if (std::ranges::any_of(layout.sparseIndices, [&](qsizetype index) { return index >= layout.count; }))
            sparse.fail(Tr::tr("replaces an element that does not exist"));
    }
    return layout;
}

template <class Value>
std::vector<Value> readValues(const Layout& layout)
{
    const std::size_t width = layout.format.components;
    std::vector<Value> values = layout.dense ? unpack<Value>(*layout.dense) : std::vector<Value>(layout.count * width);
    const std::vector<Value> replacements = unpack<Value>(layout.sparseValues);
    for (std::size_t i = 0; i < layout.sparseIndices.size(); ++i)
        std::copy_n(&replacements[i * width], width, &values[layout.sparseIndices[i] * width]);
    return values;
}

template <class Value>
AccessorBounds boundsOf(const std::vector<Value>& values, std::size_t width)
{
    constexpr double infinity = std::numeric_limits<double>::infinity();
    AccessorBounds bounds{std::vector(width, infinity), std::vector(width, -infinity)};
    for (std::size_t first = 0; first < values.size(); first += width) {
        for (std::size_t component = 0; component < width; ++component) {
            bounds.min[component] = std::min<double>(bounds.min[component], values[first + component]);
            bounds.max[component] = std::max<double>(bounds.max[component], values[first + component]);
        }
    }
    return bounds;
}

template <class Value>
Json writeValues(GltfAsset& asset, std::span<const Value> values, const ElementFormat& format, bool vertices)
{
    const qsizetype count = qsizetype(values.size()) / format.components;
    // Each element of a vertex attribute starts on a multiple of four bytes.
    const qsizetype stride = vertices ? (elementBytes(format) + 3) / 4 * 4 : elementBytes(format);
    QByteArray bytes(count * stride, '\0');
    withType(format.type, [&]<class Stored>(Stored) {
        char* out = bytes.data();
        for (qsizetype i = 0; i < qsizetype(values.size()); ++i) {
            double value = values[i];
            if constexpr (std::is_integral_v<Stored>) {
                using Limits = std::numeric_limits<Stored>;
                value = std::clamp<double>(std::round(format.normalized ? value * Limits::max() : value), Limits::min(),
                                           Limits::max());
            }
            qToLittleEndian(Stored(value),
                            out + i / format.components * stride + i % format.components * sizeof(Stored));
        }
    });

    constexpr int arrayBuffer = 34962;
    constexpr int elementArrayBuffer = 34963;
    const int viewIndex = asset.addView(bytes);
    Json& view = asset.json["bufferViews"][viewIndex];
    view["target"] = vertices ? arrayBuffer : elementArrayBuffer;
    if (stride != elementBytes(format))
        view["byteStride"] = stride;
    Json accessor = {
        {"bufferView", viewIndex},
        {"componentType", int(format.type)},
        {"count", count},
        {"type", typeNames[std::ranges::find(typeComponents, format.components) - typeComponents.begin()]}};
    if (format.normalized)
        accessor["normalized"] = true;
    return accessor;
}

void makeUnitLength(Elements& directions)
{
    for (std::size_t i = 0; i < directions.values.size(); i += directions.format.components) {
        float* value = &directions.values[i];
        const glm::dvec3 direction(value[0], value[1], value[2]);
        // A vector that is already of unit length is left bit for bit as it is.
        if (!(std::abs(glm::length(direction) - 1) < 1e-5)) {
            const glm::vec3 unit = unitOr(direction, {0, 1, 0});
            std::copy_n(&unit[0], 3, value);
        }
        if (directions.format.components == 4)
            value[3] = value[3] < 0 ? -1 : 1;
    }
}

} // namespace

ElementFormat elementFormat(const JsonField& accessor)
{
    return {typeComponents[accessor["type"].choice(typeNames)], componentType(accessor["componentType"]),
            accessor["normalized"].flag(false)};
}

void checkAccessor(const GltfAsset& asset, const JsonField& accessor)
{
    layoutOf(asset, accessor);
}

Elements readElements(const GltfAsset& asset, const JsonField& accessor)
{
    const Layout layout = layoutOf(asset, accessor);
    return {layout.format, readValues<float>(layout)};
}

std::vector<std::uint32_t> readIndices(const GltfAsset& asset, const JsonField& accessor)
{
    const Layout layout = layoutOf(asset, accessor);
    if (layout.format.components != 1 || layout.format.type == ComponentType::Float)
        accessor.fail(Tr::tr("must hold whole numbers"));
    return readValues<std::uint32_t>(layout);
}

AccessorBounds measureBounds(const GltfAsset& asset, const JsonField& accessor)
{
    Layout layout = layoutOf(asset, accessor);
    layout.sparseValues.format.normalized = false;
    if (layout.dense)
        layout.dense->format.normalized = false;
    return layout.format.type == ComponentType::Uint32
               ? boundsOf(readValues<std::uint32_t>(layout), layout.format.components)
               : boundsOf(readValues<float>(layout), layout.format.components);
}

Json writeAttribute(GltfAsset& asset, std::string_view semantic, Elements elements)
{
    std::ranges::replace_if(elements.values, [](float value) { return !std::isfinite(value); }, 0.0F);
    if ((semantic == "NORMAL" || semantic == "TANGENT") && elements.format.components >= 3)
        makeUnitLength(elements);
    if (semantic.starts_with("COLOR_"))
        for (float& value : elements.values)
            value = std::clamp(value, 0.0F, 1.0F);
    const bool isPosition = semantic == "POSITION";
    if (isPosition)
        elements.format = {elements.format.components};

    Json accessor = writeValues<float>(asset, elements.values, elements.format, true);
    if (isPosition) {
        Box3 bounds;
        for (const glm::vec3& position : elements.toVectors<3>())
            bounds.add(position);
        accessor["min"] = components(bounds.min);
        accessor["max"] = components(bounds.max);
    }
    return accessor;
}

Json writeIndices(GltfAsset& asset, std::span<const std::uint32_t> indices)
{
    // 0xFFFF is the primitive restart value, so it cannot be a 16-bit index.
    const bool fitShorts = std::ranges::all_of(indices, [](std::uint32_t index) { return index < 0xFFFF; });
    return writeValues(asset, indices, {1, fitShorts ? ComponentType::Uint16 : ComponentType::Uint32}, false);
}

void replaceAccessor(GltfAsset& asset, std::int64_t index, const Json& written)
{
    asset["accessors"].element(index);
    Json& accessor = asset.json["accessors"][index];
    for (const char* outdated : {"byteOffset", "normalized", "min", "max", "sparse"})
        accessor.erase(outdated);
    accessor.update(written);
}

} // namespace daub
