#include "editor/files/backups_menu.h"

#include "core/document/file/backups.h"
#include "editor/files/project_files.h"

#include <QFileInfo>

namespace daub {

BackupsMenu::BackupsMenu(ProjectFiles& files, QWidget* parent) : QMenu(tr("Open Bac&kup"), parent), m_files(files)
{
    setObjectName("backups");
    connect(this, &QMenu::aboutToShow, this, &BackupsMenu::rebuild);
}

void BackupsMenu::rebuild()
{
    clear();
    for (const QString& path : backupsOf(m_files.savedFile().path)) {
        const QFileInfo file(path);
        const QString text =
            tr("%1, saved %2").arg(file.fileName(), locale().toString(file.lastModified(), QLocale::ShortFormat));
        addAction(QString(text).replace('&', "&&"), this, [this, path] { m_files.open(path); });
    }
    if (isEmpty())
        addAction(tr("No earlier saves of this project"))->setEnabled(false);
}

} // namespace daub
