#include "core/export/engines/godot_import.h"

#include "core/base/io/files.h"
#include "core/document/records/splat_record.h"
#include "core/gltf/asset.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace daub {

namespace {

using ImportSettings = std::map<QString, QString>;

/// The settings of one file for Godot's importer. Values are spelled as Godot spells them, with quotes around text.
class ImportFile {
public:
    /// Starts from the file at `path`, unless that is missing or is for another importer.
    ImportFile(const QString& path, const QString& importer)
    {
        const QString importerLine = "importer=\"" + importer + "\"\n";
        if (QFileInfo(path).isFile())
            m_text = QString(readFile(path)).remove('\r');
        if (!m_text.contains(importerLine))
            m_text = "[remap]\n\n" + importerLine + (importer == "scene" ? "importer_version=1\n" : "");
        if (!m_text.contains(section))
            m_text += '\n' + section + '\n';
    }

    /// Empty if the file has no such setting.
    QString value(const QString& key) const { return lineOf(key).captured(1); }

    /// For settings without which the map would be wrong.
    ImportFile& require(const ImportSettings& settings)
    {
        for (const auto& [key, wanted] : settings) {
            if (const QRegularExpressionMatch line = lineOf(key); line.hasMatch())
                m_text.replace(line.capturedStart(1), line.capturedLength(1), wanted);
            else
                m_text.insert(m_text.indexOf(section) + section.size(), key + '=' + wanted + '\n');
        }
        return *this;
    }

    /// For settings that the user may change.
    ImportFile& suggest(ImportSettings settings)
    {
        std::erase_if(settings, [this](const auto& setting) { return lineOf(setting.first).hasMatch(); });
        return require(settings);
    }

    QByteArray bytes() const { return m_text.toUtf8(); }

private:
    static inline const QString section = "[params]\n";

    QRegularExpressionMatch lineOf(const QString& key) const
    {
        return QRegularExpression('^' + QRegularExpression::escape(key) + "=(.*)$", QRegularExpression::MultilineOption)
            .match(m_text, m_text.indexOf(section));
    }

    QString m_text;
};

class GodotImports {
public:
    GodotImports(const QString& glbPath, SideFiles& files) : m_glb(glbPath), m_files(files) {}

    void addRecord(const SplatRecord& record)
    {
        addArray(record.colorArray, compressed);
        addArray(record.dataArray, compressed);
        // A mask's edges are sharpened in the shader, which would show the errors of compression.
        addArray(record.maskArray, lossless);
        addArray(record.reliefArray, lossless);
        addTexture(record.decal, false);
        // Godot would try to import the files that are meant for the web, and fail.
        for (const QString& path : record.files())
            if (path.endsWith(".ktx2"))
                m_files[path + ".import"] = "[remap]\n\nimporter=\"skip\"\n";
    }

    void addTexture(const QString& path, bool isNormalMap)
    {
        if (!needsImportFile(path))
            return;
        // Without a window Godot never learns that an image is used in 3D, and would give it neither of the first two.
        m_files[path + ".import"] = open(path, "texture")
                                        .suggest({{"compress/mode", compressed}, {"detect_3d/compress_to", "0"}})
                                        .require({{"mipmaps/generate", "true"},
                                                  {"compress/normal_map", isNormalMap ? "1" : "2"},
                                                  {"process/fix_alpha_border", "false"}})
                                        .bytes();
    }

    void addScene(bool hasRecords)
    {
        ImportFile file = open(m_glb.fileName(), "scene");
        // Simpler meshes would mix up the masks' coordinates, and rounded positions would open cracks between surfaces.
        file.require({{"meshes/generate_lods", "false"}, {"meshes/force_disable_compression", "true"}});
        if (hasRecords)
            addImportScript(file);
        m_files[m_glb.fileName() + ".import"] = file.bytes();
    }

private:
    static inline const QString lossless = "0";
    static inline const QString compressed = "2";

    ImportFile open(const QString& path, const QString& importer) const
    {
        return {m_glb.dir().filePath(path + ".import"), importer};
    }

    bool needsImportFile(const QString& path) const
    {
        return m_files.contains(path) && !m_files.contains(path + ".import");
    }

    void addArray(const RecordArray& array, const QString& compression)
    {
        for (const ArrayImage& image : array)
            if (needsImportFile(image.path))
                m_files[image.path + ".import"] =
                    open(image.path, "2d_array_texture")
                        .suggest({{"compress/mode", compression}})
                        .require({{"mipmaps/generate", "true"},
                                  {"slices/horizontal", QString::number(image.grid.columns)},
                                  {"slices/vertical", QString::number(image.grid.rows)}})
                        .bytes();
    }

    /// A scene has only one import script. If the user has set one, Daub's runs it afterwards.
    void addImportScript(ImportFile& file)
    {
        const QString key = "import_script/path";
        const QString script = sidecarFolderFor(m_glb.filePath()) + "/daub_import.gd";
        m_files[script] = engineScript("daub_import.gd");

        // Godot turns the path into the script's id, which it keeps in a file beside the script.
        const QString current = file.value(key).remove('"');
        const QFileInfo id(m_glb.dir(), script + ".uid");
        if (current == script || (id.isFile() && readFile(id.filePath()).trimmed() == current))
            return;
        if (!current.isEmpty() && !current.endsWith("/daub_import.gd"))
            m_files[sidecarFolderFor(m_glb.filePath()) + "/next_import_script.txt"] = current.toUtf8() + '\n';
        file.require({{key, '"' + script + '"'}});
    }

    QFileInfo m_glb;
    SideFiles& m_files;
};

/// The path of a file of that name in `folder` or below it, where Godot would see it. Empty if there is none.
QString findInProject(const QDir& folder, const QString& name)
{
    if (folder.exists(name))
        return folder.filePath(name);
    for (const QFileInfo& entry : folder.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        const QDir below(entry.filePath());
        if (below.exists(".gdignore") || below.exists("project.godot"))
            continue;
        if (QString found = findInProject(below, name); !found.isEmpty())
            return found;
    }
    return {};
}

} // namespace

QString godotProjectOf(const QString& path)
{
    for (QDir folder = QFileInfo(path).absoluteDir();;) {
        if (folder.exists("project.godot"))
            return folder.path();
        if (!folder.cdUp())
            return {};
    }
}

void addGodotImports(const GltfAsset& asset, const QString& glbPath, SideFiles& files)
{
    GodotImports imports(glbPath, files);
    const auto pathOf = [](const JsonField& image) {
        return QUrl::fromPercentEncoding(image["uri"].text("").toUtf8());
    };
    bool hasRecords = false;
    for (const JsonField& material : asset["materials"].items()) {
        for (const JsonField& record : recordsOf(material)) {
            imports.addRecord(recordFromJson(record));
            hasRecords = true;
        }
        if (const JsonField normals = material["normalTexture"]["index"])
            if (const JsonField source = asset["textures"].element(normals)["source"])
                imports.addTexture(pathOf(asset["images"].element(source)), true);
    }
    for (const JsonField& image : asset["images"].items())
        imports.addTexture(pathOf(image), false);
    imports.addScene(hasRecords);
}

QString godotLoaderPath(const QString& name, const QString& glbPath)
{
    const QDir folder = QFileInfo(glbPath).absoluteDir();
    const QString project = godotProjectOf(glbPath);
    if (project.isEmpty() || folder.exists(name))
        return name;
    const QString copy = findInProject(project, name);
    return copy.isEmpty() ? name : folder.relativeFilePath(copy);
}

} // namespace daub
