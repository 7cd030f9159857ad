#include "widgets/render/level/level_passes.h"

namespace daub {

OpaqueLevelPass::OpaqueLevelPass(const LivePaint& paint, TextureCache& textures) : m_paint(paint), m_textures(textures)
{
    paint.document().onChange(ProjectPart::Level, &m_connections, [this] { m_isStale = true; });
    const auto invalidate = [this](FaceId face) {
        if (m_drawer)
            m_drawer->paint().invalidate(face);
    };
    QObject::connect(&paint, &LivePaint::canvasChanged, &m_connections, invalidate);
    QObject::connect(&paint, &LivePaint::facesChanged, &m_connections,
                     [invalidate](const std::set<FaceId>& faces) { std::ranges::for_each(faces, invalidate); });
}

void OpaqueLevelPass::draw(const Frame& frame)
{
    const LevelPtr& level = m_paint.level();
    // Another observer of the document may cause a picture to be drawn before the news of a change gets here.
    if (std::exchange(m_isStale, false) || (m_drawer && m_drawer->level() != level)) {
        m_drawer.reset();
        if (level && !level->bounds().isEmpty())
            m_drawer = std::make_unique<LevelDrawer>(m_paint, m_textures);
    }
    if (!m_drawer)
        return;
    m_drawer->paint().setBudget(m_paintBudget);
    frame.applyCut();
    m_drawer->drawOpaque(frame);
}

void TransparentLevelPass::draw(const Frame& frame)
{
    frame.applyCut();
    if (m_opaque.drawer())
        m_opaque.drawer()->drawTransparent(frame);
}

} // namespace daub
