#pragma once

#include <QFrame>

#include <functional>

class QLabel;
class QPushButton;

namespace daub {

/// A strip with a message and one action button. It is hidden until there is something to offer.
class Banner : public QFrame {
    Q_OBJECT

public:
    Banner();

    void offer(const QString& message, const QString& actionText, std::function<void()> action);
    QString message() const;

private:
    QLabel* m_message;
    QPushButton* m_button;
    std::function<void()> m_action;
};

} // namespace daub
