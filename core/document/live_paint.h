#pragma once

#include "core/base/job.h"
#include "core/document/document.h"
#include "core/paint/derived/derived_paint.h"

#include <QTimer>

namespace daub {

/// A document's paint as it shows: its rules, then its paths, then its hand paint. The first two are worked out in the
/// background, coarse at once and then sharp. Make it before anything else that observes the document.
class LivePaint : public QObject {
    Q_OBJECT

public:
    explicit LivePaint(const Document& document);

    const Document& document() const { return m_document; }
    /// The document's, once the news of a change has got here.
    const LevelPtr& level() const { return m_level; }
    const std::map<FaceId, Canvas>& canvases() const { return m_canvases; }
    /// As far as it has been worked out. It must not outlive the level, and without one there is none.
    const std::optional<DerivedPaint>& derived() const { return m_derived; }
    /// Those that would get more layers than they can hold.
    const std::set<FaceId>& crowdedFaces() const { return m_crowded; }

    bool isSettled() const { return !m_job.isRunning() && !m_pause.isActive(); }
    /// Works out what is missing on this thread, for a picture that cannot wait.
    void catchUp(Sharpness sharpness = Sharpness::Full);

Q_SIGNALS:
    /// By hand.
    void canvasChanged(daub::FaceId face, const daub::CanvasChange& change);
    /// By rules or paths.
    void facesChanged(const std::set<daub::FaceId>& faces);
    void crowdingChanged();
    /// All that was being worked out is now sharp.
    void settled();
    void failed(const QString& cause);

private:
    void startAfresh();
    void followHand(FaceId face, const CanvasChange& change);
    void followSources();
    void start(Sharpness sharpness);
    void take(const DerivedPaint& derived);
    void compose(const std::set<FaceId>& faces);

    const Document& m_document;
    LevelPtr m_level;
    std::optional<DerivedPaint> m_derived;
    std::map<FaceId, Canvas> m_canvases;
    std::set<FaceId> m_crowded;
    Sharpness m_underWay = Sharpness::Full;
    QTimer m_pause; ///< Before the sharp picture, so that the coarse one is drawn first.
    Job m_job;
};

} // namespace daub
