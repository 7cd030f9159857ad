#pragma once

#include <QMessageBox>

namespace daub {

/// A button of a question. With no text it has its usual one.
struct Answer {
    QMessageBox::StandardButton button;
    QString text;
};

/// Asks in plain text. Enter gives the first of `answers`, and Esc gives Cancel.
QMessageBox::StandardButton ask(QWidget* parent, const QString& title, const QString& question,
                                const std::vector<Answer>& answers);

} // namespace daub
