#pragma once

#include "widgets/controls/form.h"

#include <QDialog>

class QPushButton;

namespace daub {

/// A dialog of one Form, with an accept button and a cancel button.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(const QString& title, const QString& acceptText, QWidget* parent);

protected:
    Form& form() const { return *m_form; }
    QPushButton& acceptButton() const { return *m_accept; }

private:
    Form* m_form;
    QPushButton* m_accept;
};

} // namespace daub
