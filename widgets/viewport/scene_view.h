#pragma once

#include "core/document/document.h"
#include "core/document/live_paint.h"
#include "widgets/render/frame/frame.h"
#include "widgets/render/frame/surface_cursor.h"
#include "widgets/viewport/scan_sorter.h"

#include <QElapsedTimer>
#include <QOpenGLWidget>
#include <QTimer>

namespace daub {

/// Shows a document through a camera. The picture of the scene is kept, so moving the cursor draws only the cursor,
/// and a stroke only the pixels that it changes.
class SceneView : public QOpenGLWidget {
    Q_OBJECT

public:
    explicit SceneView(const LivePaint& paint, QWidget* parent = nullptr);
    ~SceneView() override;

    /// The camera, with the size in the widget's logical pixels.
    View view() const { return {m_camera, {std::max(width(), 1), std::max(height(), 1)}}; }
    const Camera& camera() const { return m_camera; }
    void setCamera(const Camera& camera);

    const Display& display() const { return m_display; }
    /// Sets one part of the display, and draws again if that changes it.
    template <class Part>
    void setDisplayed(Part Display::* part, const std::type_identity_t<Part>& value)
    {
        if (std::exchange(m_display.*part, value) != value)
            invalidate();
    }
    void setSurfaceCursor(SurfaceCursor cursor);
    /// Replaces the OpenGL context shortly, and uploads everything again. The view calls this when its context is lost.
    void recoverFromLoss();

Q_SIGNALS:
    void cameraChanged();
    /// The window's own context was lost with the view's. The receiver must replace it before it returns.
    void windowContextLost();
    /// The voxels are now shown halved `times` times, to fit the GPU.
    void voxelCoarseningChanged(int times);
    /// Drawing failed. `message` is a sentence that also gives the consequence.
    void failed(const QString& message);

protected:
    const Document& document() const { return m_document; }

    void initializeGL() override;
    void paintEvent(QPaintEvent* event) override;
    void paintGL() override;

private:
    struct Gpu;

    View deviceView() const;
    void follow(const Change& change);
    void invalidate();
    void invalidateCanvas(FaceId face, const CanvasChange& change);
    void invalidateVoxels();
    void invalidateBox(const Box3& bounds);
    void draw();
    void stopDrawing(const std::exception& cause);
    void renewContext();
    void releaseGpu();

    const LivePaint& m_paint;
    const Document& m_document;
    Camera m_camera;
    Display m_display;
    SurfaceCursor m_cursor;
    std::unique_ptr<Gpu> m_gpu;
    ScanSorter m_sorter;
    PlacedVoxels m_shownVoxels;
    Box2 m_stalePixels;
    /// On a software renderer, or with a scan, delays antialiasing until the picture has stood still.
    QTimer m_settling;
    bool m_mayHaveMeshDecals = true;
    bool m_hasFailed = false;
    bool m_isRecovering = false; ///< The context is lost, and there is no new one yet.
    QElapsedTimer m_sinceLoss;
    /// How many losses in a row came within a minute of the one before. The picture itself may be causing them.
    int m_repeatedLosses = 0;
    bool m_hasReportedRefusal = false;
    int m_memoryShortages = 0;
    int m_voxelCoarsening = 0;
};

} // namespace daub
