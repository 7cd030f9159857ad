#include "widgets/controls/application.h"

#include "core/base/error.h"

namespace daub {

Application* Application::instance()
{
    return qobject_cast<Application*>(QCoreApplication::instance());
}

bool Application::notify(QObject* receiver, QEvent* event)
{
    try {
        return QApplication::notify(receiver, event);
    } catch (const std::exception& exception) {
        Q_EMIT failed(describe(exception));
        return true;
    }
}

std::function<void()> reportingFailure(std::function<void()> work)
{
    return [work = std::move(work)] {
        try {
            work();
        } catch (const std::exception& exception) {
            Q_EMIT Application::instance()->failed(describe(exception));
        }
    };
}

} // namespace daub
