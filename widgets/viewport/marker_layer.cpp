#include "widgets/viewport/marker_layer.h"

#include "widgets/viewport/scene_view.h"

#include <QEvent>
#include <QPainter>

namespace daub {

MarkerLayer::MarkerLayer(SceneView& view) : QWidget(&view), m_view(view)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    view.installEventFilter(this);
    connect(&view, &SceneView::cameraChanged, this, [this] { update(); });
    hide();
}

void MarkerLayer::setMarkers(Markers markers)
{
    m_markers = std::move(markers);
    setVisible(!m_markers.isEmpty());
    update();
}

void MarkerLayer::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    m_markers.paint(painter, m_view.view());
}

bool MarkerLayer::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        resize(m_view.size());
    return false;
}

} // namespace daub
