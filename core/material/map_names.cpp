#include "core/material/map_names.h"

#include <QFileInfo>
#include <QHash>
#include <QRegularExpression>
#include <Qt>

#include <optional>
#include <set>

namespace daub {

namespace {

/// The map kind for each ending of a file name, in lower case and without separators.
const QHash<QString, MapKind>& kindsByEnding()
{
    static const QHash<QString, MapKind> kinds = [] {
        using enum MapKind;
        QHash<QString, MapKind> table;
        for (const auto& [kind, endings] :
             {std::pair(Color,
                        "color colour col basecolor basecolour basemap albedo albedotransparency alb diff diffuse "
                        "maintex b bc d"),
              {ColorAndHeight, "albht albedoheight"},
              {NormalGl, "normalgl norgl nrmgl normalopengl"},
              {NormalDx, "normaldx nordx nrmdx normaldirectx"},
              {Normal, "normal normals nor nrm nrm16 norm n"},
              {NormalAndRoughness, "nrmrgh normalroughness"},
              {Packed, "arm orm occlusionroughnessmetallic"},
              {OcclusionRoughnessHeight, "ordp ord"},
              {RoughnessMetalOcclusion, "rma rmao"},
              {MetalRoughnessOcclusion, "mra mrao"},
              {UnityMask, "maskmap"},
              {GltfMetalAndRoughness, "metallicroughness"},
              {MetalAndGloss, "metallicsmoothness metallicgloss"},
              {Roughness, "roughness rough rgh r"},
              {Gloss, "gloss glossiness smoothness"},
              {Metal, "metal metallic metalness m"},
              {Occlusion, "ao mixedao occlusion ambientocclusion"},
              {Bump, "bump bump16"},
              {Height, "height disp disp16 displacement dp h"},
              {Depth, "depth"},
              {Opacity, "opacity alpha"},
              {Emission, "emission emissive e"},
              {Preview, "preview"},
              {Unused, "refl spec specular specularglossiness specularsmoothness cavity curvature fuzz translucency "
                       "transmission thickness sss normalbump bumpmap dpr dprf mask s"}})
            for (const QString& ending : QString(endings).split(' '))
                table[ending] = kind;
        return table;
    }();
    return kinds;
}

struct ParsedName {
    QString path;
    QStringList words; ///< The words that name the set.
    MapKind kind = MapKind::Unnamed;
    QStringList ending; ///< The words that give the kind.
    QStringList tags;   ///< The other words: its size, format and version.
    bool isNumbered = false;

    QString keyOf(const QStringList& name) const
    {
        return path.section('/', 0, -2) + '/' + name.join('_').toLower() + '_';
    }
    QString key() const { return keyOf(words); }

    /// The doubt that this is a colour map: 1 for "d" (maybe displacement), 2 for "b" (often bump), otherwise 0.
    int doubtAboutColor() const { return int(QStringList{"d", "b"}.indexOf(ending.join("").toLower())) + 1; }

