#pragma once

#include <QMenu>

namespace daub {

/// The files that were last opened or saved, as a menu. The list is kept in the user's settings.
class RecentFilesMenu : public QMenu {
    Q_OBJECT

public:
    explicit RecentFilesMenu(QWidget* parent);

    static void remember(const QString& path);
    static QStringList paths();

Q_SIGNALS:
    void chosen(const QString& path);

private:
    void rebuild();
};

} // namespace daub
