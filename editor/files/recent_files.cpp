#include "editor/files/recent_files.h"

#include <QDir>
#include <QFileInfo>
#include <QSettings>
#include <Qt>

namespace daub {

namespace {

constexpr const char* key = "recentFiles";
constexpr int mostFiles = 10;

} // namespace

RecentFilesMenu::RecentFilesMenu(QWidget* parent) : QMenu(tr("Open &Recent"), parent)
{
    setObjectName("recent");
    connect(this, &QMenu::aboutToShow, this, &RecentFilesMenu::rebuild);
}

void RecentFilesMenu::remember(const QString& path)
{
    QSettings settings;
    QStringList paths = settings.value(key).toStringList();
    paths.prepend(QFileInfo(path).absoluteFilePath());
    paths.removeDuplicates();
    settings.setValue(key, paths.mid(0, mostFiles));
}

QStringList RecentFilesMenu::paths()
{
    return QSettings().value(key).toStringList();
}

void RecentFilesMenu::rebuild()
{
    clear();
    for (const QString& path : paths()) {
        const QString shown = fontMetrics().elidedText(QDir::toNativeSeparators(path), Qt::ElideLeft, 480);
        addAction(QString(shown).replace('&', "&&"), this, [this, path] { Q_EMIT chosen(path); });
    }
    if (isEmpty())
        addAction(tr("No recent files"))->setEnabled(false);
}

} // namespace daub
