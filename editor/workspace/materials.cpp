#include "editor/workspace/materials.h"

#include "core/base/io/file_kinds.h"
#include "core/material/texture_sets.h"
#include "editor/workspace/file_choosers.h"
#include "widgets/controls/jobs.h"

#include <QFileInfo>
#include <QStandardPaths>
#include <QWidget>

namespace daub {

std::optional<Layer> openMaterial(QWidget* window, const QString& path, Notices& notices)
{
    Layer material;
    Warnings warnings;
    if (!runJob(window, Tr::tr("Loading %1…").arg(QFileInfo(path).fileName()), Tr::tr("The image could not be loaded."),
                [&](const Progress& progress) { material = loadMaterial(path, warnings, progress); }))
        return {};
    notices.warn(warnings);
    return material;
}

std::optional<Layer> chooseMaterial(QWidget* window, Notices& notices)
{
    const QString path =
        chooseFileToOpen(window, "images", Tr::tr("Choose an Image, or Any File of a Set"),
                         Tr::tr("Images and sets (%1 %2);;All files (*)")
                             .arg(wildcardsOf(FileKind::Image),
                                  wildcardsOf(FileKind::ImageArchive) + ' ' + wildcardsOf(FileKind::Layer)));
    return path.isEmpty() ? std::nullopt : openMaterial(window, path, notices);
}

QString savedLayersFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/layers";
}

Layer newLayerOf(Layer material)
{
    if (material.isWhole())
        return material;
    material.softness = 0.5;
    material.heightBlend = material.hasHeights() ? 0.8 : 0;
    material.sizeMetres = 2;
    return material;
}

} // namespace daub
