#include "editor/panels/status_bar.h"

#include "widgets/controls/theme.h"

#include <QLabel>

namespace daub {

StatusBar::StatusBar(const Workspace& workspace)
    : m_document(workspace.document()), m_hint(makeLabel()), m_object(makeLabel()), m_density(makeLabel())
{
    setSizeGripEnabled(false);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_density->setObjectName("density");
    addWidget(m_hint, 1);
    addPermanentWidget(m_object);
    addPermanentWidget(m_density);
    connect(&workspace, &Workspace::noticed, this, [this](const QString& message) { showMessage(message, 8000); });
}

void StatusBar::setHint(const QString& hint)
{
    m_hint->setText(hint + "      " + tr("Alt+drag orbits · Right drag + WASD flies · Middle drag pans"));
}

void StatusBar::describe(const Pointer& pointer)
{
    clearDescription();
    const auto hit = m_document.hasLevel() ? m_document.level().rays().pick(pointer.ray()) : std::nullopt;
    if (!hit)
        return;
    const Level& level = m_document.level();
    m_object->setText(
        fontMetrics().elidedText(level.surface(hit->triangle.surface).name.simplified(), Qt::ElideMiddle, 180));
    if (const std::optional<FaceId> face = level.faceOf(hit->triangle)) {
        const Paint& paint = m_document.paint();
        const auto canvas = paint.canvases.find(*face);
        const double density =
            canvas == paint.canvases.end() ? paint.settings.texelsPerMetre : canvas->second.map->texelsPerMetre().x;
        m_density->setText(tr("%L1 texels/m").arg(qRound(density)));
    }
}

void StatusBar::clearDescription()
{
    m_object->clear();
    m_density->clear();
}

} // namespace daub
