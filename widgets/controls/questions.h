#pragma once

#include <QMessageBox>

namespace daub {

/// A button of a question dialog. Empty text gives the button's standard text.
struct Answer {
    QMessageBox::StandardButton button;
    QString text;
};

/// Asks in plain text. Enter gives the first of `answers`, and Esc gives Cancel.
QMessageBox::StandardButton ask(QWidget* parent, const QString& title, const QString& question,
                                const std::vector<Answer>& answers);

} // namespace daub
