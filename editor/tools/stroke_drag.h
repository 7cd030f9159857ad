#pragma once

#include "core/paint/stroke.h"
#include "editor/tools/tool.h"

namespace daub {

/// Turns the pointer's path into a stroke. It follows the level under the path, however few events there are.
class StrokeDrag : public Drag {
public:
    StrokeDrag(Workspace& workspace, const QString& text, LayerId layer, const Brush& brush);

    void moveTo(const Pointer& pointer) override;
    void finish() override;

private:
    /// `stepMetres` is how far the pointer has come since the last point, across the view at that point's distance.
    void reach(const std::optional<SurfacePoint>& point, double stepMetres);
    void flush();

    Workspace& m_workspace;
    double m_radiusMetres;
    Transaction m_transaction;
    Stroke m_stroke;
    std::optional<glm::dvec2> m_pixel;
    std::optional<SurfacePoint> m_painted; ///< Where the brush is down.
    std::optional<SurfacePoint> m_pending; ///< Too near to that to be worth a sweep yet.
};

} // namespace daub
