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

    /// Adds an icon button. `icon` names a theme icon. The shortcut works while the button is visible.
    QToolButton* add(const char* id, const QString& icon, const QString& text, const std::function<void()>& action,
                     const QKeySequence& shortcut = {});
    /// Adds a button with its text beside the icon.
    QToolButton* addLabelled(const char* id, const QString& icon, const QString& text,
                             const std::function<void()>& action);
    /// Adds a labelled button that opens `menu`.
    QToolButton* addMenu(const char* id, const QString& text, QMenu* menu, const QString& icon = "add");
    /// Moves the buttons that follow to the right.
    void addGap();
    /// Offers the buttons as a context menu on the rows of `list`.
    void offerOn(QAbstractItemView& list);
};

} // namespace daub
