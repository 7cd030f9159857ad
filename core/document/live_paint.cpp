#include "core/document/live_paint.h"

#include "core/base/parallel.h"

namespace daub {

LivePaint::LivePaint(const Document& document) : m_document(document)
{
    document.onChange(ProjectPart::Settings | ProjectPart::Layers | ProjectPart::Paths | ProjectPart::Canvases, this,
                      [this](const Change& change) {
                          if (change.touches(ProjectPart::Level))
                              startAfresh();
                          else if (change.touches(ProjectPart::Settings | ProjectPart::Layers | ProjectPart::Paths))
                              followSources();
                          for (const auto& [face, canvasChange] : change.canvases)
                              followHand(face, canvasChange);
                      });
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(50));
    connect(&m_pause, &QTimer::timeout, this, [this] { start(Sharpness::Full); });
    startAfresh();
}

void LivePaint::catchUp(Sharpness sharpness)
{
    if (!m_derived || m_derived->holdsFor(m_document.paint(), sharpness))
        return;
    m_job.cancel();
    take(m_derived->following(m_document.paint(), sharpness));
}

void LivePaint::startAfresh()
{
    m_pause.stop();
    m_job.cancel();
    m_derived.reset();
    m_level = m_document.project().level;
    m_canvases = m_document.paint().canvases;
    if (m_level)
        m_derived.emplace(*m_level);
    if (!std::exchange(m_crowded, {}).empty())
        Q_EMIT crowdingChanged();
    followSources();
}

void LivePaint::followHand(FaceId face, const CanvasChange& change)
{
    const Paint& paint = m_document.paint();
    const auto shown = m_canvases.find(face);
    const auto hand = paint.canvases.find(face);
    if (change.whole || shown == m_canvases.end() || hand == paint.canvases.end() ||
        !m_derived->recompose(shown->second, hand->second, change.tiles))
        compose({face});
    // Otherwise the face is looked at again when the work under way is done.
    if (isSettled() && !m_derived->fits(paint, face))
        followSources();
    Q_EMIT canvasChanged(face, change);
}

void LivePaint::followSources()
{
    // A slider that keeps moving would never let a coarse picture finish.
    if (!m_derived || (m_job.isRunning() && m_underWay == Sharpness::Coarse))
        return;
    if (!m_derived->holdsFor(m_document.paint(), Sharpness::Coarse))
        start(Sharpness::Coarse);
    else if (!m_derived->holdsFor(m_document.paint(), Sharpness::Full) && !m_job.isRunning())
        m_pause.start();
}

void LivePaint::start(Sharpness sharpness)
{
    m_pause.stop();
    m_underWay = sharpness;
    m_job.start([level = m_level, derived = *m_derived, paint = m_document.paint(),
                 sharpness](const Progress& progress) { return derived.following(paint, sharpness, progress); },
                [this](const DerivedPaint& derived) { take(derived); },
                [this](const QString& cause) { Q_EMIT failed(cause); });
}

void LivePaint::take(const DerivedPaint& derived)
{
    const DerivedPaint::Parts before = std::exchange(m_derived, derived)->parts();
    const DerivedPaint::Parts& after = derived.parts();
    // The order of the parts matters only on crowded faces, so those are always composed again.
    std::set<FaceId> faces = m_crowded;
    for (const auto& [parts, others] : {std::tie(before, after), std::tie(after, before)})
        for (const auto& part : parts)
            if (std::ranges::count(others, part) == 0)
                for (const auto& [face, canvas] : part->canvases)
                    faces.insert(face);
    compose(faces);
    Q_EMIT facesChanged(faces);
    followSources();
    if (isSettled())
        Q_EMIT settled();
}

void LivePaint::compose(const std::set<FaceId>& faces)
{
    const std::vector list(faces.begin(), faces.end());
    std::vector<ComposedCanvas> composed(list.size());
    parallelForBatches(list.size(), 256, {}, [&](std::size_t index) {
        composed[index] = m_derived->composed(m_document.paint(), list[index]);
    });
    bool isCrowdingNew = false;
    for (std::size_t index = 0; index < list.size(); ++index) {
        const FaceId face = list[index];
        auto& [canvas, isCrowded] = composed[index];
        isCrowdingNew |= isCrowded ? m_crowded.insert(face).second : m_crowded.erase(face) > 0;
        if (canvas.isBlank())
            m_canvases.erase(face);
        else
            m_canvases[face] = std::move(canvas);
    }
    if (isCrowdingNew)
        Q_EMIT crowdingChanged();
}

} // namespace daub
