#pragma once

#include <QWidget>

#include <functional>

class QToolButton;

namespace daub {

/// A row of icon buttons, for under a list.
class PanelButtons : public QWidget {
public:
    PanelButtons();

    /// `icon` names one of the theme's.
    QToolButton* add(const char* id, const QString& icon, const QString& text, const std::function<void()>& action);
    /// Moves the buttons that follow to the right.
    void addGap();
};

} // namespace daub
