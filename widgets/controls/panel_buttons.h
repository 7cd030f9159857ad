#pragma once

#include <QKeySequence>
#include <QWidget>

#include <functional>

class QAbstractItemView;
class QMenu;
class QToolButton;

namespace daub {

/// A row of icon buttons, for under a list.
class PanelButtons : public QWidget {
public:
    PanelButtons();

    /// `icon` names one of the theme's. The shortcut works while the button shows.
    QToolButton* add(const char* id, const QString& icon, const QString& text, const std::function<void()>& action,
                     const QKeySequence& shortcut = {});
    /// The same, with its text beside the icon.
    QToolButton* addLabelled(const char* id, const QString& icon, const QString& text,
                             const std::function<void()>& action);
    /// One with its text, which opens `menu`.
    QToolButton* addMenu(const char* id, const QString& text, QMenu* menu, const QString& icon = "add");
    /// Moves the buttons that follow to the right.
    void addGap();
    /// Has a right click on a row of `list` offer the buttons as a menu.
    void offerOn(QAbstractItemView& list);
};

} // namespace daub
