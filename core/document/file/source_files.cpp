#include "core/document/file/source_files.h"

#include "core/gltf/asset.h"
#include "core/paint/edits/texture_replacement.h"

#include <QFileInfo>

namespace daub {

QStringList sourceFilesOf(const Project& project)
{
    QStringList files{project.source.path, project.collision.scanPath};
    if (project.outlook)
        files << project.outlook->light.skyPath;
    if (project.level)
        files << project.level->asset().linkedFiles;
    for (const TexturePtr& image : imagesOf(project.paint))
        files << image->path;
    files.removeAll(QString());
    return files;
}

void refuseToReplace(const QStringList& sources, const QString& output)
{
    const QFileInfo target(output);
    if (target.exists() && std::ranges::any_of(sources, [&](const QString& path) { return QFileInfo(path) == target; }))
        throw Error(Tr::tr("this file is one of the inputs; write under another name"), output);
}

} // namespace daub