    /// Whether a plain picture may have this ending too, as "rusty_metal" does. False for Unreal's "T_" names.
    bool isAmbiguous() const
    {
        static const QStringList everyday{"metal",        "metallic", "rough", "gloss", "alpha",  "depth",
                                          "arm",          "mask",     "bump",  "spec",  "fuzz",   "cavity",
                                          "transmission", "bc",       "dp",    "ord",   "preview"};
        const QString last = ending.join("").toLower();
        return (last.size() == 1 || everyday.contains(last)) && words.value(0) != "T";
    }
};

/// A kind's name may end in "map", as Unity's do.
MapKind kindOfEnding(const QString& ending)
{
    const MapKind kind = kindsByEnding().value(ending, MapKind::Unnamed);
    const bool hasMap = kind == MapKind::Unnamed && ending.size() > 4 && ending.endsWith("map");
    return hasMap ? kindsByEnding().value(ending.chopped(3), MapKind::Unnamed) : kind;
}

ParsedName parsed(const QString& path, QString name)
{
    const auto pattern = [](const char* text) {
        return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption);
    };
    static const QRegularExpression separator("[-_. ]+");
    static const QRegularExpression nonColor = pattern("non[-_ ]?colou?r");
    static const QRegularExpression format = pattern(R"(\A(\d{1,2}k|hires|jpg|png|exr|16bit)\z)");
    static const QRegularExpression afterEnding =
        pattern(R"(\A((lod|var)\d+|srgb|raw|linear|aces(cg)?|utility|texture)\z)");
    static const QRegularExpression number(R"(\A\d+\z)");
    QStringList words = name.replace(nonColor, "Raw").split(separator, Qt::SkipEmptyParts);
    ParsedName result{.path = path, .tags = words.filter(format)};
    words.removeIf([](const QString& word) { return word.contains(format); });
    for (QStringList named = words; !named.isEmpty(); result.tags << named.takeLast()) {
        for (qsizetype count = std::min<qsizetype>(named.size(), 3); count > 0; --count) {
            result.kind = kindOfEnding(named.last(count).join("").toLower());
            if (result.kind != MapKind::Unnamed) {
                result.words = named.first(named.size() - count);
                result.ending = named.last(count);
                return result;
            }
        }
        // One number may follow the role, as in "col_1".
        if (named.last().contains(number) ? std::exchange(result.isNumbered, true)
                                          : !named.last().contains(afterEnding))
            break;
    }
    return {path, words};
}

ParsedName parsed(const QString& path)
{
    static const QRegularExpression secondDownload(R"(\s*\(\d+\)\z)");
    static const QRegularExpression workflow(R"((?<=\dK|HIRES)_(METALNESS|SPECULAR)\z)");
    const QString whole = QFileInfo(path).completeBaseName();
    const QString name = QString(whole).remove(secondDownload);
    // Poliigon names the set's workflow after the map's role and size.
    ParsedName result = parsed(path, QString(name).remove(workflow));
    if (result.kind == MapKind::Unnamed)
        result = parsed(path, name);
    if (name != whole)
        result.tags << whole.sliced(name.size());
    return result;
}

/// Clears the kind of a name whose ending is really part of the set's name: "wall_b" beside "wall_b_normal", or beside
/// "wall_a" and "wall_c".
void unnameFalseEndings(std::vector<ParsedName>& names)
{
    std::set<QString> setKeys;
    std::set<QString> wholeNames;
    for (const ParsedName& name : names) {
        wholeNames.insert(name.keyOf(name.words + name.ending));
        if (name.kind != MapKind::Unnamed)
            setKeys.insert(name.key());
    }
    for (ParsedName& name : names) {
        const bool isLettered = name.ending.join("").size() == 1 &&
                                wholeNames.contains(name.keyOf(name.words + QStringList("a"))) &&
                                wholeNames.contains(name.keyOf(name.words + QStringList("c")));
        if (name.isAmbiguous() && (isLettered || setKeys.contains(name.keyOf(name.words + name.ending))))
            name = {name.path, name.words + name.ending};
    }
}

TextureSet alone(const QString& path)
{
    return {QFileInfo(path).completeBaseName(), {{MapKind::Color, path}}};
}

/// Whether a set is a material: it has two roles, or an unambiguous data map. A lone "rusty_metal.png" is a picture.
bool isMaterial(const TextureSet& set, const std::vector<ParsedName>& names)
{
    return set.files.size() > 1 || std::ranges::any_of(names, [](const ParsedName& name) {
               return name.kind > MapKind::Color && name.kind != MapKind::Preview && !name.isAmbiguous();
           });
}

/// `names` all have the same key.
TextureSet setOf(std::vector<ParsedName> names, const QString& chosen)
{
    const auto isChosenTag = [tags = parsed(chosen).tags](const QString& tag) { return tags.contains(tag); };
    std::ranges::stable_sort(names, {}, [&](const ParsedName& name) {
        return std::tuple(name.path != chosen, -std::ranges::count_if(name.tags, isChosenTag), name.tags.size());
    });
    const ParsedName& first = names.front();
    TextureSet set{first.words.isEmpty() ? first.path.section('/', -2, -2) : first.words.join('_')};
    int leastDoubt = INT_MAX;
    for (const ParsedName& name : names)
        if (name.kind == MapKind::Unnamed || name.kind == MapKind::Color || name.kind == MapKind::ColorAndHeight)
            leastDoubt = std::min(leastDoubt, name.doubtAboutColor());
    for (const ParsedName& name : names)
        if (name.doubtAboutColor() > leastDoubt)
            set.strangers << name.path;
        else if (!set.files.try_emplace(name.kind, name.path).second)
            (name.isNumbered || name.kind == MapKind::Unused ? set.strangers : set.spares) << name.path;
    // A file with just the set's name is its colour map, or a preview if the set already has a colour map.
    if (const auto bare = set.files.extract(MapKind::Unnamed))
        set.files[set.hasColor() ? MapKind::Preview : MapKind::Color] = bare.mapped();
    return set;
}

} // namespace

bool TextureSet::holds(const QString& path) const
{
    return spares.contains(path) || std::ranges::any_of(files, [&](const auto& entry) { return entry.second == path; });
}

std::vector<TextureSet> groupIntoSets(QStringList paths, const QString& chosen)
{
    paths.sort();
    std::vector<ParsedName> all;
    for (const QString& path : paths)
        all.push_back(parsed(path));
    unnameFalseEndings(all);
    std::map<QString, std::vector<ParsedName>> groups;
    for (const ParsedName& name : all)
        groups[name.key()].push_back(name);

    std::vector<TextureSet> sets;
    // Keys are in order, so the images that are named after a material follow it.
    std::optional<std::pair<QString, std::size_t>> material;
    for (const auto& [key, names] : groups) {
        if (const TextureSet set = setOf(names, chosen); isMaterial(set, names)) {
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
