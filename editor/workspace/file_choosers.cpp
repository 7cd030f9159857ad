#include "editor/workspace/file_choosers.h"

#include "core/base/error.h"
#include "core/base/io/file_kinds.h"
#include "widgets/controls/jobs.h"
#include "widgets/controls/questions.h"

#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QSettings>
#include <QWidget>
#include <Qt>

namespace daub {

QString chooseFileToOpen(QWidget* parent, const QString& purpose, const QString& title, const QString& filters)
{
    QSettings settings;
    QString path =
        QFileDialog::getOpenFileName(parent, title, settings.value("folders/" + purpose).toString(), filters);
    if (!path.isEmpty())
        settings.setValue("folders/" + purpose, QFileInfo(path).absolutePath());
    return path;
}

QString chooseFileToSave(QWidget* parent, const QString& title, const QString& filter, const QString& suggestion,
                         const QString& suffix, bool confirmsOverwrite)
{
    QSettings settings;
    const QDir folder(settings.value("folders/save", QDir::homePath()).toString());
    // The dialog would ask about the name as it was typed, without its suffix.
    QString path = QFileDialog::getSaveFileName(parent, title, folder.filePath(suggestion), filter, nullptr,
                                                QFileDialog::DontConfirmOverwrite);
    if (path.isEmpty())
        return {};
    if (!path.endsWith(suffix, Qt::CaseInsensitive))
        path += suffix;
    settings.setValue("folders/save", QFileInfo(path).absolutePath());
    return !confirmsOverwrite || confirmOverwrite(parent, path) ? path : QString();
}

bool confirmOverwrite(QWidget* parent, const QString& path)
{
    return !QFileInfo::exists(path) || ask(parent, Tr::tr("Replace File"),
                                           Tr::tr("\"%1\" already exists. Replace it?").arg(QFileInfo(path).fileName()),
                                           {{QMessageBox::Yes}, {QMessageBox::Cancel}}) == QMessageBox::Yes;
}

TexturePtr openImage(QWidget* parent, const QString& path)
{
    TexturePtr texture;
    const bool isDone = runJob(parent, Tr::tr("Loading %1…").arg(QFileInfo(path).fileName()),
                               Tr::tr("The image could not be loaded."), [&](const Progress& progress) {
                                   texture = loadTexture(path);
                                   progress.throwIfCancelled();
                               });
    return isDone ? texture : nullptr;
}

TexturePtr chooseImage(QWidget* parent, const QString& title)
{
    const QString path = chooseFileToOpen(parent, "images", title,
                                          Tr::tr("Images (%1);;All files (*)").arg(wildcardsOf(FileKind::Image)));
    return path.isEmpty() ? nullptr : openImage(parent, path);
}

} // namespace daub
