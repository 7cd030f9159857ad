#include "core/base/io/file_finder.h"

#include "core/base/error.h"
#include "core/base/foreign_text.h"
#include "core/base/io/file_kinds.h"
#include "core/base/io/files.h"

#include <QDirIterator>
#include <QFileInfo>
#include <Qt>

namespace daub {

namespace {

/// Folds case and Unicode form, so that names which Windows or macOS treats as equal compare equal.
QString folded(const QString& name)
{
    return name.normalized(QString::NormalizationForm_C).toCaseFolded();
}

QString withSlashes(const QString& reference)
{
    return reference.trimmed().replace('\\', '/');
}

QStringList stepsOf(const QString& path)
{
    return withSlashes(path).split('/', Qt::SkipEmptyParts);
}

/// Returns `path`, or throws if it starts like a TGA but has no image suffix. TGA has no signature, so a private file
/// could otherwise be read as a texture.
QString checkedTexture(const QString& path)
{
    const QByteArray start = readStartOfFile(path, 3);
    const bool startsAsTga = start.size() == 3 && quint8(start[1]) <= 1 && start[2] != 0;
    if (startsAsTga && kindOf(QFileInfo(path).canonicalFilePath()) != FileKind::Image)
        throw Error(Tr::tr("this is not an image in a supported format"), path);
    return path;
}

} // namespace

FileFinder::FileFinder(const QDir& modelFolder, QString textureFolder)
    : m_modelFolder(modelFolder.absolutePath()), m_textureFolder(std::move(textureFolder))
{
    if (!m_textureFolder.isEmpty() && !QFileInfo(m_textureFolder).isDir())
        throw Error(Tr::tr("the folder does not exist"), m_textureFolder);
}

QString FileFinder::find(const QString& reference)
{
    QString written = QDir(m_modelFolder).filePath(withSlashes(reference));
    for (QStringList steps = stepsOf(reference); !steps.isEmpty() && !QFileInfo::exists(written); steps.removeFirst())
        if (QString found = resolve(m_modelFolder, steps); !found.isEmpty())
            return noted(found);
    return noted(written);
}

QString FileFinder::findWithin(const QString& reference)
{
    const QDir folder(QFileInfo(m_modelFolder).canonicalFilePath());
    const auto isWithin = [&](const QString& path) {
        const QString relative = folder.relativeFilePath(path);
        return !path.isEmpty() && QDir::isRelativePath(relative) && relative.section('/', 0, 0) != "..";
    };
    const QString written = QDir::cleanPath(folder.filePath(withSlashes(reference)));
    QStringList candidates{written};
    for (QStringList steps = stepsOf(reference); !steps.isEmpty(); steps.removeFirst())
        candidates << resolve(folder.path(), steps);
    for (const QString& candidate : candidates)
        if (QString real = QFileInfo(candidate).canonicalFilePath(); isWithin(real))
            return noted(real);
    const bool exists = std::ranges::any_of(candidates, [](const QString& path) { return QFileInfo::exists(path); });
    throw Error(exists || !isWithin(written)
                    ? Tr::tr("this lies outside the level's folder; a level's data is read only from there or below")
                    : whyNotFound(reference),
                withSlashes(reference));
}

QString FileFinder::findTexture(const QString& reference, const QString& origin)
{
    QString path = withSlashes(reference);
    if (QDir::isAbsolutePath(path) && QFileInfo(path).isFile())
        return noted(checkedTexture(path));
    const QStringList nearby{origin.isEmpty() ? m_modelFolder : origin, m_modelFolder};
    QStringList above;
    for (QDir folder(m_modelFolder); folder.cdUp();)
        above << folder.path();

    const QStringList steps = stepsOf(path);
    // Tries the path's last `most` steps, and then ever fewer, down to `least`.
    const auto search = [&](const QStringList& folders, qsizetype most, qsizetype least) {
        for (qsizetype count = std::min(most, steps.size()); count >= least; --count)
            for (const QString& folder : folders)
                if (QString found = resolve(folder, steps.last(count)); !found.isEmpty())
                    return found;
        return QString();
    };
    // The folders above are first tried only with the whole path: a partial match there is often another picture.
    QString found = search(nearby + above, steps.size(), std::max<qsizetype>(steps.size(), 2));
    if (found.isEmpty())
        found = search(nearby, steps.size(), 1);
    if (found.isEmpty())
        found = search({m_modelFolder + "/textures", m_modelFolder + "/Textures"}, 1, 1);
    if (found.isEmpty())
        found = searchTextureFolder(steps);
    if (found.isEmpty())
        found = search(above, steps.size() - 1, 2);
    if (!found.isEmpty())
        return noted(checkedTexture(found));
    if (const QString remembered = withoutPrivateFolders(path); !m_missingTextures.contains(remembered))
        m_missingTextures << remembered;
    throw Error(whyNotFound(path), path);
}

QString FileFinder::noted(const QString& path)
{
    if (QFileInfo::exists(path) && !m_foundFiles.contains(path))
        m_foundFiles << path;
    return path;
}

QString FileFinder::resolve(const QString& folder, const QStringList& steps)
{
    QString path = folder;
    for (const QString& step : steps) {
        const QDir parent(path);
        if (parent.exists(step)) {
            path = parent.filePath(step);
            continue;
        }
        const auto [listing, isNew] = m_listings.try_emplace(path);
        if (isNew)
            for (const QString& name : parent.entryList(QDir::AllEntries | QDir::NoDotAndDotDot))
                listing->second[folded(name)] = name;
        if (!listing->second.contains(folded(step)))
            return {};
        path = parent.filePath(listing->second[folded(step)]);
    }
    return QFileInfo(path).isFile() ? path : QString();
}

QString FileFinder::searchTextureFolder(const QStringList& steps)
{
    if (m_textureFolder.isEmpty() || steps.isEmpty())
        return {};
    if (!m_textureFiles) {
        m_textureFiles.emplace();
        for (QDirIterator file(m_textureFolder, QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
            const QString path = file.next();
            (*m_textureFiles)[folded(file.fileName())] << path;
        }
    }
    // Among files with this name, prefer the one that matches most trailing folders of the path, then the shallowest.
    const auto rank = [&](const QString& candidate) {
        const QStringList own = stepsOf(candidate);
        const auto differs =
            std::ranges::mismatch(own.rbegin(), own.rend(), steps.rbegin(), steps.rend(),
                                  [](const QString& a, const QString& b) { return folded(a) == folded(b); });
        return std::tuple(own.rbegin() - differs.in1, own.size(), candidate);
    };
    const QStringList candidates = m_textureFiles->value(folded(steps.back()));
    return candidates.isEmpty() ? QString() : std::ranges::min(candidates, {}, rank);
}

} // namespace daub
