#pragma once

#include "core/base/job.h"
#include "core/document/document.h"
#include "core/paint/rules/derived_paint.h"

#include <QTimer>

namespace daub {

/// A document's paint as it is shown: rules, then paths, then hand paint. Rules and paths are computed in the
/// background, first coarse and then sharp. Construct this before any other observer of the document.
class LivePaint : public QObject {
    Q_OBJECT

public:
    explicit LivePaint(const Document& document);

    const Document& document() const { return m_document; }
    /// The document's level, as of the last change that this has been told of.
    const LevelPtr& level() const { return m_level; }
    const std::map<FaceId, Canvas>& canvases() const { return m_canvases; }
    /// The derived paint computed so far. None without a level. A copy must not outlive the level.
    const std::optional<DerivedPaint>& derived() const { return m_derived; }
    /// The faces that would get more layers than they can hold.
    const std::set<FaceId>& crowdedFaces() const { return m_crowded; }

    bool isSettled() const { return !m_job.isRunning() && !m_pause.isActive(); }
    /// Computes the missing derived paint on this thread, for a picture that cannot wait.
    void catchUp(Sharpness sharpness = Sharpness::Full);

Q_SIGNALS:
    /// A face's hand paint changed.
    void canvasChanged(daub::FaceId face, const daub::CanvasChange& change);
    /// The paint of rules or paths changed on `faces`.
    void facesChanged(const std::set<daub::FaceId>& faces);
    void crowdingChanged();
    /// All derived paint is now sharp.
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
    QTimer m_pause; ///< Delays the sharp pass, so that the coarse one is drawn first.
    Job m_job;
};

} // namespace daub
