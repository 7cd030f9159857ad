#pragma once

#include "core/base/job.h"
#include "core/paint/stroke.h"
#include "editor/workspace/workspace.h"

#include <deque>
#include <mutex>

namespace daub {

/// Works a stroke into the document as one step of the history. That of a large brush is worked out in the background,
/// so the window stays responsive and the paint follows a little later.
class StrokeRunner {
public:
    /// Where the brush goes next.
    struct Move {
        SurfacePoint point;
        double pressure = 1;
        bool isLine = false; ///< Otherwise it is put down anew.
    };

    /// The history calls it `text`.
    StrokeRunner(Workspace& workspace, const QString& text, const Medium& medium, const Brush& brush);
    ~StrokeRunner() { m_progress.cancel(); }
    Q_DISABLE_COPY_MOVE(StrokeRunner)

    /// Each call's moves are worked out together, however many calls are waiting, so that lag never changes a stroke.
    void add(std::vector<Move> moves);
    /// Waits for all moves, unless the user cancels.
    void finish();

private:
    std::size_t waitingCount();
    /// On any thread.
    PaintEdit workOutNext();
    /// On any thread. The next move or the release reports it, and then nothing of the stroke stays.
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
    std::mutex m_waitingMutex; ///< For those two.
    Job m_job;                 ///< It goes first, and waits for its work.
};

} // namespace daub
