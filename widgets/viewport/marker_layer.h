#pragma once

#include "widgets/viewport/markers.h"

#include <QWidget>

namespace daub {

class SceneView;

/// A transparent widget over a SceneView, which shows markers and follows the view's camera and size.
class MarkerLayer : public QWidget {
public:
    explicit MarkerLayer(SceneView& view);

    const Markers& markers() const { return m_markers; }
    void setMarkers(Markers markers);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    SceneView& m_view;
    Markers m_markers;
};

} // namespace daub
