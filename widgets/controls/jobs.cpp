#include "widgets/controls/jobs.h"

#include "core/base/error.h"
#include "core/base/job.h"
#include "widgets/controls/theme.h"

#include <QApplication>
#include <QDialog>
#include <QEventLoop>
#include <QGuiApplication>
#include <QLabel>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QTimer>
#include <QVBoxLayout>
#include <Qt>

namespace daub {

namespace {

int jobsBeingWaitedFor = 0;

/// A dialog that stays open until it is accepted: closing it only asks the work to stop.
class ProgressDialog : public QDialog {
public:
    ProgressDialog(QWidget* parent, const QString& title, Progress progress)
        : QDialog(parent), m_progress(std::move(progress)), m_cancel(new QPushButton(Tr::tr("Cancel")))
    {
        setObjectName("progress");
        setWindowTitle(QGuiApplication::applicationDisplayName());
        setMinimumWidth(380);
        auto* bar = new QProgressBar;
        bar->setTextVisible(false);
        m_cancel->setAutoDefault(false);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(18, 16, 18, 16);
        layout->setSpacing(12);
        layout->addWidget(makeLabel(title));
        layout->addWidget(bar);
        layout->addWidget(m_cancel, 0, Qt::AlignRight);
        connect(m_cancel, &QPushButton::clicked, this, &QDialog::reject);
        auto* timer = new QTimer(this);
        connect(timer, &QTimer::timeout, bar, [this, bar] { bar->setValue(int(m_progress.fraction() * 100)); });
        timer->start(std::chrono::milliseconds(50));
    }

    void reject() override
    {
        m_progress.cancel();
        m_cancel->setEnabled(false);
    }

private:
    Progress m_progress;
    QPushButton* m_cancel;
};

} // namespace

void showError(QWidget* parent, const QString& headline, const QString& message)
{
    qInfo().noquote() << headline << message;
    QMessageBox box(QMessageBox::NoIcon, QGuiApplication::applicationDisplayName(), headline + "\n\n" + message,
                    QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
    box.setIconPixmap(themeIcon("warning").pixmap(40));
    box.exec();
}

bool runJob(QWidget* parent, const QString& title, const QString& failure,
            const std::function<void(const Progress&)>& work)
{
    // The work may use the caller's variables, so cancelling only asks it to stop, and it is always waited for.
    const Progress progress;
    const auto workUnlessCancelled = [&](const Progress&) {
        try {
            work(progress);
            return true;
        } catch (const Cancelled&) {
            return false;
        }
    };
    const QScopedValueRollback waiting(jobsBeingWaitedFor, jobsBeingWaitedFor + 1);
    ProgressDialog dialog(parent, title, progress);
    QEventLoop firstMoment;
    QObject::connect(&dialog, &QDialog::accepted, &firstMoment, &QEventLoop::quit);
    bool isDone = false;
    std::optional<QString> error;
    Job job;
    job.start(
        workUnlessCancelled,
        [&](bool hasFinished) {
            isDone = hasFinished;
            dialog.accept();
        },
        [&](const QString& message) {
            error = message;
            dialog.accept();
        });
    QTimer::singleShot(std::chrono::milliseconds(150), &firstMoment, &QEventLoop::quit);
    firstMoment.exec(QEventLoop::ExcludeUserInputEvents);
    if (job.isRunning())
        dialog.exec();
    if (error)
        showError(parent, failure, *error);
    return isDone;
}

bool isUserKeptWaiting()
{
    return jobsBeingWaitedFor > 0 || QApplication::activeModalWidget() || QApplication::activePopupWidget();
}

} // namespace daub
