#include "core/base/json.h"

#include "core/base/foreign_text.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace daub {

void checkJsonExtent(const QByteArray& text)
{
    qint64 depth = 0;
    qint64 values = 0;
    bool inString = false;
    for (const char* next = text.begin(); next < text.end(); ++next) {
        if (*next == '"')
            inString = !inString;
        else if (inString)
            next += *next == '\\' ? 1 : 0;
        else if (*next == ']' || *next == '}')
            --depth;
        else if ((*next == '[' || *next == '{') && ++depth > maxJsonDepth)
            throw Error(Tr::tr("the JSON nests deeper than the limit of %1 levels").arg(maxJsonDepth));
        else if (*next == ',' && ++values >= maxJsonValues)
            throw Error(Tr::tr("the JSON has more than the limit of %L1 values").arg(maxJsonValues));
    }
}

Json parseJson(const QByteArray& bytes)
{
    const QByteArray text = withoutByteOrderMark(bytes);
    if (text.isEmpty())
        throw Error(Tr::tr("the file is empty"));
    if (!text.isValidUtf8()) {
        const QByteArrayList lines = text.split('\n');
        throw Error(Tr::tr("line %1 is not UTF-8 text; save the file as UTF-8")
                        .arg(std::ranges::find_if_not(lines, &QByteArray::isValidUtf8) - lines.begin() + 1));
    }
    checkJsonExtent(text);
    try {
        return Json::parse(text.begin(), text.end());
    } catch (const Json::exception& exception) {
        throw Error(Tr::tr("this is not valid JSON (%1)").arg(describe(exception).section("; last read", 0, 0)));
    }
}

QByteArray dumpJson(const Json& json, int indent)
{
    return QByteArray::fromStdString(json.dump(indent, ' ', false, Json::error_handler_t::replace));
}

JsonField::JsonField(const Json& json, std::string_view place) : m_json(json.is_null() ? nullptr : &json)
{
    m_place.append(place.data(), qsizetype(place.size()));
}

JsonField JsonField::inner(const Json& json, std::initializer_list<std::string_view> path) const
{
    // Every child copies its parent's path, so a very long path is cut down to its last few names.
    constexpr std::size_t longest = 120;
    std::string_view outer(m_place.data(), std::size_t(m_place.size()));
    const bool isCut = outer.size() > longest;
    if (isCut)
        outer.remove_prefix(std::min(outer.find('.', outer.size() - longest / 3), outer.size() - 1) + 1);
    JsonField field(json, isCut ? "…" : "");
    field.m_place.append(outer.data(), qsizetype(outer.size()));
    for (const std::string_view part : path)
        field.m_place.append(part.data(), qsizetype(part.size()));
    return field;
}

const Json& JsonField::json() const
{
    if (!m_json)
        fail(Tr::tr("is missing"));
    return *m_json;
}

QString JsonField::place() const
{
    return QString::fromUtf8(m_place.data(), m_place.size());
}

JsonField JsonField::operator[](std::string_view key) const
{
    if (m_json && !m_json->is_object())
        fail(Tr::tr("must be an object"));
    static const Json missing;
    const Json& object = m_json ? *m_json : missing;
    const auto member = object.find(key);
    return inner(member == object.end() ? missing : *member, {m_place.isEmpty() ? "" : ".", key});
}

std::size_t JsonField::size() const
{
    if (m_json && !m_json->is_array())
        fail(Tr::tr("must be a list"));
    return m_json ? m_json->size() : 0;
}

std::vector<JsonField> JsonField::items() const
{
    std::vector<JsonField> items;
    items.reserve(size());
    for (std::size_t index = 0; index < size(); ++index)
        items.push_back(element(std::int64_t(index)));
    return items;
}

std::vector<std::string> JsonField::keys() const
{
    std::vector<std::string> keys;
    if (!m_json)
        return keys;
    if (!m_json->is_object())
        fail(Tr::tr("must be an object"));
    for (const auto& member : m_json->items())
        keys.push_back(member.key());
    return keys;
}

JsonField JsonField::element(const JsonField& reference) const
{
    const std::int64_t index = reference.integer(0, std::numeric_limits<std::int32_t>::max());
    if (std::size_t(index) >= size())
        reference.fail(Tr::tr("refers to %1[%2], which does not exist").arg(place(), QString::number(index)));
    return element(index);
}

JsonField JsonField::element(std::int64_t index) const
{
    if (index < 0 || std::size_t(index) >= size())
        throw Error(Tr::tr("%1 does not exist").arg(place() + '[' + QString::number(index) + ']'));
    return inner((*m_json)[std::size_t(index)], {"[", std::to_string(index), "]"});
}

double JsonField::number(double min, double max, std::optional<double> fallback) const
{
    if (!m_json && fallback)
        return *fallback;
    if (!json().is_number())
        fail(Tr::tr("must be a number"));
    const auto value = m_json->get<double>();
    if (!(value >= min && value <= max))
        fail(Tr::tr("is %1, but must be from %2 to %3")
                 .arg(value, 0, 'g', 12)
                 .arg(min, 0, 'g', 12)
                 .arg(max, 0, 'g', 12));
    return value;
}

std::int64_t JsonField::integer(std::int64_t min, std::int64_t max, std::optional<std::int64_t> fallback) const
{
    const double value = number(double(min), double(max), fallback);
    if (value != std::floor(value))
        fail(Tr::tr("must be a whole number"));
    return std::int64_t(value);
}

bool JsonField::flag(bool fallback) const
{
    if (m_json && !m_json->is_boolean())
        fail(Tr::tr("must be true or false"));
    return m_json ? m_json->get<bool>() : fallback;
}

QString JsonField::text(const std::optional<QString>& fallback) const
{
    if (!m_json && fallback)
        return *fallback;
    if (!json().is_string())
        fail(Tr::tr("must be text"));
    return QString::fromStdString(m_json->get_ref<const std::string&>());
}

std::size_t JsonField::choice(std::span<const char* const> names, std::optional<std::size_t> fallback) const
{
    if (!m_json && fallback)
        return *fallback;
    const QStringList known(names.begin(), names.end());
    const qsizetype index = known.indexOf(text());
    if (index < 0)
        fail(Tr::tr("is \"%1\", but must be one of: %2").arg(text(), known.join(", ")));
    return std::size_t(index);
}

void JsonField::fail(const QString& problem) const
{
    throw Error((place().isEmpty() ? Tr::tr("the document") : place()) + ' ' + problem);
}

Json matrixRows(const glm::dmat3x2& matrix)
{
    const glm::dmat2x3 rows = glm::transpose(matrix);
    return {components(rows[0]), components(rows[1])};
}

glm::dmat3x2 JsonField::matrix() const
{
    glm::dmat3x2 result{};
    for (int row = 0; row < 2; ++row)
        for (int column = 0; column < 3; ++column)
            result[column][row] =
                (size() == 6 ? element(row * 3 + column) : element(row).element(column)).number(-1e30, 1e30);
    return result;
}

} // namespace daub
