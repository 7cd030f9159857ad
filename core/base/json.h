#pragma once

#include "core/base/error.h"
#include "core/base/small_list.h"

#include <QByteArray>
#include <QString>

#include <glm/glm.hpp>
#include <nlohmann/json_fwd.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace daub {

using Json = nlohmann::json;

/// Deeper documents are refused: copying and writing JSON recurse.
inline constexpr int maxJsonDepth = 200;
/// Documents with more values are refused: a parsed value takes many times the memory of its text.
inline constexpr qint64 maxJsonValues = 100'000'000;

/// Throws if the text exceeds maxJsonDepth or maxJsonValues. It only counts brackets and commas, so it is quick.
void checkJsonExtent(const QByteArray& text);
Json parseJson(const QByteArray& bytes);

/// The JSON as text: compact, or indented by `indent` spaces.
QByteArray dumpJson(const Json& json, int indent = -1);

/// A vector's components in the form that converts to a JSON array.
template <int N, class T>
std::vector<T> components(const glm::vec<N, T>& vector)
{
    return {&vector[0], &vector[0] + N};
}

/// A 2D affine transform as a JSON array of its two rows.
Json matrixRows(const glm::dmat3x2& matrix);

/// A value in an untrusted JSON document, with its path. Reading it as the wrong type, or out of range, throws an Error
/// that gives the path, such as "actions[2].radius".
class JsonField {
public:
    /// `json` must outlive this and every field taken from it.
    explicit JsonField(const Json& json, std::string_view place = {});

    /// False for a missing member and for null.
    explicit operator bool() const { return m_json != nullptr; }
    const Json& json() const;
    QString place() const;

    JsonField operator[](std::string_view key) const;
    /// An array's elements; none where the field is missing.
    std::vector<JsonField> items() const;
    /// An object's keys; none where the field is missing.
    std::vector<std::string> keys() const;
    /// The element of this array whose index is the value of `reference`.
    JsonField element(const JsonField& reference) const;
    JsonField element(std::int64_t index) const;
    std::size_t size() const;

    // Where the field is missing these give `fallback`, or fail if there is none.
    double number(double min, double max, std::optional<double> fallback = {}) const;
    std::int64_t integer(std::int64_t min, std::int64_t max, std::optional<std::int64_t> fallback = {}) const;
    bool flag(bool fallback) const;
    QString text(const std::optional<QString>& fallback = {}) const;
    /// The index of the field's text in `names`.
    std::size_t choice(std::span<const char* const> names, std::optional<std::size_t> fallback = {}) const;

    template <int N>
    glm::vec<N, double> vector(double min = -1e30, double max = 1e30) const
    {
        if (size() != N)
            fail(Tr::tr("must be a list of %1 numbers").arg(N));
        glm::vec<N, double> result{};
        for (int i = 0; i < N; ++i)
            result[i] = element(i).number(min, max);
        return result;
    }

    /// Reads a 2D affine transform, as matrixRows writes it or as a flat list of six numbers.
    glm::dmat3x2 matrix() const;

    /// Throws "<place> <problem>".
    [[noreturn]] void fail(const QString& problem) const;

private:
    /// A child field for `json`, whose path is this field's with `path` appended.
    JsonField inner(const Json& json, std::initializer_list<std::string_view> path) const;

    const Json* m_json;
    SmallList<char, 64> m_place; ///< The path, for errors. Every field has one, so it is kept off the heap.
};

} // namespace daub
