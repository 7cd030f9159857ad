#pragma once

#include "core/collision/player/walker.h"
#include "editor/collision/common/collision_state.h"

#include <QElapsedTimer>
#include <QPointF>
#include <QTimer>

class QKeyEvent;

namespace daub {

class Auditor;
class Viewport;

/// Walks the voxels in first person. Meanwhile it takes the viewport's input from the tools and the camera.
class WalkMode : public QObject {
    Q_OBJECT

public:
    WalkMode(CollisionState& state, const Auditor& auditor, Viewport& viewport);

    bool isWalking() const { return m_walker.has_value(); }
    /// Starts walking just before the selected finding, or else at the spawn, or else below the camera.
    void start();
    void stop();
    void toggle() { isWalking() ? stop() : start(); }

Q_SIGNALS:
    /// Also emitted when a start has failed.
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool takeKey(const QKeyEvent& event);
    void advance();

    CollisionState& m_state;
    const Auditor& m_auditor;
    Viewport& m_viewport;
    std::optional<Walker> m_walker;
    Player m_player;
    // The slice and the clip box, which are switched off during the walk and restored after it.
    std::optional<double> m_cutHeight;
    Box3 m_clip;
    std::set<int> m_keys;
    QPointF m_pixel;
    QTimer m_ticks;
    QElapsedTimer m_clock;
};

} // namespace daub
