#pragma once

#include "widgets/controls/number_field.h"
#include "widgets/controls/theme.h"

#include <QLabel>

class QCheckBox;
class QComboBox;
class QGridLayout;

namespace daub {

/// A combo box that can shrink in a narrow panel.
QComboBox* makeChoice(const QStringList& choices);

/// Puts `content` into an area that scrolls it where there is little room, instead of squeezing it.
QWidget* scrolling(QWidget* content);

/// Rows of labelled controls. Each control takes its label as its accessible name, and `id` as its object name.
class Form : public QWidget {
    Q_OBJECT

public:
    explicit Form(QWidget* parent = nullptr);

    template <class Control>
    Control* add(const char* id, const QString& label, Control* control, const QString& toolTip = {})
    {
        addRow(id, label, control, toolTip);
        return control;
    }

    NumberField* addNumber(const char* id, const QString& label, const NumberRange& range, const QString& toolTip = {});
    QComboBox* addChoice(const char* id, const QString& label, const QStringList& choices, const QString& toolTip = {});
    QCheckBox* addCheck(const char* id, const QString& label, const QString& toolTip = {});
    QLabel* addText(const QString& text, LabelRole role);
    /// Adds a widget across both columns.
    void addWide(QWidget* widget, int stretch = 0);
    /// Adds a heading that folds and unfolds `content`, which starts folded.
    void addFold(const char* id, const QString& title, Form* content);
    /// Adds a stretch that keeps the earlier rows at the top.
    void addStretch();

    /// Shows or hides a control together with its label.
    void setRowVisible(QWidget* control, bool visible);
    void setMargin(int pixels);

private:
    void addRow(const char* id, const QString& label, QWidget* control, const QString& toolTip);

    QGridLayout* m_grid;
    int m_rows = 0;
};

} // namespace daub
