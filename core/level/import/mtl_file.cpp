#include "core/level/import/mtl_file.h"

#include "core/base/foreign_text.h"
#include "core/base/io/file_finder.h"
#include "core/base/io/files.h"

#include <QFileInfo>
#include <QHash>
#include <QRegularExpression>

namespace daub {

namespace {

/// Reads the words of one line, from left to right.
class Words {
public:
    explicit Words(const QString& line) : m_rest(line.trimmed()) {}

    const QString& rest() const { return m_rest; }

    QString peek() const
    {
        static const QRegularExpression space(R"(\s)");
        return m_rest.left(m_rest.indexOf(space));
    }

    QString take()
    {
        QString word = peek();
        m_rest = m_rest.sliced(word.size()).trimmed();
        return word;
    }

    /// Takes the next word only if it is a number.
    std::optional<double> takeNumber()
    {
        bool isNumber = false;
        const double value = peek().toDouble(&isNumber);
        if (!isNumber || !std::isfinite(value))
            return {};
        take();
        return value;
    }

    /// Takes up to three numbers. Missing ones are `fallback`, or without a fallback, copies of the first.
    glm::dvec3 takeVector(std::optional<double> fallback = {})
    {
        const double x = takeNumber().value_or(fallback.value_or(0));
        const double y = takeNumber().value_or(fallback.value_or(x));
        return {x, y, takeNumber().value_or(fallback.value_or(x))};
    }

private:
    QString m_rest;
};

/// The statements of one material, by their lower-case keyword.
class MtlEntry {
public:
    MtlEntry(QString folder, bool isBlenders) : m_folder(std::move(folder)), m_isBlenders(isBlenders) {}

    void add(const QString& keyword, const QString& rest) { m_statements[keyword] = rest; }

    SourceMaterial material(const QString& name) const
    {
        SourceMaterial material{name};
        material.color = color("kd").value_or(material.color);
        material.emission = color("ke").value_or(material.emission);
        material.opacity = number("d").value_or(1 - number("tr").value_or(0));
        material.roughness = roughness().value_or(material.roughness);
        // Blender marks metal by the lighting models with reflection, and has the amount in the ambient colour.
        const bool reflects = m_isBlenders && (number("illum") == 3 || number("illum") == 6);
        material.metallic = number("pm").value_or(reflects ? number("ka").value_or(1) : 0);

        material.colorMap = map({"map_kd"});
        material.opacityMap = map({"map_d"});
        material.emissionMap = map({"map_ke", "map_emissive"});
        material.occlusionMap = map({"map_ao"});
        material.normalMap = map({"norm", "map_kn"}, &material.normalStrength);
        material.bumpMap = map({"map_bump", "bump"}, material.normalMap ? nullptr : &material.normalStrength);
        // Without the PBR statements, Blender writes roughness as the highlight's map and metal as the reflection's.
        material.roughnessMap = m_isBlenders ? map({"map_pr", "map_ns"}) : map({"map_pr"});
        material.metallicMap = m_isBlenders ? map({"map_pm", "map_refl", "refl"}) : map({"map_pm"});
        material.glossMap = m_isBlenders ? std::nullopt : map({"map_ns"});
        for (const auto& [kind, other] :
             {std::pair(Tr::tr("specular"), map({"map_ks"})),
              {Tr::tr("ambient"), map({"map_ka"})},
              {Tr::tr("displacement"), map({"disp", "map_disp"})},
              {Tr::tr("sheen"), map({"map_ps"})},
              {Tr::tr("stencil"), map({"decal"})},
              {Tr::tr("transparency"), map({"map_tr"})},
              {Tr::tr("reflection"), m_isBlenders ? std::nullopt : map({"refl", "map_refl"})}})
            if (other)
                material.otherMaps.emplace_back(kind, *other);
        for (const char* keyword : {"Pc", "Ps", "aniso"})
            if (number(QByteArray(keyword).toLower().constData()) > 0)
                material.otherValues << keyword;
        if (const double filter = number("tf").value_or(1); filter > 0 && filter < 1)
            material.otherValues << "Tf";
        static const QRegularExpression remapping(R"((^|\s)-mm\s+(?!0(\.0*)?\s+1(\.0*)?\s))");
        if (!m_statements.values().filter(remapping).isEmpty())
            material.otherValues << "-mm";
        return material;
    }

private:
    std::optional<double> number(const char* keyword) const { return Words(m_statements.value(keyword)).takeNumber(); }

