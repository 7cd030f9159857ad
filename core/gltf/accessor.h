#pragma once

#include "core/base/json.h"

#include <cstdint>
#include <span>
#include <vector>

namespace daub {

struct GltfAsset;

enum class ComponentType { Int8 = 5120, Uint8 = 5121, Int16 = 5122, Uint16 = 5123, Uint32 = 5125, Float = 5126 };

/// How an accessor stores one element.
struct ElementFormat {
    int components = 1;
    ComponentType type = ComponentType::Float;
    bool normalized = false;
};

/// An accessor's elements as real numbers, however they were stored: quantised, interleaved or sparse.
struct Elements {
    ElementFormat format;
    std::vector<float> values;

    std::size_t count() const { return values.size() / format.components; }
    std::span<const float> operator[](std::size_t index) const
    {
        return std::span(values).subspan(index * format.components, format.components);
    }

    /// The elements as N-component vectors. Components that the elements lack are set to `fill`.
    template <int N>
    std::vector<glm::vec<N, float>> toVectors(float fill = 0) const
    {
        std::vector<glm::vec<N, float>> vectors(count(), glm::vec<N, float>(fill));
        for (std::size_t index = 0; index < vectors.size(); ++index)
            std::copy_n((*this)[index].begin(), std::min(N, format.components), &vectors[index][0]);
        return vectors;
    }

    template <int N>
    static Elements from(const std::vector<glm::vec<N, float>>& vectors)
    {
        const auto* first = reinterpret_cast<const float*>(vectors.data());
        return {{N}, {first, first + vectors.size() * N}};
    }
};

ElementFormat elementFormat(const JsonField& accessor);

/// Throws unless all of the accessor lies within its buffer views.
void checkAccessor(const GltfAsset& asset, const JsonField& accessor);
Elements readElements(const GltfAsset& asset, const JsonField& accessor);
std::vector<std::uint32_t> readIndices(const GltfAsset& asset, const JsonField& accessor);

/// What an accessor's "min" and "max" should say: each component's extremes as stored, before any normalisation.
struct AccessorBounds {
    std::vector<double> min;
    std::vector<double> max;
};
AccessorBounds measureBounds(const GltfAsset& asset, const JsonField& accessor);

/// Appends the data of the vertex attribute called `semantic` and returns its accessor, which is not yet in the list.
/// Normals and tangents are brought to unit length, and positions get their bounds, as glTF demands.
Json writeAttribute(GltfAsset& asset, std::string_view semantic, Elements elements);
Json writeIndices(GltfAsset& asset, std::span<const std::uint32_t> indices);
/// Points an existing accessor at the data of `written`, a new accessor. The existing one keeps its name and extras.
void replaceAccessor(GltfAsset& asset, std::int64_t index, const Json& written);

} // namespace daub
