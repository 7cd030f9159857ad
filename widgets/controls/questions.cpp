#include "widgets/controls/questions.h"

#include <QPushButton>

namespace daub {

QMessageBox::StandardButton ask(QWidget* parent, const QString& title, const QString& question,
                                const std::vector<Answer>& answers)
{
    QMessageBox box(QMessageBox::NoIcon, title, question, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    for (const auto& [button, text] : answers)
        if (QPushButton* added = box.addButton(button); !text.isEmpty())
            added->setText(text);
    box.setDefaultButton(answers.front().button);
    return QMessageBox::StandardButton(box.exec());
}

} // namespace daub
