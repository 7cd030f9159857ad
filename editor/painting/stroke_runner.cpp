#include "editor/painting/stroke_runner.h"

#include "editor/workspace/paint_target.h"
#include "widgets/controls/jobs.h"

#include <QApplication>

namespace daub {

namespace {

/// Up to this radius in texels, a dab is over within a frame.
constexpr double largestDirectRadius = 512;

} // namespace

StrokeRunner::StrokeRunner(Workspace& workspace, const QString& text, const Medium& medium, const Brush& brush)
    : m_workspace(workspace), m_text(text),
      m_isLarge(brush.radiusMetres * workspace.paint().settings.texelsPerMetre > largestDirectRadius),
      m_transaction(workspace.document, text), m_level(workspace.document.project().level),
      m_stroke(*m_level, workspace.paint(), medium, brush, *workspace.scope, m_progress)
{
}

void StrokeRunner::add(std::vector<Move> moves)
{
    if (moves.empty())
        return;
    {
        const std::scoped_lock lock(m_waitingMutex);
        if (!m_failure.isEmpty())
            throw Error(m_failure);
        m_waiting.push_back(std::move(moves));
    }
    if (!m_isLarge)
        m_transaction.apply(workOutNext());
    else if (!m_job.isRunning())
        startNext();
}

void StrokeRunner::finish()
{
    // What the job has done so far is in the stroke, and its last edit holds all of it.
    m_job.cancel();
    PaintEdit edit;
    const auto work = [&](const Progress& progress) {
        for (std::size_t done = 0; waitingCount() > 0; ++done) {
            progress.report(done, done + waitingCount());
            workOutNext();
        }
        const std::scoped_lock lock(m_strokeMutex);
        edit = m_stroke.finish();
    };
    if (!m_isLarge)
        work({});
    else if (!runJob(QApplication::activeWindow(), m_text + "…", Tr::tr("The stroke could not be painted."), work))
        return;
    if (!m_failure.isEmpty())
        throw Error(m_failure);
    m_transaction.apply(std::move(edit));
    m_transaction.commit();
    reportFullFaces(m_workspace, m_stroke.fullFaces());
}

std::size_t StrokeRunner::waitingCount()
{
    const std::scoped_lock lock(m_waitingMutex);
    return m_waiting.size();
}

PaintEdit StrokeRunner::workOutNext()
{
    const std::scoped_lock strokeLock(m_strokeMutex);
    std::unique_lock lock(m_waitingMutex);
    if (m_waiting.empty())
        return {};
    const std::vector<Move> moves = std::move(m_waiting.front());
    m_waiting.pop_front();
    lock.unlock();

    try {
        for (const auto& [point, pressure, isLine] : moves)
            isLine ? m_stroke.lineTo(point, pressure) : m_stroke.dabAt(point, pressure);
        return m_stroke.takeEdit();
    } catch (const std::exception& exception) {
        noteFailure(exception);
        throw;
    }
}

void StrokeRunner::noteFailure(const std::exception& exception)
{
    const std::scoped_lock lock(m_waitingMutex);
    m_failure = describe(exception);
}

void StrokeRunner::startNext()
{
    m_job.start([this](const Progress&) { return workOutNext(); },
                [this](const PaintEdit& edit) {
                    try {
                        m_transaction.apply(edit);
                        if (waitingCount() > 0)
                            startNext();
                    } catch (const std::exception& exception) {
                        noteFailure(exception);
                    }
                },
                [](const QString&) {});
}

} // namespace daub
