#include "editor/shell/status_bar.h"

#include "widgets/controls/theme.h"

#include <QLabel>
#include <QPainter>

namespace daub {

/// A label that ends in "…" if its text does not fit.
class HintLabel : public QLabel {
protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter(this).drawText(contentsRect(), Qt::AlignVCenter,
                                fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
    }
};

StatusBar::StatusBar(const Workbench& bench)
    : m_tools(bench.tools), m_workspace(bench.workspace), m_hint(new HintLabel), m_object(makeLabel()),
      m_height(makeLabel()), m_density(makeLabel())
{
    setSizeGripEnabled(false);
    m_hint->setTextFormat(Qt::PlainText);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_density->setObjectName("density");
    addWidget(m_hint, 1);
    addPermanentWidget(m_object);
    addPermanentWidget(m_height);
    addPermanentWidget(m_density);
    QLabel* cost = makeLabel();
    cost->setObjectName("exportCost");
    cost->setToolTip(
        plainToolTip(tr("The texture memory that the paint adds in the engine, with the settings of the last export")));
    addPermanentWidget(cost);
    bench.workspace.exportCost.follow(cost, [this, cost] { cost->setText(*m_workspace.exportCost); });
    connect(&m_workspace.notices, &Notices::told, this, [this](const QString& message) { showMessage(message, 8000); });
    connect(&m_workspace.notices, &Notices::modeExplained, this, [this](const QString& hint) {
        clearMessage();
        hint.isEmpty() ? showToolHint() : m_hint->setText(hint);
    });
    connect(&m_tools, &ToolBox::activated, this, &StatusBar::showToolHint);
    connect(&bench.viewport, &Viewport::pointerMoved, this, &StatusBar::describe);
    connect(&bench.viewport, &Viewport::pointerLeft, this, &StatusBar::clearDescription);
}

void StatusBar::showToolHint()
{
    m_hint->setText(m_tools.active().info().hint + "      " +
                    tr("Middle drag pans, with Shift it orbits · Right drag + WASD flies"));
}

void StatusBar::describe(const Pointer& pointer)
{
    clearDescription();
    const std::optional<SurfacePoint> hit = m_workspace.scope.pick(pointer.ray());
    if (!hit)
        return;
    const Level& level = m_workspace.document.level();
    m_height->setText(tr("Height %L1 m").arg(std::round(hit->position.y * 100) / 100 + 0.0, 0, 'f', 2));
    m_object->setText(
        fontMetrics().elidedText(level.surface(hit->triangle.surface).name.simplified(), Qt::ElideMiddle, 180));
    if (const std::optional<FaceId> face = level.faceOf(hit->triangle)) {
        const Paint& paint = m_workspace.paint();
        const auto canvas = paint.canvases.find(*face);
        const double density =
            canvas == paint.canvases.end() ? paint.settings.texelsPerMetre : canvas->second.map->texelsPerMetre().x;
        m_density->setText(tr("%L1 texels/m").arg(qRound(density)));
    }
}

void StatusBar::clearDescription()
{
    m_object->clear();
    m_height->clear();
    m_density->clear();
}

} // namespace daub