    std::optional<glm::dvec3> color(const char* keyword) const
    {
        return number(keyword) ? std::optional(Words(m_statements.value(keyword)).takeVector()) : std::nullopt;
    }

    /// The "Pr" value, or else a roughness from the specular exponent "Ns" (0 to 1000), by inverting Blender's formula.
    std::optional<double> roughness() const
    {
        const bool hasHighlight = m_isBlenders || color("ks") != glm::dvec3(0);
        if (number("pr") || !number("ns") || !hasHighlight)
            return number("pr");
        return 1 - std::sqrt(std::max(*number("ns"), 0.0) / 1000);
    }

    /// The map of the first of `keywords` that the material has.
    std::optional<SourceMap> map(const QStringList& keywords, double* strength = nullptr) const
    {
        const auto keyword =
            std::ranges::find_if(keywords, [&](const QString& key) { return m_statements.contains(key); });
        if (keyword == keywords.end())
            return {};
        SourceMap map{.origin = m_folder};
        Words words(m_statements[*keyword]);
        while (takeOption(words, map, strength)) {
        }
        map.reference = QString(words.rest()).remove('"');
        return map.reference.isEmpty() ? std::nullopt : std::optional(map);
    }

    /// False if the next word is no option.
    static bool takeOption(Words& words, SourceMap& map, double* strength)
    {
        static const QStringList withNumbers{"-s", "-o", "-bm", "-t", "-mm", "-boost", "-texres"};
        static const QStringList withWord{"-clamp", "-imfchan", "-blendu", "-blendv", "-cc", "-type", "-colorspace"};
        const QString option = words.peek().toLower();
        if (!withNumbers.contains(option) && !withWord.contains(option))
            return false;
        words.take();
        if (option == "-s") {
            map.layout.scale = words.takeVector(1);
        } else if (option == "-o") {
            map.layout.offset = words.takeVector(0);
        } else if (withNumbers.contains(option)) {
            if (const double value = words.takeVector(1).x; option == "-bm" && strength)
                *strength = value;
        } else if (const QString value = words.take().toLower(); option == "-clamp" && value == "on") {
            map.layout.sampler = {Wrap::Clamp, Wrap::Clamp};
        } else if (option == "-imfchan") {
            map.channel = Channel(QStringList{"r", "g", "b", "m", "l"}.indexOf(value) + 1);
        }
        return true;
    }

    QString m_folder;
    bool m_isBlenders;
    QHash<QString, QString> m_statements;
};

void readMtl(const QString& path, std::map<QString, SourceMaterial>& materials)
{
    static const QRegularExpression lineEnd("[\r\n]+");
    const QString text = nameFromBytes(withoutByteOrderMark(readFile(path)));
    std::vector<std::pair<QString, MtlEntry>> entries;
    for (const QString& line : text.split(lineEnd)) {
        Words words(line);
        const QString keyword = words.take().toLower();
        if (keyword == "newmtl")
            entries.emplace_back(words.rest(),
                                 MtlEntry(QFileInfo(path).path(), text.trimmed().startsWith("# Blender")));
        else if (!entries.empty())
            entries.back().second.add(keyword, words.rest());
    }
    for (const auto& [name, entry] : entries)
        materials[name] = entry.material(name);
}

} // namespace

ObjMaterials readObjMaterials(const QString& objPath, const QStringList& libraries, FileFinder& files,
                              Warnings& warnings)
{
    static const QRegularExpression betweenNames(R"((?<=\.mtl)\s+)", QRegularExpression::CaseInsensitiveOption);
    ObjMaterials materials;
    for (const QString& line : libraries) {
        const QStringList names = line.split(betweenNames);
        for (const QString& name : names) {
            QString path = files.find(name);
            // An OBJ that was renamed along with its .mtl still refers to the old name.
            if (const QString namesake = files.find(QFileInfo(objPath).completeBaseName() + ".mtl");
                names.size() == 1 && !QFileInfo::exists(path) && QFileInfo::exists(namesake))
                path = namesake;
            try {
                readMtl(path, materials.byName);
            } catch (const Error& error) {
                materials.lacksLibrary = true;
                warnings << Tr::tr("Materials are left out: %1: %2.")
                                .arg(name, QFileInfo::exists(path) ? error.cause() : whyNotFound(name));
            }
        }
    }
    return materials;
}

} // namespace daub
