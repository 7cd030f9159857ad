#include "core/material/map_names.h"

#include <QFileInfo>
#include <QHash>
#include <QRegularExpression>
#include <Qt>

#include <optional>

namespace daub {

namespace {

/// By the end of a name, in lower case and without separators.
const QHash<QString, MapKind>& kindsByEnding()
{
    static const QHash<QString, MapKind> kinds = [] {
        using enum MapKind;
        QHash<QString, MapKind> table;
        for (const auto& [kind, endings] :
             {std::pair(Color,
                        "color colour col basecolor basecolour basemap albedo albedotransparency alb diff diffuse"),
              {ColorAndHeight, "albht albedoheight"},
              {NormalGl, "normalgl norgl nrmgl normalopengl"},
              {NormalDx, "normaldx nordx nrmdx normaldirectx"},
              {Normal, "normal normals normalmap nor nrm norm"},
              {NormalAndRoughness, "nrmrgh normalroughness"},
              {Packed, "arm orm occlusionroughnessmetallic"},
              {MetalAndGloss, "metallicsmoothness"},
              {Roughness, "roughness rough rgh"},
              {Gloss, "gloss glossiness smoothness"},
              {Metal, "metal metallic metalness"},
              {Occlusion, "ao mixedao occlusion ambientocclusion"},
              {Height, "height disp displacement bump"},
              {Depth, "depth"},
              {Opacity, "opacity alpha"},
              {Preview, "preview"}})
            for (const QString& ending : QString(endings).split(' '))
                table[ending] = kind;
        return table;
    }();
    return kinds;
}

struct ParsedName {
    QString path;
    QStringList words; ///< Those that name the set.
    MapKind kind = MapKind::Unnamed;

    QString key() const { return path.section('/', 0, -2) + '/' + words.join('_').toLower() + '_'; }
};

ParsedName parsed(const QString& path)
{
    static const QRegularExpression separator("[-_. ]+");
    static const QRegularExpression format(R"(\A(\d{1,2}k|jpg|png|exr|16bit)\z)",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression number(R"(\A\d+\z)");
    QStringList words = QFileInfo(path).completeBaseName().split(separator, Qt::SkipEmptyParts);
    words.removeIf([](const QString& word) { return word.contains(format); });
    // A number may follow the role, as in "col_1".
    const QStringList named = !words.isEmpty() && words.last().contains(number) ? words.first(words.size() - 1) : words;
    for (qsizetype count = std::min<qsizetype>(named.size(), 3); count > 0; --count)
        if (const QString ending = named.last(count).join("").toLower(); kindsByEnding().contains(ending))
            return {path, named.first(named.size() - count), kindsByEnding()[ending]};
    return {path, words};
}

TextureSet alone(const QString& path)
{
    return {QFileInfo(path).completeBaseName(), {{MapKind::Color, path}}};
}

/// "rusty_metal.png" is a picture, and no map. A material has a normal map, or a colour and something more.
bool isMaterial(const TextureSet& set)
{
    const auto has = [&](MapKind from, MapKind to) { return set.files.lower_bound(from) != set.files.upper_bound(to); };
    return has(MapKind::ColorAndHeight, MapKind::NormalAndRoughness) ||
           (has(MapKind::Color, MapKind::Color) && set.files.size() > 1);
}

/// `names` all have the same key.
TextureSet setOf(const std::vector<ParsedName>& names)
{
    const ParsedName& first = names.front();
    TextureSet set{first.words.isEmpty() ? first.path.section('/', -2, -2) : first.words.join('_')};
    for (const ParsedName& name : names)
        if (!set.files.try_emplace(name.kind, name.path).second)
            set.strangers << name.path;
    // The set's bare name is its colour, or where it has another, a picture of it.
    if (const auto bare = set.files.extract(MapKind::Unnamed)) {
        const bool hasColor = set.files.contains(MapKind::Color) || set.files.contains(MapKind::ColorAndHeight);
        set.files[hasColor ? MapKind::Preview : MapKind::Color] = bare.mapped();
    }
    return set;
}

} // namespace

bool TextureSet::holds(const QString& path) const
{
    return std::ranges::any_of(files, [&](const auto& entry) { return entry.second == path; });
}

std::vector<TextureSet> groupIntoSets(QStringList paths)
{
    paths.sort();
    std::map<QString, std::vector<ParsedName>> groups;
    for (const QString& path : paths)
        groups[parsed(path).key()].push_back(parsed(path));

    std::vector<TextureSet> sets;
    // Keys are in order, so the images that are named after a material follow it.
    std::optional<std::pair<QString, std::size_t>> material;
    for (const auto& [key, names] : groups) {
        if (const TextureSet set = setOf(names); isMaterial(set)) {
            material = {key, sets.size()};
            sets.push_back(set);
            continue;
        }
        for (const ParsedName& name : names) {
            if (material && key.startsWith(material->first))
                sets[material->second].strangers << name.path;
            sets.push_back(alone(name.path));
        }
    }
    return sets;
}

} // namespace daub
