#include "widgets/controls/jobs.h"

#include "core/base/error.h"
#include "widgets/controls/theme.h"

#include <QApplication>
#include <QLabel>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QThread>
#include <QTimer>
#include <QVBoxLayout>

namespace daub {

namespace {

/// It stays until it is accepted: closing it only asks the work to stop.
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
    const Progress progress;
    bool isDone = false;
    std::optional<QString> error;
    const std::unique_ptr<QThread> thread(QThread::create([&] {
        try {
            work(progress);
            isDone = true;
        } catch (const Cancelled&) {
            isDone = false;
        } catch (const std::exception& exception) {
            error = describe(exception);
        }
    }));
    thread->start();
    if (!thread->wait(QDeadlineTimer(std::chrono::milliseconds(150)))) {
        ProgressDialog dialog(parent, title, progress);
        QTimer watch;
        QObject::connect(&watch, &QTimer::timeout, &dialog, [&] {
            if (thread->isFinished())
                dialog.accept();
        });
        watch.start(std::chrono::milliseconds(10));
        dialog.exec();
        thread->wait();
    }
    if (error)
        showError(parent, failure, *error);
    return isDone;
}

} // namespace daub
