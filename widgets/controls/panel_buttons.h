#pragma once

#include <QKeySequence>
#include <QWidget>

#include <functional>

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
    /// A plus with its text, which opens `menu`.
    QToolButton* addMenu(const char* id, const QString& text, QMenu* menu);
    /// Moves the buttons that follow to the right.
    void addGap();
};

} // namespace daub
