#pragma once

#include <QApplication>

#include <functional>

namespace daub {

/// An application that survives exceptions. Whatever an event handler throws becomes the failed() signal.
class Application : public QApplication {
    Q_OBJECT

public:
    using QApplication::QApplication;

    static Application* instance();

    bool notify(QObject* receiver, QEvent* event) override;

Q_SIGNALS:
    /// May be emitted in the middle of any event, so connect to it with Qt::QueuedConnection.
    void failed(const QString& cause);
};

/// Wraps `work` so that what it throws goes straight to Application::failed. Use it for menus and buttons: Qt's widgets
/// do not tidy up after an exception that passes through them.
std::function<void()> reportingFailure(std::function<void()> work);

} // namespace daub
