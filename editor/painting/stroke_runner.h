#pragma once

#include "core/base/job.h"
#include "core/paint/brush/stroke.h"
#include "editor/workspace/workspace.h"

#include <deque>
#include <mutex>

namespace daub {

/// Applies a stroke to the document as one step of the history. A large brush's stroke is computed in the background,
/// so the window stays responsive and the paint follows a little later.
class StrokeRunner {
public:
    /// Where the brush goes next.
    struct Move {
        SurfacePoint point;
        double pressure = 1;
        bool isLine = false; ///< Draws a line to the point. Otherwise the brush is put down anew.
    };

    /// `text` names the step in the history.
    StrokeRunner(Workspace& workspace, const QString& text, const Medium& medium, const Brush& brush);
    ~StrokeRunner() { m_progress.cancel(); }
    Q_DISABLE_COPY_MOVE(StrokeRunner)

    /// Each call's moves are worked out together, however many calls are waiting, so that lag never changes a stroke.
    void add(std::vector<Move> moves);
    /// Waits for all moves, unless the user cancels.
    void finish();

private:
    std::size_t waitingCount();
    /// Computes the next waiting moves. May run on any thread.
    PaintEdit workOutNext();
    /// Records a failure, on any thread. The next move or the release reports it, and the stroke is rolled back.
    void noteFailure(const std::exception& exception);
    void startNext();

    Workspace& m_workspace;
    QString m_text;
    bool m_isLarge;
    Progress m_progress;
    Transaction m_transaction;
    LevelPtr m_level;
    Stroke m_stroke;
    std::mutex m_strokeMutex;
    std::deque<std::vector<Move>> m_waiting;
    QString m_failure;
    std::mutex m_waitingMutex; ///< Guards m_waiting and m_failure.
    Job m_job;                 ///< Declared last, so that it is destroyed first and waits for its work.
};

} // namespace daub
